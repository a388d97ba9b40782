import { messageOf, UsageError } from '../common/errors.js';
import { WriteError } from '../common/output.js';
import { keepProgramsOutOf } from '../common/programs.js';
import { GitError } from '../tree/git-process.js';
import type { Mode } from './inputs.js';
import { type Job, readJob } from './job.js';
import { log } from './log.js';
import { recordFailure, throwIfWriteFailed } from './outputs.js';

const EXIT = { passed: 0, failed: 1, writeFailed: 3 };
/** Their messages are enough, so no stack trace is logged. */
const EXPECTED_ERRORS = [UsageError, GitError, WriteError];

/** Runs one mode, and returns whether the job passed. */
type ModeRunner = (job: Job) => Promise<boolean>;

/** Each mode is loaded on demand, so that the pull-request check starts quickly. */
const MODE_LOADERS: Record<Mode, () => Promise<ModeRunner>> = {
  changes: async () => (await import('./modes/check.js')).runCheck,
  all: async () => (await import('./modes/check.js')).runCheck,
  comment: async () => (await import('./modes/comment.js')).runComment,
  command: async () => (await import('./modes/command.js')).runCommand,
  history: async () => (await import('./modes/history.js')).runHistory,
  leaderboard: async () => (await import('./modes/history.js')).runLeaderboard,
  publish: async () => (await import('./modes/publish.js')).runPublish,
  plan: async () => (await import('./modes/matrix.js')).runPlan,
  shard: async () => (await import('./modes/matrix.js')).runShard,
  merge: async () => (await import('./modes/matrix.js')).runMerge,
  profile: async () => (await import('./modes/profile.js')).runProfileMode,
};

/** Runs the Action and returns its exit code. */
export async function main(): Promise<number> {
  // The cache client starts tar and zstd by name, so programs from the checkout must not be on the PATH.
  keepProgramsOutOf(process.env.GITHUB_WORKSPACE ?? '.');
  try {
    const job = readJob();
    const run = await MODE_LOADERS[job.mode]();
    const passed = await run(job);
    throwIfWriteFailed();
    return passed ? EXIT.passed : EXIT.failed;
  } catch (error) {
    await recordFailure(messageOf(error));
    const stack =
      error instanceof Error && !EXPECTED_ERRORS.some((kind) => error instanceof kind) ? error.stack : undefined;
    for (const line of stack?.split('\n') ?? []) log.info(line);
    return error instanceof WriteError ? EXIT.writeFailed : EXIT.failed;
  }
}
