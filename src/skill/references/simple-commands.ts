// Most commands in a manual are plain words, which the shell parser takes longer to read than the rules take to check.
// This reads only what can mean nothing else, and a property test holds it to the parser.

export interface Word {
  readonly pos: number;
  readonly end: number;
  readonly text: string;
}

export interface SimpleCommand {
  name: Word | undefined;
  readonly args: Word[];
  readonly redirects: { readonly operator: string; readonly target: Word }[];
}

const VARIABLE = /\$(?:[A-Za-z_]|\{\w+\})/.source;
const QUOTED = `'[^']*'|"(?:[^"\`\\\\$]|${VARIABLE})*"`;
const WORD = `(?:[\\w./:=@%+,*?~^[\\]\\u00A1-\\uFFFD-]|${VARIABLE}|\\{\\w+\\}|${QUOTED})+(?=[ \\t\\n;|&]|$)`;
const SPACE = /(?:[ \t]|\\\n)*/.source;
/** A redirection with its target, a word, a joint between commands, or the end of a line with any comment. */
const TOKEN = new RegExp(
  `${SPACE}(?:(?:\\d?(>>?|<|>&(?=\\d)) ?)?(${WORD})|(&&|\\|\\|?|;)|(?:#[^\\n]*)?(?:\\n|$))`,
  'y',
);
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** A reserved word, or what may open a test, an array's element or another kind of assignment. */
const STARTS_MORE =
  /^(?:if|then|el(?:se|if)|fi|for|while|until|do|done|case|esac|select|function|time|coproc|in)$|[[\]=]/;

/** The commands of a script that has only words, redirections, pipes and lists. Null for anything else, sound or not. */
export function simpleCommands(shell: string): SimpleCommand[] | null {
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand | null = null;
  let awaitsCommand = false;
  for (let position = 0; position < shell.length; position = TOKEN.lastIndex) {
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(shell);
    if (!token) return null;
    const { 1: operator, 2: text, 3: joint } = token;
    if (text === undefined) {
      if (joint !== undefined && current === null) return null;
      awaitsCommand ||= joint !== undefined && joint !== ';';
      current = null;
      continue;
    }
    if (current === null) commands.push((current = { name: undefined, args: [], redirects: [] }));
    awaitsCommand = false;
    const word = { pos: TOKEN.lastIndex - text.length, end: TOKEN.lastIndex, text };
    if (operator !== undefined) current.redirects.push({ operator, target: word });
    else if (current.name) current.args.push(word);
    else if (ASSIGNMENT.test(text)) continue;
    else if (STARTS_MORE.test(text)) return null;
    else current.name = word;
  }
  return awaitsCommand ? null : commands;
}
