// Applies the publish gate, with the benchmark results that it needs: from the history, or else from a new run.
import { UsageError } from '../../common/errors.js';
import { code, listOf } from '../../common/text.js';
import {
  type BenchmarkLookup,
  hadTooFewRuns,
  lookUpBenchmarks,
  type StoredBenchmark,
} from '../../history/benchmarks.js';
import type { HistoryEntry } from '../../history/entry.js';
import type { HistorySettings } from '../../history/settings.js';
import { describeDamagedEntry, fetchHistory, localHistory, REMOTE } from '../../history/store.js';
import { type BenchmarkResult, hasTooFewRuns, isMeasured, MIN_PAIRS } from '../../report/benchmark.js';
import { type Notice, type Report, type SkillReport, toTreePath } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { REVIEW_SHEET } from '../../skill/layout.js';
import { readSkillFiles } from '../../skill/read-files.js';
import { openCommit } from '../../tree/git-tree.js';
import { findCommit } from '../../tree/git.js';
import type { Tree } from '../../tree/tree.js';
import {
  type BenchmarkEvidence,
  benchmarkRequirement,
  type BenchmarkVerdict,
  blocksPublishing,
  decidePublication,
  isVerdict,
  staticConditions,
} from './decide.js';
import type { PublishSettings } from './settings.js';

export { isPublishable, publishGateOf, requiresBenchmark } from './decide.js';

interface PublishConfig {
  readonly publish: PublishSettings;
  readonly history: HistorySettings;
}

/** How to benchmark a review's skills with no cache. If that is not possible, `advice` says how to enable it. */
type NewBenchmarks<Config> =
  | { readonly kind: 'available'; run(review: Review<Config>): Promise<Review<Config>> }
  | { readonly kind: 'unavailable'; readonly advice: string };

interface PublicationRequest<Config> {
  /** Each of these needs a result. If the list is empty, a result on any model is enough. */
  readonly models: readonly string[];
  readonly runNow: NewBenchmarks<Config>;
}

/** Finds the stored results for a content hash, on the models that count. */
type StoredLookup = (contentHash: string | null) => HistoryEntry<StoredBenchmark>[];

const NOT_WORTH_RUNNING = 'No benchmark is run while the skill fails another condition.';
const TOO_FEW = `too few runs to tell anything: it takes ${MIN_PAIRS} pairs. Add cases, or raise ${code('benchmark.rounds')}.`;
const MAX_FILES_LISTED = 5;

/** Applies the publish gate to a review of every skill, made with no base. */
export async function reviewPublication<Config extends PublishConfig>(
  review: Review<Config>,
  request: PublicationRequest<Config>,
): Promise<Review<Config>> {
  const { skills, gate } = review.report;
  const settings = review.config.publish;
  if (skills.length === 0 && gate.reasons.length === 0) {
    throw new UsageError(`There is no skill to publish. Check the paths, and ${code('exclude')} in the config.`);
  }
  const due = skills.filter(benchmarkRequirement(settings));
  if (due.length === 0) return { ...review, report: decidePublication(review.report, settings) };
  const { report, evidence } = await collectEvidence(review, due, request);
  return { ...review, report: decidePublication(report, settings, evidence) };
}

/** Returns the evidence by skill path, and the review's report with the new benchmarks and notices. */
async function collectEvidence<Config extends PublishConfig>(
  review: Review<Config>,
  due: readonly SkillReport[],
  { models, runNow }: PublicationRequest<Config>,
): Promise<{ report: Report; evidence: Map<string, BenchmarkEvidence> }> {
  const { report, config } = review;
  const history = await openHistory(review);
  const storedFor: StoredLookup = (hash) => {
    const entries = history && hash !== null ? history.forContent(hash) : [];
    return entries.filter(({ data }) => models.length === 0 || models.includes(data.model));
  };
  // A stored verdict is final. If a skill could be run again until it passes, every skill would pass in the end.
  const toRun = due.filter((skill) => {
    const stored = storedVerdicts(storedFor(skill.contentHash));
    const canShip = staticConditions(skill).every(({ met }) => met) && !stored.some(blocksPublishing(config.publish));
    return canShip && !isEnough(stored, models);
  });
  const ran =
    toRun.length > 0 && runNow.kind === 'available'
      ? (await runNow.run({ ...review, report: { ...report, skills: toRun } })).report
      : null;
  const benchmarks = new Map(ran?.skills.map(({ path, benchmark }) => [path, benchmark]));

  const trees = { head: review.head, committed: await committedTree(review) };
  const whyNotRun = runNow.kind === 'unavailable' ? runNow.advice : NOT_WORTH_RUNNING;
  const explainMissing = async (skill: SkillReport, found: readonly BenchmarkVerdict[]): Promise<string> => {
    const benchmark = benchmarks.get(skill.path);
    const missing = missingModels(found, models).map((model) => code(model));
    const none = `The history has none${missing.length > 0 ? ` on ${listOf(missing)}` : ''}.`;
    const unusable = history && (await whyStoredIsUnusable(skill, trees, storedFor, models));
    return [none, unusable, benchmark ? whyUnmeasured(benchmark) : whyNotRun].filter(Boolean).join(' ');
  };
  const evidence = new Map<string, BenchmarkEvidence>();
  for (const skill of due) {
    const found = [...storedVerdicts(storedFor(skill.contentHash)), ...newVerdicts(benchmarks.get(skill.path) ?? null)];
    evidence.set(skill.path, {
      verdicts: found,
      whyMissing: isEnough(found, models) ? null : await explainMissing(skill, found),
    });
  }

  const skills = report.skills.map((skill) => ({ ...skill, benchmark: benchmarks.get(skill.path) ?? null }));
  const damaged = (history?.damaged ?? []).map((entry): Notice => ({
    kind: 'info',
    message: describeDamagedEntry(entry),
  }));
  return { report: { ...report, skills, notices: [...(ran ?? report).notices, ...damaged] }, evidence };
}

/** Throws if the remote does not answer, because the history may hold a result that blocks a skill. */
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

function storedVerdicts(entries: readonly HistoryEntry<StoredBenchmark>[]): BenchmarkVerdict[] {
  return entries.flatMap(({ recordedAt, data }) =>
    isVerdict(data.verdict) && !hadTooFewRuns(data)
      ? [{ model: data.model, verdict: data.verdict, date: recordedAt.slice(0, 10), leftOut: data.measured?.leftOut }]
      : [],
  );
}

/** Why a result that the user can see in the history does not count. */
async function whyStoredIsUnusable(
  skill: SkillReport,
  trees: { readonly head: Tree; readonly committed: Tree | null },
  storedFor: StoredLookup,
  models: readonly string[],
): Promise<string | null> {
  if (storedFor(skill.contentHash).some(({ data }) => hadTooFewRuns(data))) return `The stored result has ${TOO_FEW}`;
  if (!trees.committed) return null;
  const committed = await compareVersions(trees.committed, trees.head, toTreePath(skill.path));
  if (!isEnough(storedVerdicts(storedFor(committed.contentHash)), models)) return null;
  const files = listOf(
    committed.differing.map((file) => code(file)),
    MAX_FILES_LISTED,
  );
  return `It has one for the skill as it is in ${code('HEAD')}, from which the working tree differs in ${files}.`;
}

function newVerdicts(benchmark: BenchmarkResult | null): BenchmarkVerdict[] {
  return (benchmark?.models ?? [])
    .filter(isMeasured)
    .filter((result) => !hasTooFewRuns(result))
    .map(({ model, verdict, notRun, gaps }) => ({ model, verdict, date: null, leftOut: notRun.length, gaps }));
}

function missingModels(verdicts: readonly BenchmarkVerdict[], models: readonly string[]): string[] {
  return models.filter((model) => !verdicts.some((verdict) => verdict.model === model));
}

function isEnough(verdicts: readonly BenchmarkVerdict[], models: readonly string[]): boolean {
  return verdicts.length > 0 && missingModels(verdicts, models).length === 0;
}

function whyUnmeasured(benchmark: BenchmarkResult): string {
  const failed = benchmark.models.find((result) => !isMeasured(result));
  if (!failed && benchmark.models.filter(isMeasured).some(hasTooFewRuns)) return `The new benchmark had ${TOO_FEW}`;
  return `A new benchmark could not be run. ${(failed ?? benchmark).reason}`;
}

/** The content hash of a skill's earlier version, and the files in which the later version differs. */
async function compareVersions(
  earlier: Tree,
  later: Tree,
  path: string,
): Promise<{ contentHash: string; differing: string[] }> {
  const [before, after] = [await readSkillFiles(earlier, path), await readSkillFiles(later, path)];
  const differing = [...new Set([...before.files.keys(), ...after.files.keys()])].filter(
    (file) => file !== REVIEW_SHEET && before.files.get(file)?.digest !== after.files.get(file)?.digest,
  );
  return { contentHash: before.contentHash, differing: differing.sort() };
}
