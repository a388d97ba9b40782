import { groupBy, uniqueBy } from '../common/collections.js';
import { DAY_MS } from '../common/figures.js';
import { compareText } from '../common/text.js';
import { conditionsOf, type StoredBenchmark } from './benchmarks.js';
import { type Timeline, timelinesIn } from './past.js';

export type Conditions = Pick<StoredBenchmark, 'model' | 'setup'>;

interface Version {
  readonly path: string;
  readonly contentHash: string;
}

export interface Due<Skill> {
  readonly skill: Skill;
  readonly conditions: Conditions;
  /** The last attempt, at any version of the skill. */
  readonly last: StoredBenchmark | null;
}

/**
 * What lacks a current benchmark, stalest first. An attempt counts even if it gave no result: otherwise a skill that
 * costs more than the whole budget would be first for ever, and no other would get its turn.
 */
export function dueBenchmarks<Skill extends Version>(
  past: Timeline,
  skills: readonly Skill[],
  allConditions: readonly Conditions[],
  { refreshDays, now }: { readonly refreshDays: number; readonly now: Date },
): Due<Skill>[] {
  const timelineOf = timelinesIn(past);
  const byContent = groupBy(past.benchmarks, ({ data }) => data.contentHash);
  const oldestCurrent = now.getTime() - refreshDays * DAY_MS;
  // Mirrors of a skill share one result.
  const due = uniqueBy(skills, ({ contentHash }) => contentHash).flatMap((skill) =>
    allConditions.flatMap((conditions) => {
      const isAlike = ({ data }: { data: Conditions }): boolean => conditionsOf(data) === conditionsOf(conditions);
      const results = (byContent.get(skill.contentHash) ?? []).filter(isAlike);
      if (results.some(({ data, recordedAt }) => data.measured && Date.parse(recordedAt) > oldestCurrent)) return [];
      const last = timelineOf(skill.path).benchmarks.findLast(isAlike);
      return [{ skill, conditions, last: last?.data ?? null, triedAt: last?.recordedAt ?? '' }];
    }),
  );
  return due.sort((a, b) => compareText(a.triedAt, b.triedAt));
}
