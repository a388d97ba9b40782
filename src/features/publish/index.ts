import { UsageError } from '../../common/errors.js';
import { code, listOf } from '../../common/text.js';
import {
  type BenchmarkLookup,
  hadTooFewRuns,
  lookUpBenchmarks,
  type StoredBenchmark,
} from '../../history/benchmarks.js';
import type { Entry } from '../../history/entry.js';
import type { HistorySettings } from '../../history/settings.js';
import { describeDamage, fetchHistory, localHistory, REMOTE } from '../../history/store.js';
import { type Benchmark, hasTooFewRuns, isMeasured, MIN_PAIRS } from '../../report/benchmark.js';
import { inTree } from '../../report/paths.js';
import type { Notice, SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { openCommit } from '../../tree/git-tree.js';
import { findCommit } from '../../tree/git.js';
import type { Tree } from '../../tree/tree.js';
import { staticConditions } from './conditions.js';
import { decidePublication } from './decide.js';
import { benchmarkRequirement, type Evidence, isVerdict, rulesOut, type Trial } from './evidence.js';
import type { PublishSettings } from './settings.js';
import { compareVersions } from './versions.js';

export { isPublishable, publishGateOf } from './decide.js';
export { requiresBenchmark } from './evidence.js';

interface PublishConfig {
  readonly publish: PublishSettings;
  readonly history: HistorySettings;
}

export interface PublicationRequest<Config> {
  /** Each of these needs a result. With none named, the result of any model serves. */
  readonly models: readonly string[];
  /** Benchmarks a review's skills with no cache. Or a sentence that says how to make that possible. */
  readonly runNow: ((review: Review<Config>) => Promise<Review<Config>>) | string;
}

const NOT_WORTH_RUNNING = 'None is run while the skill fails another condition.';
const TOO_FEW = `too few runs to tell anything: it takes ${MIN_PAIRS} pairs. Add cases, or raise ${code('benchmark.rounds')}.`;
const FILES_NAMED = 5;

/** Puts a review of every skill, made with no base, through the publish gate. */
export async function reviewPublication<Config extends PublishConfig>(
  review: Review<Config>,
  request: PublicationRequest<Config>,
): Promise<Review<Config>> {
  const { report, config } = review;
  if (report.skills.length === 0 && report.gate.reasons.length === 0) {
    throw new UsageError(`There is no skill to publish. Check the paths, and ${code('exclude')} in the config.`);
  }
  const due = report.skills.filter(benchmarkRequirement(config.publish));
  if (due.length === 0) return { ...review, report: decidePublication(report, config.publish) };

  const history = await openHistory(review);
  const recorded = new Map(
    due.map((skill) => [skill.path, recordedTrials(skill.contentHash, history, request.models)]),
  );
  // A recorded verdict stands. To run again until one suits would pass any skill in the end.
  const toRun = due.filter((skill) => {
    const trials = recorded.get(skill.path) ?? [];
    const mayStillShip = staticConditions(skill).every(({ met }) => met) && !trials.some(rulesOut(config.publish));
    return mayStillShip && !isEnough(trials, request.models);
  });
  const { runNow } = request;
  const ran =
    toRun.length > 0 && typeof runNow !== 'string'
      ? (await runNow({ ...review, report: { ...report, skills: toRun } })).report
      : null;
  const fresh = new Map(ran?.skills.map(({ path, benchmark }) => [path, benchmark]));

  const trees = { head: review.head, committed: await committedTree(review) };
  const evidenceFor = async (skill: SkillReport): Promise<Evidence> => {
    const { path } = skill;
    const benchmark = fresh.get(path) ?? null;
    const trials = [...(recorded.get(path) ?? []), ...freshTrials(benchmark)];
    if (isEnough(trials, request.models)) return { trials, lack: null };
    const cause = benchmark ? whyUnmeasured(benchmark) : typeof runNow === 'string' ? runNow : NOT_WORTH_RUNNING;
    const missing = missingModels(trials, request.models).map((model) => code(model));
    const none = `The history has none${missing.length > 0 ? ` on ${listOf(missing)}` : ''}.`;
    const near = history ? await nearMiss(skill, trees, history, request.models) : null;
    return { trials, lack: [none, near, cause].filter(Boolean).join(' ') };
  };
  const damage = (history?.damaged ?? []).map((entry): Notice => ({ kind: 'info', message: describeDamage(entry) }));
  const skills = report.skills.map((skill) => ({ ...skill, benchmark: fresh.get(skill.path) ?? null }));
  const evidence = new Map<string, Evidence>();
  for (const skill of due) evidence.set(skill.path, await evidenceFor(skill));
  const notices = [...(ran ?? report).notices, ...damage];
  return { ...review, report: decidePublication({ ...report, skills, notices }, config.publish, evidence) };
}

/** Throws if the remote does not answer, since the history may hold the very result that stops a skill. */
async function openHistory({ repository, config }: Review<PublishConfig>): Promise<BenchmarkLookup | null> {
  if (!repository) return null;
  const hasRemote = (await repository.git(['remote'])).split('\n').includes(REMOTE);
  return lookUpBenchmarks(await (hasRemote ? fetchHistory : localHistory)(repository, config.history));
}

/** Null unless the review is of a working tree. */
async function committedTree({ repository, report }: Review): Promise<Tree | null> {
  const commit = repository && report.head.commit === null ? await findCommit(repository, 'HEAD') : null;
  return repository && commit !== null ? openCommit(repository, commit) : null;
}

function recordedResults(
  hash: string | null,
  history: BenchmarkLookup | null,
  models: readonly string[],
): Entry<StoredBenchmark>[] {
  const entries = history && hash !== null ? history.forContent(hash) : [];
  return entries.filter(({ data }) => models.length === 0 || models.includes(data.model));
}

function recordedTrials(hash: string | null, history: BenchmarkLookup | null, models: readonly string[]): Trial[] {
  return recordedResults(hash, history, models).flatMap(({ recordedAt, data }) =>
    isVerdict(data.verdict) && !hadTooFewRuns(data)
      ? [{ model: data.model, verdict: data.verdict, date: recordedAt.slice(0, 10), leftOut: data.measured?.leftOut }]
      : [],
  );
}

/** Why a result that the user can see in the history does not serve. */
async function nearMiss(
  skill: SkillReport,
  trees: { readonly head: Tree; readonly committed: Tree | null },
  history: BenchmarkLookup,
  models: readonly string[],
): Promise<string | null> {
  const results = recordedResults(skill.contentHash, history, models);
  if (results.some(({ data }) => hadTooFewRuns(data))) return `What it has rests on ${TOO_FEW}`;
  if (!trees.committed) return null;
  const committed = await compareVersions(trees.committed, trees.head, inTree(skill.path));
  if (!isEnough(recordedTrials(committed.contentHash, history, models), models)) return null;
  const files = listOf(
    committed.differing.map((file) => code(file)),
    FILES_NAMED,
  );
  return `It has one for the skill as it is in ${code('HEAD')}, from which the working tree differs in ${files}.`;
}

function freshTrials(benchmark: Benchmark | null): Trial[] {
  return (benchmark?.models ?? [])
    .filter(isMeasured)
    .filter((result) => !hasTooFewRuns(result))
    .map(({ model, verdict, notRun, gaps }) => ({ model, verdict, date: null, leftOut: notRun.length, gaps }));
}

function missingModels(trials: readonly Trial[], models: readonly string[]): string[] {
  return models.filter((model) => !trials.some((trial) => trial.model === model));
}

function isEnough(trials: readonly Trial[], models: readonly string[]): boolean {
  return trials.length > 0 && missingModels(trials, models).length === 0;
}

function whyUnmeasured(benchmark: Benchmark): string {
  const failed = benchmark.models.find((result) => !isMeasured(result));
  if (!failed && benchmark.models.filter(isMeasured).some(hasTooFewRuns)) return `The one run now had ${TOO_FEW}`;
  return `Nor could one be had now. ${(failed ?? benchmark).reason}`;
}
