// Decides from the benchmark's results whether a rewrite is accepted.
import { percent } from '../../../common/figures.js';
import { code, listOf } from '../../../common/text.js';
import { LARGE_DROP, rulesOutLargeDrop } from '../../../harness/stats/decide.js';
import { ROUNDING } from '../../../harness/stats/moments.js';
import type { MeasuredModelResult } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import type { AttemptOutcome } from '../../../report/improvement.js';

/** A smaller change of the pass rate counts as none. */
export const MIN_PASS_RATE_CHANGE = 0.05;

/** A rewrite is cheaper if it uses at most this share of the tokens, and saves this many standard errors. */
const MAX_TOKEN_RATIO = 0.8;
const MIN_STANDARD_ERRORS = 2;

/** With fewer runs of each arm, even identical results cannot rule out a large drop. */
const MIN_HELD_OUT_RUNS = 25;

/** Training results only guide the rewriter, so a few rounds are enough. */
export const TRAINING_ROUNDS = 3;

export interface RewriteDecision {
  readonly outcome: AttemptOutcome;
  readonly reason: string;
}

export function heldOutRounds(cases: number, benchmarkRounds: number): number {
  return Math.max(benchmarkRounds, Math.ceil(MIN_HELD_OUT_RUNS / cases));
}

/** The training cases can reject a rewrite, but never accept one. Null means: run the held-out cases. */
export function decideOnTraining({ verdict, delta }: MeasuredModelResult): RewriteDecision | null {
  if (verdict !== 'regressed' && delta.mean > -LARGE_DROP) return null;
  return { outcome: 'worse', reason: 'It did worse on the training cases, so the held-out ones were not run.' };
}

/** `fixed` holds the original's findings that the rewrite does not have. */
export function decideOnHeldOut(
  training: MeasuredModelResult,
  heldOut: MeasuredModelResult,
  fixed: readonly Finding[],
): RewriteDecision {
  if (heldOut.verdict === 'regressed') return { outcome: 'worse', reason: heldOut.reason };
  if (heldOut.verdict === 'improved') return { outcome: 'improved', reason: heldOut.reason };

  const saving = tokenSaving(heldOut);
  const blockers = [...new Set(fixed.filter(({ priority }) => priority === 'P0').map(({ rule }) => code(rule)))];
  if (keepsQuality(training, heldOut)) {
    const quality = `a drop of ${Math.round(LARGE_DROP * 100)} points or more is ruled out`;
    if (saving !== null) {
      return { outcome: 'cheaper', reason: `A run takes ${percent(saving)} fewer tokens, and ${quality}.` };
    }
    // `mended` is the stored word for a rewrite that fixes a blocker.
    if (blockers.length > 0) return { outcome: 'mended', reason: `It fixes ${listOf(blockers)}, and ${quality}.` };
  } else if (saving !== null || blockers.length > 0) {
    const benefit = saving === null ? `It fixes ${listOf(blockers)}` : 'It is cheaper';
    return { outcome: 'no-gain', reason: `${benefit}, but the runs do not show that it works as well.` };
  }
  const wonInTraining = training.delta.mean >= MIN_PASS_RATE_CHANGE;
  const reason = wonInTraining
    ? 'It gained in training, but no gain is proven on the held-out cases.'
    : 'No gain is proven.';
  return { outcome: 'no-gain', reason };
}

/** Whether one accepted rewrite should replace another. Each result is against the original, on the held-out cases. */
export function beatsBest(rewrite: MeasuredModelResult, best: MeasuredModelResult): boolean {
  if (best.verdict === 'improved' && rewrite.verdict !== 'improved') return false;
  const lead = rewrite.delta.mean - best.delta.mean;
  const [own, other] = [tokenRatio(rewrite), tokenRatio(best)];
  const isCheaper = own !== null && other !== null && own <= MAX_TOKEN_RATIO * other;
  return lead >= MIN_PASS_RATE_CHANGE - ROUNDING || (lead > -MIN_PASS_RATE_CHANGE && isCheaper);
}

/** Null unless the endpoint counted the tokens of every run. */
export function tokenRatio({ candidate, baseline }: MeasuredModelResult): number | null {
  return candidate.tokens && baseline.tokens?.mean ? candidate.tokens.mean / baseline.tokens.mean : null;
}

/** The verdict alone would accept a rewrite that looks a little worse on every case. */
function keepsQuality(training: MeasuredModelResult, heldOut: MeasuredModelResult): boolean {
  const totalDelta = ({ delta, cases }: MeasuredModelResult): number => delta.mean * cases.length;
  const overall = (totalDelta(training) + totalDelta(heldOut)) / (training.cases.length + heldOut.cases.length);
  // If the original passes almost nothing, no rewrite can show a large drop, so the test proves nothing.
  const couldFall = heldOut.baseline.passRate.mean > LARGE_DROP + ROUNDING;
  return couldFall && rulesOutLargeDrop(heldOut) && overall > -MIN_PASS_RATE_CHANGE + ROUNDING;
}

/** The share of tokens that a run saves, if it is large and not noise. Time is ignored: it depends on the endpoint. */
function tokenSaving({ candidate, baseline }: MeasuredModelResult): number | null {
  const [own, other] = [candidate.tokens, baseline.tokens];
  if (!own || !other?.mean || own.mean > MAX_TOKEN_RATIO * other.mean) return null;
  const error = Math.sqrt(own.stddev ** 2 / candidate.runs + other.stddev ** 2 / baseline.runs);
  return other.mean - own.mean > MIN_STANDARD_ERRORS * error ? 1 - own.mean / other.mean : null;
}
