import { groupBy, uniqueBy } from '../common/collections.js';
import { DAY_MS } from '../common/figures.js';
import { compareText } from '../common/text.js';
import { conditionsOf, type StoredBenchmark } from './benchmarks.js';
import { type Timeline, timelinesIn } from './timeline.js';

export type BenchmarkConditions = Pick<StoredBenchmark, 'model' | 'setup'>;

interface SkillVersion {
  readonly path: string;
  readonly contentHash: string;
}

export interface DueBenchmark<Skill> {
  readonly skill: Skill;
  readonly conditions: BenchmarkConditions;
  /** The last attempt, at any version of the skill. */
  readonly last: StoredBenchmark | null;
}

/**
 * The skills that have no current benchmark, least recently tried first. An attempt counts even if it gave no result.
 * Otherwise a skill that costs more than the whole budget would always be first, and no other skill would run.
 */
export function dueBenchmarks<Skill extends SkillVersion>(
  past: Timeline,
  skills: readonly Skill[],
  allConditions: readonly BenchmarkConditions[],
  { refreshDays, now }: { readonly refreshDays: number; readonly now: Date },
): DueBenchmark<Skill>[] {
  const timelineOf = timelinesIn(past);
  const byContent = groupBy(past.benchmarks, ({ data }) => data.contentHash);
  const cutoff = now.getTime() - refreshDays * DAY_MS;
  // Mirrors of a skill share one result.
  const due = uniqueBy(skills, ({ contentHash }) => contentHash).flatMap((skill) =>
    allConditions.flatMap((conditions) => {
      const isComparable = ({ data }: { data: BenchmarkConditions }): boolean =>
        conditionsOf(data) === conditionsOf(conditions);
      const results = (byContent.get(skill.contentHash) ?? []).filter(isComparable);
      if (results.some(({ data, recordedAt }) => data.measured && Date.parse(recordedAt) > cutoff)) return [];
      const last = timelineOf(skill.path).benchmarks.findLast(isComparable);
      return [{ skill, conditions, last: last?.data ?? null, triedAt: last?.recordedAt ?? '' }];
    }),
  );
  return due.sort((a, b) => compareText(a.triedAt, b.triedAt));
}
