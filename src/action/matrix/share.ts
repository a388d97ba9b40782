// Which skills fall to a shard. Every shard works this out for itself, from the same commits and the same policy.
import pMap from 'p-map';
import { groupBy, sum } from '../../common/collections.js';
import type { Config } from '../../config/schema.js';
import type { Scope } from '../../features/evaluation.js';
import { type EvaluationName, workloadsOf } from '../../features/evaluations.js';
import type { DueSkill } from '../../review/due-skill.js';
import { listOwnFiles } from '../../skill/own-files.js';
import { balance } from './balance.js';

/** GitHub's limit on the jobs of a matrix. */
export const MOST_SHARDS = 256;

/** Rough times, in files read. A case that asks a model outweighs any static analysis. */
const TIME = { skill: 3, case: 5000 } as const;
/** Rough spending, in requests: a skill may be judged, and a case runs in two arms for several rounds. */
const SPENDING = { skill: 1, case: 30 } as const;
const SKILLS_AT_ONCE = 8;

export interface Shard {
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

export interface Share {
  readonly subjects: readonly DueSkill[];
  /** The part of the budget that goes with them, from 0 to 1. */
  readonly part: number;
}

export async function shareOf(
  shard: Shard,
  due: readonly DueSkill[],
  scope: Scope<Config>,
  evaluations: readonly EvaluationName[],
): Promise<Share> {
  const measured = await pMap(
    due,
    async (skill) => ({ skill, workloads: await workloadsOf(evaluations, skill, scope) }),
    {
      concurrency: SKILLS_AT_ONCE,
    },
  );
  const copies = groupBy(measured, ({ skill, workloads }) => workloads.find(({ key }) => key)?.key ?? skill);
  const bundles = Array.from(copies.values(), (group) => {
    const subjects = group.map(({ skill }) => skill);
    const runs = groupBy(
      group.flatMap(({ workloads }) => workloads),
      (workload) => workload.key ?? workload,
    );
    const cases = sum(Array.from(runs.values(), (same) => Math.max(...same.map((workload) => workload.cases))));
    const files = sum(subjects.map(({ path }) => listOwnFiles(scope.head, path).files.length));
    return {
      subjects,
      time: files + TIME.skill * subjects.length + TIME.case * cases,
      spending: SPENDING.skill * subjects.length + SPENDING.case * cases,
    };
  });
  const own = balance(bundles, shard.count, ({ time }) => time)[shard.number - 1] ?? [];
  const chosen = new Set(own.flatMap(({ subjects }) => subjects));
  const spendingOf = (some: typeof bundles): number => sum(some.map(({ spending }) => spending));
  return { subjects: due.filter((subject) => chosen.has(subject)), part: spendingOf(own) / (spendingOf(bundles) || 1) };
}

/** The budget is for the whole run, so a matrix must not multiply it. Time is not shared, as shards run side by side. */
export function withBudgetPart(config: Config, part: number): Config {
  const { tokens, money, minutes } = config.benchmark.budget;
  const budget = {
    tokens: Math.max(1, Math.floor(tokens * part)),
    money: money === undefined ? undefined : Number((money * part).toPrecision(4)),
    minutes,
  };
  return { ...config, benchmark: { ...config.benchmark, budget } };
}
