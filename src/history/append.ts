import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import { GitError } from '../tree/git-process.js';
import { records } from '../tree/git.js';
import type { NewEntry } from './entry.js';
import { fetchHistory, type History, HistoryError, localHistory, REMOTE } from './store.js';

/** In each race one writer wins, so up to this many concurrent writers all succeed. */
const MAX_ATTEMPTS = 50;
/** A rejected push with no new commit on the branch may be a temporary error, but usually means missing permission. */
const MAX_REJECTIONS_WITHOUT_RACE = 3;
const MAX_PAUSE_MS = 250;
const COMMITTER = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>';

const MARKER = {
  path: 'skilldelta-history.md',
  text: 'skilldelta keeps its past results on this branch, one JSON file each. It adds files, and never changes one.\n',
};
const ENTRY_NAME = /\/\d{8}T\d{9}Z-[0-9a-f]{12}\.json$/;
const OTHER_BRANCH = 'Set `history.branch` to a name that is not in use.';

/**
 * Adds entries to the remote's branch in one commit, and returns the updated history. The push is never forced:
 * a writer that loses a race builds its commit again on the winner's. The checkout and its index are not touched.
 */
export async function appendEntries(history: History, entries: readonly NewEntry[], message: string): Promise<History> {
  if (entries.length === 0) return history;
  const { repository, branch } = history;
  let current = history;
  for (let attempt = 1, rejections = 0; ; attempt++) {
    await requireDataBranch(current);
    const commit = await commitOn(current, entries, message);
    await requireOnlyAdditions(current, commit);
    const rejection = await push(current, commit);
    if (rejection === null) {
      await repository.git(['update-ref', `refs/remotes/${REMOTE}/${branch}`, commit]);
      return localHistory(repository, history);
    }
    await sleep(Math.random() * MAX_PAUSE_MS);
    const latest = await fetchHistory(repository, history);
    if (latest.tip === current.tip) rejections++;
    if (rejections === MAX_REJECTIONS_WITHOUT_RACE || attempt === MAX_ATTEMPTS) {
      throw new HistoryError(
        `The history was not saved, since the push to ${code(branch)} was refused: ${rejection}. The job needs \`contents: write\`, and no rule may protect that branch from it.`,
      );
    }
    current = latest;
  }
}

/** A mistake in the config must not put thousands of files on a branch that people work on. */
export async function requireDataBranch({ repository, branch, tip }: History): Promise<void> {
  if (tip === null) return;
  const notHistory = (why: string): UsageError =>
    new UsageError(`The branch ${code(branch)} is not a skilldelta history, since ${why}. ${OTHER_BRANCH}`);
  const [, type, objectId = ''] = (await repository.git(['ls-tree', '--full-tree', tip, '--', MARKER.path])).split(
    /\s/,
  );
  if (type !== 'blob') throw notHistory(`it has no ${code(MARKER.path)}`);
  if ((await repository.git(['cat-file', 'blob', objectId])) === MARKER.text) return;
  // A maintainer may have reworded it.
  const files = records(await repository.git(['ls-tree', '-r', '-z', '--name-only', '--full-tree', tip]));
  if (!files.some((file) => ENTRY_NAME.test(file)))
    throw notHistory(`skilldelta did not write its ${code(MARKER.path)}`);
}

/** Git silently drops a file if an entry needs a folder of the same name. */
async function requireOnlyAdditions({ repository, branch, tip }: History, commit: string): Promise<void> {
  if (tip === null) return;
  const changes = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', '--diff-filter=a', tip, commit];
  const [lost] = records(await repository.git(changes));
  if (lost === undefined) return;
  throw new UsageError(
    `${code(lost)} on the branch ${code(branch)} is in the way of the history. ${OTHER_BRANCH} Or move the file away.`,
  );
}

async function commitOn({ repository, tip }: History, entries: readonly NewEntry[], message: string): Promise<string> {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  // fast-import must commit to a ref. Resetting it to nothing at the end leaves none behind.
  const ref = `refs/skilldelta/${randomUUID()}`;
  const commands = [
    `commit ${ref}`,
    'mark :1',
    `committer ${COMMITTER} now`,
    data(message),
    ...(tip === null ? [] : [`from ${tip}`]),
    ...[...(tip === null ? [MARKER] : []), ...entries].map(
      ({ path, text }) => `M 100644 inline ${path}\n${data(text)}`,
    ),
    '',
    'get-mark :1',
    `reset ${ref}`,
  ];
  const input = `${commands.join('\n')}\n`;
  return (await repository.git(['fast-import', '--quiet', '--date-format=now'], { input })).trim();
}

/** Returns git's reason if the push is rejected, or null. */
async function push({ repository, branch }: History, commit: string): Promise<string | null> {
  const options = ['--quiet', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
  try {
    await repository.git(['push', ...options, REMOTE, `${commit}:refs/heads/${branch}`]);
    return null;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const line = error.stderr.split('\n').find((text) => !text.startsWith('To ')) ?? '';
    return line
      .replace(/^((remote|fatal|error): )+/, '')
      .replace(/[.\s]+$/, '')
      .trim();
  }
}
