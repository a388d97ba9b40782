import { randomInt } from 'node:crypto';
import { digestOf } from '../../common/digest.js';
import { plural } from '../../common/text.js';
import { agentName } from '../../harness/agent/settings.js';
import { missingSandboxNotes, openCaseRunner } from '../../harness/case-runner.js';
import { needsCommands } from '../../harness/preflight.js';
import { probeSandbox } from '../../harness/sandbox/probe.js';
import type { BenchmarkSettings } from '../../harness/settings.js';
import { pastProfiles } from '../../history/profiles.js';
import { describeDamages, type Reading } from '../../history/store.js';
import { describeSpending, type ModelRuntime } from '../../model/runtime.js';
import { subjectPhrase } from '../../output/profile.js';
import type { Profile, StoredProfile } from '../../report/profile.js';
import type { Tree } from '../../tree/tree.js';
import { readCollection, withInstalled } from './collection.js';
import { type LogSource, readLogs } from './logs/read.js';
import { measureProfile } from './profile.js';
import { loadRubric } from './rubric.js';
import { EXTENTS, type ProfileConfig, type ProfileSettings } from './settings.js';
import { chooseTasks, gapOf, loadOwnSuites } from './tasks.js';

const SEEDS = 1_000_000_000;
const NO_SANDBOX = 'There is no sandbox for commands.';

export interface ProfileRequest {
  readonly tree: Tree;
  readonly commit: string | null;
  /** With what the command line or the Action's inputs override. */
  readonly config: ProfileConfig;
  readonly model: string;
  readonly runtime: ModelRuntime;
  /** A new one by default. */
  readonly seed?: number;
  readonly logs: readonly LogSource[];
  readonly history: Reading<StoredProfile>;
}

/** The profile that the Action and the CLI share. All input is read before anything is spent. */
export async function runProfile(request: ProfileRequest): Promise<Profile> {
  const { tree, commit, config, model, runtime, seed = randomInt(SEEDS), history } = request;
  const { progress } = runtime;
  const { mode } = config.profile;
  const extent = EXTENTS[mode];
  const now = new Date();
  const rubric = await loadRubric(tree, config.profile);
  const suites = await loadOwnSuites(tree, config.profile.suites);
  const chosen = await chooseTasks(rubric, suites, extent, seed);
  const selection = { paths: config.profile.skills ? config.paths : [], exclude: config.exclude };
  const collection = await readCollection(tree, selection, suites, config.benchmark);
  const logs =
    request.logs.length > 0 ? await readLogs(request.logs, { now, days: extent.days }, rubric.seconds) : null;

  const settings = { ...config.benchmark, models: [model] };
  const probe = await probeSandbox(settings.sandbox);
  const lab = await openCaseRunner(runtime, settings, probe);
  const tasks = chosen.filter((task) => probe.kind === 'ready' || !needsCommands(task.caseFor(1), []));
  const notMeasured = chosen.filter((task) => !tasks.includes(task)).map((task) => gapOf(task, NO_SANDBOX));
  const notes = [
    ...(lab.agentFor(model).runsCommands ? [] : missingSandboxNotes(probe, settings)),
    ...suites.flatMap(({ warnings }) => warnings),
    ...collection.notes,
    ...describeDamages(history.damaged),
  ];

  const skills = collection.members.map(({ name }) => name);
  const about = { agent: identityOf(settings), model, mode, seed, date: now.toISOString(), commit, skills };
  const past = pastProfiles(history);
  const plan = { about, rubric, tasks, notMeasured, logs, past, wantsOpinion: config.profile.judge, notes };
  const runs = plural(tasks.length * extent.repeats, 'run');
  progress.say(`Profiling ${subjectPhrase(about)} with ${plural(skills.length, 'skill')}: ${runs}, seed ${seed}.`);
  const profile = await withInstalled(collection.members, (index) =>
    measureProfile(plan, { lab, model, skills: index }, progress),
  );
  const spent = runtime.spent();
  // None counted means an agent that does not say.
  if (spent.tokens > 0) progress.say(`Spent ${describeSpending(spent)}.`);
  return profile;
}

/** Throws what `runProfile` would for these settings. Logs are left out, as a workflow may fetch them just before. */
export async function requireProfileSettings(tree: Tree, settings: ProfileSettings): Promise<void> {
  const rubric = await loadRubric(tree, settings);
  await chooseTasks(rubric, await loadOwnSuites(tree, settings.suites), EXTENTS[settings.mode], 0);
}

/** One program, such as `node` or `npx`, can start any number of agents, which only their commands tell apart. */
function identityOf(settings: BenchmarkSettings): string {
  const script = settings.agentCli === 'command' ? settings.agent.command?.run : undefined;
  return script === undefined ? agentName(settings) : `${agentName(settings)}-${digestOf(script).slice(0, 6)}`;
}
