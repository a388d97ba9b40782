// Says what a benchmark would run and cost. It needs no key, installs nothing and asks no model.
import { UsageError } from '../../common/errors.js';
import { openAgentSandbox } from '../../harness/agent/cli/agent-sandbox.js';
import { presetFor } from '../../harness/agent/cli/presets.js';
import { usageSchema } from '../../harness/cache/usage.js';
import { type HarnessSettings, judgeModelOf } from '../../harness/settings.js';
import { checkpoints, roundLimit } from '../../harness/stats/error-budget.js';
import { detectableDrop } from '../../harness/stats/power.js';
import { decidingCases, type Design } from '../../harness/stats/runs.js';
import { NO_CACHE, openCache } from '../../model/cache.js';
import type { BenchmarkResult } from '../../report/benchmark.js';
import type { DryRun, Estimate, PlannedRuns, SkillDryRun } from '../../report/dry-run.js';
import type { Notice } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { designsOf, errorRateShares, keyOf } from './designs.js';
import { estimateCost } from './estimate.js';
import { planReview } from './evaluation.js';
import { isPlan, type Plan } from './plan.js';
import type { BenchmarkConfig } from './settings.js';

/** Stands for the model where none is named yet. It has no price and no earlier runs. */
const ANY_MODEL = '';

/** The cache holds what earlier runs took. */
export async function dryRun(review: Review<BenchmarkConfig>, cacheFolder: string | null): Promise<DryRun> {
  const usage = cacheFolder === null ? NO_CACHE : await openCache(cacheFolder, usageSchema);
  const settings = review.config.benchmark;
  const { planned, notices } = await planReview(review, { onMalformed: 'throw' });
  const named = [...new Set(settings.models)];
  const models = named.length > 0 ? named : [ANY_MODEL];
  const sharing = { peers: [], shares: errorRateShares(review, []) };
  const designs = designsOf([...planned.values()].filter(isPlan), { models, rounds: settings.rounds }, sharing);
  const byKey = new Map([...designs].map(([plan, design]) => [keyOf(plan), design]));
  const estimateOf = (some: Iterable<[Plan, Design]>): Promise<Estimate> =>
    estimateCost(
      [...some].flatMap(([plan, design]) => models.map((model) => ({ plan, model, design }))),
      { settings, judge: judgeModelOf(settings) ?? ANY_MODEL, usage },
    );

  const skills: SkillDryRun[] = [];
  for (const [{ path, name, suite = null }, plan] of planned) {
    const design = isPlan(plan) ? byKey.get(keyOf(plan)) : undefined;
    const estimate = isPlan(plan) && design && designs.has(plan) ? await estimateOf([[plan, design]]) : null;
    const runs = isPlan(plan) && design ? plannedRuns(plan, design, estimate) : null;
    skills.push({ path, name, suite, plan: runs, ...detailsOf(plan) });
  }
  const { tokens, money } = settings.budget;
  const estimate = designs.size > 0 ? await estimateOf(designs) : null;
  const all = [...notices, ...(estimate ? await agentNotices(settings) : [])];
  return { schemaVersion: 1, dryRun: true, models: named, skills, estimate, budget: { tokens, money }, notices: all };
}

/** What would keep an agent CLI from starting. */
async function agentNotices(settings: HarnessSettings): Promise<Notice[]> {
  try {
    if (settings.agentCli) await openAgentSandbox(presetFor(settings.agentCli, settings.agent), settings);
    return [];
  } catch (error) {
    if (error instanceof UsageError) return [{ kind: 'info', message: `The agent cannot start. ${error.message}` }];
    throw error;
  }
}

function plannedRuns({ arms, cases }: Plan, design: Design, estimate: Estimate | null): PlannedRuns {
  const deciding = new Set(decidingCases({ cases }));
  const checks = cases.flatMap((listed) => (deciding.has(listed) ? listed.case.checks.length : []));
  return {
    arms: arms.map(({ arm }) => arm),
    cases: cases.map(({ name, change, case: { checks } }) => ({ name, checks: checks.length, change })),
    rounds: [checkpoints(design)[0] ?? design.rounds, roundLimit(design)],
    detectableDrop: detectableDrop(design, checks),
    estimate,
  };
}

function detailsOf(plan: Plan | BenchmarkResult): Omit<SkillDryRun, 'path' | 'name' | 'suite' | 'plan'> {
  const { notRun = [], unsupported = [], missing = [] } = plan;
  if (isPlan(plan)) return { result: null, notRun, unsupported, missing, notes: [...plan.gaps, ...plan.notes] };
  const { verdict, reason, malformed, notes } = plan;
  return {
    result: { verdict, reason, malformed },
    notRun,
    unsupported,
    missing,
    notes: notes.map((one) => one.message),
  };
}
