// Benchmarks a change on cases and queries that a model drafts.
import { groupBy } from '../../common/collections.js';
import { missingSandboxNotes, openCaseRunner } from '../../harness/case-runner.js';
import type { Installer } from '../../harness/dependencies/index.js';
import { probeSandbox } from '../../harness/sandbox/probe.js';
import { judgeModelOf } from '../../harness/settings.js';
import { type BenchmarkResult, notMeasured, skippedWithGap } from '../../report/benchmark.js';
import type { DraftResult } from '../../report/draft.js';
import type { Notice, Report, SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { errorRateShares, skipResult, withBenchmarks, withLazyInstaller } from '../benchmark/index.js';
import type { BenchmarkConfig, BenchmarkSettings } from '../benchmark/settings.js';
import type { Evaluation, NoEndpoint, RunRequest } from '../evaluation.js';
import type { TriggersConfig } from '../triggers/settings.js';
import { CaseRuns } from './case-runs.js';
import { testEdits } from './effects.js';
import { type DraftPlan, type NothingToDraft, planDrafts } from './plan.js';
import { planQueries, testQueries } from './queries.js';
import { casesToKeep, findingsOf, suiteNoticed } from './result.js';
import { type BaseTest, testBase } from './side-effects.js';
import { openSuiteFiles } from './suite-file.js';
import { workloadOf } from './workload.js';
import { openWorkspaces } from './workspace.js';
import { openDrafter } from './write/drafter.js';

export type DraftConfig = BenchmarkConfig & TriggersConfig;

const NO_BASE = 'It has no suite, and no earlier version to draft one from.';

export const evaluation: Evaluation<DraftConfig> = {
  run: (review, request) => withLazyInstaller(request, (installer) => run(review, request, installer)),
  skip,
  workload: workloadOf,
};

interface SkillResult {
  readonly draft: DraftResult;
  /** Undefined where the skill's own suite gives the benchmark. */
  readonly benchmark: BenchmarkResult | undefined;
}

async function run(review: Review<DraftConfig>, request: RunRequest, installer: Installer): Promise<Report> {
  const settings = review.config.benchmark;
  const [plans, queryPlans] = [await planDrafts(review), await planQueries(review)];
  const results = new Map([...plans].map(([skill, plan]) => [skill, unmeasured(skill, plan, settings)]));
  const due = [...plans].flatMap(([skill, plan]) => (plan.kind === 'due' ? { skill, plan } : []));
  if (due.length === 0 && queryPlans.size === 0) return withResults(review, results);

  // Copies of a skill share the runs of the first one.
  const groups = [...groupBy(due, ({ plan }) => plan.key).values()];
  const firsts = groups.flatMap((group) => group.slice(0, 1));
  const skills = [...new Set([...firsts.map(({ skill }) => skill), ...queryPlans.keys()])];
  const workspaces = request.out === null ? [] : await openWorkspaces(request.out, skills);
  const suiteFiles = request.out === null ? [] : await openSuiteFiles(request.out, skills);
  const comparisons = await countComparisons(
    review,
    due.map(({ plan }) => plan),
  );

  const runtime = await request.runtime();
  const models = modelsOf(settings);
  const notices: Notice[] = [];
  if (firsts.length > 0) {
    const probe = await probeSandbox(settings.sandbox);
    notices.push(...missingSandboxNotes(probe, settings).map((message): Notice => ({ kind: 'info', message })));
    const runner = await openCaseRunner(runtime, { ...settings, models: [models.model] }, probe);
    const abilities = { commands: probe.kind === 'ready', network: probe.kind === 'ready' && settings.sandbox.network };
    const drafter = await openDrafter(runtime, models.drafter, abilities);
    const all = firsts.map(({ plan }, index) => new CaseRuns(plan, models.model, runner, installer, workspaces[index]));
    const setup = { drafter, comparisons, isRequired: isRequired(settings) };
    // The verdicts come first. The head has a say in the other drafts, and must not be able to use up their budget.
    const baseTests = await Promise.all(
      all.map(async (runs) =>
        runs.plan.testsBase && runs.plan.base ? testBase(runs.plan.base, runs, setup) : undefined,
      ),
    );
    await Promise.all(
      all.map(async (runs, index) => {
        const ofBase = baseTests[index];
        const ofEdits = await testEdits(runs, drafter, ofBase?.moved ?? []);
        const kept = casesToKeep(ofBase, ofEdits);
        const suiteFile = kept.length > 0 ? await suiteFiles[index]?.write(kept) : undefined;
        const found = { ...findingsOf(ofBase, ofEdits), runs: runs.count, ...(suiteFile && { suiteFile }) };
        for (const { skill, plan } of groups[index] ?? []) {
          const { draft, benchmark } = unmeasured(skill, plan, settings);
          results.set(skill, {
            draft: { ...draft, reason: undefined, ...found },
            benchmark: ofBase ? draftedBenchmark(ofBase, skill, settings) : benchmark,
          });
        }
      }),
    );
  }

  for (const [skill, plan] of queryPlans) {
    const result = results.get(skill);
    const queries = await testQueries(plan, runtime, models);
    if (result) results.set(skill, { ...result, draft: { ...result.draft, queries } });
  }
  for (const [index, skill] of skills.entries()) {
    const result = results.get(skill);
    if (result) await workspaces[index]?.finish(result.draft, result.benchmark?.drafted ? result.benchmark : null);
  }
  return withResults(review, results, notices);
}

/** Says why no model was asked, on each skill that had something to draft. */
async function skip(review: Review<DraftConfig>, why: NoEndpoint): Promise<Report> {
  const settings = review.config.benchmark;
  const [plans, queryPlans] = [await planDrafts(review), await planQueries(review)];
  const required = isRequired(settings);
  const results = [...plans].map(([skill, plan]): [SkillReport, SkillResult] => {
    const { draft, benchmark } = unmeasured(skill, plan, settings);
    if (plan.kind !== 'due' && !queryPlans.has(skill)) return [skill, { draft, benchmark }];
    const ofBase = plan.kind === 'due' && plan.testsBase ? { ...skipResult({ required }, why), required } : undefined;
    const isSaid = why.isIntended === true || (ofBase ?? benchmark ?? skill.benchmark)?.reason === why.reason;
    const gaps = isSaid ? undefined : [why.reason];
    return [skill, { draft: { ...draft, reason: why.reason, gaps }, benchmark: ofBase ?? benchmark }];
  });
  return withResults(review, new Map(results));
}

function modelsOf(settings: BenchmarkSettings): Pick<DraftResult, 'model' | 'drafter'> {
  return { model: settings.models[0] ?? '', drafter: judgeModelOf(settings) ?? '' };
}

function isRequired({ draft, required }: BenchmarkSettings): boolean {
  return required && draft === 'gate';
}

/** A skill's result before anything is run. */
function unmeasured(skill: SkillReport, plan: DraftPlan | NothingToDraft, settings: BenchmarkSettings): SkillResult {
  const { reason, isGap } = plan.kind === 'skipped' ? plan : { reason: NO_BASE, isGap: false };
  const isNew = plan.kind === 'due' ? plan.base === null : skill.change === 'added' || skill.change === null;
  // A suite that cannot be run has a better reason.
  const keepsOwn = plan.hasSuite || (Boolean(skill.suite) && skill.benchmark !== null && !isGap);
  const benchmark = keepsOwn ? undefined : isGap ? skippedWithGap(reason) : notMeasured('skipped', reason);
  const isSaid = (benchmark ?? skill.benchmark)?.gaps?.includes(reason) === true;
  const draft: DraftResult = {
    ...{ status: 'skipped', reason, ...(isGap && !isSaid && { gaps: [reason] }), ...modelsOf(settings) },
    ...{ baseline: isNew ? 'without_skill' : 'old_skill', instructions: [], runs: 0, notes: [] },
  };
  return { draft, benchmark };
}

function draftedBenchmark(
  { benchmark, isDraftersFault }: BaseTest,
  { suite, benchmark: ofSuite }: SkillReport,
  settings: BenchmarkSettings,
): BenchmarkResult {
  const { model, drafter } = modelsOf(settings);
  const unrun =
    suite && ofSuite ? [{ kind: 'set-up', message: `Its own suite was not run. ${ofSuite.reason}` } as const] : [];
  return {
    ...benchmark,
    notes: [...benchmark.notes, ...unrun],
    ...(drafter !== model && { judgeModel: drafter }),
    drafted: true,
    ...(settings.draft === 'gate' && { blocking: true }),
    required: isRequired(settings) && !isDraftersFault,
  };
}

/** The skills of other shards count too. */
async function countComparisons(review: Review<DraftConfig>, own: readonly DraftPlan[]): Promise<number> {
  if (!own.some(({ testsBase }) => testsBase)) return 1;
  const peers = (await review.peers?.()) ?? [];
  const plans = [...own, ...(await planDrafts(review, peers)).values()];
  const keys = new Set(plans.flatMap((plan) => (plan.kind === 'due' && plan.testsBase ? plan.key : [])));
  return keys.size * errorRateShares([...review.report.skills, ...peers], review.config.benchmark);
}

function withResults(
  review: Review<DraftConfig>,
  results: ReadonlyMap<SkillReport, SkillResult>,
  added: readonly Notice[] = [],
): Promise<Report> {
  const benchmarks = new Map<SkillReport, BenchmarkResult>();
  const skills = review.report.skills.map((skill) => {
    const result = results.get(skill);
    if (!result) return skill;
    const noticed = suiteNoticed(result.benchmark ?? skill.benchmark, result.draft);
    const drafted = { ...skill, draft: { ...result.draft, ...(noticed !== undefined && { suiteNoticed: noticed }) } };
    if (result.benchmark) benchmarks.set(drafted, result.benchmark);
    return drafted;
  });
  const known = review.report.notices;
  const notices = [...known, ...added.filter(({ message }) => !known.some((one) => one.message === message))];
  return withBenchmarks({ ...review, report: { ...review.report, skills, notices } }, benchmarks);
}
