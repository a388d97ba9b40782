// The comparisons that a set of plans comes to, and the rounds and share of the error rate that each gets.
import { uniqueBy } from '../../common/collections.js';
import { digestOf } from '../../common/digest.js';
import { type Design, roundsFor } from '../../harness/stats/runs.js';
import type { SkillReport } from '../../report/report.js';
import type { Plan } from './plan.js';
import type { BenchmarkSettings } from './settings.js';

/** Repositories keep copies of a skill. One benchmark serves them all, and takes one share of the error rate. */
export function keyOf({ arms, cases, notRun, unsupported }: Plan): string {
  const listed = cases.map((one) => [one.case.digest, one.change]);
  return digestOf([arms.map(({ skill }) => skill?.digest), listed, notRun.length, unsupported]);
}

/** What else the error rate is shared with. */
export interface Sharing {
  /** The plans that other jobs run. */
  readonly peers: readonly Plan[];
  /** From `errorRateShares`. */
  readonly shares: number;
}

/** Where suites and drafted cases can both fail the gate, each kind gets half of the error rate. */
export function errorRateShares(skills: readonly SkillReport[], { draft }: Pick<BenchmarkSettings, 'draft'>): number {
  const kept = skills.filter(({ change, copyOf }) => change !== 'removed' && copyOf === null);
  const mayDraft = kept.some(({ change, suite }) => change !== 'added' && !suite?.cases);
  return draft === 'gate' && mayDraft && kept.some(({ suite }) => suite?.cases) ? 2 : 1;
}

/** Has the first plan of each key. */
export function designsOf(
  plans: readonly Plan[],
  { models, rounds }: { readonly models: readonly string[]; readonly rounds: number | undefined },
  { peers, shares }: Sharing = { peers: [], shares: 1 },
): Map<Plan, Design> {
  const count = new Set([...plans, ...peers].map(keyOf)).size;
  const designOf = ({ cases, arms: [candidate, baseline], tries = 1 }: Plan): Design => ({
    cases,
    candidate: candidate.arm,
    baseline: baseline.arm,
    ...roundsFor(cases, rounds),
    comparisons: count * models.length * tries * shares,
  });
  return new Map(uniqueBy(plans, keyOf).map((plan) => [plan, designOf(plan)]));
}
