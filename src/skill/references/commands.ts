// What shell commands do with each of their words.
import { forEachChild, parse, type SyntaxNode, type Word } from 'unbash';
import { nameOf } from '../../tree/tree.js';
import { linesMatching } from '../../common/lines.js';
import { byStart, type Span } from '../markdown/inline.js';
import { MAX_PATH_LENGTH, SCRIPT_FILE } from './file-kinds.js';

export type WordRole = 'program' | 'script' | 'module' | 'read' | 'write' | 'test' | 'enter' | 'text';
export type RoleSpan = Span & { readonly role: WordRole };

interface Commands {
  readonly roles: RoleSpan[];
  readonly moves: MoveSpan[];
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
export const COPIERS = 'cp|mv|ln|rsync|install|copy|Copy-Item';
const COPIER = oneOf(COPIERS);
const CHANGES_FOLDER = oneOf('cd|Set-Location');
const PUSHES_FOLDER = oneOf('pushd|Push-Location');
const POPS_FOLDER = oneOf('popd|Pop-Location');
const TESTER = oneOf('test|\\[|ls|stat|find');
const OUTPUT_OPTION = /^(?:-[oO]|--(?:out|save|dest|export|log|write|report)[\w-]*)$/;
export const DOWNLOADERS = 'curl|wget|Invoke-WebRequest|iwr';
const DOWNLOADER = oneOf(DOWNLOADERS);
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
  const moves: MoveSpan[] = [];
  if (shell.length > MAX_SCRIPT_LENGTH) return { roles, moves, sound: false };
  const assign: Assign = (node, role) => {
    if (!node) return;
    const [start, end] = [offset + node.pos, offset + node.end];
    if (role === 'save' || role === 'restore' || role === 'return') moves.push({ start, end, move: role });
    else roles.push({ start, end, role });
    // The folder that is entered is a path too, and so has a role as well.
    if (role === 'enter') moves.push({ start, end, move: role });
  };
  const sound = readWithParser(shell, assign);
  return { roles: byStart(roles), moves: byStart(moves), sound };
}

/** Returns whether the script parsed without errors. */
function readWithParser(shell: string, assign: Assign): boolean {
  const script = parse(shell);
  const pending: SyntaxNode[] = [script];
  const visit = (child: SyntaxNode): void => {
    // A word is parsed again to find its parts, so only one that may hold a command is entered.
    if (child.type !== 'Word' || HOLDS_COMMAND.test(child.text)) pending.push(child);
  };
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'Command') readCommand(node.name, node.args, assign);
    else if (node.type === 'Redirect') assign(node.target, roleAfter(node.operator));
    else if (node.type === 'HereDoc') assign(node.body, 'text');
    else if (node.type === 'TestUnary') assign(node.operand, 'test');
    else if (RUNS_IN_SUBSHELL.has(node.type)) {
      assign({ pos: node.pos, end: node.pos + 1 }, 'save');
      assign({ pos: node.end - 1, end: node.end }, 'restore');
    }
    if (node.type !== 'HereDoc') forEachChild(node, visit);
  }
  return !script.errors?.length;
}

function roleAfter(redirection: string): WordRole {
  return redirection.includes('>') ? 'write' : 'read';
}

type CommandWord = Pick<Word, 'pos' | 'end' | 'text'>;
type Assign = (node: Omit<CommandWord, 'text'> | undefined, role: WordRole | Move) => void;

function readCommand(name: CommandWord | undefined, args: readonly CommandWord[], assign: Assign): void {
  if (!name) return;
  const operands = args.filter(({ text }) => !text.startsWith('-'));
  const assignAll = (words: readonly CommandWord[], role: WordRole): void =>
    words.forEach((word) => assign(word, role));
  const program = nameOf(name.text.replaceAll('"', ''));
  // The `/d` of cmd's `cd` is an option.
  const folder = (): CommandWord | undefined => operands.find(({ text }) => text !== '/d');

  if (POPS_FOLDER.test(program)) assign(name, 'restore');
  else if (PUSHES_FOLDER.test(program)) {
    assign(name, 'save');
    assign(folder(), 'enter');
  } else if (CHANGES_FOLDER.test(program)) {
    // With no folder, `cd` goes home. The word `cd` is used as the folder, since it is not in the skill either.
    assign(folder() ?? name, args[0]?.text === '-' ? 'return' : 'enter');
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
      const { end } = args.at(-1) ?? word;
      assign({ pos: folder.pos - 1, end: folder.pos }, 'save');
      assign(folder, 'enter');
      assign({ pos: end, end }, 'restore');
      continue;
    }
    const isStep =
      INTERPRETER.test(nameOf(text)) || LAUNCHER.test(text) || /^(?:-|\d+s?$|\w+=|run$|Bypass$)/.test(text);
    if (isStep || OPTION_WITH_VALUE.test(previous)) continue;
    if (text.includes('/') || SCRIPT_FILE.test(text)) assign(word, 'script');
    return;
  }
}

/** `enter` spans the folder's name. `return` is `cd -`. A `pushd` or a subshell saves the folder, and its end restores it. */
type Move = 'enter' | 'return' | 'save' | 'restore';
type MoveSpan = Span & { readonly move: Move };

export interface WorkingFolder {
  readonly written: string;
  /**
   * True if a new example may have started since the `cd`, after a comment or an empty line. Also true if the commands
   * left the folder and came back, which may happen only after an error.
   */
  readonly isUncertain: boolean;
}

interface EnteredFolder {
  readonly written: string;
  /** Where its `cd` ends. */
  readonly since: number;
  readonly from: EnteredFolder | null;
}

const BREAK = /\n[ \t]*[#)\n]/g;
/** In a block with prompts, any line without one may be output. */
const BREAK_IN_SESSION = /\n(?![ \t]*[$%❯] )/g;
const OPENS_WITH_PROMPT = /^\s*[$%❯] /;
const ONLY_UPWARDS = /^\.\.(?:[/\\]\.\.)*[/\\]?$/;
const NAME_OF_FOLDER = /^(?!\.\.?$)[\w.-]+$/;

/** Returns a function that gives the working folder at an offset in `text`. Call it with increasing offsets. */
export function folderTracker(text: string, moves: readonly MoveSpan[]): (place: number) => WorkingFolder | null {
  if (moves.length === 0) return () => null;
  const breaks = Array.from(
    text.matchAll(OPENS_WITH_PROMPT.test(text) ? BREAK_IN_SESSION : BREAK),
    ({ index }) => index,
  );
  const saved: (EnteredFolder | null)[] = [];
  let current: EnteredFolder | null = null;
  let previous: EnteredFolder | null = null;
  let [nextMove, nextBreak, lastChange] = [0, 0, 0];
  return (place) => {
    for (let span = moves[nextMove]; span && span.end <= place; span = moves[++nextMove]) {
      const { move, start, end } = span;
      const before = current;
      if (move === 'enter') [previous, current] = [current, enter(current, text.slice(start, end), end)];
      else if (move === 'return') [previous, current] = [current, previous];
      else if (move === 'save') saved.push(current);
      else current = saved.pop() ?? null;
      if (current !== before) lastChange = end;
    }
    while ((breaks[nextBreak] ?? Infinity) < place) nextBreak++;
    const lastBreak = breaks[nextBreak - 1] ?? -1;
    return (
      current && { written: current.written, isUncertain: lastBreak >= current.since || lastChange > current.since }
    );
  };
}

function enter(from: EnteredFolder | null, word: string, since: number): EnteredFolder | null {
  const written = word.slice(0, MAX_PATH_LENGTH).replace(/["']/g, '');
  const entered = { written, since, from };
  if (!ONLY_UPWARDS.test(written)) return entered;
  let visit = from;
  for (let steps = written.split('..').length - 1; steps > 0; steps--) {
    const names = visit?.written.replace(/^\.[/\\]|[/\\]$/g, '').split(/[/\\]/) ?? [];
    // The parent of a variable, or of the folder where the block started, is unknown.
    if (!visit || !NAME_OF_FOLDER.test(names.pop() ?? '')) return entered;
    visit = names.length === 0 ? visit.from : { ...visit, written: names.join('/') };
  }
  return visit;
}
