import { code, plural } from '../common/text.js';
import { fetchRevisions, findCommit, records, type Repository } from '../tree/git.js';
import { type DamagedEntry, type EntryKind, type LoadedEntries, loadEntries, slugOf } from './entry.js';
import type { HistorySettings } from './settings.js';

export const REMOTE = 'origin';
const READ_CONCURRENCY = 256;
const MAX_DAMAGED_LISTED = 5;
/** For more folders than this, listing the whole kind is faster, and keeps the command line short. */
const MAX_PATH_ARGUMENTS = 100;

/** The data branch as it was at one moment. */
export interface History {
  readonly repository: Repository;
  readonly branch: string;
  /** Null if there is no such branch yet. */
  readonly tip: string | null;
}

/** The branch could not be fetched or pushed. That must not be treated as an empty history. */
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

/** The history as the remote has it now. Throws `HistoryError` if the remote does not answer. */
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

/** The entries of one kind: all, or those about some subjects. Throws `GitError`. */
export async function readEntries<Data>(
  { repository, tip }: History,
  kind: EntryKind<Data>,
  subjects?: readonly string[],
): Promise<LoadedEntries<Data>> {
  if (tip === null || subjects?.length === 0) return { entries: [], damaged: [] };
  const folders = subjects && new Set(subjects.map((subject) => `${kind.name}/${slugOf(subject)}`));
  const named = folders && folders.size <= MAX_PATH_ARGUMENTS ? folders : [kind.name];
  const files = records(await repository.git(['ls-tree', '-r', '-z', '--full-tree', tip, '--', ...named]))
    .map((row) => ({ objectId: row.split(/[ \t]/)[2] ?? '', path: row.slice(row.indexOf('\t') + 1) }))
    .filter(({ path }) => folders?.has(path.split('/', 2).join('/')) ?? true);
  const partial = await repository.objects.partialClone();
  await partial?.expect(tip, files);
  await partial?.fetchFiles(files.map(({ objectId }) => objectId));
  const entryFiles = files.map(({ objectId, path }) => ({
    path,
    size: () => repository.objects.size(objectId),
    read: () => repository.objects.read(objectId),
  }));
  return loadEntries(kind, entryFiles, READ_CONCURRENCY);
}

export function describeDamagedEntry({ path, reason }: DamagedEntry): string {
  return `The history entry ${code(path)} was left out. ${reason}`;
}

/** The first few, and a count of the rest. */
export function describeDamagedEntries(damaged: readonly DamagedEntry[]): string[] {
  const rest = damaged.length - MAX_DAMAGED_LISTED;
  const more = rest > 0 ? [`${plural(rest, 'more history entry was', 'more history entries were')} left out.`] : [];
  return [...damaged.slice(0, MAX_DAMAGED_LISTED).map(describeDamagedEntry), ...more];
}
