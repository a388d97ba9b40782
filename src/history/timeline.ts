// Each skill's results over time. A skill keeps its timeline when it moves to another path.
import { groupBy } from '../common/collections.js';
import { compareText } from '../common/text.js';
import type { PastEvaluation } from '../report/history.js';
import type { SkillReport } from '../report/report.js';
import { resolvePath, type Tree } from '../tree/tree.js';
import { BENCHMARKS, pastBenchmark, type StoredBenchmark } from './benchmarks.js';
import { byRecordedAt, type DamagedEntry, type HistoryEntry, type NewEntry, newEntry } from './entry.js';
import { haveSameResult, SCORES, type StoredScores, storedScores } from './scores.js';
import { type History, readEntries } from './store.js';

/** Everything that is stored about one skill, at its current and earlier paths. Oldest first. */
export interface Timeline {
  readonly scores: readonly HistoryEntry<StoredScores>[];
  readonly benchmarks: readonly HistoryEntry<StoredBenchmark>[];
}

export interface StoredResults extends Timeline {
  readonly damaged: readonly DamagedEntry[];
}

export const NO_STORED_RESULTS: StoredResults = { scores: [], benchmarks: [], damaged: [] };

/** What is stored about every skill, or about those at some paths. */
export async function readStoredResults(history: History, paths?: readonly string[]): Promise<StoredResults> {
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
    const own: HistoryEntry<StoredScores>[] = [];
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
      scores: own.sort((a, b) => compareText(a.data.committedAt, b.data.committedAt) || byRecordedAt(a, b)),
      benchmarks: [...versions].flatMap((hash) => benchmarks.get(hash) ?? []).sort(byRecordedAt),
    };
  };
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
      method: data.method,
      static: data.static,
      rubric: data.rubric,
      criteria: data.criteria,
      blockers: data.blockers.length,
      benchmarks: (byContent.get(data.contentHash) ?? []).flatMap((entry) => pastBenchmark(entry) ?? []),
    }));
}

/** One commit's static review. */
interface CommitScores extends Pick<StoredScores, 'committedAt' | 'scale'> {
  readonly commit: string;
  readonly tree: Tree;
  readonly skills: readonly SkillReport[];
}

/** An entry for each skill that differs from its last entry. Skips a skill whose analysis failed. */
export function changedScores(past: StoredResults, review: CommitScores, now: Date): NewEntry<StoredScores>[] {
  const { commit, committedAt, scale } = review;
  const timelineOf = timelinesIn(past);
  const removed = removedPathsByName(past, review.tree);
  return review.skills.flatMap((skill) => {
    if (skill.error !== null) return [];
    const data = storedScores(skill, { committedAt, scale });
    const last = timelineOf(skill.path).scores.findLast((entry) => entry.data.committedAt <= committedAt);
    if (last?.subject === skill.path && last.data.scale === scale && haveSameResult(last.data, data)) return [];
    const sameName = last ? [] : (removed.get(skill.name) ?? []);
    const movedFrom = sameName.length === 1 ? sameName[0] : undefined;
    return [newEntry(SCORES, { subject: skill.path, commit, data: { ...data, movedFrom }, now })];
  });
}

/** The paths of skills that were removed and are not known to have moved, grouped by skill name. */
function removedPathsByName({ scores }: StoredResults, tree: Tree): Map<string, string[]> {
  const names = new Map(scores.map(({ subject, data }) => [subject, data.name]));
  const moved = new Set(scores.map(({ data }) => data.movedFrom));
  const gone = [...names.keys()].filter((path) => !moved.has(path) && resolvePath(tree, path).kind === 'missing');
  return groupBy(gone, (path) => names.get(path) ?? '');
}
