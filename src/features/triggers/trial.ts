// A query is a benchmark case with one check, that the skill fired as labelled. So the benchmark's rule gives the verdict.
import { type Conclusion, decide, LEAST_COVERAGE } from '../../harness/stats/decide.js';
import { meanDelta } from '../../harness/stats/estimate.js';
import { type Design, pairUp, type Run, sampleOf, type Slot } from '../../harness/stats/runs.js';
import { groupBy } from '../../common/collections.js';
import { Unfinished } from '../../common/errors.js';
import { compareText, plural } from '../../common/text.js';
import type { QueryResult, Shift, TriggerFigures } from '../../report/triggers.js';
import { type Answer, sharedLimit } from './ask.js';
import type { Catalog } from './listing.js';
import type { Query } from './query-set.js';
import type { TriggerRunner } from './runner.js';

const FIRING_RATE = 0.5;
const ARMS = { candidate: 'new_skill', baseline: 'old_skill' } as const;

/** What the model is shown, and the name that the skill under test has there. */
export interface Side {
  readonly catalog: Catalog;
  readonly watched: string;
}

export interface Trial {
  readonly rig: TriggerRunner;
  readonly queries: readonly Query[];
  readonly runs: number;
}

export interface Comparison {
  readonly head: QueryResult[];
  readonly base: QueryResult[];
  readonly shift: Shift;
}

/** One run of a query on each side. */
interface Played {
  readonly slot: Slot;
  readonly query: Query;
  readonly answers: readonly Answer[];
}

/** Throws `Unfinished`. */
export async function measure(trial: Trial, side: Side): Promise<QueryResult[]> {
  return resultsOf(trial, await firstRounds(trial, [side]), side, 0);
}

/** `comparisons` is how many verdicts share the 5% chance of a false one. Throws `Unfinished`. */
export async function compare(trial: Trial, head: Side, base: Side, comparisons: number): Promise<Comparison> {
  const sides = [head, base];
  const cases = trial.queries.map(({ query }) => ({ id: query, name: query, change: null }));
  const design: Design = { cases, ...ARMS, rounds: trial.runs, comparisons };
  const played = await firstRounds(trial, sides);
  for (;;) {
    const runs = played.flatMap((one) => runsOf(one, sides));
    const decision = decide(runs, design);
    if (decision.kind === 'incomplete') throw new Unfinished(decision.reason);
    if (decision.kind === 'verdict') {
      const shift = shiftOf(decision, runs, design);
      return { head: resultsOf(trial, played, head, 0), base: resultsOf(trial, played, base, 1), shift };
    }
    played.push(...(await play(trial, sides, decision.slots)));
  }
}

export function figuresOf(queries: readonly QueryResult[]): TriggerFigures {
  const fired = queries.filter((result) => result.fired === true);
  const hits = fired.filter(({ shouldTrigger }) => shouldTrigger).length;
  const due = queries.filter((result) => result.shouldTrigger && result.fired !== null).length;
  if (due === 0) throw new Unfinished('Errors cost every run of the queries that should fire.');
  return { precision: fired.length === 0 ? null : hits / fired.length, recall: hits / due, queries: [...queries] };
}

async function firstRounds(trial: Trial, sides: readonly Side[]): Promise<Played[]> {
  const slots = Array.from({ length: trial.runs }, (_, index) =>
    trial.queries.map(({ query }) => ({ caseId: query, round: index + 1, recheck: false })),
  );
  const played = await play(trial, sides, slots.flat());
  for (const label of groupBy(played, ({ query }) => query.shouldTrigger).values()) {
    const faults = label.flatMap((one) => faultOf(one)?.reason ?? sharedLimit(one.answers) ?? []);
    if (label.length - faults.length >= LEAST_COVERAGE * label.length) continue;
    const lost = `Errors cost ${faults.length} of ${plural(label.length, 'run')}.`;
    throw new Unfinished(`${lost} The last one: ${faults.at(-1) ?? ''}`);
  }
  return played;
}

async function play({ rig, queries }: Trial, sides: readonly Side[], slots: readonly Slot[]): Promise<Played[]> {
  const due = slots.flatMap((slot) =>
    queries.filter(({ query }) => query === slot.caseId).map((query) => ({ slot, query })),
  );
  const played = await Promise.all(
    due.map(async ({ slot, query }) => {
      const questions = sides.map((side) => ({ ...side, query: query.query }));
      return { slot, query, answers: await rig.run(questions, slot.round) };
    }),
  );
  const faults = played.flatMap((one) => faultOf(one) ?? []);
  const halt = faults.length === 0 ? null : (rig.halted() ?? faults.find(({ kind }) => kind === 'stopped')?.reason);
  if (halt) throw new Unfinished(halt);
  return played;
}

function faultOf({ answers }: Played): Extract<Answer, { reason: string }> | undefined {
  return answers.find((answer) => answer.kind !== 'answered');
}

function runsOf({ slot, query, answers }: Played, sides: readonly Side[]): Run[] {
  return answers.map((answer, index): Run => {
    const arm = index === 0 ? ARMS.candidate : ARMS.baseline;
    if (answer.kind !== 'answered') return { ...slot, arm, status: 'error', reason: answer.reason };
    const passed = answer.loaded.some((name) => name === sides[index]?.watched) === query.shouldTrigger;
    return { ...slot, arm, status: 'graded', checks: [{ text: query.query, passed }], seconds: null, tokens: null };
  });
}

function shiftOf({ verdict, pValue, pLimit, recheck }: Conclusion, runs: readonly Run[], design: Design): Shift {
  if (verdict === 'improved') return { verdict: 'better', pValue };
  if (verdict !== 'regressed') return { verdict: 'no-clear-change', pValue };
  if (!recheck?.confirmed) return { verdict: 'worse', pValue };
  const regular = runs.filter((run) => !run.recheck);
  const isGain = pValue <= pLimit && meanDelta(pairUp(regular, design.cases, design).map(sampleOf)) > 0;
  return isGain ? { verdict: 'mixed', pValue } : { verdict: 'worse', pValue: recheck.pValue };
}

/** A run with an error on either side is left out of both, so that their figures rest on the same queries. */
function resultsOf({ queries }: Trial, played: readonly Played[], { watched }: Side, index: number): QueryResult[] {
  const whole = played.filter((one) => !faultOf(one));
  const byQuery = groupBy(whole, ({ query }) => query);
  return queries.map((query) => {
    const runs = (byQuery.get(query) ?? []).flatMap(({ answers }) => {
      const answer = answers[index];
      return answer?.kind === 'answered' ? [answer.loaded] : [];
    });
    const misses = runs.filter((loaded) => !loaded.includes(watched));
    const loads = runs.length - misses.length;
    const fired = runs.length === 0 ? null : loads / runs.length >= FIRING_RATE;
    return { ...query, runs: runs.length, loads, fired, takenBy: fired === false ? usualTaker(misses) : null };
  });
}

/** The skill that was most often loaded first. Null if loading none was more usual. */
function usualTaker(misses: readonly (readonly string[])[]): string | null {
  const tallies = [...groupBy(misses, ([first = '']) => first)];
  const [name] = tallies.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(b, a))[0] ?? [];
  return name || null;
}
