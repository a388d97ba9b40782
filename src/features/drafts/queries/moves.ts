// Finds the requests that load a skill on one side of a change only. Each request runs once on both sides. One that
// differs is then run afresh, because the run that picked it out cannot also prove it.
import { groupBy } from '../../../common/collections.js';
import type { DraftedQuery } from '../../../report/draft.js';

export const QUERIES = 10;
/**
 * A move is confirmed once the fresh pairs that repeat it outnumber the others by `CONFIRMING_LEAD`. It is dropped at
 * `DROPPING_LEAD`, or by one pair that goes the other way. Where nothing changed, a coin toss is the worst case. It is
 * confirmed with a chance of 1 in 280, so under 4% for all the requests of a skill.
 */
const CONFIRMING_LEAD = 4;
const DROPPING_LEAD = -2;
/** The sibling must be loaded in this many more fresh runs on one side than on the other. */
const SIBLING_LEAD = 3;
const MAX_FRESH_ERRORS = 2;

/** What one run loaded. */
export interface Loads {
  readonly skill: boolean;
  readonly siblings: readonly string[];
}

interface Pair {
  /** Null where the base was not run. */
  readonly before: Loads | null;
  readonly after: Loads;
}

export type PairOutcome = ({ readonly kind: 'answered' } & Pair) | { readonly kind: 'error'; readonly reason: string };

export interface QueryTrial {
  /** Whether the base offers this skill, and whether it offers any other. */
  readonly base: { readonly hasSkill: boolean; readonly hasSiblings: boolean };
  /** Round 1 picks the requests out. */
  run(query: string, round: number, withBase: boolean): Promise<PairOutcome>;
}

export interface Moves {
  readonly queries: DraftedQuery[];
  readonly runs: number;
  /** For each request that errors left without a reading, the last of them. */
  readonly errors: string[];
  readonly loadedAnySkill: boolean;
}

interface Tried {
  readonly query: string;
  readonly first: Pair | null;
  readonly fresh: Pair[];
  readonly errors: string[];
}

/** `maxRuns` is for both sides together. */
export async function findMoves(queries: readonly string[], trial: QueryTrial, maxRuns: number): Promise<Moves> {
  const { hasSkill, hasSiblings } = trial.base;
  const withBase = hasSkill || hasSiblings;
  const tried = await Promise.all(
    queries.map(async (query): Promise<Tried> => {
      const outcome = await trial.run(query, 1, withBase);
      return outcome.kind === 'answered'
        ? { query, first: outcome, fresh: [], errors: [] }
        : { query, first: null, fresh: [], errors: [outcome.reason] };
    }),
  );
  let runs = queries.length * (withBase ? 2 : 1);

  // The base cannot load a new skill. It is run again only to see whether a sibling had the request.
  const needsBase = ({ first }: Tried): boolean => hasSkill || (first?.before?.siblings.length ?? 0) > 0;
  const costOf = (one: Tried): number => (needsBase(one) ? 2 : 1);
  const differing = inTurns(tried.filter(({ first }) => first && shiftOf(first) !== 0));
  for (;;) {
    const next = affordable(differing.filter(isOpen), maxRuns - runs, costOf);
    if (next.length === 0) break;
    for (const one of next) runs += costOf(one);
    await Promise.all(
      next.map(async (one) => {
        const outcome = await trial.run(one.query, 2 + one.fresh.length + one.errors.length, needsBase(one));
        if (outcome.kind === 'answered') one.fresh.push(outcome);
        else one.errors.push(outcome.reason);
      }),
    );
  }

  const loads = tried.flatMap(pairsOf).flatMap(({ before, after }) => (before ? [before, after] : [after]));
  const loadedAnySkill = loads.some(({ skill, siblings }) => skill || siblings.length > 0);
  return {
    queries: tried.map((one) => resultOf(one, loadedAnySkill)),
    runs,
    errors: tried.flatMap((one) => (isConfirmed(one) ? [] : one.errors.slice(-1))),
    loadedAnySkill,
  };
}

/** 1 where only the head loads the skill, and -1 where only the base does. */
function shiftOf({ before, after }: Pair): number {
  return Number(after.skill) - Number(before?.skill ?? false);
}

function pairsOf({ first, fresh }: Tried): Pair[] {
  return first ? [first, ...fresh] : [];
}

function leadOf({ first, fresh }: Tried): number {
  const shift = first ? shiftOf(first) : 0;
  if (shift === 0 || fresh.some((pair) => shiftOf(pair) === -shift)) return DROPPING_LEAD;
  return 2 * fresh.filter((pair) => shiftOf(pair) === shift).length - fresh.length;
}

function isConfirmed(one: Tried): boolean {
  return leadOf(one) >= CONFIRMING_LEAD;
}

function isOpen(one: Tried): boolean {
  return !isConfirmed(one) && leadOf(one) > DROPPING_LEAD && one.errors.length < MAX_FRESH_ERRORS;
}

/** Losses, gains from a sibling and other gains take turns, so that each kind shows where the runs do not reach all. */
function inTurns(differing: readonly Tried[]): Tried[] {
  const kindOf = ({ first }: Tried): number => (first?.after.skill ? (first.before?.siblings.length ? 1 : 2) : 0);
  return [...groupBy(differing, kindOf)]
    .flatMap(([kind, group]) => group.map((one, turn) => ({ one, kind, turn })))
    .sort((a, b) => a.turn - b.turn || a.kind - b.kind)
    .map(({ one }) => one);
}

/** Those that the runs left could confirm, the nearest first. To spread the runs over all might confirm none. */
function affordable(open: readonly Tried[], runs: number, costOf: (one: Tried) => number): Tried[] {
  let left = runs;
  return open
    .toSorted((a, b) => leadOf(b) - leadOf(a))
    .filter((one) => {
      const needed = (CONFIRMING_LEAD - leadOf(one)) * costOf(one);
      if (needed > left) return false;
      left -= needed;
      return true;
    });
}

function resultOf(one: Tried, loadedAnySkill: boolean): DraftedQuery {
  const { query, first, fresh } = one;
  if (!first || !isConfirmed(one)) {
    const isSame = first !== null && shiftOf(first) === 0 && loadedAnySkill;
    return { query, ...countsOf(pairsOf(one)), reading: isSame ? 'unchanged' : 'unclear', sibling: null };
  }
  const shift = shiftOf(first);
  const sibling = siblingThatMoved(fresh, -shift);
  const gain = sibling === null ? 'now-fires' : 'taken-from-sibling';
  return { query, ...countsOf(fresh), reading: shift > 0 ? gain : 'no-longer-fires', sibling };
}

function countsOf(pairs: readonly Pair[]): Pick<DraftedQuery, 'before' | 'after'> {
  const count = (runs: readonly Loads[]): DraftedQuery['after'] => ({
    loads: runs.filter(({ skill }) => skill).length,
    runs: runs.length,
  });
  return { before: count(pairs.flatMap(({ before }) => before ?? [])), after: count(pairs.map(({ after }) => after)) };
}

/** The sibling whose loads rise (1) or fall (-1) most. One that is loaded beside the skill has lost nothing. */
function siblingThatMoved(pairs: readonly Pair[], direction: number): string | null {
  const leads = new Map<string, number>();
  for (const { before, after } of pairs) {
    if (!before) continue;
    for (const name of new Set(after.siblings)) leads.set(name, (leads.get(name) ?? 0) + direction);
    for (const name of new Set(before.siblings)) leads.set(name, (leads.get(name) ?? 0) - direction);
  }
  const [most] = [...leads].sort(([, a], [, b]) => b - a);
  return most && most[1] >= SIBLING_LEAD ? most[0] : null;
}
