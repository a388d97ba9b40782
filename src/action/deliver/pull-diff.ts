import { memoize } from '../../common/collections.js';
import { findSecrets } from '../../common/secrets/find.js';
import { expectCommits } from '../../tree/git-tree.js';
import { records, type Repository } from '../../tree/git.js';
import { findBase } from '../../tree/merge-base.js';
import { obtainCommit } from '../checkout.js';

export interface Commits {
  /** The commit that the findings' lines are of: the trial merge, or the head itself. */
  readonly reviewed: string;
  readonly head: string;
  readonly base: string;
}

/** A line of the head. Null where GitHub's diff does not show it, the trial merge alone has it, or its file holds a secret. */
export type Locate = (path: string, line: number) => Promise<{ line: number; text: string } | null>;

/** Each side is its first line and the line after its last. */
interface Hunk {
  readonly before: readonly [number, number];
  readonly after: readonly [number, number];
}

// GitHub shows no diff of a file past 500 KB or 20,000 lines, and one comment on it would fail the whole review.
const LARGEST_PATCH = { bytes: 500_000, lines: 20_000 };
// Whatever the runner's git is set to do, this is the diff that GitHub shows.
const DIFF = ['--literal-pathspecs', 'diff', '--no-color', '--no-ext-diff', '--no-textconv', '--find-renames'];
const HUNKS = ['--diff-algorithm=myers', '--inter-hunk-context=0'];

/** GitHub's diff runs from the merge base to the head, while the base branch may have moved the trial merge's lines. */
export async function openPullDiff(repository: Repository, { reviewed, head, base }: Commits): Promise<Locate> {
  const obtained = await obtainCommit(repository, head);
  if ('refusal' in obtained) throw new Error(`The head could not be fetched: ${obtained.refusal}.`);
  const forkPoint = reviewed === head ? { commit: base } : await findBase(repository, { ref: base, head });
  if ('unavailable' in forkPoint) throw new Error(forkPoint.unavailable);
  await expectCommits(repository, [forkPoint.commit, head]);
  const changed = await changedFiles(repository, forkPoint.commit, head);

  const patchOf = (from: string, context: number, paths: readonly string[]): Promise<string> =>
    repository.git([...DIFF, ...HUNKS, `--unified=${context}`, from, head, '--', ...paths]);
  const read = memoize(async (path: string) => {
    const file = changed.get(path);
    if (!file) return null;
    // Left to `git diff`, a partial clone would make a request for each file.
    await Promise.all(file.versions.map((objectId) => repository.objects.size(objectId)));
    const patch = await patchOf(forkPoint.commit, 3, file.names);
    if (Buffer.byteLength(patch) > LARGEST_PATCH.bytes || patch.split('\n').length > LARGEST_PATCH.lines) return null;
    const text = await repository.git(['cat-file', 'blob', `${head}:${path}`]);
    // GitHub mails the lines around a comment. The report may lack the finding, as where its rule is off.
    if (findSecrets(new Map([[path, text]])).length > 0) return null;
    // To us a lone carriage return ends a line, and to git it does not.
    if (/\r(?!\n)/.test(text)) return null;
    const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
    return { lines, shown: hunksIn(patch), moved: hunksIn(await patchOf(reviewed, 0, [path])) };
  });

  return async (path, reviewedLine) => {
    const file = await read(path);
    const line = file && lineAfter(file.moved, reviewedLine);
    if (!file || line === null || !file.shown.some(({ after }) => holds(after, line))) return null;
    return { line, text: file.lines[line - 1] ?? '' };
  };
}

interface ChangedFile {
  /** Those that its diff needs: two, if it was renamed. */
  readonly names: readonly string[];
  /** The ids of its content on either side. */
  readonly versions: readonly string[];
}

/** Each changed plain file of the head. */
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
  // A side with no lines is named by the line before it.
  const side = (start = '0', count = '1'): [number, number] => {
    const first = Number(start) + Number(count === '0');
    return [first, first + Number(count)];
  };
  return Array.from(patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (header) => ({
    before: side(header[1], header[2]),
    after: side(header[3], header[4]),
  }));
}

/** Where hunks without context take a line. Null if they change it. */
function lineAfter(hunks: readonly Hunk[], line: number): number | null {
  if (hunks.some(({ before }) => holds(before, line))) return null;
  const last = hunks.findLast(({ before }) => before[1] <= line);
  return last ? line + last.after[1] - last.before[1] : line;
}

function holds([first, end]: readonly [number, number], line: number): boolean {
  return line >= first && line < end;
}
