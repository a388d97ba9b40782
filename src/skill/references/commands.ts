// What shell commands do with each of their words.
import { forEachChild, parse, type SyntaxNode, type Word } from 'unbash';
import { nameOf } from '../../tree/tree.js';
import { linesMatching } from '../../common/lines.js';
import { byStart, type Span } from '../markdown/inline.js';
import { SCRIPT_FILE } from './file-kinds.js';

export type WordRole = 'program' | 'script' | 'module' | 'read' | 'write' | 'test' | 'enter' | 'text';
export type RoleSpan = Span & { readonly role: WordRole };

/** The word that names a folder to work in, which holds up to `until`. It is empty for a return from a folder. */
type Move = Span & { readonly until: number };

interface Commands {
  readonly roles: RoleSpan[];
  readonly moves: Move[];
}

const MAX_SCRIPT_LENGTH = 20_000;

const oneOf = (names: string): RegExp => new RegExp(`^(?:${names})$`);
const INTERPRETER = oneOf(
  'python[\\d.]*|py|node|bun|deno|tsx|ts-node|(?:ba|z|da)?sh|fish|source|\\.|ruby|perl|php|pwsh|powershell|Rscript|julia|lua|swift|osascript',
);
/** Programs that start the command that follows them. */
const LAUNCHER = oneOf(
  'sudo|env|exec|call|nohup|timeout|xargs|npx|bunx|pnpm|yarn|uvx?|poetry|pipenv|pipx|pdm|conda|pixi|go',
);
const READER = oneOf('cat|less|more|head|tail|bat|grep|rg|Read|read_file|view|chmod');
const WRITER = oneOf('touch|mkdir|tee|rm|Write');
const COPIER = oneOf('cp|mv|ln|rsync|install|copy|Copy-Item');
const ENTERS_FOLDER = oneOf('cd|Set-Location|pushd|Push-Location');
const LEAVES_FOLDER = oneOf('popd|Pop-Location');
const TESTER = oneOf('test|\\[|ls|stat|find');
const OUTPUT_OPTION = /^(?:-[oO]|--(?:out|save|dest|export|log|write|report)[\w-]*)$/;
const DOWNLOADER = oneOf('curl|wget|Invoke-WebRequest|iwr');
/** A downloader's output option may end a run of short ones, as in `-fsSLo`. */
const DOWNLOAD_OPTION = /^-(?:[a-z\d#]*o|OutFile)$/i;
const INLINE_CODE_OPTION = oneOf('-c|-e|--eval|-Command');
const OPTION_WITH_VALUE = oneOf('--with|--with-requirements|--python|--project|--env-file|--require|--import|-r|-n');
/** A launcher's option for the folder to run in. */
const FOLDER_OPTION = /^(?:--(?:directory|cwd|chdir)|-C)(?:$|=)/;

const PATH_OR_MOVE = /\/|\.\w|\b(?:cd|pushd|popd|\w+-Location)\b/g;
const RUNS_IN_SUBSHELL = new Set<SyntaxNode['type']>(['Subshell', 'CommandExpansion', 'ProcessSubstitution']);
const HOLDS_COMMAND = /[(`]|\$\{[\s|]/;
/** Also PowerShell's call operator. */
const PROMPT = /^[ \t]*(?:[$%❯&]|PS>) /gm;
const PLACEHOLDER = /<(?![<(\s])[^<>\n]{1,60}(?<!\s)>|\{\{[^{}\n]{1,60}\}\}/g;

/** The changes of folder, and the role of each word that may be a path, both in order. */
export function commandsIn(source: string): Commands {
  // Manuals write commands with prompts and `<placeholders>`, which the shell would read as programs and redirections.
  const shell = source
    .replace(PROMPT, (prompt) => ' '.repeat(prompt.length))
    .replace(PLACEHOLDER, (blank) => '_'.repeat(blank.length));
  const whole = readScript(shell, 0);
  if (whole.sound || !shell.trimEnd().includes('\n')) return whole;
  // Parse line by line, since one apostrophe in a line of sample output hides every command after it.
  const lines = linesMatching(shell, PATH_OR_MOVE).map(({ text, start }) => readScript(text, start));
  return { roles: lines.flatMap(({ roles }) => roles), moves: lines.flatMap(({ moves }) => moves) };
}

function readScript(shell: string, offset: number): Commands & { sound: boolean } {
  const roles: RoleSpan[] = [];
  const moves: Move[] = [];
  if (shell.length > MAX_SCRIPT_LENGTH) return { roles, moves, sound: false };
  let endOfShell = Infinity;
  const assign: Assign = (node, role, until = endOfShell) => {
    if (!node) return;
    const [start, end] = [offset + node.pos, offset + node.end];
    if (start < end) roles.push({ start, end, role });
    if (role === 'enter') moves.push({ start, end, until: offset + until });
  };
  const script = parse(shell);
  const pending: [SyntaxNode, number][] = [[script, endOfShell]];
  const visit = (child: SyntaxNode): void => {
    // A word is parsed again to find its parts, so only one that may hold a command is entered.
    if (child.type !== 'Word' || HOLDS_COMMAND.test(child.text)) pending.push([child, endOfShell]);
  };
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, end] = next;
    endOfShell = RUNS_IN_SUBSHELL.has(node.type) ? node.end : end;
    if (node.type === 'Command') readCommand(node.name, node.args, assign);
    else if (node.type === 'Redirect') assign(node.target, node.operator.includes('>') ? 'write' : 'read');
    else if (node.type === 'HereDoc') assign(node.body, 'text');
    else if (node.type === 'TestUnary') assign(node.operand, 'test');
    if (node.type !== 'HereDoc') forEachChild(node, visit);
  }
  return { roles: byStart(roles), moves: byStart(moves), sound: !script.errors?.length };
}

type CommandWord = Pick<Word, 'pos' | 'end' | 'text'>;
type Assign = (node: Omit<CommandWord, 'text'> | undefined, role: WordRole, until?: number) => void;

function readCommand(name: CommandWord | undefined, args: readonly CommandWord[], assign: Assign): void {
  if (!name) return;
  const operands = args.filter(({ text }) => !text.startsWith('-'));
  const assignAll = (words: readonly CommandWord[], role: WordRole): void =>
    words.forEach((word) => assign(word, role));
  const program = nameOf(name.text.replaceAll('"', ''));

  if (ENTERS_FOLDER.test(program) || LEAVES_FOLDER.test(program)) {
    // The `/d` of cmd's `cd` is an option.
    const folder = operands.find(({ text }) => !/^(?:\/d|[./\\]+)$/.test(text));
    assign(folder ?? { pos: name.end, end: name.end }, 'enter');
  } else if (program === 'echo' || program === 'printf') assignAll(operands.filter(isPlainText), 'text');
  else if (READER.test(name.text)) assignAll(operands, 'read');
  else if (WRITER.test(name.text)) assignAll(operands, 'write');
  else if (TESTER.test(name.text)) assignAll(operands, 'test');
  else if (COPIER.test(name.text)) {
    assignAll(operands.slice(0, -1), 'read');
    assign(operands.at(-1), 'write');
  } else {
    // A variable in the place of the program holds an interpreter.
    const startsAnother = INTERPRETER.test(program) || LAUNCHER.test(program) || /^\$\{?\w+\}?$/.test(program);
    if (startsAnother) findScript(program, args, assign);
    else assign(name, 'program');
    args.forEach((word, index) => {
      if (!word.text.startsWith('-')) return;
      const { 0: option = '', 1: value } = word.text.split('=', 2);
      if (OUTPUT_OPTION.test(option) || (DOWNLOADER.test(program) && DOWNLOAD_OPTION.test(option)))
        assign(value === undefined ? args[index + 1] : word, 'write');
    });
  }
}

function isPlainText({ text }: CommandWord): boolean {
  return !text.includes('$(');
}

function folderGivenBy({ pos, end, text }: CommandWord, previous: string): Omit<CommandWord, 'text'> | null {
  if (FOLDER_OPTION.test(previous) && !previous.includes('=')) return { pos, end };
  return FOLDER_OPTION.test(text) && text.includes('=') ? { pos: pos + text.indexOf('=') + 1, end } : null;
}

/** Steps over options, further launchers and their subcommands, to the file that is run. */
function findScript(program: string, args: readonly CommandWord[], assign: Assign): void {
  for (const [index, word] of args.entries()) {
    const text = word.text.replace(/["']/g, '');
    const previous = args[index - 1]?.text ?? '';
    if (previous === '-m' || INLINE_CODE_OPTION.test(previous)) {
      assign(word, previous === '-m' ? 'module' : 'text');
      return;
    }
    // To an interpreter, `-C` means something else.
    const folder = previous === '-C' && INTERPRETER.test(program) ? null : folderGivenBy(word, previous);
    if (folder) {
      assign(folder, 'enter', args.at(-1)?.end);
      continue;
    }
    const isStep =
      INTERPRETER.test(nameOf(text)) || LAUNCHER.test(text) || /^(?:-|\d+s?$|\w+=|run$|Bypass$)/.test(text);
    if (isStep || OPTION_WITH_VALUE.test(previous)) continue;
    if (text.includes('/') || SCRIPT_FILE.test(text)) assign(word, 'script');
    return;
  }
}
