import { percent, pValueText } from '../common/figures.js';
import { code, plural } from '../common/text.js';
import type { Confirmation, DescriptionAttempt, DescriptionResult, DescriptionScore } from '../report/description.js';
import { bullets, message, paragraphs, table } from './markdown.js';
import { paint, type Palette } from './palette.js';
import { oneLine } from './trigger-phrases.js';

const HEADER = ['Attempt', 'Training', 'Held out', 'Description'];
const SHOWN_CHARACTERS = 100;

export function descriptionMarkdown(result: DescriptionResult): string {
  const rows = result.attempts.map((attempt) => cellsOf(attempt).map(message));
  const method = methodOf(result);
  return paragraphs(
    message(summaryOf(result)),
    table(HEADER, rows),
    method && `<sub>${message(method)}</sub>`,
    bullets(result.notes.map(message)),
  );
}

/** Every line starts with a word or a figure of ours, since a CI log could take a description for a command. */
export function descriptionLines(result: DescriptionResult, palette: Palette): string[] {
  const rows = result.attempts.map(cellsOf);
  const width = (column: number): number => Math.max(...[HEADER, ...rows].map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string =>
    `  ${row.map((cell, column) => (column === row.length - 1 ? paint(cell, palette) : cell.padEnd(width(column)))).join('   ')}`;
  const labelled = (label: string, text: string): string => `  ${palette.dim(`${label}:`)} ${paint(text, palette)}`;
  return [
    ...(rows.length === 0 ? [] : [palette.dim(line(HEADER)), ...rows.map(line), labelled('method', methodOf(result))]),
    labelled('result', summaryOf(result)),
    ...result.notes.map((note) => labelled('note', note)),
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

/** Where a rewrite was put to fresh queries, their figures are its effect: the table's chose it, and so flatter it. */
function summaryOf({ reason, confirmation }: DescriptionResult): string {
  return confirmation ? `${reason} ${freshSentence(confirmation)}` : oneLine(reason);
}

function freshSentence({ original, rewrite, shift }: Confirmation): string {
  const precision = (score: DescriptionScore): string => (score.precision === null ? 'n/a' : percent(score.precision));
  const recall = `${percent(original.recall)} → ${percent(rewrite.recall)}`;
  return (
    `On ${plural(rewrite.total, 'fresh, model-labelled query', 'fresh, model-labelled queries')}, recall went ${recall} ` +
    `and precision ${precision(original)} → ${precision(rewrite)} (${pValueText(shift.pValue)}).`
  );
}

function methodOf({ attempts, model, seed }: DescriptionResult): string {
  if (attempts.length === 0) return '';
  return `The table counts the queries that ${code(model)} got right. They were split with seed ${seed}.`;
}
