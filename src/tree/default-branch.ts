import { gitAnswer, type Repository } from './git.js';

const PLACES = ['refs/remotes/origin/', 'refs/heads/'] as const;

/** The default branch of `origin` at the time of the clone, or else the only branch. Uses no network. */
export async function findDefaultBranch(repository: Repository): Promise<string | null> {
  const linesOf = async (...args: string[]): Promise<string[]> =>
    ((await gitAnswer(repository, args)) ?? '').split('\n').filter(Boolean);
  const nameOf = (ref: string): string => ref.slice(PLACES.find((place) => ref.startsWith(place))?.length);
  const [named] = await linesOf('symbolic-ref', '--quiet', `${PLACES[0]}HEAD`);
  if (named !== undefined) return nameOf(named);
  const refs = await linesOf('for-each-ref', '--format=%(refname)', ...PLACES);
  // Before the first commit, a branch is only a name in HEAD.
  const [only, ...others] = new Set([...refs, ...(await linesOf('symbolic-ref', '--quiet', 'HEAD'))].map(nameOf));
  return others.length === 0 ? (only ?? null) : null;
}
