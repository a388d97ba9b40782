import Table from 'cli-table3';
import { plural } from '../common/text.js';
import type { BodyResult, Improvement } from '../report/improvement.js';
import { descriptionLines } from './description.js';
import { attemptRemarks, attemptsGrid, bodySummary, closingNotes, diffLines } from './improvement-phrases.js';
import { GRID_LEGEND, headline, methodPhrase, PROBLEM_WORDS, wasTried } from './improvement-phrases.js';
import { paint, type Palette } from './palette.js';

/** A longer diff would push the figures off the screen. */
const MOST_DIFF_LINES = 60;

/** Every line starts with a word or a sign of ours, since a CI log could take a model's text for a command. */
export function improvementText(improvement: Improvement, palette: Palette): string {
  const { description, body, diff } = improvement;
  const blocks = [
    [palette.bold(paint(headline(improvement), palette))],
    wasTried(description) ? ['▸ Description', ...descriptionLines(description, palette)] : [],
    wasTried(body) ? ['▸ Body', ...bodyLines(improvement, body, palette)] : [],
    diff === null ? [] : ['▸ Proposal', ...proposalLines(diff, palette)],
    closingNotes(improvement).map((note) => `${palette.yellow('note')} ${paint(note, palette)}`),
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function bodyLines(improvement: Improvement, body: BodyResult, palette: Palette): string[] {
  const labelled = (label: string, text: string): string => `${palette.dim(`${label}:`)} ${paint(text, palette)}`;
  const method = methodPhrase(improvement, body);
  return [
    ...body.diagnosis.map(({ problem, evidence }) => labelled(PROBLEM_WORDS[problem], evidence)),
    ...tableLines(body, palette),
    ...attemptRemarks(body).map((remark) => paint(remark, palette)),
    ...(method ? [labelled('method', method)] : []),
    labelled('result', bodySummary(body)),
  ].map((line) => `  ${line}`);
}

function tableLines(body: BodyResult, palette: Palette): string[] {
  const { header, rows } = attemptsGrid(body);
  if (rows.length === 0) return [];
  const grid = new Table({ head: [...header], style: { head: [], border: [], compact: true } });
  grid.push(...rows.map((row) => row.map((cell) => paint(cell, palette))));
  return [...grid.toString().split('\n'), palette.dim(GRID_LEGEND)];
}

function proposalLines(diff: string, palette: Palette): string[] {
  const lines = diffLines(diff);
  const shown = lines.slice(0, MOST_DIFF_LINES).map((line) => `  │ ${coloured(line, palette)}`);
  const rest = lines.length - shown.length;
  return rest === 0 ? shown : [...shown, palette.dim(`  … and ${plural(rest, 'more line')}`)];
}

function coloured(line: string, palette: Palette): string {
  if (line.startsWith('+')) return palette.green(line);
  return line.startsWith('-') ? palette.red(line) : line;
}
