import { formatBytes, LIMITS } from '../../common/limits.js';
import { code } from '../../common/text.js';
import type { SkillFiles } from '../../skill/read-files.js';
import type { Language, Unparsed } from '../../skill/scripts/script.js';
import type { Skill } from '../../skill/skill.js';
import type { Observation, SkillRule } from '../rule.js';

const LANGUAGE_NAMES: Record<Language, string> = {
  python: 'Python',
  shell: 'Bash',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  other: 'code',
};

const SKIP_REASONS: Partial<Record<Unparsed, string>> = {
  'too-large': `it is over the limit of ${formatBytes(LIMITS.scriptBytes)} for a script. Split it, or move its data to a file of its own`,
  'too-complex': 'it is nested too deeply, or too damaged, for the parser. Check that it runs, and simplify it',
};

export const scriptSyntax: SkillRule = {
  id: 'script-syntax',
  priority: 'P1',
  cost: { dimension: 'code', each: 6, max: 12 },
  summary: 'A Python, shell, JavaScript or TypeScript script does not parse.',
  check(skill, { base }) {
    return skill.scripts.flatMap(({ file, language, role, facts, unparsed }): Observation[] => {
      const skipReason = unparsed && SKIP_REASONS[unparsed];
      if (skipReason && role === 'tool') {
        const message = `This script was not checked, since ${skipReason}.`;
        return [{ file, line: 1, subject: 'not checked', message, priority: 'P2' }];
      }
      if (unparsed === 'empty' && wasEmptied(file, skill, base?.skill)) {
        const message =
          'This change emptied a script that the skill still tells the agent to run. Restore it, or update the text.';
        return [{ file, line: 1, subject: 'empty', message }];
      }
      if (!facts?.syntaxError) return [];
      const { line, clause } = facts.syntaxError;
      const cause = clause.map((piece, index) => (index % 2 === 0 ? piece : code(piece, 60))).join('');
      const message = `This script is not valid ${LANGUAGE_NAMES[language]}: ${cause}. Correct it, or it will fail when it is run.`;
      return [{ file, line, subject: 'syntax', message }];
    });
  },
};

/** An empty script may be a stub or an `__init__.py`, so it is reported only if it had code on the base. */
function wasEmptied(file: string, { references }: Skill, before: SkillFiles | null | undefined): boolean {
  const hadCode = Boolean(before?.files.get(file)?.text?.trim());
  return hadCode && references.all().some(({ target, use }) => target === file && use === 'run');
}
