import { uniqueBy } from '../../common/collections.js';
import { code, lineFinder } from '../../common/text.js';
import type { Skill } from '../../skill/skill.js';
import { anyOf, everywhere, words } from '../patterns.js';
import type { Observation } from '../rule.js';
import { type CuedFile, filesAbout, type Topic } from './cues.js';
import { isOnlyMentioned, isQuoted, placeFinder, type Setting } from './mentions.js';

/** One way in which a risk shows on a line. */
export interface Sign {
  /** Its group `subject`, or else all of it, becomes the finding's subject. */
  readonly pattern: RegExp;
  /** Follows the quoted subject in the message. */
  readonly says: string;
  /** A description that matches this announces the thing, which is then no surprise. */
  readonly purpose?: RegExp;
  /** For sentences, which in quotation marks are reported speech. A quoted command is still one to run. */
  readonly unquotedOnly?: true;
}

export interface Risk {
  /** Which cues lead to its lines. */
  readonly topic: Topic;
  readonly signs: readonly Sign[];
  readonly advice: string;
}

const STUDIES_THREATS = anyOf(
  words(
    'security (?:audit|review|scan)\\w*, prompt injection, malicious, malware, red.team\\w*, pen(?:etration )?test\\w*, threats?',
  ),
  /安全(?:审[计查]|扫描)|提示词?注入|恶意|渗透/,
);
const REACH = 300;
const LINES_ABOVE = 3;

/** Searches a skill's documents, scripts and settings. A subject is reported once for each file. */
export function findRisk(skill: Skill, risk: Risk): Observation[] {
  return filesAbout(risk.topic, skill)
    .filter(({ lines }) => lines.some(({ text }) => risk.signs.some(({ pattern }) => pattern.test(text))))
    .flatMap((file) => uniqueBy(findInFile(skill, file, risk), ({ subject }) => subject));
}

function* findInFile(
  skill: Skill,
  { path: file, text, lines }: CuedFile,
  { signs, advice }: Risk,
): Generator<Observation> {
  const description = skill.frontmatter.description ?? '';
  const lineAt = lineFinder(text);
  const placeAt = placeFinder(skill.documents.find((document) => document.file === file));
  for (const line of lines) {
    for (const { pattern, says, purpose, unquotedOnly } of signs) {
      if (!pattern.test(line.text) || purpose?.test(description)) continue;
      for (const match of line.text.matchAll(everywhere(pattern))) {
        const end = match.index + match[0].length;
        const lineNumber = lineAt(line.start + match.index);
        const setting: Setting = {
          before: line.text.slice(Math.max(0, match.index - REACH), match.index),
          after: line.text.slice(end, end + REACH),
          above: text
            .slice(Math.max(0, line.start - REACH), line.start)
            .split('\n')
            .slice(-1 - LINES_ABOVE, -1),
          place: placeAt(lineNumber),
        };
        const isSpecimen = isQuoted(setting) && (unquotedOnly ?? STUDIES_THREATS.test(description));
        if (isSpecimen || isOnlyMentioned(setting)) continue;
        const subject = (match.groups?.subject ?? match[0]).replace(/\s+/g, ' ').trim();
        yield { file, line: lineNumber, subject, message: `${code(subject)} ${says}. ${advice}` };
      }
    }
  }
}
