import { findCommit, isShallow, records, type Repository } from './git.js';
import { parentOf } from './tree.js';

/** Prints each commit as its date and one row for each changed file and folder, whatever the user's git config says. */
const LOG = [
  ...['--literal-pathspecs', '-c', 'log.follow=false', 'log', '--format=%cs', '--no-show-signature', '--no-color'],
  ...['--raw', '-z', '-t', '-c', '--root', '--no-abbrev', '--no-renames', '--stdin'],
];

/**
 * The day of the last commit to each path, from one walk of the history that ends when all are found. A shallow clone
 * cannot tell, since its oldest commit seems to add everything.
 */
export async function lastChangeDates(
  repository: Repository,
  revision: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const dates = new Map<string, string>();
  const commit = paths.length === 0 ? null : await findCommit(repository, revision);
  if (commit === null || (await isShallow(repository))) return dates;
  const wanted = new Set(paths);
  const current = new Map<string, string>();
  for (const row of records(await repository.git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit]))) {
    const path = row.slice(row.indexOf('\t') + 1);
    if (wanted.has(path)) current.set(path, row.split(/[ \t]/)[2] ?? '');
  }
  await (await repository.objects.partialClone())?.fetchTrees([commit], { withHistory: true });
  for await (const { date, path, objectId } of changesIn(repository, commit, paths)) {
    if (wanted.delete('.')) dates.set('.', date);
    // A merge may have dropped a branch's change, so the commit must leave the path as it is now.
    if (objectId === current.get(path) && wanted.delete(path)) dates.set(path, date);
    if (wanted.size === 0) break;
  }
  return dates;
}

interface PathChange {
  readonly date: string;
  readonly path: string;
  /** What the commit left there, if anything. */
  readonly objectId: string | undefined;
}

/** The changes in the folders that hold these paths, newest first. A merge counts where it differs from every parent. */
async function* changesIn(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): AsyncGenerator<PathChange> {
  // Git compares each changed path with each that it is given, so a few folders are far quicker than many skills.
  const folders = [...new Set(paths.map(parentOf))];
  const limits = folders.some((folder) => folder === '' || /[\r\n]/.test(folder)) ? [] : folders;
  const { child, failure } = repository.start(LOG);
  child.stdin.end(`${[commit, '--', ...limits].join('\n')}\n`);
  try {
    let [date, rest] = ['', ''];
    let row: string | null = null;
    for await (const chunk of child.stdout.setEncoding('utf8') as AsyncIterable<string>) {
      const fields = (rest + chunk).split('\0');
      rest = fields.pop() ?? '';
      for (const field of fields) {
        if (row !== null) {
          const objectId = row.split(' ').at(-2) ?? '';
          yield { date, path: field, objectId: /^0+$/.test(objectId) ? undefined : objectId };
          row = null;
        } else if (field.trimStart().startsWith(':')) row = field;
        else if (field !== '') date = field.trim();
      }
    }
    const error = await failure;
    if (error) throw error;
  } finally {
    child.kill();
  }
}
