// What the publish gate asks of a skill's benchmark, where config requires one.
import { code, listOf, plural } from '../../common/text.js';
import type { MeasuredVerdict } from '../../report/benchmark.js';
import type { Condition } from '../../report/publish.js';
import type { SkillReport } from '../../report/report.js';
import { pathMatcher } from '../../skill/discover.js';
import { isOnlyListed } from './conditions.js';
import type { PublishSettings } from './settings.js';

/** One model's verdict on exactly the content that is to ship, against no skill. */
export interface Trial {
  readonly model: string;
  readonly verdict: MeasuredVerdict;
  /** The day on which the history branch got it. Null if it was run now. */
  readonly date: string | null;
  /** How many of the suite's cases it did not run. */
  readonly leftOut?: number;
  /** What else it did not measure, as sentences. */
  readonly gaps?: readonly string[];
}

export interface Evidence {
  readonly trials: readonly Trial[];
  /** Why a result that is needed is not among them. */
  readonly lack: string | null;
}

const VERDICT_PHRASES: Record<MeasuredVerdict, string> = {
  improved: 'did better than no skill',
  regressed: 'did worse than no skill',
  'no-large-change': 'did about as well as no skill',
  inconclusive: 'could not be told from no skill',
};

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

/** Returns a test of whether a trial keeps its skill from shipping. */
export function rulesOut(settings: PublishSettings): (trial: Trial) => boolean {
  return ({ verdict }) => (settings['require-gain'] ? verdict !== 'improved' : verdict === 'regressed');
}

export function benchmarkCondition({ trials, lack }: Evidence, settings: PublishSettings): Condition {
  const failed = trials.filter(rulesOut(settings));
  const unmet = (reason: string): Condition => ({ kind: 'benchmark', met: false, reason });
  if (failed.length > 0)
    return unmet(`${describe(failed)}${settings['require-gain'] ? ' Config requires a gain.' : ''}`);
  if (lack !== null || trials.length === 0) {
    return unmet(`Config requires a benchmark result for this content. ${lack ?? ''}`.trim());
  }
  const leftOut = Math.max(...trials.map((trial) => trial.leftOut ?? 0));
  const gaps = [
    ...(leftOut > 0 ? [`That leaves out ${plural(leftOut, 'case')}, which could not be run.`] : []),
    ...new Set(trials.flatMap((trial) => trial.gaps ?? [])),
  ];
  const reason = [describe(trials), ...gaps].join(' ');
  return { kind: 'benchmark', met: true, ...(gaps.length > 0 && { partial: true }), reason };
}

function describe(trials: readonly Trial[]): string {
  const phrases = trials.map(({ model, verdict, date }) => {
    return `${VERDICT_PHRASES[verdict]} on ${code(model)} (${date === null ? 'run now' : `history, ${date}`})`;
  });
  return `This content ${listOf(phrases)}.`;
}
