// An improvement in Markdown: the reply on a pull request, and `improve --format markdown`.
import type { BodyResult, Improvement } from '../report/improvement.js';
import { descriptionMarkdown } from './description.js';
import { attemptRemarks, attemptsGrid, bodySummary, diffLines, headline } from './improvement-phrases.js';
import { closingNotes, GRID_LEGEND, methodPhrase, PROBLEM_WORDS, wasTried } from './improvement-phrases.js';
import { bullets, folded, message, paragraphs, section, table } from './markdown.js';

/** A longer diff is folded, so that the figures and the limits stay on one screen. */
const LINES_UNFOLDED = 40;

const ICONS: Readonly<Record<Improvement['status'], string>> = {
  improved: '💡 ',
  'nothing-better': '',
  skipped: '',
  incomplete: '⚠️ ',
};

/** Past `mostDiffCharacters`, the diff is cut and says so. */
export function renderImprovement(improvement: Improvement, mostDiffCharacters: number = Infinity): string {
  const { status, description, body, diff } = improvement;
  return paragraphs(
    `### ${ICONS[status]}${message(headline(improvement))}`,
    wasTried(description) ? section('#### Description', descriptionMarkdown(description)) : '',
    wasTried(body) ? section('#### Body', bodyMarkdown(improvement, body)) : '',
    diff === null ? '' : section('#### Proposal', diffMarkdown(diff, mostDiffCharacters)),
    bullets(closingNotes(improvement).map(message)),
  );
}

function bodyMarkdown(improvement: Improvement, body: BodyResult): string {
  const { header, rows } = attemptsGrid(body);
  const diagnosis = body.diagnosis.map(
    ({ problem, evidence }) => `**${PROBLEM_WORDS[problem]}:** ${message(evidence)}`,
  );
  const details = paragraphs(
    bullets([...diagnosis, ...attemptRemarks(body).map(message)]),
    message(methodPhrase(improvement, body)),
  );
  return paragraphs(
    message(bodySummary(body)),
    table(
      header,
      rows.map((row) => row.map(message)),
    ),
    rows.length === 0 ? '' : `<sub>${GRID_LEGEND}</sub>`,
    folded('Diagnosis, attempts and method', details),
  );
}

function diffMarkdown(diff: string, mostCharacters: number): string {
  const all = diffLines(diff);
  let room = mostCharacters;
  const shown = all.filter((line) => (room -= line.length + 1) >= 0);
  const block = fenced('diff', shown);
  if (shown.length < all.length) {
    const cut = `The diff is too long for a comment. These are the first ${shown.length} of its ${all.length} lines.`;
    return paragraphs(cut, folded('The start of the diff', block));
  }
  return shown.length > LINES_UNFOLDED ? folded(`The diff, ${shown.length} lines`, block) : block;
}

/** A block of code that nothing in it can end. */
export function fenced(language: string, lines: readonly string[]): string {
  const text = lines.join('\n');
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
