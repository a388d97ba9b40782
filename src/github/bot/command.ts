import { code, nearest } from '../../common/text.js';
import { message, paragraphs, table } from '../../output/markdown.js';

export type Command =
  | { readonly name: 'help' }
  | { readonly name: 'recheck' }
  | { readonly name: 'explain'; readonly rule: string }
  | { readonly name: 'bench'; readonly commit: string | null }
  | { readonly name: 'improve'; readonly skill: string | null; readonly commit: string | null }
  /** `problem` is a message. */
  | { readonly name: 'wrong'; readonly problem: string };

const COMMANDS = {
  bench: ['bench [COMMIT]', 'Benchmarks the touched skills against the base.', 'Write permission'],
  improve: ['improve [SKILL] [COMMIT]', 'Proposes a measured rewrite. It never pushes.', 'Write permission'],
  recheck: ['recheck', "Runs the pull request's check again.", 'Write permission'],
  explain: ['explain RULE', "Shows a rule's page.", 'Anyone'],
  help: ['help', 'Shows this table.', 'Anyone'],
} as const;

const MOST_TYPING_ERRORS = 2;
const COMMIT = /^[0-9a-f]{7,40}$/i;
const WHOLE_COMMIT = /^[0-9a-f]{40}$/i;

/** Only the first line counts, and only from its start, so that quoting a command does not give it. */
export function parseCommand(body: string): Command | null {
  const [line = ''] = body.split(/[\r\n]/, 1);
  const [prefix, given = 'help', ...words] = line.trimEnd().split(/\s+/);
  if (prefix?.toLowerCase() !== '/skilldelta') return null;
  const name = given.toLowerCase();
  if (!isCommandName(name)) {
    const meant = nearest(name, Object.keys(COMMANDS), MOST_TYPING_ERRORS);
    return {
      name: 'wrong',
      problem: `There is no command ${code(given)}.${meant ? ` Did you mean ${code(meant)}?` : ''}`,
    };
  }
  const problem = `Write it as ${code(`/skilldelta ${COMMANDS[name][0]}`)}, on a line of its own.`;
  return (
    withArguments(
      name,
      words.map((word) => word.replaceAll('`', '')),
    ) ?? { name: 'wrong', problem }
  );
}

function isCommandName(name: string): name is keyof typeof COMMANDS {
  return Object.hasOwn(COMMANDS, name);
}

function withArguments(name: keyof typeof COMMANDS, words: readonly string[]): Command | null {
  const [first = null, second = null] = words;
  switch (name) {
    case 'help':
      return { name };
    case 'recheck':
      return first === null ? { name } : null;
    case 'explain':
      return first !== null && second === null ? { name, rule: first.toLowerCase() } : null;
    case 'bench':
      return second === null && (first === null || COMMIT.test(first)) ? { name, commit: first } : null;
    case 'improve':
      // Alone, a short id could be the name of a skill.
      if (second === null && WHOLE_COMMIT.test(first ?? '')) return { name, skill: null, commit: first };
      return words.length <= 2 && (second === null || COMMIT.test(second))
        ? { name, skill: first, commit: second }
        : null;
  }
}

export function helpText(problem = ''): string {
  const rows = Object.values(COMMANDS).map(([usage, effect, who]) => [`\`/skilldelta ${usage}\``, effect, who]);
  return paragraphs(message(problem), table(['Begin a comment with', 'What it does', 'Who'], rows));
}
