// Finds the commands in a text that download, copy, unpack or build. It searches lines, so that no document need be parsed.
import { joinContinuedLines, linesMatching } from '../../common/lines.js';
import { COPIERS, DOWNLOADERS } from './commands.js';

const PROGRAMS = {
  download: DOWNLOADERS,
  copy: COPIERS,
  unpack: 'tar(?= (?:\\S{1,400} ){0,4}(?:-?[a-z]{0,4}x[a-z]{0,4}|--extract)\\b)|unzip|Expand-Archive',
  clone: '(?:git|gh repo) clone|git submodule add|degit',
  folder: 'mkdir|(?:py(?:thon)?[\\d.]* -m|uv) venv|virtualenv|(?:uv )?pip3? install(?= .{0,200}--target| --target)',
  build:
    'tsc|esbuild|(?:npm|pnpm|yarn|bun)(?: run)? build|jupyter nbconvert|c?make(?! (?:sure|an?|the|it)\\b)|(?:go|cargo|swift) build|g?cc|g\\+\\+|clang|swiftc|rustc',
} as const;

export interface MakingCommand {
  readonly kind: keyof typeof PROGRAMS;
  /** The words after the program, without options, numbers, quotes and the value of `-b` or `-u`. */
  readonly operands: readonly string[];
  /** The whole line that it stands on. */
  readonly line: string;
}

const LONGEST_COMMAND = 2000;
const ANY_PROGRAM = new RegExp(`\\b(?:${Object.values(PROGRAMS).join('|')})(?![\\w-])`, 'g');
const BETWEEN_COMMANDS = /[;|`()]|&&| #| \d?>/;
/** A prompt, the marks of a quote or list, a keyword, an assignment or a launcher, and the program's folder. */
const BEFORE_PROGRAM = /^\s*(?:(?:[$%❯>{-]|PS>|then|else|do|\w+=\S*|sudo|npx(?: -y)?|bunx|uv run) +)*(?:\/[\w/]*\/)?/
  .source;
/** A branch or a user, which would look like a folder. */
const OPTION_WITH_NAME = / (?:-b|--branch|-u|--user) \S+/g;
const STARTS = Object.entries(PROGRAMS).map(([kind, names]) => ({
  kind: kind as MakingCommand['kind'],
  start: new RegExp(`${BEFORE_PROGRAM}(?:${names})(?:\\.exe)?(?=\\s|$)`),
}));

export function makingCommandsIn(text: string): MakingCommand[] {
  return linesMatching(joinContinuedLines(text), ANY_PROGRAM).flatMap(({ text: line }) =>
    line.split(BETWEEN_COMMANDS).flatMap((command) => {
      const found = command.length > LONGEST_COMMAND ? undefined : STARTS.find(({ start }) => start.test(command));
      if (!found) return [];
      const words = command.replace(found.start, '').replace(OPTION_WITH_NAME, '').replace(/["']/g, '').split(/\s+/);
      return [{ kind: found.kind, operands: words.filter((word) => /^(?!-|\d*$)/.test(word)), line }];
    }),
  );
}
