// Tells a `$1` that is a price or a part of some code from one that stands for the skill's argument.
import { lineFinder } from '../../common/lines.js';
import type { Block } from '../../skill/markdown/document.js';
import type { Skill } from '../../skill/skill.js';

/** No request has so many words that Claude Code would replace a longer number. */
const PLACEHOLDER = /(?<!\\)\$(\d{1,2})(?!\w)/g;
const NEARBY_LENGTH = 40;

/** Code in which `$1` has a meaning of its own. */
const OWN_NUMBERING = new RegExp(
  [
    // An awk program, a Perl one-liner or an inline shell script
    /'(?<=\b(?:[gmn]?awk|perl|(?:ba|z)?sh -c)\b(?:-F ?'[^'\n]{0,20}'|[^'`|\n]){0,80}')[^']{0,2000}'/,
    // A shell function, and a whole script
    /(?:\w\(\)|\bfunction [\w-]{1,60}) ?\{(?:[^\n]{0,300}; ?\}|[^]{0,3000}?\n *\})/,
    /^#!\/[^]*/,
    /\b(?:dirname|basename|readlink -f|realpath|[Uu]sage:) "?\$0/,
    // A regular expression's replacement, and a query's parameters
    /(?:\.[Rr]eplace(?:All\w{0,6})?\(|_replace\(| -replace |^ *(?:rewrite|RewriteRule) )[^\n]{0,200}/,
    /\b(?:WHERE|VALUES|SET|AND|LIMIT)[ (][\w .,()=<>$]{0,200}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
const OWN_NUMBERING_LANGUAGES = new Set(['awk', 'perl', 'nginx']);

const AFTER_PRICE =
  /^(?:[.,]\d|[-–]\$?\d|\+| (?:USD|dollars?|million|billion|(?:a|an|per) (?:month|year|week|day|hour|user|seat))\b|\/(?:mo|month|yr|year|week|day|hr|hour|min|user|seat|\d+[KkM]|[GT]B)\b| ?(?:美元|美金|ドル))/;
const BEFORE_PRICE = /(?:\b(?:costs?|priced at|pays?|fee of|charges?|spends?|worth) (?:about |only |just )?|US|[~≈])$/i;

const IN_COMMENT = /(?:^|\s)(?:\/\/|#) [^\n]*$/;
const IN_QUOTES = /(?:(?:^|[\s(])"|“)[^"”\n]*$/;

interface LiteralArgument {
  readonly line: number;
  /** The number after the `$`. Claude Code counts arguments from 0. */
  readonly position: number;
  readonly isCode: boolean;
  /** In quotation marks or a comment, where it only illustrates. */
  readonly isAside: boolean;
}

interface Placeholder extends LiteralArgument {
  readonly isPrice: boolean;
}

/** What Claude Code would replace against the author's will. Empty for a skill that takes no arguments. */
export function literalArguments({ frontmatter: { fields }, body }: Skill): LiteralArgument[] {
  if (!fields.has('argument-hint') && !fields.has('arguments') && !/(?<!\\)\$ARGUMENTS/.test(body.text)) return [];
  const placeholders = body.blocks.flatMap(placeholdersIn);
  const unexplained = placeholders.filter(({ isCode, isPrice }) => !isCode && !isPrice);
  const used = new Set(unexplained.map(({ position }) => position));
  // Real arguments are numbered without a gap. Many authors count from 1, so one more than is declared may be meant.
  let last = Math.max(1, ...['argument-hint', 'arguments'].map((key) => countNames(fields.get(key)?.value)));
  while (used.has(last) && used.has(last + 1)) last++;
  return placeholders.filter(({ isCode, isPrice, position }) => isCode || isPrice || position > last);
}

function countNames(declared: unknown): number {
  if (Array.isArray(declared)) return declared.length;
  return typeof declared === 'string' ? (declared.match(/\[[^[\]]*\]|<[^<>]*>|[^\s|]+/g)?.length ?? 0) : 0;
}

function placeholdersIn(block: Block): Placeholder[] {
  const { text } = block;
  const matches = [...text.matchAll(PLACEHOLDER)];
  if (matches.length === 0) return [];
  const lineAt = lineFinder(text);
  const isAllCode = block.kind === 'code' && OWN_NUMBERING_LANGUAGES.has(block.language);
  const outsideCode = text.replace(OWN_NUMBERING, (found) => ' '.repeat(found.length));
  return matches.map(({ index, 0: token, 1: digits }) => {
    const end = index + token.length;
    const before = text.slice(Math.max(0, index - NEARBY_LENGTH), index);
    const isCode = isAllCode || outsideCode[index] !== '$';
    return {
      line: block.line + lineAt(index) - 1,
      position: Number(digits),
      isCode,
      isAside: !isCode && (block.kind === 'code' ? IN_COMMENT : IN_QUOTES).test(before),
      isPrice: AFTER_PRICE.test(text.slice(end, end + NEARBY_LENGTH)) || BEFORE_PRICE.test(before),
    };
  });
}
