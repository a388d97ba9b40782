import { code, nearest } from '../../common/text.js';
import { table } from '../../output/document.js';
import { toMarkdown } from '../../output/writers/markdown.js';

export type BotCommand =
  | { readonly name: 'help' }
  | { readonly name: 'recheck' }
  | { readonly name: 'explain'; readonly rule: string }
  | { readonly name: 'bench'; readonly commit: string | null; readonly draft?: true }
  | { readonly name: 'improve'; readonly skill: string | null; readonly commit: string | null }
  | { readonly name: 'wrong'; readonly problem: string };

const COMMANDS = {
  bench: [
    'bench [--draft] [COMMIT]',
    'Benchmarks the touched skills against the base. With `--draft`, they need no suite.',
    'Write permission',
  ],
  improve: ['improve [SKILL] [COMMIT]', 'Proposes a measured rewrite. It never pushes.', 'Write permission'],
  recheck: ['recheck', "Runs the pull request's check again.", 'Write permission'],
  explain: ['explain RULE', "Shows a rule's page.", 'Anyone'],
  help: ['help', 'Shows this table.', 'Anyone'],
} as const;

const MAX_TYPOS = 2;
const COMMIT = /^[0-9a-f]{7,40}$/i;
/** A phone's keyboard turns two hyphens into a dash. */
const DRAFT = /^(--|[–—])draft$/i;
const FULL_COMMIT = /^[0-9a-f]{40}$/i;

/** A command must start the first line, so that quoting one does not run it. */
export function parseCommand(body: string): BotCommand | null {
  const [line = ''] = body.split(/[\r\n]/, 1);
  const [prefix, given = 'help', ...words] = line.trimEnd().split(/\s+/);
  if (prefix?.toLowerCase() !== '/skilldelta') return null;
  const name = given.toLowerCase();
  if (!isCommandName(name)) {
    const meant = nearest(name, Object.keys(COMMANDS), MAX_TYPOS);
    return {
      name: 'wrong',
      problem: `There is no command ${code(given)}.${meant ? ` Did you mean ${code(meant)}?` : ''}`,
    };
  }
  const problem = `Write it as ${code(`/skilldelta ${COMMANDS[name][0]}`)}, on a line of its own.`;
  const args = words.map((word) => word.replaceAll('`', ''));
  return withArguments(name, args) ?? { name: 'wrong', problem };
}

function isCommandName(name: string): name is keyof typeof COMMANDS {
  return Object.hasOwn(COMMANDS, name);
}

function withArguments(name: keyof typeof COMMANDS, words: readonly string[]): BotCommand | null {
  const [first = null, second = null] = words;
  switch (name) {
    case 'help':
      return { name };
    case 'recheck':
      return first === null ? { name } : null;
    case 'explain':
      return first !== null && second === null ? { name, rule: first.toLowerCase() } : null;
    case 'bench': {
      const [commit = null, ...more] = words.filter((word) => !DRAFT.test(word));
      if (more.length > 0 || (commit !== null && !COMMIT.test(commit))) return null;
      return { name, commit, ...(words.some((word) => DRAFT.test(word)) && { draft: true }) };
    }
    case 'improve':
      // A single argument is a commit only if it is a full id. A short one could be the name of a skill.
      if (second === null && FULL_COMMIT.test(first ?? '')) return { name, skill: null, commit: first };
      return words.length <= 2 && (second === null || COMMIT.test(second))
        ? { name, skill: first, commit: second }
        : null;
  }
}

export function helpText(problem = ''): string {
  const rows = Object.values(COMMANDS).map(([usage, effect, who]) => [code(`/skilldelta ${usage}`), effect, who]);
  return toMarkdown([problem, table(['Begin a comment with', 'What it does', 'Who'], rows)]);
}
