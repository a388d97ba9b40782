// The skill's own text would tell the judge which arm it grades, and could address it. What the skill's scripts
// print is evidence like any other, so hiding that would count against a version for having them.
import { z } from 'zod';
import { parseJson } from '../../common/json.js';
import { DOCUMENT_FILE } from '../../skill/references/file-kinds.js';
import type { ToolUse } from '../agent/agent.js';
import { HOME_PATH, SKILL_PATH } from '../sandbox/sandbox.js';

const HOME = String.raw`(?:${HOME_PATH}|~|\$HOME|\$\{HOME\})`;
/** An agent CLI has nothing in its home but its settings and its skills. */
const IN_SKILL = new RegExp(`^(?:${SKILL_PATH}|${HOME})(?:/|$)`);
const SKILL_FOLDER = new RegExp(
  String.raw`(?<=^|[^\w./-]|\\n)(?:${SKILL_PATH}|${HOME}(?:/[\w.-]+)*?/skills?/[\w.-]+)(/|(?![\w.-]))`,
  'g',
);
const READERS = new Set(['cat', 'sed', 'head', 'tail', 'nl', 'less', 'more', 'grep', 'rg', 'wc', 'ls', 'cd', 'echo']);
const FILE_NAME = /^[^-].*(?:\/|\.[a-z]\w*$)/i;

const text = z.string().optional();
const argumentsSchema = z.object({ command: text, cmd: text, path: text, file_path: text, filePath: text });

/** A tool call as the judge may see it. */
export function blinded(use: ToolUse): ToolUse {
  const result = showsDocument(use) ? '[not shown]' : withoutSkillFolder(use.result);
  return { ...use, arguments: withoutSkillFolder(use.arguments), result };
}

function withoutSkillFolder(shown: string): string {
  return shown.replace(SKILL_FOLDER, (_, slash: string) => (slash ? '' : '.'));
}

function showsDocument(use: ToolUse): boolean {
  if (/^skill$/i.test(use.name)) return true;
  const given = argumentsSchema.safeParse(parseJson(use.arguments)).data ?? {};
  const command = given.command ?? given.cmd;
  const files = command === undefined ? [given.path ?? given.file_path ?? given.filePath ?? ''] : filesRead(command);
  return files.every((file) => IN_SKILL.test(file)) && files.some((file) => DOCUMENT_FILE.test(file));
}

/** The paths in a command that does nothing but read. None for any other. */
function filesRead(command: string): string[] {
  const script = command.replace(/^\S*sh -l?c /, '').replace(/["']|2>\S+/g, '');
  const steps = script.split(/[;&|\n]+/).flatMap((step) => (step.trim() === '' ? [] : [step.trim().split(/\s+/)]));
  const files: string[] = [];
  let folder = '';
  for (const [program = '', ...words] of steps) {
    if (!READERS.has(program)) return [];
    if (program === 'cd') folder = `${words[0] ?? ''}/`;
    else
      files.push(
        ...words.filter((word) => FILE_NAME.test(word)).map((word) => (/^[/~$]/.test(word) ? word : folder + word)),
      );
  }
  return files;
}
