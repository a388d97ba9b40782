import { groupBy } from '../common/collections.js';
import { compareText } from '../common/text.js';
import type { PastEvaluation } from '../report/history.js';
import { BENCHMARKS, pastBenchmark, type StoredBenchmark } from './benchmarks.js';
import type { Entry } from './entry.js';
import { haveSameResult, SCORES, type StoredScores } from './scores.js';
import { type Damage, type History, readEntries } from './store.js';

/** All that is stored about one skill, under this path and those it was moved from. Oldest first. */
export interface Timeline {
  readonly scores: readonly Entry<StoredScores>[];
  readonly benchmarks: readonly Entry<StoredBenchmark>[];
}

export interface Past extends Timeline {
  readonly damaged: readonly Damage[];
}

export const NO_PAST: Past = { scores: [], benchmarks: [], damaged: [] };

/** What is stored about every skill, or about those at some paths. */
export async function readPast(history: History, paths?: readonly string[]): Promise<Past> {
  const subjects = paths && new Set(paths);
  for (;;) {
    const known = subjects?.size;
    const scores = await readEntries(history, SCORES, subjects && [...subjects]);
    for (const { data } of scores.entries) if (data.movedFrom !== undefined) subjects?.add(data.movedFrom);
    if (subjects?.size !== known) continue;
    const benchmarks = await readEntries(history, BENCHMARKS, subjects && [...subjects]);
    return {
      scores: scores.entries,
      benchmarks: benchmarks.entries,
      damaged: [...scores.damaged, ...benchmarks.damaged],
    };
  }
}

/** Returns a function from a skill's path to its timeline. */
export function timelinesIn(past: Timeline): (path: string) => Timeline {
  const scores = groupBy(past.scores, ({ subject }) => subject);
  // A result belongs to content, so a mirror or a moved skill has it too.
  const benchmarks = groupBy(past.benchmarks, ({ data }) => data.contentHash);
  return (path) => {
    const own: Entry<StoredScores>[] = [];
    const movedAt = new Map<string, string | null>([[path, null]]);
    for (const [subject, until] of movedAt) {
      for (const entry of scores.get(subject) ?? []) {
        const { movedFrom, committedAt } = entry.data;
        // Another skill may have taken the old path since.
        if (until !== null && committedAt > until) continue;
        own.push(entry);
        if (movedFrom !== undefined && !movedAt.has(movedFrom)) movedAt.set(movedFrom, committedAt);
      }
    }
    const versions = new Set(own.map(({ data }) => data.contentHash ?? ''));
    return {
      scores: own.sort((a, b) => compareText(a.data.committedAt, b.data.committedAt) || byRecording(a, b)),
      benchmarks: [...versions].flatMap((hash) => benchmarks.get(hash) ?? []).sort(byRecording),
    };
  };
}

function byRecording(a: Entry<unknown>, b: Entry<unknown>): number {
  return compareText(a.recordedAt, b.recordedAt);
}

/** One for each change of content or of score, oldest first. */
export function evaluationsOf({ scores, benchmarks }: Timeline): PastEvaluation[] {
  const byContent = groupBy(benchmarks, ({ data }): string | null => data.contentHash);
  return scores
    .filter(({ data }, index) => index === 0 || !haveSameResult(data, scores[index - 1]?.data ?? data))
    .map(({ recordedAt, commit, data }) => ({
      date: recordedAt,
      commit,
      contentHash: data.contentHash,
      static: data.static,
      rubric: data.rubric,
      blockers: data.blockers.length,
      benchmarks: (byContent.get(data.contentHash) ?? []).flatMap((entry) => pastBenchmark(entry) ?? []),
    }));
}
