import { code } from '../common/text.js';
import { type Benchmark, type CaseResult, isMeasured, type Measured, type ModelResult } from '../report/benchmark.js';
import { armsGrid, cardScorePhrase, casesGrid, CHANGED_CASES, evidencePhrase } from './benchmark-phrases.js';
import { figuresPhrase, type Grid, notesOf, VERDICT_WORDS } from './benchmark-phrases.js';
import { paint, type Palette } from './palette.js';

/**
 * A benchmark, indented to go under its skill's name. Every line starts with a word or a figure of ours, since a CI
 * log could take a suite's text for a command.
 */
export function benchmarkLines(benchmark: Benchmark, palette: Palette): string[] {
  if (benchmark.models.length === 0) {
    return [`  benchmark ${verdictWord(benchmark, palette)}: ${paint(benchmark.reason, palette)}`];
  }
  const notes = benchmark.notes.map(({ message }) => `  ${labelled('note', message, palette)}`);
  return [...benchmark.models.flatMap((one) => modelLines(one, palette)), ...notes];
}

function modelLines(result: ModelResult, palette: Palette): string[] {
  const title = `  benchmark on ${paint(code(result.model), palette)}: ${verdictWord(result, palette)}`;
  const reason = labelled('why', result.reason, palette);
  if (!isMeasured(result)) return [title, `    ${reason}`];
  const details = [
    reason,
    palette.dim(paint(evidencePhrase(result), palette)),
    '',
    ...armLines(armsGrid(result), palette),
    '',
    ...caseLines(result, result.cases, palette),
    ...(result.changedCases.length > 0 ? ['', CHANGED_CASES, ...caseLines(result, result.changedCases, palette)] : []),
    '',
    ...result.strengths.map((strength) => labelled('strength', strength, palette)),
    ...result.weaknesses.map((weakness) => labelled('weakness', weakness, palette)),
    ...notesOf(result).map((note) => labelled('note', note, palette)),
    ...(result.card ? [labelled('card score', cardScorePhrase(result.card, result), palette)] : []),
    labelled('advice', result.recommendation, palette),
  ];
  return [`${title}, ${paint(figuresPhrase(result), palette)}`, ...details.map((line) => line && `    ${line}`)];
}

function verdictWord({ verdict }: Pick<Benchmark, 'verdict'>, palette: Palette): string {
  const word = palette.bold(VERDICT_WORDS[verdict]);
  if (verdict === 'no-large-change') return word;
  if (verdict === 'improved') return palette.green(word);
  return verdict === 'regressed' ? palette.red(word) : palette.yellow(word);
}

function labelled(label: string, message: string, palette: Palette): string {
  return `${palette.dim(`${label}:`)} ${paint(message, palette)}`;
}

function armLines({ header, rows }: Grid, palette: Palette): string[] {
  const width = (column: number): number => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join('   ');
  return [palette.dim(line(header)), ...rows.map(line)];
}

/** The name goes last, where wide characters cannot push the columns out of line. */
function caseLines(result: Measured, cases: readonly CaseResult[], palette: Palette): string[] {
  const { header, rows } = casesGrid(result, cases);
  const line = ([name = '', ...figures]: readonly string[]): string =>
    [...figures.map((cell, index) => cell.padStart(header[index + 1]?.length ?? 0)), paint(name, palette)].join('   ');
  return [palette.dim(line(header)), ...rows.map(line)];
}
