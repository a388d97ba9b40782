// The results of `/skilldelta bench`: its part of the comment, and the commit status.
import { code, listOf, plural } from '../../common/text.js';
import { VERDICT_WORDS } from '../../output/evaluations/benchmark-phrases.js';
import { benchmarkCases, benchmarkCell, hasRegressed } from '../../output/evaluations/benchmark.js';
import { fitted, noticeBox } from '../../output/comment.js';
import { gapsIn } from '../../output/evaluations/index.js';
import { bullets, ICONS, link, message, mono, paragraphs, table } from '../../output/writers/markdown.js';
import { skillLabeller } from '../../output/phrases.js';
import { partialResults } from '../../output/results/verdict.js';
import { isMeasured } from '../../report/benchmark.js';
import type { Report, SkillReport } from '../../report/report.js';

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

export interface BenchmarkOutcome {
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
  const { state, sentence } = benchmarkOutcome(report);
  const needsAttention = report.skills.some(
    (skill) => hasRegressed(skill) || skill.benchmark?.verdict === 'inconclusive' || gapsIn(skill).length > 0,
  );
  const tone = state === 'failure' ? 'fail' : state === 'error' || needsAttention ? 'warn' : 'pass';
  return `${ICONS[tone]} Benchmark of ${head.slice(0, 7)}. ${message(sentence)}`;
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
  const rowOf = (skill: SkillReport): string[] => [
    mono(label(skill), MAX_LABEL_LENGTH),
    benchmarkCell(skill.benchmark),
  ];
  const rows = report.skills
    .filter(({ benchmark }) => benchmark !== null)
    .sort((a, b) => Number(hasRegressed(b)) - Number(hasRegressed(a)))
    .map(rowOf);
  const notices = report.notices.filter(({ kind }) => kind !== 'policy-changed');
  const facts = [
    `${head.slice(0, 7)} against ${report.base?.commit.slice(0, 7) ?? 'no base'}`,
    filesUrl === undefined ? '' : link('outputs and skill cards', filesUrl),
    link('job summary', runUrl),
    `the verdict is in the status ${mono(status)}`,
  ];
  const write = (maxRows: number): string =>
    paragraphs(
      commitMarker(head),
      '---',
      `### ${benchmarkHeadline(report, head)}`,
      noticeBox(notices, maxRows),
      table(['Skill', 'Benchmark'], rows.slice(0, maxRows)),
      rows.length > maxRows ? `… and ${rows.length - maxRows} more, in the job summary.` : '',
      bullets(partialResults(report).map(message), maxRows),
      benchmarkOutcome(report).state === 'failure' ? RUN_AGAIN : '',
      benchmarkCases(report, maxRows),
      `<sub>${facts.filter(Boolean).join(' · ')}</sub>`,
    );
  return fitted(write, maxCharacters);
}

export function isBenchmarkOf(part: string, head: string): boolean {
  return part.startsWith(commitMarker(head));
}

function commitMarker(commit: string): string {
  return `<!-- of ${commit} -->`;
}
