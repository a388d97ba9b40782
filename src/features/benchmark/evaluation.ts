import path from 'node:path';
import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import { type CaseRunner, missingSandboxNotes, openCaseRunner } from '../../harness/case-runner.js';
import { type Installer, withInstaller } from '../../harness/dependencies/index.js';
import { probeSandbox } from '../../harness/sandbox/probe.js';
import type { SandboxProbe } from '../../harness/sandbox/sandbox.js';
import { followRenames, oldNames } from '../../harness/suite/follow-renames.js';
import { knowledgeNotes } from '../../history/knowledge.js';
import type { ModelRuntime } from '../../model/runtime.js';
import { renderBenchmark } from '../../output/evaluations/benchmark.js';
import { writeViewer } from '../../output/viewer/index.js';
import { type BenchmarkResult, notMeasured, skippedWithGap } from '../../report/benchmark.js';
import { type Notice, ONLY_LISTED, type Report, type SkillReport } from '../../report/report.js';
import { findMovedFiles } from '../../review/moves.js';
import { loadVersions, type Review } from '../../review/review.js';
import type { Evaluation, EvaluationOptions, NoEndpoint, RunRequest } from '../evaluation.js';
import { errorRateShares, type Sharing } from './designs.js';
import { isPlan, MALFORMED, type Plan, planBenchmark, type PlanOptions, withUsageChecks } from './plan.js';
import { type Progress, progressListener } from './progress.js';
import { withBenchmarks } from './record.js';
import { type Reporting, runBenchmarks } from './run.js';
import { type BenchmarkConfig, type BenchmarkSettings, WORKSPACES_FOLDER } from './settings.js';
import { workloadOf } from './workload.js';

const UNREADABLE = 'It cannot be read.';

export const evaluation: Evaluation<BenchmarkConfig> = {
  run: (review, request) => withLazyInstaller(request, (installer) => benchmarkReview(review, request, installer)),
  skip: (review, why, options) =>
    benchmarkReview(review, { ...options, notRun: skipResult(review.config.benchmark, why) }),
  workload: workloadOf,
};

/** `notRun` is the result for each skill that has something to run, where no model can be asked. */
type Request = RunRequest | (EvaluationOptions & { readonly notRun: BenchmarkResult });

/** Opening the runtime may take long, so its progress and its Ctrl-C are taken up only when an install starts. */
export function withLazyInstaller(
  request: RunRequest,
  work: (installer: Installer) => Promise<Report>,
): Promise<Report> {
  const stop = new AbortController();
  let runtime: ModelRuntime | undefined;
  return withInstaller({ signal: stop.signal, say: (message) => runtime?.progress.say(message) }, (installer) =>
    work({
      async install(...given) {
        if (!runtime) {
          runtime = await request.runtime();
          if (runtime.interruption?.aborted) stop.abort();
          runtime.interruption?.addEventListener('abort', () => stop.abort());
        }
        return installer.install(...given);
      },
    }),
  );
}

/** A gate that requires a benchmark must not pass a change only because it came without a key. */
export function skipResult(
  { required }: Pick<BenchmarkSettings, 'required'>,
  { reason, isIntended }: NoEndpoint,
): BenchmarkResult {
  if (isIntended) return notMeasured('skipped', reason);
  return required ? notMeasured('incomplete', reason) : skippedWithGap(reason);
}

export interface PlannedReview {
  readonly planned: ReadonlyMap<SkillReport, Plan | BenchmarkResult>;
  /** Undefined if no skill has anything to run. */
  readonly probe: SandboxProbe | undefined;
  /** The review's own, and those of planning. */
  readonly notices: readonly Notice[];
}

type ReviewPlanning = Pick<EvaluationOptions, 'onMalformed'> & Pick<PlanOptions, 'notRun' | 'installer'>;

/**
 * Plans each skill of a review, and asks no model. A malformed suite stops only its own skill. Under `throw`, its error
 * is thrown if no other skill has anything to run.
 */
export async function planReview(
  review: Review<BenchmarkConfig>,
  { onMalformed, ...options }: ReviewPlanning,
): Promise<PlannedReview> {
  const settings = review.config.benchmark;
  let probing: Promise<SandboxProbe> | undefined;
  const probeOnce = (): Promise<SandboxProbe> => (probing ??= probeSandbox(settings.sandbox));
  const planned = new Map<SkillReport, Plan | BenchmarkResult>();
  const problems: string[] = [];
  for (const skill of review.report.skills.filter(isDue)) {
    const own: string[] = [];
    const planning: PlanOptions = {
      ...options,
      settings,
      probeSandbox: probeOnce,
      onMalformed: ({ message }) => void own.push(message),
    };
    const plan = await planSkill(skill, review, planning);
    planned.set(skill, own.length > 0 && onMalformed === 'throw' ? { ...MALFORMED, malformed: true } : plan);
    problems.push(...own);
  }
  if (problems.length > 0 && onMalformed === 'throw' && ![...planned.values()].some(isPlan)) {
    throw new UsageError(problems.join('\n'));
  }

  const probe = await probing;
  const messages = [
    ...problems.flatMap((one) => one.split('\n')),
    ...(probe ? missingSandboxNotes(probe, settings) : []),
  ];
  const notices = messages.map((message): Notice => ({ kind: 'info', message }));
  return { planned, probe, notices: [...review.report.notices, ...notices] };
}

/** Benchmarks the skills of a review, and decides its gate again. All suites are read before anything is spent. */
async function benchmarkReview(
  review: Review<BenchmarkConfig>,
  request: Request,
  installer?: Installer,
): Promise<Report> {
  const settings = review.config.benchmark;
  const notRun = 'notRun' in request ? request.notRun : undefined;
  const { planned, probe, ...found } = await planReview(review, {
    onMalformed: request.onMalformed,
    notRun,
    installer,
  });
  const notices = [...found.notices];
  const plans = [...planned.values()].filter(isPlan);
  let results = new Map<Plan, BenchmarkResult>();
  if (probe && plans.length > 0 && 'runtime' in request) {
    const others = (await review.peers?.()) ?? [];
    const peers = await planPeers(others, review, probe);
    const shares = errorRateShares(review, others);
    const runner = await openCaseRunner(await request.runtime(), settings, probe);
    results = await run(plans, { peers, shares }, runner, request.out);
  }

  const benchmarks = new Map<SkillReport, BenchmarkResult>();
  for (const [skill, plan] of planned) {
    const result = isPlan(plan) ? results.get(plan) : plan;
    if (result) benchmarks.set(skill, { ...result, required: settings.required });
  }
  return withBenchmarks({ ...review, report: { ...review.report, notices } }, benchmarks);
}

function isDue(skill: SkillReport): boolean {
  return skill.change !== 'removed';
}

async function planSkill(
  skill: SkillReport,
  review: Review<BenchmarkConfig>,
  planning: PlanOptions,
): Promise<Plan | BenchmarkResult> {
  if (skill.copyOf !== null) return notMeasured('skipped', `It is a copy of ${code(skill.copyOf)}.`);
  const { head, base } = await loadVersions(skill, review);
  if (!head) return skill.unscored === ONLY_LISTED ? notMeasured('skipped', UNREADABLE) : skippedWithGap(UNREADABLE);
  const plan = await planBenchmark({ head, base, findings: skill.findings }, planning);
  if (!isPlan(plan)) return plan;
  const renamed = base ? oldNames(base, head, findMovedFiles(base, head)) : [];
  const { cases, notes, gaps } = followRenames(plan.cases, renamed);
  const { notRun, unsupported, missing } = plan;
  if (cases.length === 0) {
    return { ...skippedWithGap(['No case is left to run.', ...notes].join(' ')), notRun, unsupported, missing };
  }
  const earlier = await knowledgeNotes(review.head, review.config.improve.knowledge, skill.path);
  return {
    ...plan,
    cases: cases.map((one) => withUsageChecks(one, head)),
    gaps: [...plan.gaps, ...gaps],
    notes: [...plan.notes, ...notes, ...earlier],
  };
}

/** The plans that other shards run. Each shard reports its own malformed suites. */
async function planPeers(
  peers: readonly SkillReport[],
  review: Review<BenchmarkConfig>,
  probe: SandboxProbe,
): Promise<Plan[]> {
  const planning = { settings: review.config.benchmark, probeSandbox: () => Promise.resolve(probe) };
  const planned: (Plan | BenchmarkResult)[] = [];
  for (const skill of peers.filter(isDue)) {
    planned.push(await planSkill(skill, review, { ...planning, onMalformed: () => undefined }));
  }
  return planned.filter(isPlan);
}

async function run(
  plans: readonly Plan[],
  sharing: Sharing,
  runner: CaseRunner,
  out: string | null,
): Promise<Map<Plan, BenchmarkResult>> {
  const finished: Extract<Progress, { kind: 'result' }>[] = [];
  const showProgress = progressListener(runner.runtime.progress);
  const reporting: Reporting = {
    out: out === null ? null : path.join(out, WORKSPACES_FOLDER),
    onProgress(progress) {
      if (progress.kind === 'result') finished.push(progress);
      showProgress(progress);
    },
  };
  const results = await runBenchmarks(plans, runner, reporting, sharing);
  for (const { skill, result, folder } of finished) {
    if (folder === null) continue;
    const alone: BenchmarkResult = { verdict: result.verdict, reason: result.reason, models: [result], notes: [] };
    await writeOutput(path.join(folder, 'benchmark.md'), renderBenchmark(skill, alone));
    await writeViewer(folder);
  }
  return results;
}
