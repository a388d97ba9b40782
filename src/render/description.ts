import { percent, pValueText } from '../common/figures.js';
import { code } from '../common/text.js';
import type { Confirmation, DescriptionAttempt, DescriptionResult, DescriptionScore } from '../report/description.js';
import { bullets, message, paragraphs, table } from './markdown.js';
import { paint, type Palette } from './palette.js';
import { oneLine, precisionText } from './trigger-phrases.js';

const HEADER = ['Try', 'Training', 'Held out', 'Description'];
const SHOWN_CHARACTERS = 100;

export function descriptionMarkdown(result: DescriptionResult): string {
  const rows = result.attempts.map((attempt) => cellsOf(attempt).map(message));
  return paragraphs(message(oneLine(result.reason)), table(HEADER, rows), bullets(remarksOn(result).map(message)));
}

/** Every line starts with a word or a figure of ours, since a CI log could take a description for a command. */
export function descriptionLines(result: DescriptionResult, palette: Palette): string[] {
  const rows = result.attempts.map(cellsOf);
  const width = (column: number): number => Math.max(...[HEADER, ...rows].map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string =>
    `  ${row.map((cell, column) => (column === row.length - 1 ? paint(cell, palette) : cell.padEnd(width(column)))).join('   ')}`;
  const label = result.status === 'improved' ? palette.green('why:') : palette.yellow('why:');
  return [
    `  ${label} ${paint(oneLine(result.reason), palette)}`,
    ...(rows.length === 0 ? [] : ['', palette.dim(line(HEADER)), ...rows.map(line), '']),
    ...remarksOn(result).map((remark) => `  ${palette.dim('note:')} ${paint(remark, palette)}`),
  ];
}

function cellsOf({ iteration, description, thrownOut, train, heldOut }: DescriptionAttempt): string[] {
  const quoted = code(description, SHOWN_CHARACTERS);
  return [
    iteration === 0 ? 'original' : String(iteration),
    train ? tally(train) : 'not run',
    heldOut ? tally(heldOut) : 'not run',
    thrownOut === null ? quoted : `Thrown out. ${thrownOut}`,
  ];
}

function tally({ right, total }: DescriptionScore): string {
  return `${right} of ${total}`;
}

function remarksOn({ attempts, confirmation, model, seed, notes }: DescriptionResult): string[] {
  const method = `The table counts the queries that ${code(model)} got right. They were split with seed ${seed}.`;
  return [...(attempts.length > 0 ? [method] : []), ...(confirmation ? [freshSentence(confirmation)] : []), ...notes];
}

function freshSentence({ iteration, original, rewrite, shift }: Confirmation): string {
  const figures = (score: DescriptionScore): string =>
    `${tally(score)} right (recall ${percent(score.recall)}, precision ${precisionText(score.precision)})`;
  return (
    `On fresh, model-labelled queries the original got ${figures(original)}, ` +
    `and try ${iteration} got ${figures(rewrite)}, ${pValueText(shift.pValue)}.`
  );
}
