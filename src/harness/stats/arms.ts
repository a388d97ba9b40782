import { groupBy } from '../../common/collections.js';
import type { Arm, ArmResult, CaseResult, Spread } from '../../report/benchmark.js';
import { caseDelta } from './estimate.js';
import { choose, mean, spreadOf } from './moments.js';
import { type GradedRun, type PairedCase, passRateOf, runScore, sampleOf } from './runs.js';

/** pass@k and pass^k are given for this k, unless a case has fewer runs. */
const DEFAULT_K = 3;

export type RunFigures = Pick<GradedRun, 'checks' | 'seconds' | 'tokens' | 'skillLoaded'>;

/** `cases` holds the arm's runs of each case. */
export function armResult(arm: Arm, cases: readonly (readonly RunFigures[])[]): ArmResult {
  const runs = cases.flat();
  const k = Math.min(DEFAULT_K, ...cases.map((own) => own.length));
  const chanceThatAll = (own: readonly RunFigures[], pass: boolean): number => {
    const matching = own.filter((run) => run.checks.every((check) => check.passed) === pass);
    return choose(matching.length, k) / choose(own.length, k);
  };
  return {
    arm,
    runs: runs.length,
    passRate: { ...spreadOf(runs.map(runScore)), mean: mean(cases.map((own) => mean(own.map(runScore)))) },
    seconds: spreadIfKnown(runs.map((run) => run.seconds)),
    tokens: spreadIfKnown(runs.map((run) => run.tokens)),
    k,
    passAtK: mean(cases.map((own) => 1 - chanceThatAll(own, false))),
    passAllK: mean(cases.map((own) => chanceThatAll(own, true))),
    skillLoads: runs.some((run) => run.skillLoaded === undefined)
      ? undefined
      : runs.filter((run) => run.skillLoaded).length,
  };
}

export function caseResult(paired: PairedCase): CaseResult {
  const sample = sampleOf(paired);
  const baselineRates = checkRates(paired.baseline);
  const { id, name, change } = paired.planned;
  return {
    id,
    name,
    change,
    candidate: { passRate: mean(sample.candidate), scores: [...sample.candidate] },
    baseline: { passRate: mean(sample.baseline), scores: [...sample.baseline] },
    delta: caseDelta(sample),
    checks: [...checkRates(paired.candidate)].flatMap(([text, candidate]) => {
      const baseline = baselineRates.get(text);
      return baseline === undefined ? [] : [{ text, candidate, baseline }];
    }),
  };
}

/** The geometric mean of the token and time ratios that are known, or null if neither is. */
export function costRatio(candidate: ArmResult, baseline: ArmResult): number | null {
  const logs = (['tokens', 'seconds'] as const).flatMap((measure) => {
    const [own, other] = [candidate[measure]?.mean, baseline[measure]?.mean];
    return own && other ? [Math.log(own / other)] : [];
  });
  return logs.length > 0 ? Math.exp(mean(logs)) : null;
}

function checkRates(runs: readonly GradedRun[]): Map<string, number> {
  const checks = runs.flatMap((run) => run.checks);
  const byText = groupBy(checks, (check) => check.text);
  return new Map([...byText].map(([text, outcomes]) => [text, passRateOf(outcomes)]));
}

function spreadIfKnown(values: readonly (number | null)[]): Spread | null {
  return values.every((value) => value !== null) ? spreadOf(values) : null;
}
