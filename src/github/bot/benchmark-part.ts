// The results of `/skilldelta bench`: its part of the comment, and the commit status.
import { code, listOf, plural } from '../../common/text.js';
import { describeNotices, fitted } from '../../output/comment.js';
import { cutTable, icon, joined, linked, list, page, type Row, type Text } from '../../output/document.js';
import { benchmarkCases, benchmarkCell, hasRegressed } from '../../output/evaluations/benchmark.js';
import { VERDICT_WORDS } from '../../output/evaluations/benchmark-phrases.js';
import { gapsIn } from '../../output/evaluations/index.js';
import { skillLabeller } from '../../output/phrases.js';
import { partialResults } from '../../output/results/verdict.js';
import { message, paragraphs, toMarkdown } from '../../output/writers/markdown.js';
import { isMeasured } from '../../report/benchmark.js';
import type { Report } from '../../report/report.js';

const MAX_NAMED_SKILLS = 2;
const MAX_LABEL_LENGTH = 80;
const RUN_AGAIN = 'After a fix or a waiver, comment `/skilldelta bench` again. This result does not update by itself.';
const WORST_FIRST = [
  'regressed',
  'incomplete',
  'dependency-gated',
  'skipped',
  'inconclusive',
  'improved',
  'no-large-change',
] as const;

interface BenchmarkOutcome {
  /** The state of the commit status. If a result is missing, it is `error`, never `success`. */
  readonly state: 'success' | 'failure' | 'error';
  /** Backticks mark code. */
  readonly sentence: string;
}

export function benchmarkOutcome(report: Report): BenchmarkOutcome {
  const label = skillLabeller(report);
  const results = report.skills.flatMap(({ benchmark }) => benchmark ?? []);
  const isBlocked = results.some(({ verdict, waived }) => verdict === 'regressed' && !waived);
  if (!results.some(({ models }) => models.some(isMeasured))) {
    const reason = (results.find(({ verdict }) => verdict === 'incomplete') ?? results[0])?.reason ?? '';
    return { state: 'error', sentence: `Nothing was measured. ${reason}`.trim() };
  }
  const clauses = WORST_FIRST.flatMap((verdict) => {
    const skills = report.skills
      .filter(({ benchmark }) => benchmark?.verdict === verdict)
      .filter((skill) => verdict !== 'skipped' || gapsIn(skill).length > 0);
    const names = skills.map((one) => code(label(one)));
    const isPartial = skills.flatMap(gapsIn).some(({ extent }) => extent === 'partial');
    const who = names.length > MAX_NAMED_SKILLS ? plural(names.length, 'skill') : listOf(names);
    const qualifier =
      verdict !== 'regressed' ? '' : !isBlocked ? ' (waived)' : report.gate.reportOnly ? ' (report only)' : '';
    return names.length === 0
      ? []
      : [`${who}: ${VERDICT_WORDS[verdict]}${qualifier}${isPartial ? ', but not complete' : ''}`];
  });
  const sentence = `${clauses.join('; ')}.`;
  if (isBlocked && !report.gate.reportOnly) return { state: 'failure', sentence };
  const lost = results.find(({ baseCouldRun, waived }) => baseCouldRun === true && !waived);
  if (lost) return { state: 'error', sentence: `${sentence} A skill can no longer be benchmarked. ${lost.reason}` };
  const hasMissingResult = report.skills.flatMap(gapsIn).some(({ extent }) => extent !== 'partial');
  return { state: hasMissingResult ? 'error' : 'success', sentence };
}

export function benchmarkHeadline(report: Report, head: string): string {
  return message(titleOf(report, head));
}

function titleOf(report: Report, head: string): Text {
  const { state, sentence } = benchmarkOutcome(report);
  const needsAttention = report.skills.some(
    (skill) => hasRegressed(skill) || skill.benchmark?.verdict === 'inconclusive' || gapsIn(skill).length > 0,
  );
  const tone = state === 'failure' ? 'fail' : state === 'error' || needsAttention ? 'warn' : 'pass';
  return [icon(tone), `Benchmark of ${head.slice(0, 7)}. `, sentence];
}

interface BenchmarkPartOptions {
  readonly head: string;
  /** The name of the commit status. */
  readonly status: string;
  readonly runUrl: string;
  readonly filesUrl: string | undefined;
  readonly maxCharacters: number;
}

export function renderBenchmarkPart(report: Report, options: BenchmarkPartOptions): string {
  const { head, status, runUrl, filesUrl, maxCharacters } = options;
  const label = skillLabeller(report);
  const rows = report.skills
    .toSorted((a, b) => Number(hasRegressed(b)) - Number(hasRegressed(a)))
    .flatMap((skill): Row[] =>
      skill.benchmark ? [[code(label(skill), MAX_LABEL_LENGTH), benchmarkCell(skill.benchmark)]] : [],
    );
  const notices = report.notices.filter(({ kind }) => kind !== 'policy-changed');
  const facts = [
    `${head.slice(0, 7)} against ${report.base?.commit.slice(0, 7) ?? 'no base'}`,
    filesUrl === undefined ? '' : linked('outputs and skill cards', filesUrl),
    linked('job summary', runUrl),
    `the verdict is in the status ${code(status)}`,
  ];
  const write = (max: number): string => {
    const content = page(
      { title: titleOf(report, head), level: 3, footer: joined(facts, ' · ') },
      describeNotices(notices, max),
      cutTable(['Skill', 'Benchmark'], rows, max, (count) => `… and ${count} more, in the job summary.`),
      list(partialResults(report), max),
      benchmarkOutcome(report).state === 'failure' ? RUN_AGAIN : '',
      benchmarkCases(report, max),
    );
    return paragraphs(commitMarker(head), '---', toMarkdown(content));
  };
  return fitted(write, maxCharacters);
}

export function isBenchmarkOf(part: string, head: string): boolean {
  return part.startsWith(commitMarker(head));
}

function commitMarker(commit: string): string {
  return `<!-- of ${commit} -->`;
}
