import { uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { KNOWN_FILE, SCRIPT_FILE } from '../../skill/references/file-kinds.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import { isEntry } from '../../skill/references/sections.js';
import { RUN } from '../../skill/references/vocabulary.js';
import { isOrder } from '../../skill/references/wording.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, nameOf, parentOf } from '../../tree/tree.js';
import type { SkillRule } from '../rule.js';

/** Windows has no run bit. */
const WINDOWS_SCRIPT = /\.(?:ps1|bat|cmd|exe)$/i;

const TOLD_TO_RUN = new RegExp(`${RUN}[\\s:：*]*\`$`, 'i');

export const notExecutable: SkillRule = {
  id: 'not-executable',
  priority: 'P1',
  cost: { dimension: 'code', each: 4, max: 8 },
  summary: 'The skill runs a script directly, and the script has no run bit.',
  check(skill) {
    const lacking = skill.references
      .inInstructions()
      .filter(({ target }) => skill.files.get(target ?? '')?.executable === false);
    const interpreted = new Set(lacking.filter(({ mention }) => mention.role === 'script').map(({ target }) => target));
    const direct = lacking.filter((one) => one.direct && isCommand(one, interpreted.has(one.target)));
    const runs = direct.flatMap(({ file, line, target, written, path, ignoreReason }) => {
      if (target === null || !written.includes('/')) return [];
      if ((ignoreReason !== null && ignoreReason !== 'placeholder') || !needsRunBit(target)) return [];
      // A short name is run after the script was copied or its folder entered, and that step may set the bit.
      const isExact = target === path || target === childOf(parentOf(file), path);
      return isExact ? [{ file, line, subject: target }] : [];
    });
    if (runs.length === 0) return [];
    const granted = chmodCommands(skill);
    if (granted.includes('*') || granted.includes(' -R ')) return [];
    return uniqueBy(runs, ({ subject }) => subject)
      .filter(({ subject }) => !granted.includes(nameOf(subject)))
      .map((run) => ({
        ...run,
        message: `${code(run.subject)} is run directly but has no run bit, so the shell will refuse it. Set the bit with ${code('chmod +x')} (on Windows, ${code('git add --chmod=+x')}) and commit, or put the interpreter before the path.`,
      }));
  },
};

/** In prose, `scripts/x.py --flag` is often short for what the flag does, above all where commands name an interpreter. */
function isCommand({ mention, sentence, written }: ReferenceInContext, isInterpretedElsewhere: boolean): boolean {
  if (mention.block === null || mention.block.kind === 'code' || sentence.before.endsWith('!`')) return true;
  if (TOLD_TO_RUN.test(sentence.before)) return true;
  const standsAlone = written.startsWith('./') || /^[^`]*`[\s.|]*$/.test(sentence.after);
  return (
    !isInterpretedElsewhere && (isOrder(sentence) || (standsAlone && isEntry({ ...mention, form: 'prose' }, sentence)))
  );
}

function needsRunBit(path: string): boolean {
  return !WINDOWS_SCRIPT.test(path) && (SCRIPT_FILE.test(path) || !KNOWN_FILE.test(path));
}

/** The skill's own commands that tell the agent to set run bits. */
function chmodCommands({ documents }: Skill): string {
  return documents.flatMap(({ text }) => text.match(/\bchmod [^`\n]*/g) ?? []).join('\n');
}
