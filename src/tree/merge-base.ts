import { code } from '../common/text.js';
import { type FetchRequest, fetchRevisions, findCommit, gitAnswer, isShallow, type Repository } from './git.js';

/** What to compare with, or a sentence that says why there is nothing. */
export type Base = { readonly commit: string; readonly ref: string } | { readonly unavailable: string };

interface BaseRequest {
  readonly ref: string;
  /** A commit that the clone has. */
  readonly head: string;
}

interface RemoteRef {
  readonly remote: string;
  /** The ref as the remote knows it. */
  readonly name: string;
}

// Most branches are short, so a small fetch is tried before the whole history.
const DEEPENING_STEPS: readonly FetchRequest['extent'][] = ['--deepen=50', '--deepen=1000', '--unshallow'];
// `git fetch` gives these characters a meaning: `a:b` would write to the local branch `b`.
const REFSPEC_SYNTAX = /^\+|^$|[:*^~\s]/;

/** The commit at which `head` left `ref`. Fetches what is missing, and never makes a full clone shallow. */
export async function findBase(repository: Repository, { ref, head }: BaseRequest): Promise<Base> {
  const source = await sourceOf(repository, ref);
  const tip = await findTip(repository, ref, source);
  if ('unavailable' in tip) return tip;

  for (const extent of DEEPENING_STEPS) {
    if (!(await mayHideMergeBase(repository, head, tip.commit))) break;
    const refusal = source
      ? await deepen(repository, { remote: source.remote, extent }, tip.commit, head)
      : 'it has no remote';
    if (refusal !== null) {
      return { unavailable: `This clone is too shallow to reach ${code(ref)}, and fetching more failed: ${refusal}.` };
    }
  }
  const commit = await gitAnswer(repository, ['merge-base', head, tip.commit]);
  return commit === null
    ? { unavailable: `This branch shares no history with ${code(ref)}.` }
    : { commit, ref: tip.ref };
}

async function sourceOf(repository: Repository, ref: string): Promise<RemoteRef | null> {
  const remotes = (await repository.git(['remote'])).split('\n').filter((remote) => remote !== '');
  const short = ref.replace(/^refs\/remotes\//, '');
  const named = remotes.find((remote) => short.startsWith(`${remote}/`));
  if (named !== undefined) return { remote: named, name: short.slice(named.length + 1) };
  const remote = remotes.includes('origin') ? 'origin' : remotes[0];
  return remote === undefined ? null : { remote, name: ref };
}

async function findTip(repository: Repository, ref: string, source: RemoteRef | null): Promise<Base> {
  // A CI checkout often has `origin/main` and no `main`.
  for (const candidate of source ? [ref, `${source.remote}/${source.name}`] : [ref]) {
    const commit = await findCommit(repository, candidate);
    if (commit !== null) return { commit, ref: candidate };
  }
  const missing = `This clone has no branch, tag or commit ${code(ref)}`;
  if (!source || REFSPEC_SYNTAX.test(source.name)) return { unavailable: `${missing}.` };
  const fetched = await fetchRevisions(repository, {
    remote: source.remote,
    revisions: [source.name],
    extent: '--depth=1',
  });
  if ('commit' in fetched) return { commit: fetched.commit, ref };
  return { unavailable: `${missing}, and fetching it from ${code(source.remote)} failed: ${fetched.refusal}.` };
}

/**
 * Git treats the edge of a shallow clone as the start of history, so it can miss the merge base or name an older one.
 */
async function mayHideMergeBase(repository: Repository, head: string, tip: string): Promise<boolean> {
  if (!(await isShallow(repository))) return false;
  return (await repository.git(['rev-list', '--max-parents=0', `${head}...${tip}`, '--'])) !== '';
}

/** Null on success, or else git's reason. */
async function deepen(
  repository: Repository,
  request: Omit<FetchRequest, 'revisions'>,
  tip: string,
  head: string,
): Promise<string | null> {
  let refusal: string | null = null;
  // Either commit may exist only here. With none named, git fetches the branches that the clone follows.
  for (const revisions of [[tip, head], [tip], []]) {
    const fetched = await fetchRevisions(repository, { ...request, revisions });
    if ('commit' in fetched) return null;
    refusal = fetched.refusal;
  }
  return refusal;
}
