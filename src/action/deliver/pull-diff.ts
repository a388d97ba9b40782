import { memoize } from '../../common/collections.js';
import { findSecrets } from '../../common/secrets/find.js';
import { records, type Repository } from '../../tree/git.js';
import { expectCommits } from '../../tree/git-tree.js';
import { findBase } from '../../tree/merge-base.js';
import { ensureCommit } from '../checkout.js';

interface PullCommits {
  /** The commit that the findings' line numbers refer to: the test merge, or the head itself. */
  readonly reviewed: string;
  readonly head: string;
  readonly base: string;
}

/**
 * Maps a line of the reviewed commit to the head. Null if the line is not in GitHub's diff, exists only in the test
 * merge, or is in a file with a secret.
 */
type LineLocator = (path: string, line: number) => Promise<{ line: number; text: string } | null>;

/** Each side is its first line and the line after its last. */
interface Hunk {
  readonly before: readonly [number, number];
  readonly after: readonly [number, number];
}

// GitHub shows no diff for a file over 500 KB or 20,000 lines. One comment on such a file fails the whole review.
const MAX_PATCH = { bytes: 500_000, lines: 20_000 };
// These options give the diff that GitHub shows, however git is configured on the runner.
const DIFF = ['--literal-pathspecs', 'diff', '--no-color', '--no-ext-diff', '--no-textconv', '--find-renames'];
const HUNKS = ['--diff-algorithm=myers', '--inter-hunk-context=0'];

/** GitHub's diff goes from the merge base to the head. Line numbers in the test merge can differ from the head's. */
export async function openPullDiff(
  repository: Repository,
  { reviewed, head, base }: PullCommits,
): Promise<LineLocator> {
  const obtained = await ensureCommit(repository, head);
  if ('refusal' in obtained) throw new Error(`The head could not be fetched: ${obtained.refusal}.`);
  const mergeBase = reviewed === head ? { commit: base } : await findBase(repository, { ref: base, head });
  if ('unavailable' in mergeBase) throw new Error(mergeBase.unavailable);
  await expectCommits(repository, [mergeBase.commit, head]);
  const changed = await changedFiles(repository, mergeBase.commit, head);

  const patchOf = (from: string, context: number, paths: readonly string[]): Promise<string> =>
    repository.git([...DIFF, ...HUNKS, `--unified=${context}`, from, head, '--', ...paths]);
  const read = memoize(async (path: string) => {
    const file = changed.get(path);
    if (!file) return null;
    // Fetch both versions together. In a partial clone, `git diff` would send a request for each.
    await Promise.all(file.versions.map((objectId) => repository.objects.size(objectId)));
    const patch = await patchOf(mergeBase.commit, 3, file.names);
    if (Buffer.byteLength(patch) > MAX_PATCH.bytes || patch.split('\n').length > MAX_PATCH.lines) return null;
    const text = await repository.git(['cat-file', 'blob', `${head}:${path}`]);
    // GitHub emails the lines around a comment. Scan again here, because the secrets rule may be turned off.
    if (findSecrets(new Map([[path, text]])).length > 0) return null;
    // We count a lone carriage return as a line end and git does not, so the line numbers would differ.
    if (/\r(?!\n)/.test(text)) return null;
    const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
    return { lines, shown: hunksIn(patch), moved: hunksIn(await patchOf(reviewed, 0, [path])) };
  });

  return async (path, reviewedLine) => {
    const file = await read(path);
    const line = file && lineAfter(file.moved, reviewedLine);
    if (!file || line === null || !file.shown.some(({ after }) => contains(after, line))) return null;
    return { line, text: file.lines[line - 1] ?? '' };
  };
}

interface ChangedFile {
  /** The paths to pass to `git diff`. A renamed file has two. */
  readonly names: readonly string[];
  /** The blob ids before and after the change. */
  readonly versions: readonly string[];
}

/** The regular files of the head that changed. */
async function changedFiles(repository: Repository, from: string, to: string): Promise<Map<string, ChangedFile>> {
  const fields = records(await repository.git([...DIFF, '--raw', '--no-abbrev', '-z', from, to]));
  const files = new Map<string, ChangedFile>();
  for (let index = 0; index < fields.length;) {
    const [oldMode = '', mode = '', before = '', after = '', status = ''] = fields[index++]?.split(' ') ?? [];
    const names = fields.slice(index, (index += status.startsWith('R') ? 2 : 1));
    const versions = oldMode.startsWith(':100') ? [before, after] : [after];
    if (mode.startsWith('100')) files.set(names.at(-1) ?? '', { names, versions });
  }
  return files;
}

function hunksIn(patch: string): Hunk[] {
  // For an empty side, git gives the number of the line before it.
  const side = (start = '0', count = '1'): [number, number] => {
    const first = Number(start) + Number(count === '0');
    return [first, first + Number(count)];
  };
  return Array.from(patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (header) => ({
    before: side(header[1], header[2]),
    after: side(header[3], header[4]),
  }));
}

/** The new number of a line after hunks that have no context. Null if they change the line. */
function lineAfter(hunks: readonly Hunk[], line: number): number | null {
  if (hunks.some(({ before }) => contains(before, line))) return null;
  const last = hunks.findLast(({ before }) => before[1] <= line);
  return last ? line + last.after[1] - last.before[1] : line;
}

function contains([first, end]: readonly [number, number], line: number): boolean {
  return line >= first && line < end;
}
