import pMap from 'p-map';
import { findCommit, type Repository } from './git.js';

const LOOKUPS_AT_ONCE = 4;

/** The day of the last commit to each path. A shallow clone cannot tell, since its oldest commit seems to add everything. */
export async function lastChangeDates(
  repository: Repository,
  revision: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const dates = new Map<string, string>();
  const commit = await findCommit(repository, revision);
  if (commit === null || (await repository.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true')
    return dates;
  const lookUp = async (path: string): Promise<void> => {
    const date = await repository.git([
      '--literal-pathspecs',
      'rev-list',
      '-1',
      '--no-commit-header',
      '--format=%cs',
      commit,
      '--',
      path,
    ]);
    if (date !== '') dates.set(path, date.trim());
  };
  await pMap(paths, lookUp, { concurrency: LOOKUPS_AT_ONCE });
  return dates;
}
