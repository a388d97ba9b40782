// A benchmark in Markdown: for the comment, for the skill card, and as a page of its own.
import { plural, truncate } from '../common/text.js';
import { isMeasured } from '../report/benchmark.js';
import type { Benchmark, CaseResult, Measured, ModelResult } from '../report/benchmark.js';
import type { Report, SkillReport } from '../report/report.js';
import {
  ARMS_LEGEND,
  armsGrid,
  cardScorePhrase,
  casesGrid,
  CHANGED_CASES,
  evidencePhrase,
} from './benchmark-phrases.js';
import { figuresPhrase, type Grid, modelsGrid, notesOf, VERDICT_WORDS } from './benchmark-phrases.js';
import { bullets, folded, message, mono, paragraphs, section, table } from './markdown.js';
import { skillLabeller } from './phrases.js';

const LONGEST_IN_CELL = 120;
const MODELS_IN_CELL = 4;

export function hasRegressed({ benchmark }: SkillReport): boolean {
  return benchmark?.verdict === 'regressed';
}

/** The comment's table cell: "improved: 62% → 88% (+26, 11 to 41)". */
export function benchmarkCell(benchmark: Benchmark | null): string {
  if (!benchmark) return '–';
  const { models } = benchmark;
  if (models.length < 2 || models.length > MODELS_IN_CELL) {
    return outcome(models.length === 1 && models[0] ? models[0] : benchmark);
  }
  const lines = models.map((one) => `${mono(one.model, LONGEST_IN_CELL)} ${outcome(one)}`);
  return lines.join('<br>');
}

/** The comment's folded section. At most `most` results, and as many cases of each, are shown. */
export function benchmarkCases(report: Pick<Report, 'skills'>, most: number): string {
  const labelOf = skillLabeller(report);
  const worstFirst = report.skills.toSorted((a, b) => Number(hasRegressed(b)) - Number(hasRegressed(a)));
  const parts = worstFirst.flatMap((skill) => {
    const [label, benchmark] = [labelOf(skill), skill.benchmark];
    if (!benchmark) return [];
    if (benchmark.models.length === 0) {
      return benchmark.reason.length > LONGEST_IN_CELL ? [`**${mono(label)}**: ${verdictLine(benchmark)}`] : [];
    }
    const shared = benchmark.notes.map((note) => note.message);
    return benchmark.models.map((one, index) =>
      paragraphs(
        `**${mono(label)}** on ${mono(one.model)}: ${verdictLine(one)}`,
        isMeasured(one) ? paragraphs(caseTables(one, most), `<sub>${message(evidencePhrase(one))}</sub>`) : '',
        messages(
          [...(isMeasured(one) ? notesOf(one) : []), ...(index === benchmark.models.length - 1 ? shared : [])],
          most,
        ),
      ),
    );
  });
  const rest = parts.length > most ? `… and ${plural(parts.length - most, 'more result')}, on the skill cards.` : '';
  return folded('Benchmark cases', paragraphs(...parts.slice(0, most), rest));
}

/** All of a benchmark, to go under a heading of this level. */
export function benchmarkDetails(benchmark: Benchmark, level: number): string {
  const { models, notes } = benchmark;
  const heading = '#'.repeat(level + 1);
  const shared = notes.map((note) => note.message);
  const [only] = models;
  if (!only) return verdictLine(benchmark);
  if (models.length === 1) {
    return paragraphs(`On ${mono(only.model)}: ${verdictLine(only)}`, modelDetails(only, heading, shared));
  }
  return paragraphs(
    verdictLine(benchmark),
    grid(modelsGrid(models)),
    messages(shared),
    ...models.map((one) =>
      paragraphs(`${heading} ${mono(one.model)}`, verdictLine(one), modelDetails(one, `${heading}#`, [])),
    ),
  );
}

/** A page of its own, such as a workspace's `benchmark.md`. */
export function renderBenchmark(label: string, benchmark: Benchmark): string {
  return `${paragraphs(`# Benchmark of ${mono(label)}`, benchmarkDetails(benchmark, 1))}\n`;
}

function outcome(result: ModelResult | Benchmark): string {
  const detail =
    'model' in result && isMeasured(result) ? figuresPhrase(result) : truncate(result.reason, LONGEST_IN_CELL);
  const word = VERDICT_WORDS[result.verdict];
  return `${result.verdict === 'regressed' ? `**${word}**` : word}: ${message(detail)}`;
}

function verdictLine({ verdict, reason }: Pick<Benchmark, 'verdict' | 'reason'>): string {
  return `**${VERDICT_WORDS[verdict]}**. ${message(reason)}`;
}

function modelDetails(result: ModelResult, heading: string, shared: readonly string[]): string {
  if (!isMeasured(result)) return messages(shared);
  return paragraphs(
    `**Recommendation:** ${message(result.recommendation)}`,
    result.card ? `**Card score:** ${message(cardScorePhrase(result.card, result))}` : '',
    grid(armsGrid(result)),
    `<sub>${message(ARMS_LEGEND)}</sub>`,
    message(evidencePhrase(result)),
    section(`${heading} Cases`, caseTables(result, Infinity)),
    section(`${heading} Strengths`, messages(result.strengths)),
    section(`${heading} Weaknesses`, messages(result.weaknesses)),
    section(`${heading} Notes`, messages([...notesOf(result), ...shared])),
  );
}

function caseTables(result: Measured, most: number): string {
  const tableOf = (cases: readonly CaseResult[]): string => {
    const { header, rows } = casesGrid(result, cases);
    const rest = rows.length > most ? `… and ${plural(rows.length - most, 'more case')}, on the skill card.` : '';
    return paragraphs(grid({ header, rows: rows.slice(0, most) }), rest);
  };
  return paragraphs(tableOf(result.cases), section(CHANGED_CASES, tableOf(result.changedCases)));
}

function grid({ header, rows }: Grid): string {
  const cells = rows.map((row) => row.map(message));
  return table(header, cells);
}

function messages(items: readonly string[], most?: number): string {
  return bullets(items.map(message), most);
}
