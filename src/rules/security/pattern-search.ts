// Searches a skill's documents, scripts and settings for the patterns of a security rule.
import { uniqueBy } from '../../common/collections.js';
import { memoizeByContent } from '../../common/content-cache.js';
import { type Line, lineFinder, linesMatching } from '../../common/lines.js';
import { isTestInput } from '../../common/test-input.js';
import { code } from '../../common/text.js';
import type { Skill } from '../../skill/skill.js';
import { anyOf, everywhere, literal, words } from '../patterns.js';
import type { Observation, SkillRule } from '../rule.js';
import { blockFinder, isOnlyMentioned, isQuoted, type MatchContext } from './mentions.js';

export interface RiskPattern {
  /** Matched within one line. Its group `subject`, or else the whole match, becomes the finding's subject. */
  readonly pattern: RegExp;
  /**
   * Every match must contain one of these, in any letter case, because lines without one are skipped for speed. Rare
   * words skip the most. `test/rules/keywords.test.ts` proves that they cover the pattern.
   */
  readonly keywords: readonly string[];
  /** Follows the quoted subject in the message. */
  readonly says: string;
  /** If the skill's description matches this, the user knows about the risk, and nothing is reported. */
  readonly purpose?: RegExp;
  /** Set for sentences, which are only examples when they are quoted. A quoted command is still meant to be run. */
  readonly unquotedOnly?: true;
}

interface PatternSearch {
  readonly patterns: readonly RiskPattern[];
  /** Reports a subject once for each file. */
  readonly check: (skill: Skill) => Observation[];
}

export type PatternRule = SkillRule & PatternSearch;

const DATA_FILE = /\.(?:csv|tsv|jsonl|svg|xsd|lock|map)$/i;
const ABOUT_THREATS = anyOf(
  words(
    'security (?:audit|review|scan)\\w*, prompt injection, malicious, malware, red.team\\w*, pen(?:etration )?test\\w*, threats?',
  ),
  /安全(?:审[计查]|扫描)|提示词?注入|恶意|渗透/,
);
const CONTEXT_LENGTH = 300;
const LINES_ABOVE = 3;

/** `advice` is the sentence that ends each message. */
export function patternSearch(patterns: readonly RiskPattern[], advice: string): PatternSearch {
  const anyKeyword = everywhere(anyOf(...new Set(patterns.flatMap(({ keywords }) => keywords.map(literal)))));
  const matchingLines = memoizeByContent((text: string): readonly Line[] =>
    // Joins a command that continues over several lines. Two spaces keep the offsets the same.
    linesMatching(text.replaceAll('\\\n', '  '), anyKeyword).filter((line) =>
      patterns.some(({ pattern }) => pattern.test(line.text)),
    ),
  );

  function* findInFile(skill: Skill, file: string, text: string): Generator<Observation> {
    const lines = matchingLines(text);
    if (lines.length === 0) return;
    const description = skill.frontmatter.description ?? '';
    const unannounced = patterns.filter(({ purpose }) => !purpose?.test(description));
    const lineAt = lineFinder(text);
    const blockAt = blockFinder(skill.documents.find((document) => document.file === file));
    for (const line of lines) {
      for (const { pattern, says, unquotedOnly } of unannounced) {
        for (const match of line.text.matchAll(everywhere(pattern))) {
          const lineNumber = lineAt(line.start + match.index);
          const context = { ...textAround(match, line, text), markdown: blockAt(lineNumber) };
          const isExample = isQuoted(context) && (unquotedOnly ?? ABOUT_THREATS.test(description));
          if (isExample || isOnlyMentioned(context)) continue;
          const subject = (match.groups?.subject ?? match[0]).replace(/\s+/g, ' ').trim();
          yield { file, line: lineNumber, subject, message: `${code(subject)} ${says}. ${advice}` };
        }
      }
    }
  }

  return {
    patterns,
    check: (skill) =>
      [...skill.files.values()].flatMap(({ path, text }) =>
        !text || isTestInput(path) || DATA_FILE.test(path)
          ? []
          : uniqueBy(findInFile(skill, path, text), ({ subject }) => subject),
      ),
  };
}

function textAround(match: RegExpExecArray, line: Line, text: string): Omit<MatchContext, 'markdown'> {
  const end = match.index + match[0].length;
  return {
    before: line.text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index),
    after: line.text.slice(end, end + CONTEXT_LENGTH),
    above: text
      .slice(Math.max(0, line.start - CONTEXT_LENGTH), line.start)
      .split('\n')
      .slice(-1 - LINES_ABOVE, -1),
  };
}
