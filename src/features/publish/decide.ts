// The publish gate: the conditions that a skill must meet to ship. Old findings count as much as new ones.
import { sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import type { MeasuredVerdict } from '../../report/benchmark.js';
import { type Finding, isOpen, type Priority } from '../../report/finding.js';
import { policyErrors } from '../../report/notices.js';
import {
  type Gate,
  ONLY_LISTED,
  type PublishCondition,
  type PublishDecision,
  type Report,
  type SkillReport,
} from '../../report/report.js';
import { pathMatcher } from '../../skill/discover.js';
import type { PublishSettings } from './settings.js';

/** Files alone score few criteria, so a skill with no warning needs less unless a reviewer has scored it too. */
const MIN_RUBRIC_TOTAL = { withP1: 65, reviewed: 60, byFiles: 50 };
const MAX_RULES_LISTED = 5;

/** One model's verdict on exactly the content that is to ship, against no skill. */
export interface BenchmarkVerdict {
  readonly model: string;
  readonly verdict: MeasuredVerdict;
  /** The day on which it was added to the history. Null if it was run now. */
  readonly date: string | null;
  /** How many of the suite's cases it did not run. */
  readonly leftOut?: number;
  /** What else it did not measure, as sentences. */
  readonly gaps?: readonly string[];
}

export interface BenchmarkEvidence {
  readonly verdicts: readonly BenchmarkVerdict[];
  /** Why a required result is missing, or null. */
  readonly whyMissing: string | null;
}

const VERDICT_PHRASES: Record<MeasuredVerdict, string> = {
  improved: 'did better than no skill',
  regressed: 'did worse than no skill',
  'no-large-change': 'did about as well as no skill',
  inconclusive: 'showed no clear difference from no skill',
};

const NO_EVIDENCE: BenchmarkEvidence = { verdicts: [], whyMissing: null };
const EXEMPT: PublishCondition = { kind: 'benchmark', met: true, reason: 'Config lets it ship without a benchmark.' };

/**
 * Replaces the report's gate with the publish gate, and adds each skill's conditions. `evidence` is by skill path.
 * A benchmark in the report itself does not count, because it may have come from a cache.
 */
export function decidePublication(
  report: Report,
  settings: PublishSettings,
  evidence: ReadonlyMap<string, BenchmarkEvidence> = new Map(),
): Report {
  const needsBenchmark = benchmarkRequirement(settings);
  const checkSkill = (skill: SkillReport): PublishDecision => {
    const conditions = staticConditions(skill);
    if (needsBenchmark(skill)) {
      conditions.push(benchmarkCondition(evidence.get(skill.path) ?? NO_EVIDENCE, settings));
    } else if (requiresBenchmark(settings) && !isOnlyListed(skill)) conditions.push(EXEMPT);
    return { publishable: conditions.every(({ met }) => met), conditions };
  };
  const skills = report.skills.map((skill) =>
    skill.change === 'removed' ? skill : { ...skill, publish: checkSkill(skill) },
  );
  return { ...report, skills, gate: publishGateOf({ ...report, skills }) };
}

/** For a review that was not made for publishing, and so has no benchmark that the publish gate could trust. */
export function isPublishable(report: Report, settings: PublishSettings): boolean {
  return report.gate.complete && decidePublication(report, settings).gate.passed;
}

/** The gate of a report whose skills already have their publish conditions. */
export function publishGateOf({ skills, notices }: Report): Gate {
  const failed = skills.flatMap(({ path, publish }) =>
    (publish?.conditions ?? [])
      .filter(({ met }) => !met)
      .map(({ kind, reason }) => ({ kind, reason: `${code(path)}: ${reason}` })),
  );
  const reasons = [
    ...(policyErrors(notices).length > 0 ? ['The policy is not valid.'] : []),
    ...failed.map(({ reason }) => reason),
  ];
  const isUnfinished = ({ error, benchmark, publish }: SkillReport): boolean =>
    error !== null || (benchmark?.verdict === 'incomplete' && publish?.publishable === false);
  return {
    passed: reasons.length === 0,
    reasons,
    unmet: failed.filter(({ kind }) => kind !== 'blockers').map(({ reason }) => reason),
    blockers: sum(skills.map((skill) => unresolvedFindings(skill, 'P0').length)),
    reportOnly: false,
    failOn: ['new-p0', 'any-p0'],
    complete: !skills.some(isUnfinished),
  };
}

export function staticConditions(skill: SkillReport): PublishCondition[] {
  if (isOnlyListed(skill)) return [blockersCondition(skill)];
  if (skill.error === null) return [blockersCondition(skill), rubricCondition(skill)];
  return [{ kind: 'checked', met: false, reason: `It could not be checked: ${code(skill.error)}.` }];
}

/** A path that a manifest names has findings, but no files to score or to benchmark. */
function isOnlyListed({ unscored }: SkillReport): boolean {
  return unscored === ONLY_LISTED;
}

/** The open findings, and those whose waiver is not approved yet. */
function unresolvedFindings({ findings }: SkillReport, priority: Priority): Finding[] {
  return findings.filter((finding) => finding.priority === priority && (isOpen(finding) || finding.waiver?.pending));
}

function blockersCondition(skill: SkillReport): PublishCondition {
  const blockers = unresolvedFindings(skill, 'P0');
  if (blockers.length > 0)
    return { kind: 'blockers', met: false, reason: `It has ${describeFindings(blockers, 'P0')}.` };
  const waived = skill.findings.filter(({ priority, status }) => priority === 'P0' && status === 'waived');
  const reason = waived.length > 0 ? `It has no P0 but ${describeFindings(waived, 'waived')}.` : 'It has no P0.';
  return { kind: 'blockers', met: true, reason };
}

function rubricCondition(skill: SkillReport): PublishCondition {
  const { head: total, criteria } = skill.scores.rubric;
  if (criteria.length > 0 && criteria.every(({ source }) => source === 'not-applicable')) {
    return { kind: 'rubric', met: true, reason: 'No criterion of the rubric applies to it.' };
  }
  if (total === null) {
    const reason = `It has no rubric total, since ${skill.unscored ?? 'no criterion could be scored'}.`;
    return { kind: 'rubric', met: false, reason };
  }
  const warnings = unresolvedFindings(skill, 'P1');
  const isReviewed = criteria.some(({ source }) => source === 'reviewed');
  const minTotal = MIN_RUBRIC_TOTAL[warnings.length > 0 ? 'withP1' : isReviewed ? 'reviewed' : 'byFiles'];
  const met = total >= minTotal;
  const cause = warnings.length > 0 ? ` with ${describeFindings(warnings, 'P1')}` : '';
  const reason = `Its rubric total of ${total} ${met ? 'reaches' : 'is under'} the ${minTotal} that it needs${cause}.`;
  return { kind: 'rubric', met, reason };
}

function describeFindings(findings: readonly Finding[], kind: string): string {
  const rules = [...new Set(findings.map(({ rule }) => code(rule)))];
  return `${plural(findings.length, `${kind} finding`)} (${listOf(rules, MAX_RULES_LISTED)})`;
}

export function requiresBenchmark(settings: PublishSettings): boolean {
  return settings['require-benchmark'] || settings['require-gain'];
}

/** Returns a test of whether a skill needs a benchmark result to ship. */
export function benchmarkRequirement(settings: PublishSettings): (skill: SkillReport) => boolean {
  const isExempt = pathMatcher(settings['benchmark-exempt']);
  return (skill) => requiresBenchmark(settings) && !isOnlyListed(skill) && !isExempt(skill.path);
}

export function isVerdict(verdict: string): verdict is MeasuredVerdict {
  return Object.hasOwn(VERDICT_PHRASES, verdict);
}

/** Returns a test of whether a verdict stops its skill from shipping. */
export function blocksPublishing(settings: PublishSettings): (result: BenchmarkVerdict) => boolean {
  return ({ verdict }) => (settings['require-gain'] ? verdict !== 'improved' : verdict === 'regressed');
}

function benchmarkCondition(evidence: BenchmarkEvidence, settings: PublishSettings): PublishCondition {
  const results = evidence.verdicts;
  const failed = results.filter(blocksPublishing(settings));
  const unmet = (reason: string): PublishCondition => ({ kind: 'benchmark', met: false, reason });
  if (failed.length > 0)
    return unmet(`${describeVerdicts(failed)}${settings['require-gain'] ? ' Config requires a gain.' : ''}`);
  if (evidence.whyMissing !== null || results.length === 0) {
    return unmet(`Config requires a benchmark result for this content. ${evidence.whyMissing ?? ''}`.trim());
  }
  const leftOut = Math.max(...results.map((result) => result.leftOut ?? 0));
  const gaps = [
    ...(leftOut > 0 ? [`That leaves out ${plural(leftOut, 'case')}, which could not be run.`] : []),
    ...new Set(results.flatMap((result) => result.gaps ?? [])),
  ];
  const reason = [describeVerdicts(results), ...gaps].join(' ');
  return { kind: 'benchmark', met: true, ...(gaps.length > 0 && { partial: true }), reason };
}

function describeVerdicts(results: readonly BenchmarkVerdict[]): string {
  const phrases = results.map(({ model, verdict, date }) => {
    return `${VERDICT_PHRASES[verdict]} on ${code(model)} (${date === null ? 'run now' : `history, ${date}`})`;
  });
  return `This content ${listOf(phrases)}.`;
}
