// Benchmarks a change on cases and queries that a model drafts.
import { uniqueBy } from '../../common/collections.js';
import { missingSandboxNotes } from '../../harness/case-runner.js';
import type { Installer } from '../../harness/dependencies/index.js';
import { probeSandbox } from '../../harness/sandbox/probe.js';
import type { BenchmarkResult } from '../../report/benchmark.js';
import type { Notice, Report, SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { errorRateShares, skipResult, withBenchmarks, withLazyInstaller } from '../benchmark/index.js';
import type { BenchmarkConfig } from '../benchmark/settings.js';
import type { Evaluation, NoEndpoint, RunRequest } from '../evaluation.js';
import type { TriggersConfig } from '../triggers/settings.js';
import { runsForQueries } from './design.js';
import { estimateMessage } from './dry-run.js';
import { type DraftPlan, isRequired, modelsOf, planDrafts } from './plan.js';
import { planQueries, testQueries } from './queries/index.js';
import { askQuestions } from './questions.js';
import { measured, type SkillResult, suiteNoticed, unmeasured } from './result.js';
import { openSuiteFiles, removeSuiteFiles } from './suite-file.js';
import { workloadOf } from './workload.js';
import { openWorkspaces } from './workspace.js';

type DraftConfig = BenchmarkConfig & TriggersConfig;

export const evaluation: Evaluation<DraftConfig> = {
  run: (review, request) => withLazyInstaller(request, (installer) => run(review, request, installer)),
  skip,
  workload: workloadOf,
};

async function run(review: Review<DraftConfig>, request: RunRequest, installer: Installer): Promise<Report> {
  const settings = review.config.benchmark;
  const { out } = request;
  const [plans, queryPlans] = [await planDrafts(review), await planQueries(review)];
  const results = new Map([...plans].map(([skill, plan]) => [skill, unmeasured(skill, plan, settings)]));
  const due = [...plans].flatMap(([skill, plan]) => (plan.kind === 'due' ? { skill, plan } : []));
  const idle = [...plans].flatMap(([skill, plan]) => (plan.kind === 'due' ? [] : skill));
  if (out !== null) await removeSuiteFiles(out, idle);
  if (due.length === 0 && queryPlans.size === 0) return withResults(review, results);

  // Copies of a skill share the runs of the first one.
  const distinct = uniqueBy(due, ({ plan }) => plan.key);
  const skills = [...new Set([...distinct.map(({ skill }) => skill), ...queryPlans.keys()])];
  const workspaces = out === null ? [] : await openWorkspaces(out, skills);
  const suiteFiles = out === null ? [] : await openSuiteFiles(out, skills);
  const withQueries = new Set(due.flatMap(({ skill, plan }) => (queryPlans.has(skill) ? plan.key : [])));
  const jobs = distinct.map(({ plan }, index) => ({
    ...{ plan, hasQueries: withQueries.has(plan.key) },
    ...{ workspace: workspaces[index], suiteFile: suiteFiles[index] },
  }));
  const comparisons = await countComparisons(
    review,
    distinct.map(({ plan }) => plan),
  );

  const runtime = await request.runtime();
  runtime.progress.say(estimateMessage(plans, queryPlans, settings));
  const probe = jobs.length > 0 ? await probeSandbox(settings.sandbox) : null;
  const answers = probe && (await askQuestions(jobs, { runtime, settings, probe, installer, comparisons }));
  for (const { skill, plan } of due) {
    const answer = answers?.get(plan.key);
    if (answer) results.set(skill, measured(skill, plan, answer, settings));
  }
  for (const [index, skill] of skills.entries()) {
    const [result, queryPlan] = [results.get(skill), queryPlans.get(skill)];
    if (!result) continue;
    const setup = { ...modelsOf(settings), maxRuns: runsForQueries(result.draft.runs) };
    const queries = queryPlan && (await testQueries(queryPlan, runtime, setup));
    const draft = { ...result.draft, ...(queries && { queries }) };
    results.set(skill, { ...result, draft });
    await workspaces[index]?.finish(draft, result.benchmark?.drafted ? result.benchmark : null);
  }
  return withResults(review, results, probe ? missingSandboxNotes(probe, settings) : []);
}

/** Says why no model was asked, on each skill that had something to draft. */
async function skip(review: Review<DraftConfig>, why: NoEndpoint): Promise<Report> {
  const settings = review.config.benchmark;
  const [plans, queryPlans] = [await planDrafts(review), await planQueries(review)];
  const required = isRequired(settings);
  const results = [...plans].map(([skill, plan]): [SkillReport, SkillResult] => {
    const { draft, benchmark } = unmeasured(skill, plan, settings);
    if (plan.kind !== 'due' && !queryPlans.has(skill)) return [skill, { draft, benchmark }];
    const ofBase =
      plan.kind === 'due' && plan.testsBase && !plan.hasSuite
        ? { ...skipResult({ required }, why), required }
        : undefined;
    const isSaid = why.isIntended === true || (ofBase ?? benchmark ?? skill.benchmark)?.reason === why.reason;
    const gaps = isSaid ? undefined : [why.reason];
    return [skill, { draft: { ...draft, reason: why.reason, gaps }, benchmark: ofBase ?? benchmark }];
  });
  return withResults(review, new Map(results));
}

/** The skills of other shards count too. */
async function countComparisons(review: Review<DraftConfig>, own: readonly DraftPlan[]): Promise<number> {
  if (!own.some(({ testsBase }) => testsBase)) return 1;
  const peers = (await review.peers?.()) ?? [];
  const plans = [...own, ...(await planDrafts(review, peers)).values()];
  const keys = new Set(plans.flatMap((plan) => (plan.kind === 'due' && plan.testsBase ? plan.key : [])));
  return keys.size * errorRateShares(review, peers);
}

function withResults(
  review: Review<DraftConfig>,
  results: ReadonlyMap<SkillReport, SkillResult>,
  messages: readonly string[] = [],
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
  const added = messages.filter((message) => !known.some((one) => one.message === message));
  const notices = [...known, ...added.map((message): Notice => ({ kind: 'info', message }))];
  return withBenchmarks({ ...review, report: { ...review.report, skills, notices } }, benchmarks);
}
