import { loadSuite } from '../bench/suite/load.js';
import { UsageError } from '../common/errors.js';
import { code, listOf, plural } from '../common/text.js';
import type { Diagnosis } from '../report/checkup.js';
import { readText, type Tree } from '../tree/tree.js';

const WORKFLOWS_FOLDER = '.github/workflows';
const USES_THE_ACTION = /^[\s-]*uses:\s*["']?\S*skilldelta/m;
const IS_THE_CHECK = /^skilldelta(-matrix)?\.ya?ml$/;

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

export async function examineWorkflows(tree: Tree): Promise<Diagnosis> {
  const files: string[] = [];
  for (const [name, { path }] of tree.list(WORKFLOWS_FOLDER)) {
    if (/\.ya?ml$/.test(name) && USES_THE_ACTION.test((await readText(tree, path)) ?? '')) files.push(name);
  }
  const named = (names: readonly string[]): string => listOf(names.map((name) => code(name)));
  const checks = files.filter((name) => IS_THE_CHECK.test(name));
  if (checks.length > 1) {
    const message = `${named(checks)} each run the pull-request check, and write over each other's comment.`;
    return { topic: 'workflow', status: 'warning', message, remedy: 'Keep only one of them.' };
  }
  if (files.length > 0) return { topic: 'workflow', status: 'ok', message: `The Action is used in ${named(files)}.` };
  return {
    topic: 'workflow',
    status: 'warning',
    message: 'No workflow uses the Action.',
    remedy: 'Run `skilldelta init`.',
  };
}
