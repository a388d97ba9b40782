// What the benchmark's results mean for a rewrite.
import { LARGE_DROP, rulesOutLargeDrop } from '../../../harness/stats/decide.js';
import { ROUNDING } from '../../../harness/stats/moments.js';
import { percent } from '../../../common/figures.js';
import { code, listOf } from '../../../common/text.js';
import type { Measured } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import type { AttemptOutcome } from '../../../report/improvement.js';

/** A smaller change of the pass rate counts as none. */
export const NOTICEABLE = 0.05;

/** A lower cost is at most this share of the original's, and this many standard errors below it. */
const CLEARLY_CHEAPER = 0.8;
const STANDARD_ERRORS = 2;

/** With fewer runs of each arm, even identical results cannot rule out a large drop. */
const FEWEST_HELD_OUT_RUNS = 25;

/** Training only points the way, so it needs few. */
export const TRAINING_ROUNDS = 3;

export interface Ruling {
  readonly outcome: AttemptOutcome;
  readonly reason: string;
}

export function heldOutRounds(cases: number, benchmarkRounds: number): number {
  return Math.max(benchmarkRounds, Math.ceil(FEWEST_HELD_OUT_RUNS / cases));
}

/** Training can end a rewrite, and never accept one. Null lets it go on to the held-out cases. */
export function ruleOnTraining({ verdict, delta }: Measured): Ruling | null {
  if (verdict !== 'regressed' && delta.mean > -LARGE_DROP) return null;
  return { outcome: 'worse', reason: 'It did worse on the training cases, so the held-out ones were not run.' };
}

/** `fixed` holds the original's findings that the rewrite does not have. */
export function ruleOnHeldOut(training: Measured, heldOut: Measured, fixed: readonly Finding[]): Ruling {
  if (heldOut.verdict === 'regressed') return { outcome: 'worse', reason: heldOut.reason };
  if (heldOut.verdict === 'improved') return { outcome: 'improved', reason: heldOut.reason };

  const saving = tokenSaving(heldOut);
  const blockers = [...new Set(fixed.filter(({ priority }) => priority === 'P0').map(({ rule }) => code(rule)))];
  if (holdsQuality(training, heldOut)) {
    const quality = `a drop of ${Math.round(LARGE_DROP * 100)} points or more is ruled out`;
    if (saving !== null) {
      return { outcome: 'cheaper', reason: `A run takes ${percent(saving)} fewer tokens, and ${quality}.` };
    }
    if (blockers.length > 0) return { outcome: 'mended', reason: `It mends ${listOf(blockers)}, and ${quality}.` };
  } else if (saving !== null || blockers.length > 0) {
    const merit = saving === null ? `It mends ${listOf(blockers)}` : 'It is cheaper';
    return { outcome: 'no-gain', reason: `${merit}, but the runs do not show that it works as well.` };
  }
  const wonInTraining = training.delta.mean >= NOTICEABLE;
  const reason = wonInTraining
    ? 'It gained in training, but no gain is proven on the held-out cases.'
    : 'No gain is proven.';
  return { outcome: 'no-gain', reason };
}

/** Whether one accepted rewrite should replace another. Each result is against the original, on the held-out cases. */
export function surpasses(rewrite: Measured, best: Measured): boolean {
  if (best.verdict === 'improved' && rewrite.verdict !== 'improved') return false;
  const lead = rewrite.delta.mean - best.delta.mean;
  const [own, other] = [tokenRatio(rewrite), tokenRatio(best)];
  const isCheaper = own !== null && other !== null && own <= CLEARLY_CHEAPER * other;
  return lead >= NOTICEABLE - ROUNDING || (lead > -NOTICEABLE && isCheaper);
}

/** Null unless the endpoint counted the tokens of every run. */
export function tokenRatio({ candidate, baseline }: Measured): number | null {
  return candidate.tokens && baseline.tokens?.mean ? candidate.tokens.mean / baseline.tokens.mean : null;
}

/** The verdict alone would let a rewrite through that looks somewhat worse on every case. */
function holdsQuality(training: Measured, heldOut: Measured): boolean {
  const weigh = ({ delta, cases }: Measured): number => delta.mean * cases.length;
  const overall = (weigh(training) + weigh(heldOut)) / (training.cases.length + heldOut.cases.length);
  // From a pass rate this low, a large drop is ruled out whatever the rewrite does.
  const couldFall = heldOut.baseline.passRate.mean > LARGE_DROP + ROUNDING;
  return couldFall && rulesOutLargeDrop(heldOut) && overall > -NOTICEABLE + ROUNDING;
}

/** The share of tokens that a run saves, if that is large and beyond noise. Time says more about the endpoint. */
function tokenSaving({ candidate, baseline }: Measured): number | null {
  const [own, other] = [candidate.tokens, baseline.tokens];
  if (!own || !other?.mean || own.mean > CLEARLY_CHEAPER * other.mean) return null;
  const error = Math.sqrt(own.stddev ** 2 / candidate.runs + other.stddev ** 2 / baseline.runs);
  return other.mean - own.mean > STANDARD_ERRORS * error ? 1 - own.mean / other.mean : null;
}
