import type { WorkflowEvent } from '../event.js';
import type { Job } from '../job.js';

interface ModeModule {
  /** Tells whether the job passed. */
  run(job: Job): Promise<boolean>;
}

/** Each is loaded only when it is asked for, so that the pull-request check stays quick to start. */
const MODULES = {
  changes: () => import('./check.js'),
  all: () => import('./check.js'),
  comment: () => import('./comment.js'),
  command: () => import('./command.js'),
  history: () => import('./history.js'),
  leaderboard: () => import('./leaderboard.js'),
  publish: () => import('./publish.js'),
  plan: () => import('./plan.js'),
  shard: () => import('./shard.js'),
  merge: () => import('./merge.js'),
  profile: () => import('./profile.js'),
} satisfies Record<string, () => Promise<ModeModule>>;

export type Mode = keyof typeof MODULES;
export const MODES = Object.keys(MODULES) as Mode[];

const MODE_OF_EVENT: Partial<Record<string, Mode>> = {
  workflow_run: 'comment',
  issue_comment: 'command',
  schedule: 'leaderboard',
  release: 'publish',
};

/** The mode of a workflow that names none. */
export function modeFor(eventName: string, event: WorkflowEvent): Mode {
  if (event.kind === 'push' && event.ref.startsWith('refs/tags/')) return 'publish';
  return MODE_OF_EVENT[eventName] ?? (event.kind === 'other' ? 'all' : 'changes');
}

export async function runMode(job: Job): Promise<boolean> {
  return (await MODULES[job.mode]()).run(job);
}
