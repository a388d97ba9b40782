import picomatch from 'picomatch';
import { didYouMean } from '../common/settings-file.js';
import { code } from '../common/text.js';
import type { Notice } from '../report/report.js';
import { discoverSkills, EVERYWHERE } from '../skill/discover.js';
import { parentOf, resolvePath, type Tree } from '../tree/tree.js';

/**
 * A mistyped entry in `paths` would pass every pull request, since none would touch it. If every entry is missing
 * while the repository has skills, nothing is checked, so the policy is not valid. Otherwise it is only a notice.
 */
export async function absentPathNotices(paths: readonly string[], head: Tree, base: Tree | null): Promise<Notice[]> {
  const isAbsent = (path: string): boolean => {
    const start = picomatch.scan(path.replaceAll('\\', '/')).base;
    return [head, base ?? head].every((tree) => resolvePath(tree, start).kind === 'missing');
  };
  const absent = paths.filter(isAbsent);
  if (absent.length === 0) return [];
  const { skills } = await discoverSkills(head, EVERYWHERE);
  const folders = [...new Set([...skills.map(parentOf), ...skills])].filter((folder) => folder !== '');
  const kind = absent.length === paths.length && skills.length > 0 ? 'policy-invalid' : 'info';
  return absent.map((path) => ({
    kind,
    message: `The config's ${code('paths')} names ${code(path)}, which is not in the repository.${didYouMean(path, folders)}`,
  }));
}
