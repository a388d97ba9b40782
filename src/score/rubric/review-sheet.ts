// EVAL.md: the score sheet that a person fills in for criteria that cannot be measured from the files.
import { UsageError } from '../../common/errors.js';
import { didYouMean } from '../../common/settings-file.js';
import { code } from '../../common/text.js';
import { REVIEW_SHEET } from '../../skill/layout.js';
import type { Skill } from '../../skill/skill.js';
import type { ReviewSheet } from '../side.js';
import { isMeasuredFromFiles, type Rubric, type RubricCriterion } from './rubric-file.js';

const MARKER = /<!-- {0,3}skilldelta:review\b([^>]{0,200})>/;
const CONTENT_HASH = /\b[0-9a-f]{64}\b/;
const CELL_BORDER = /(?<!\\)[|｜]/;
const SCORE = /^([0-4])(?:[.,]0)?(?: ?(?:\/|of|out of) ?4)?$/;
const NOT_APPLICABLE = /^(?:n\/?a|n\.a\.|not applicable)$/;
const LEFT_BLANK = /^[-–—?]?$/;
const MAX_NOTE_LENGTH = 300;

export function blankReviewSheet(skill: Skill, { criteria }: Rubric): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
  const table = (heading: string, rows: readonly RubricCriterion[]): string[] =>
    rows.length === 0
      ? []
      : [
          `## ${heading}`,
          ['| Criterion | Score | Notes |', '| --- | --- | --- |', ...rows.map(({ id }) => `| \`${id}\` |  |  |`)].join(
            '\n',
          ),
        ];
  const guide = criteria
    .filter(({ levels }) => levels.length > 0)
    .flatMap(({ id, title, levels }) => [
      `### ${oneLine(title)} (\`${id}\`)`,
      levels
        .map((text, score) => `- **${score}** ${oneLine(text)}`)
        .reverse()
        .join('\n'),
    ]);
  const paragraphs = [
    `<!-- skilldelta:review ${skill.contentHash} -->`,
    '# Review sheet',
    'Give each criterion that you can judge a score from 0 to 4, or `n/a`, and say why. Leave the others blank.\nThe scores expire when any other file of the skill changes. Keep the comment above: it records what you reviewed.',
    ...table(
      'For the reviewer',
      criteria.filter((criterion) => !isMeasuredFromFiles(criterion)),
    ),
    ...table('Measured from the files: score these only to overrule the result', criteria.filter(isMeasuredFromFiles)),
    ...(guide.length > 0 ? ['## What each score means', ...guide] : []),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

/** Null for an `EVAL.md` without our marker. Throws `UsageError`. */
export function parseReviewSheet(file: string, text: string, rubric: Rubric): ReviewSheet | null {
  const marker = MARKER.exec(text);
  if (!marker) return null;
  const contentHash = CONTENT_HASH.exec(marker[1] ?? '')?.[0];
  if (contentHash === undefined) {
    throw new UsageError(
      `${code(file)} has lost the hash in its \`skilldelta:review\` comment. Copy the comment from a new sheet.`,
    );
  }
  const ratings = new Map<string, { score: number | null; evidence: string; file: string; line: number }>();
  for (const { line, name, typed, note } of filledRows(text)) {
    const refuse = (detail: string): UsageError => new UsageError(`${code(`${file}:${line}`)} ${detail}`);
    const criterion = rubric.criteria.find(({ id, title }) => name === id || name === title.toLowerCase());
    if (!criterion) {
      const ids = rubric.criteria.map(({ id }) => id);
      throw refuse(`scores ${code(name)}, which is not in the rubric.${didYouMean(name, ids)}`);
    }
    if (ratings.has(criterion.id)) throw refuse(`scores ${code(criterion.id)} a second time. Keep one row.`);
    const digit = SCORE.exec(typed)?.[1];
    if (digit === undefined && !NOT_APPLICABLE.test(typed)) {
      throw refuse(
        `gives ${code(criterion.id)} the score ${code(typed)}. Write a whole number from 0 to 4, or \`n/a\`.`,
      );
    }
    const evidence = note === '' ? 'The reviewer gave no reason.' : `The reviewer wrote ${code(note, MAX_NOTE_LENGTH)}`;
    ratings.set(criterion.id, {
      score: digit === undefined ? null : Number(digit),
      evidence,
      file: REVIEW_SHEET,
      line,
    });
  }
  return { contentHash, ratings };
}

/** The rows with a score in tables that have `Criterion` and `Score` columns. Other tables are the reviewer's own. */
function* filledRows(text: string): Generator<{ line: number; name: string; typed: string; note: string }> {
  const bare = (cell: string = ''): string => cell.normalize('NFKC').replace(/[*`_]/g, '').trim().toLowerCase();
  let columns: { name: number; score: number } | null = null;
  for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
    if (row.startsWith('#')) columns = null;
    const cells = row
      .trim()
      .replace(/^[|｜]/, '')
      .split(CELL_BORDER);
    if (cells.length < 2) continue;
    const names = cells.map(bare);
    if (names.includes('criterion') && names.includes('score')) {
      columns = { name: names.indexOf('criterion'), score: names.indexOf('score') };
    } else if (columns !== null) {
      const [name = '', typed = ''] = [names[columns.name], names[columns.score]];
      if (LEFT_BLANK.test(typed) || /^:?-+:?$/.test(name)) continue;
      const rest = cells.slice(Math.max(columns.name, columns.score) + 1).map((cell) => cell.trim());
      yield { line: index + 1, name, typed, note: rest.filter(Boolean).join(' | ').replaceAll('\\|', '|') };
    }
  }
}
