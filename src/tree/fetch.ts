import { findCommit, GitError, type Repository } from './git.js';

export interface FetchRequest {
  readonly remote: string;
  /** Branch names, tag names or whole commit ids. */
  readonly revisions: readonly string[];
  /** How much history to ask for, as git's own option. A full clone ignores it, and so stays full. */
  readonly extent: `--depth=${number}` | `--deepen=${number}` | '--unshallow';
}

export type Fetched = { readonly commit: string } | { readonly refusal: string };

/** Fetches revisions without moving any local branch. Gives the first one's commit, or git's reason for failing. */
export async function fetchRevisions(repository: Repository, request: FetchRequest): Promise<Fetched> {
  const { remote, revisions, extent } = request;
  const options = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
  if (await isShallow(repository)) options.push(extent);
  try {
    await repository.git(['fetch', ...options, '--', remote, ...revisions]);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { refusal: error.reason };
  }
  const commit = await findCommit(repository, 'FETCH_HEAD');
  return commit === null ? { refusal: 'it is not a commit' } : { commit };
}

export async function isShallow(repository: Repository): Promise<boolean> {
  return (await repository.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}
