import { loadSuite } from '../../harness/suite/load.js';
import { UsageError } from '../../common/errors.js';
import { plural } from '../../common/text.js';
import type { Diagnosis } from '../../report/checkup.js';
import type { Tree } from '../../tree/tree.js';

export function examineSkills(skills: readonly string[]): Diagnosis {
  if (skills.length > 0) return { topic: 'skills', status: 'ok', message: `Found ${plural(skills.length, 'skill')}.` };
  return {
    topic: 'skills',
    status: 'warning',
    message: 'No skill was found.',
    remedy: 'A skill is a folder with a `SKILL.md`. If there are some, look at `paths` and `exclude` in the config.',
  };
}

export async function examineSuites(
  tree: Tree,
  skills: readonly string[],
  patterns: readonly string[],
): Promise<Diagnosis[]> {
  const faults: Diagnosis[] = [];
  let valid = 0;
  for (const skill of skills) {
    try {
      if (await loadSuite(tree, skill, patterns)) valid++;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.push({ topic: 'suites', status: 'failed', message: error.message });
    }
  }
  if (faults.length > 0) return faults;
  if (valid > 0)
    return [{ topic: 'suites', status: 'ok', message: `${plural(valid, 'suite is', 'suites are')} valid.` }];
  const remedy = 'Only a benchmark needs one. `skilldelta init suite PATH --model MODEL` drafts it.';
  return [{ topic: 'suites', status: 'skipped', message: 'No skill has a suite.', remedy }];
}
