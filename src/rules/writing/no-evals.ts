import { code } from '../../common/text.js';
import { allSuiteFiles } from '../../harness/suite/find.js';
import { DEFAULT_SUITE_FILE } from '../../harness/suite/formats/index.js';
import { childOf } from '../../tree/tree.js';
import type { SkillRule } from '../rule.js';

/** Evals for other tools count too: a data file with `eval` in its path, such as `evals/cases.yaml`. */
const LIKE_EVALS = /(?:^|[/._-])eval(?:uation)?s?(?:[/._-].*)?\.(?:jsonl?|ya?ml)$/i;

export const noEvals: SkillRule = {
  id: 'no-evals',
  priority: 'P2',
  cost: { dimension: 'maintenance', each: 4 },
  summary: 'The skill has no suite of evals.',
  check(skill) {
    const { entry, configuredSuite } = skill;
    const files = [...skill.files.values()];
    const isEmpty = (file: string): boolean =>
      files.some(({ path, size }) => size === 0 && childOf(skill.path, path) === file);
    if (configuredSuite !== null || !allSuiteFiles(skill).every(isEmpty)) return [];
    if (files.some(({ path, size }) => size > 0 && LIKE_EVALS.test(path))) return [];
    const message = `The skill has no evals, so no benchmark can tell whether a change makes it work better or worse. Add a few typical requests to ${code(DEFAULT_SUITE_FILE)}.`;
    return [{ file: entry.path, line: 1, subject: 'evals', message }];
  },
};
