// Assigns skills to shards. Every shard computes the same assignment from the same commits and policy.
import pMap from 'p-map';
import { groupBy, sum } from '../../common/collections.js';
import type { Config } from '../../config/schema.js';
import type { Scope } from '../../features/evaluation.js';
import { type EvaluationName, workloadsOf } from '../../features/evaluations.js';
import type { DueSkill } from '../../review/touched.js';
import { listOwnFiles } from '../../skill/own-files.js';

/** GitHub's limit on the jobs of a matrix. */
export const MAX_SHARDS = 256;

/** Estimated time, in units of one file read. A benchmark case takes far longer than any static analysis. */
const TIME = { skill: 3, case: 5000 } as const;
/** Estimated cost, in requests. A skill may be judged once, and a case runs in two arms for several rounds. */
const SPENDING = { skill: 1, case: 30 } as const;
const CONCURRENCY = 8;

export interface Shard {
  /** Starts at 1. */
  readonly number: number;
  readonly count: number;
}

interface ShardAssignment {
  readonly skills: readonly DueSkill[];
  /** This shard's fraction of the budget, from 0 to 1. */
  readonly part: number;
}

export async function shareOf(
  shard: Shard,
  due: readonly DueSkill[],
  scope: Scope<Config>,
  evaluations: readonly EvaluationName[],
): Promise<ShardAssignment> {
  const measured = await pMap(
    due,
    async (skill) => ({ skill, workloads: await workloadsOf(evaluations, skill, scope) }),
    { concurrency: CONCURRENCY },
  );
  const copies = groupBy(measured, ({ skill, workloads }) => workloads.find(({ key }) => key)?.key ?? skill);
  const bundles = Array.from(copies.values(), (group) => {
    const skills = group.map(({ skill }) => skill);
    const runs = groupBy(
      group.flatMap(({ workloads }) => workloads),
      (workload) => workload.key ?? workload,
    );
    const cases = sum(Array.from(runs.values(), (same) => Math.max(...same.map((workload) => workload.cases))));
    const files = sum(skills.map(({ path }) => listOwnFiles(scope.head, path).files.length));
    return {
      skills,
      time: files + TIME.skill * skills.length + TIME.case * cases,
      spending: SPENDING.skill * skills.length + SPENDING.case * cases,
    };
  });
  const own = balance(bundles, shard.count, ({ time }) => time)[shard.number - 1] ?? [];
  const chosen = new Set(own.flatMap(({ skills }) => skills));
  const spendingOf = (some: typeof bundles): number => sum(some.map(({ spending }) => spending));
  return { skills: due.filter((skill) => chosen.has(skill)), part: spendingOf(own) / (spendingOf(bundles) || 1) };
}

/** The budget is for the whole run, so the shards divide it. Time is not divided, because they run in parallel. */
export function withBudgetPart(config: Config, part: number): Config {
  const { tokens, money, minutes } = config.benchmark.budget;
  const budget = {
    tokens: Math.max(1, Math.floor(tokens * part)),
    money: money === undefined ? undefined : Number((money * part).toPrecision(4)),
    minutes,
  };
  return { ...config, benchmark: { ...config.benchmark, budget } };
}

/**
 * Splits items into `count` groups of similar weight, by adding the heaviest item left to the lightest group. The same
 * input always gives the same groups.
 */
export function balance<Item>(items: readonly Item[], count: number, weightOf: (item: Item) => number): Item[][] {
  const groups = Array.from({ length: count }, () => ({ weight: 0, items: [] as Item[] }));
  const weighted = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighted) {
    const lightest = groups.reduce((best, group) => (group.weight < best.weight ? group : best));
    lightest.weight += weight;
    lightest.items.push(item);
  }
  return groups.map((group) => group.items);
}
