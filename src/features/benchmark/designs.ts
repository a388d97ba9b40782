// The comparisons that a set of plans comes to, and the rounds and share of the error rate that each gets.
import { uniqueBy } from '../../common/collections.js';
import { digestOf } from '../../common/digest.js';
import { type Design, roundsFor } from '../../harness/stats/runs.js';
import { findSuite } from '../../harness/suite/find.js';
import { type SkillReport, toTreePath } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { Plan } from './plan.js';
import type { BenchmarkConfig } from './settings.js';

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

/**
 * Where suites and drafted cases can both fail the gate, each kind gets half of the error rate. `peers` are the skills
 * of other shards. It reads no suite, so in doubt it halves.
 */
export function errorRateShares(
  { report, base, config }: Review<BenchmarkConfig>,
  peers: readonly SkillReport[],
): number {
  if (config.benchmark.draft !== 'gate' || !base) return 1;
  const skills = [...report.skills, ...peers].filter(({ change, copyOf }) => change !== 'removed' && copyOf === null);
  const hadSuite = ({ path, previousPath }: SkillReport): boolean =>
    findSuite(base, toTreePath(previousPath ?? path), config.benchmark.suites) !== null;
  const mayRunSuite = skills.some((skill) => Boolean(skill.suite?.cases) || hadSuite(skill));
  const mayDraft = skills.some((skill) => skill.change !== 'added' && !(skill.suite?.cases && hadSuite(skill)));
  return mayRunSuite && mayDraft ? 2 : 1;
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
