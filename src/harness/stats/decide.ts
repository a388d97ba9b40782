import { groupBy, sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { hasTooFewRuns, type MeasuredModelResult, type MeasuredVerdict } from '../../report/benchmark.js';
import {
  checkpoints,
  extendsIfInconclusive,
  limitAfter,
  recheckLimit,
  recheckRuns,
  recheckTests,
  roundLimit,
} from './error-budget.js';
import { caseDelta, margin, meanDelta } from './estimate.js';
import { dropPValue, gainPValue } from './exact-test.js';
import { checkSample, type FallenCheck, fallenCheck } from './fallen-check.js';
import { choose, ROUNDING } from './moments.js';
import {
  casesInRound,
  decidingCases,
  type Design,
  type PairedCase,
  pairUp,
  type Run,
  type Sample,
  sampleOf,
  type Slot,
} from './runs.js';

export const LARGE_DROP = 0.15;
const LARGE_GAIN = 0.2;
/** A case whose pass rate falls this far is run again. */
const RECHECK_DROP = 0.6;

/** A check that fell no further than this in its fresh runs is cleared. */
const CLEARED_DROP = 0.25;

/** A p-value this low gets the extra rounds, if it is still over a shared limit. */
const SUSPECT_P_VALUE = 0.15;

/** With fewer of the pairs graded, those that are left may not represent the suite. */
export const MIN_COVERAGE = 2 / 3;

/** Limits on the chance that random errors would hit the candidate this often. */
const CLEARLY_ONE_SIDED = 0.05;
const PERHAPS_ONE_SIDED = 0.25;
const MAX_NAMED = 3;

export interface Conclusion extends Pick<MeasuredModelResult, 'rounds' | 'pValue' | 'pLimit' | 'recheck' | 'coverage'> {
  readonly kind: 'verdict';
  readonly verdict: MeasuredVerdict;
  /** With drafted cases: a check that fell far, and that the recheck neither confirmed nor cleared. */
  readonly inDoubt?: FallenCheck;
}

type Decision =
  | { readonly kind: 'run'; readonly slots: readonly Slot[] }
  | { readonly kind: 'incomplete'; readonly reason: string }
  | Conclusion;

/**
 * Says which slots to run next, or gives the verdict. Run every arm of each slot, add the results to `runs`, errors
 * included, and ask again. A slot that is missing either arm is asked for again: to resume, leave out the errors.
 */
export function decide(runs: readonly Run[], design: Design): Decision {
  const deciding = decidingCases(design);
  if (deciding.length === 0) return { kind: 'incomplete', reason: 'No case could be run.' };

  const regular = runs.filter((run) => !run.recheck);
  const reached = regular.reduce((last, run) => Math.max(last, run.round), 1);
  const checkpointFrom = (round: number): number =>
    checkpoints(design).find((one) => one >= round) ?? roundLimit(design);
  const rounds = checkpointFrom(reached);
  const missing = notYetRun(slotsOf(1, rounds, design), regular, design);
  if (missing.length > 0) return { kind: 'run', slots: missing };

  const paired = pairUp(regular, deciding, design);
  const coverage = {
    graded: sum(paired.map(({ candidate }) => candidate.length)),
    attempted: deciding.length * rounds,
  };
  const nextRounds = (last: number): Decision => ({ kind: 'run', slots: slotsOf(rounds + 1, last, design) });
  if (coverage.graded < MIN_COVERAGE * coverage.attempted) {
    const toCome = deciding.length * Math.max(0, design.rounds - rounds);
    const canRecover = coverage.graded + toCome >= MIN_COVERAGE * (coverage.attempted + toCome);
    return canRecover && coverage.graded > 0
      ? nextRounds(checkpointFrom(rounds + 1))
      : tooManyErrors(regular, coverage);
  }

  const samples = paired.map(sampleOf);
  // The relabellings are symmetric about 0, so the other direction's p-value is at least a half.
  const pValue = meanDelta(samples) > 0 ? gainPValue(samples) : dropPValue(samples);
  const pLimit = limitAfter(rounds, design) ?? 0;
  const verdict = verdictOf(samples, pValue <= pLimit * (1 + ROUNDING));
  const conclusion: Conclusion = { kind: 'verdict', verdict, rounds, pValue, pLimit, recheck: null, coverage };
  if (verdict === 'regressed') return conclusion;

  const { isSuspect, objection } = errorBiasOf(regular, paired, design);
  const isSettled = verdict === 'improved' || rulesOutLargeChange(samples);
  if (rounds < design.rounds && (!isSettled || isSuspect)) return nextRounds(checkpointFrom(rounds + 1));
  const isUnclear = pValue <= SUSPECT_P_VALUE || (verdict === 'inconclusive' && extendsIfInconclusive(design));
  // The extra rounds of drafted cases take the runs that were kept for the recheck, so a fallen check comes first.
  const fallen = design.drafted ? fallenCheck(paired) : null;
  if (rounds < roundLimit(design) && !isSettled && isUnclear && !fallen) return nextRounds(roundLimit(design));
  const decision = design.drafted
    ? recheckFallenCheck(conclusion, fallen, runs, design)
    : recheckWorstCase(conclusion, paired, runs, design);
  const clears = decision.kind === 'verdict' && decision.verdict !== 'regressed';
  return clears && objection !== null ? { kind: 'incomplete', reason: objection } : decision;
}

function verdictOf(samples: readonly Sample[], isSignificant: boolean): MeasuredVerdict {
  const delta = meanDelta(samples);
  if (isSignificant) return delta > 0 ? 'improved' : 'regressed';
  return delta - margin(samples) > -LARGE_DROP && !isLargeRise(delta) ? 'no-large-change' : 'inconclusive';
}

/** With few runs, a large rise rules out a drop long before it is proven. It is no evidence that nothing changed. */
export function isLargeRise(delta: number): boolean {
  return delta >= LARGE_DROP - ROUNDING;
}

/** Whether a large drop is ruled out, which includes a large rise that is not proven. */
export function rulesOutLargeDrop(result: MeasuredModelResult): boolean {
  const { verdict, delta } = result;
  if (verdict !== 'inconclusive') return verdict !== 'regressed';
  return !hasTooFewRuns(result) && isLargeRise(delta.mean) && delta.low > -LARGE_DROP;
}

/** Stopping once a drop alone is ruled out would miss nearly every real gain. */
function rulesOutLargeChange(samples: readonly Sample[]): boolean {
  const [delta, error] = [meanDelta(samples), margin(samples)];
  return delta - error > -LARGE_DROP && delta + error < LARGE_GAIN;
}

/** A suite's mean can hide one broken case. It is run again, since the runs that selected it cannot also prove it. */
function recheckWorstCase(
  conclusion: Conclusion,
  paired: readonly PairedCase[],
  runs: readonly Run[],
  design: Design,
): Decision {
  const fall = (pair: PairedCase): number => -caseDelta(sampleOf(pair));
  const worst = paired.reduce((a, b) => (fall(b) > fall(a) ? b : a));
  if (fall(worst) < RECHECK_DROP - ROUNDING) return conclusion;

  const caseId = worst.planned.id;
  const fresh = runs.filter((run) => run.recheck && run.caseId === caseId);
  const slots = recheckSlots(caseId, recheckRuns(design), design);
  const missing = notYetRun(slots, fresh, design);
  if (missing.length > 0) return { kind: 'run', slots: missing };

  const samples = pairUp(fresh, [worst.planned], design).map(sampleOf);
  const graded = samples[0]?.candidate.length ?? 0;
  // With one pair lost, no result could reach the limit, and a broken case would be cleared.
  if (graded < slots.length) return tooManyErrors(fresh, { graded, attempted: slots.length });
  const pValue = dropPValue(samples);
  const confirmed = pValue <= recheckLimit(design);
  const recheck = { caseId, runs: graded, delta: meanDelta(samples), pValue, confirmed };
  return { ...conclusion, verdict: confirmed ? 'regressed' : conclusion.verdict, recheck };
}

/** The same for one check. Unless its fresh runs clear it, the change is not cleared either. */
function recheckFallenCheck(
  conclusion: Conclusion,
  fallen: FallenCheck | null,
  runs: readonly Run[],
  design: Design,
): Decision {
  if (!fallen) return conclusion;
  const caseId = fallen.planned.id;
  const tests = recheckTests(design, conclusion.rounds);
  let recheck: Conclusion['recheck'] = null;
  for (const test of tests) {
    const slots = recheckSlots(caseId, test.runs, design);
    const fresh = runs.filter(
      (run) => run.recheck && run.caseId === caseId && slots.some(({ round }) => round === run.round),
    );
    const missing = notYetRun(slots, fresh, design);
    if (missing.length > 0) return { kind: 'run', slots: missing };

    const [pair] = pairUp(fresh, [fallen.planned], design);
    const graded = pair?.candidate.length ?? 0;
    if (!pair || graded < MIN_COVERAGE * slots.length) {
      if (test !== tests.at(-1)) continue;
      return tooManyErrors(fresh, { graded, attempted: slots.length });
    }
    const sample = checkSample(pair, fallen.position);
    const [delta, pValue] = [caseDelta(sample), dropPValue([sample])];
    const confirmed = pValue <= test.limit * (1 + ROUNDING);
    recheck = { caseId, check: fallen.text, runs: graded, delta, pValue, confirmed };
    if (confirmed) return { ...conclusion, verdict: 'regressed', recheck };
    if (-delta <= CLEARED_DROP + ROUNDING) return { ...conclusion, recheck };
  }
  return { ...conclusion, verdict: 'inconclusive', recheck, inDoubt: fallen };
}

function recheckSlots(caseId: string, length: number, design: Design): Slot[] {
  return Array.from({ length }, (_, index) => ({ caseId, round: roundLimit(design) + index + 1, recheck: true }));
}

function slotsOf(first: number, last: number, design: Design): Slot[] {
  const slots: Slot[] = [];
  for (let round = first; round <= last; round++) {
    for (const { id } of casesInRound(round, design)) slots.push({ caseId: id, round, recheck: false });
  }
  return slots;
}

function notYetRun(slots: readonly Slot[], runs: readonly Run[], design: Design): Slot[] {
  const byCase = groupBy(runs, (run) => run.caseId);
  return slots.filter(({ caseId, round }) =>
    [design.candidate, design.baseline].some(
      (arm) => !byCase.get(caseId)?.some((run) => run.round === round && run.arm === arm),
    ),
  );
}

function tooManyErrors(runs: readonly Run[], { graded, attempted }: MeasuredModelResult['coverage']): Decision {
  const cause = runs.findLast((run) => run.status === 'error')?.reason;
  const lost = `Errors cost ${attempted - graded} of ${plural(attempted, 'pair')} of runs.`;
  return { kind: 'incomplete', reason: cause ? `${lost} The last one: ${cause}` : lost };
}

interface ErrorBias {
  /** Whether to run more rounds before the candidate is cleared. */
  readonly isSuspect: boolean;
  /** Why the graded pairs cannot clear the candidate, or null if they can. */
  readonly objection: string | null;
}

/** An error drops its pair of runs. That is only fair if errors are random, but a skill can also cause them. */
function errorBiasOf(runs: readonly Run[], paired: readonly PairedCase[], design: Design): ErrorBias {
  const deciding = decidingCases(design);
  const errors = runs
    .filter((run) => run.status === 'error')
    .filter(
      ({ arm, caseId }) =>
        [design.candidate, design.baseline].includes(arm) && deciding.some(({ id }) => id === caseId),
    );
  const lastOf = (some: typeof errors): string => `The last one: ${some.at(-1)?.reason ?? 'unknown.'}`;

  const ungraded = deciding.filter((one) => !paired.some(({ planned }) => planned === one));
  if (ungraded.length > 0) {
    const names = listOf(
      ungraded.map(({ name }) => code(name)),
      MAX_NAMED,
    );
    const own = errors.filter(({ caseId }) => ungraded.some(({ id }) => id === caseId));
    return { isSuspect: true, objection: `Errors left ${names} with no graded pair of runs. ${lastOf(own)}` };
  }

  const bySlot = groupBy(errors, ({ caseId, round }) => `${round} ${caseId}`);
  const oneArmOnly = [...bySlot.values()].filter(({ length }) => length === 1).flat();
  const own = oneArmOnly.filter(({ arm }) => arm === design.candidate);
  const chance = chanceOfAtLeast(own.length, oneArmOnly.length);
  const counts = `${plural(own.length, 'run')} of the version under test alone, and ${oneArmOnly.length - own.length} of the other arm alone`;
  return {
    isSuspect: chance <= PERHAPS_ONE_SIDED,
    objection: chance <= CLEARLY_ONE_SIDED ? `Errors ended ${counts}. ${lastOf(own)}` : null,
  };
}

function chanceOfAtLeast(heads: number, tosses: number): number {
  return sum(Array.from({ length: tosses - heads + 1 }, (_, tails) => choose(tosses, tails))) / 2 ** tosses;
}
