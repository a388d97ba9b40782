// Two profiles can rest on different things: logs may be absent, or a run lost. A change counts only what both have.
import { sum } from '../common/collections.js';
import type { DimensionResult, Estimate, PastProfile, Signal, Tally, TaskResult } from '../report/profile.js';
import { estimateOf, rounded, toTenths, weighted } from './interval.js';
import type { Dimension, ProfileRubric } from './rubric.js';
import { meanOf } from './score.js';

export interface Changes {
  readonly dimensions: DimensionResult[];
  /** Of the total. Null where the profiles have nothing in common. */
  readonly change: number | null;
  /** Whether either profile rests on something that the other lacks. */
  readonly isPartial: boolean;
}

type Pair<Value> = Readonly<Record<'now' | 'before', Value>>;

export function withChanges(
  results: readonly DimensionResult[],
  tasks: readonly TaskResult[],
  rubric: ProfileRubric,
  previous: PastProfile | undefined,
): Changes {
  const compared = rubric.dimensions.flatMap((dimension) => {
    const signalsIn = (all: readonly Pick<DimensionResult, 'id' | 'signals'>[]): readonly Signal[] =>
      all.find(({ id }) => id === dimension.id)?.signals ?? [];
    const signals = { now: signalsIn(results), before: signalsIn(previous?.dimensions ?? []) };
    const shared = sharedSignals(dimension, signals, tasks, previous?.tasks ?? []);
    const [now, before] = [
      meanOf(
        shared.map((pair) => pair.now),
        dimension,
      ),
      meanOf(
        shared.map((pair) => pair.before),
        dimension,
      ),
    ];
    return now && before
      ? { ...dimension, now, before, count: sum(shared.map((pair) => pair.now.count + pair.before.count)) }
      : [];
  });
  const [now, before] = (['now', 'before'] as const).map((side) =>
    weighted(compared.map((one) => ({ ...one[side], weight: one.weight }))),
  );
  const everything = [...results, ...(previous?.dimensions ?? [])].flatMap(({ signals }) => signals);
  return {
    dimensions: results.map((result) => {
      const pair = compared.find(({ id }) => id === result.id);
      return { ...result, change: pair ? difference(pair) : null };
    }),
    change: now && before ? difference({ now, before }) : null,
    isPartial:
      previous !== undefined && sum(compared.map(({ count }) => count)) < sum(everything.map(({ count }) => count)),
  };
}

function difference({ now, before }: Pair<Estimate>): number {
  return toTenths(toTenths(now.score) - toTenths(before.score));
}

function sharedSignals(
  dimension: Dimension,
  signals: Pair<readonly Signal[]>,
  tasks: readonly TaskResult[],
  earlier: readonly Tally[],
): Pair<Signal>[] {
  return signals.now.flatMap((now) => {
    const before = signals.before.find(({ id }) => id === now.id);
    if (!before) return [];
    if (now.id !== 'tasks' && now.id !== 'probes') return { now, before };
    const own = tasks.filter((task) => task.dimension === dimension.id && `${task.kind}s` === now.id && task.runs > 0);
    const pairs = own.flatMap((task) => {
      const twin = earlier.find(({ id, digest, runs }) => id === task.id && digest === task.digest && runs > 0);
      return twin ? { now: task, before: twin } : [];
    });
    const signalOf = (side: 'now' | 'before'): Signal => {
      // Tasks weigh equally here, so that a lost run does not shift the mix.
      const earned = sum(pairs.map((pair) => pair[side].passed / pair[side].runs));
      const count = sum(pairs.map((pair) => pair[side].runs));
      return { id: now.id, count, ...rounded(estimateOf({ earned, count: pairs.length })) };
    };
    return pairs.length === 0 ? [] : { now: signalOf('now'), before: signalOf('before') };
  });
}
