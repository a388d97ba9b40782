import { UsageError } from '../common/errors.js';
import { code, listOf } from '../common/text.js';
import { type BenchmarkLookup, lookUpBenchmarks } from '../history/benchmarks.js';
import { describeDamage, fetchHistory, localHistory, REMOTE } from '../history/store.js';
import { staticConditions } from '../publish/conditions.js';
import { decidePublication } from '../publish/decide.js';
import { benchmarkRequirement, type Evidence, isVerdict, rulesOut, type Trial } from '../publish/evidence.js';
import { type Benchmark, isMeasured } from '../report/benchmark.js';
import type { Notice, SkillReport } from '../report/report.js';
import type { Review } from './review.js';

export interface PublicationRequest {
  /** Each of these needs a result. With none named, the result of any model serves. */
  readonly models: readonly string[];
  /** Benchmarks a review's skills with no cache. Or a sentence that says how to make that possible. */
  readonly runNow: ((review: Review) => Promise<Review>) | string;
}

const NOT_WORTH_RUNNING = 'None is run while the skill fails another condition.';

/** Puts a review of every skill, made with no base, through the publish gate. */
export async function reviewPublication(review: Review, request: PublicationRequest): Promise<Review> {
  const { report, config } = review;
  if (report.skills.length === 0 && report.gate.reasons.length === 0) {
    throw new UsageError(`There is no skill to publish. Check the paths, and ${code('exclude')} in the config.`);
  }
  const due = report.skills.filter(benchmarkRequirement(config.publish));
  if (due.length === 0) return { ...review, report: decidePublication(report, config.publish) };

  const history = await openHistory(review);
  const recorded = new Map(due.map((skill) => [skill.path, recordedTrials(skill, history, request.models)]));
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

  const evidenceFor = ({ path }: SkillReport): Evidence => {
    const benchmark = fresh.get(path) ?? null;
    const trials = [...(recorded.get(path) ?? []), ...freshTrials(benchmark)];
    if (isEnough(trials, request.models)) return { trials, lack: null };
    const cause = benchmark ? whyUnmeasured(benchmark) : typeof runNow === 'string' ? runNow : NOT_WORTH_RUNNING;
    const missing = missingModels(trials, request.models).map((model) => code(model));
    return { trials, lack: `The history has none${missing.length > 0 ? ` on ${listOf(missing)}` : ''}. ${cause}` };
  };
  const damage = (history?.damaged ?? []).map((entry): Notice => ({ kind: 'info', message: describeDamage(entry) }));
  const skills = report.skills.map((skill) => ({ ...skill, benchmark: fresh.get(skill.path) ?? null }));
  const evidence = new Map(due.map((skill) => [skill.path, evidenceFor(skill)]));
  const notices = [...(ran ?? report).notices, ...damage];
  return { ...review, report: decidePublication({ ...report, skills, notices }, config.publish, evidence) };
}

/** Throws if the remote does not answer, since the history may hold the very result that stops a skill. */
async function openHistory({ repository, config }: Review): Promise<BenchmarkLookup | null> {
  if (!repository) return null;
  const hasRemote = (await repository.git(['remote'])).split('\n').includes(REMOTE);
  return lookUpBenchmarks(await (hasRemote ? fetchHistory : localHistory)(repository, config.history));
}

function recordedTrials(skill: SkillReport, history: BenchmarkLookup | null, models: readonly string[]): Trial[] {
  const entries = history && skill.contentHash !== null ? history.forContent(skill.contentHash) : [];
  return entries.flatMap(({ recordedAt, data: { model, verdict } }) =>
    isVerdict(verdict) && (models.length === 0 || models.includes(model))
      ? [{ model, verdict, date: recordedAt.slice(0, 10) }]
      : [],
  );
}

function freshTrials(benchmark: Benchmark | null): Trial[] {
  return (benchmark?.models ?? []).filter(isMeasured).map(({ model, verdict }) => ({ model, verdict, date: null }));
}

function missingModels(trials: readonly Trial[], models: readonly string[]): string[] {
  return models.filter((model) => !trials.some((trial) => trial.model === model));
}

function isEnough(trials: readonly Trial[], models: readonly string[]): boolean {
  return trials.length > 0 && missingModels(trials, models).length === 0;
}

function whyUnmeasured(benchmark: Benchmark): string {
  return `Nor could one be had now. ${(benchmark.models.find((result) => !isMeasured(result)) ?? benchmark).reason}`;
}
