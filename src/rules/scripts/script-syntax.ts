import { formatBytes, LIMITS } from '../../common/limits.js';
import type { Language, Unparsed } from '../../skill/scripts/script.js';
import type { Observation, SkillRule } from '../rule.js';

const LANGUAGE_NAMES: Record<Language, string> = {
  python: 'Python',
  shell: 'Bash',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  other: 'code',
};

const REFUSALS: Partial<Record<Unparsed, string>> = {
  'too-large': `it is over the limit of ${formatBytes(LIMITS.scriptBytes)} for a script. Split it, or move its data to a file of its own`,
  'too-complex': 'it is nested too deeply, or too damaged, for the parser. Check that it runs, and simplify it',
};

export const scriptSyntax: SkillRule = {
  id: 'script-syntax',
  priority: 'P1',
  summary: 'A Python, shell, JavaScript or TypeScript script does not parse.',
  check({ scripts }) {
    return scripts.flatMap(({ file, language, role, facts, unparsed }): Observation[] => {
      const refusal = unparsed && REFUSALS[unparsed];
      if (refusal && role === 'tool') {
        const message = `This script was not checked, since ${refusal}.`;
        return [{ file, line: 1, subject: 'not checked', message }];
      }
      if (!facts?.syntaxError) return [];
      const { line, message: cause } = facts.syntaxError;
      const message = `This script is not valid ${LANGUAGE_NAMES[language]}: ${cause}. Correct it, or it will fail when it is run.`;
      return [{ file, line, subject: 'syntax', message }];
    });
  },
};
