import { groupBy } from '../common/collections.js';
import type { SkillReport } from '../report/report.js';
import { resolvePath, type Tree } from '../tree/tree.js';
import { type NewEntry, newEntry } from './entry.js';
import { type Past, timelinesIn } from './past.js';
import { haveSameResult, SCORES, storedScores, type StoredScores } from './scores.js';

/** One commit's static review. */
export interface Snapshot extends Pick<StoredScores, 'committedAt' | 'scale'> {
  readonly commit: string;
  readonly tree: Tree;
  readonly skills: readonly SkillReport[];
}

/** An entry for each skill that is not as it was last recorded. An analysis that could not finish is no result. */
export function changedScores(past: Past, snapshot: Snapshot, now: Date): NewEntry<StoredScores>[] {
  const { commit, committedAt, scale } = snapshot;
  const timelineOf = timelinesIn(past);
  const vanished = vanishedByName(past, snapshot.tree);
  return snapshot.skills.flatMap((skill) => {
    if (skill.error !== null) return [];
    const data = storedScores(skill, { committedAt, scale });
    const last = timelineOf(skill.path).scores.findLast((entry) => entry.data.committedAt <= committedAt);
    if (last?.subject === skill.path && last.data.scale === scale && haveSameResult(last.data, data)) return [];
    const namesakes = last ? [] : (vanished.get(skill.name) ?? []);
    const movedFrom = namesakes.length === 1 ? namesakes[0] : undefined;
    return [newEntry(SCORES, { subject: skill.path, commit, data: { ...data, movedFrom }, now })];
  });
}

/** The paths whose skills are gone and have not turned up elsewhere, by those skills' names. */
function vanishedByName({ scores }: Past, tree: Tree): Map<string, string[]> {
  const names = new Map(scores.map(({ subject, data }) => [subject, data.name]));
  const claimed = new Set(scores.map(({ data }) => data.movedFrom));
  const gone = [...names.keys()].filter((path) => !claimed.has(path) && resolvePath(tree, path).kind === 'missing');
  return groupBy(gone, (path) => names.get(path) ?? '');
}
