import pMap from 'p-map';
import { messageOf } from '../common/errors.js';
import { code, compareText, plural } from '../common/text.js';
import { fetchRevisions } from '../tree/fetch.js';
import { findCommit, GitError, records, type Repository } from '../tree/git.js';
import { type Entry, type EntryKind, LARGEST_ENTRY_BYTES, parseEntry, slugOf } from './entry.js';
import type { HistorySettings } from './settings.js';

export const REMOTE = 'origin';
const READS_AT_ONCE = 256;
const DAMAGES_NAMED = 5;
/** Past this many, listing the whole kind is quicker than naming each folder, and fits on a command line. */
const MOST_FOLDERS_NAMED = 100;

/** The data branch as it was at one moment. */
export interface History {
  readonly repository: Repository;
  readonly branch: string;
  /** Null where there is no such branch yet. */
  readonly tip: string | null;
}

export interface Damage {
  readonly path: string;
  readonly reason: string;
}

export interface Reading<Data> {
  /** Oldest first. */
  readonly entries: Entry<Data>[];
  readonly damaged: Damage[];
}

/** The branch could not be fetched or pushed. That is not the same as a history with nothing in it. */
export class HistoryError extends Error {
  override readonly name = 'HistoryError';
}

/** The history as this clone last saw it. It uses no network. */
export async function localHistory(
  repository: Repository,
  { branch }: Pick<HistorySettings, 'branch'>,
): Promise<History> {
  const tip =
    (await findCommit(repository, `refs/remotes/${REMOTE}/${branch}`)) ??
    (await findCommit(repository, `refs/heads/${branch}`));
  return { repository, branch, tip };
}

/** The history as the remote has it now. Throws `HistoryError` if the remote does not say. */
export async function fetchHistory(
  repository: Repository,
  { branch }: Pick<HistorySettings, 'branch'>,
): Promise<History> {
  const revisions = [`+refs/heads/${branch}:refs/remotes/${REMOTE}/${branch}`];
  const fetched = await fetchRevisions(repository, { remote: REMOTE, revisions, extent: '--depth=1' });
  if ('commit' in fetched) return localHistory(repository, { branch });
  if (fetched.refusal.includes("couldn't find remote ref")) return { repository, branch, tip: null };
  throw new HistoryError(`The history on ${code(branch)} could not be fetched: ${fetched.refusal}.`);
}

/** The entries of one kind: all, or those about some subjects. A malformed one costs only itself. Throws `GitError`. */
export async function readEntries<Data>(
  { repository, tip }: History,
  kind: EntryKind<Data>,
  subjects?: readonly string[],
): Promise<Reading<Data>> {
  const reading: Reading<Data> = { entries: [], damaged: [] };
  if (tip === null || subjects?.length === 0) return reading;
  const folders = subjects && new Set(subjects.map((subject) => `${kind.name}/${slugOf(subject)}`));
  const named = folders && folders.size <= MOST_FOLDERS_NAMED ? folders : [kind.name];
  const files = records(await repository.git(['ls-tree', '-r', '-z', '--full-tree', tip, '--', ...named]))
    .map((row) => ({ objectId: row.split(/[ \t]/)[2] ?? '', path: row.slice(row.indexOf('\t') + 1) }))
    .filter(({ path }) => folders?.has(path.split('/', 2).join('/')) ?? true);
  const partial = await repository.objects.partialClone();
  await partial?.expect(tip, files);
  await partial?.obtainAll(files.map(({ objectId }) => objectId));

  const read = async ({ objectId, path }: (typeof files)[number]): Promise<Entry<Data> | Damage> => {
    try {
      if ((await repository.objects.size(objectId)) > LARGEST_ENTRY_BYTES) return { path, reason: 'It is over 1 MiB.' };
      const entry = parseEntry(kind, await repository.objects.read(objectId));
      return 'fault' in entry ? { path, reason: entry.fault } : entry;
    } catch (error) {
      if (error instanceof GitError) throw error;
      return { path, reason: messageOf(error) };
    }
  };
  for (const result of await pMap(files, read, { concurrency: READS_AT_ONCE })) {
    if ('reason' in result) reading.damaged.push(result);
    else reading.entries.push(result);
  }
  reading.entries.sort((a, b) => compareText(a.recordedAt, b.recordedAt));
  return reading;
}

export function describeDamage({ path, reason }: Damage): string {
  return `The history entry ${code(path)} was left out. ${reason}`;
}

/** The first few, and a count of the rest. */
export function describeDamages(damaged: readonly Damage[]): string[] {
  const rest = damaged.length - DAMAGES_NAMED;
  const more = rest > 0 ? [`${plural(rest, 'more history entry was', 'more history entries were')} left out.`] : [];
  return [...damaged.slice(0, DAMAGES_NAMED).map(describeDamage), ...more];
}
