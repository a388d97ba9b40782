// Runs queries and compares the two sides. A query counts as a benchmark case with one check, that the skill was
// loaded as its label says, so the benchmark's test gives the verdict.
import { groupBy } from '../../common/collections.js';
import { UnfinishedError } from '../../common/errors.js';
import { compareText, plural } from '../../common/text.js';
import { type Conclusion, decide, MIN_COVERAGE } from '../../harness/stats/decide.js';
import { meanDelta } from '../../harness/stats/estimate.js';
import { type Design, pairUp, type Run, sampleOf, type Slot } from '../../harness/stats/runs.js';
import type { QueryResult, TriggerChange, TriggerFigures } from '../../report/triggers.js';
import type { Catalog } from './listing.js';
import type { Query } from './query-set.js';
import { type QueryAnswer, sharedLimit, type TriggerRunner } from './runner.js';

const MIN_LOAD_RATE = 0.5;
const ARMS = { candidate: 'new_skill', baseline: 'old_skill' } as const;

/** What the model is shown, and the name that the skill under test has there. */
export interface CatalogSide {
  readonly catalog: Catalog;
  readonly watched: string;
}

interface QueryBatch {
  readonly runner: TriggerRunner;
  readonly queries: readonly Query[];
  readonly runs: number;
}

export interface SideComparison {
  readonly head: QueryResult[];
  readonly base: QueryResult[];
  readonly shift: TriggerChange;
}

/** One run of a query on each side. */
interface QueryRun {
  readonly slot: Slot;
  readonly query: Query;
  readonly answers: readonly QueryAnswer[];
}

/** Throws `UnfinishedError`. */
export async function measureSide(batch: QueryBatch, side: CatalogSide): Promise<QueryResult[]> {
  return resultsOf(batch, await firstRounds(batch, [side]), side, 0);
}

/** `comparisons` is how many verdicts share the 5% chance of a false one. Throws `UnfinishedError`. */
export async function compareSides(
  batch: QueryBatch,
  head: CatalogSide,
  base: CatalogSide,
  comparisons: number,
): Promise<SideComparison> {
  const sides = [head, base];
  const cases = batch.queries.map(({ query }) => ({ id: query, name: query, change: null }));
  const design: Design = { cases, ...ARMS, rounds: batch.runs, comparisons };
  const queryRuns = await firstRounds(batch, sides);
  for (;;) {
    const runs = queryRuns.flatMap((one) => runsOf(one, sides));
    const decision = decide(runs, design);
    if (decision.kind === 'incomplete') throw new UnfinishedError(decision.reason);
    if (decision.kind === 'verdict') {
      const shift = shiftOf(decision, runs, design);
      return { head: resultsOf(batch, queryRuns, head, 0), base: resultsOf(batch, queryRuns, base, 1), shift };
    }
    queryRuns.push(...(await runSlots(batch, sides, decision.slots)));
  }
}

export function figuresOf(queries: readonly QueryResult[]): TriggerFigures {
  const fired = queries.filter((result) => result.fired === true);
  const hits = fired.filter(({ shouldTrigger }) => shouldTrigger).length;
  const positives = queries.filter((result) => result.shouldTrigger && result.fired !== null).length;
  if (positives === 0) throw new UnfinishedError('All runs of the should-trigger queries ended in errors.');
  return {
    precision: fired.length === 0 ? null : hits / fired.length,
    recall: hits / positives,
    queries: [...queries],
  };
}

async function firstRounds(batch: QueryBatch, sides: readonly CatalogSide[]): Promise<QueryRun[]> {
  const slots = Array.from({ length: batch.runs }, (_, index) =>
    batch.queries.map(({ query }) => ({ caseId: query, round: index + 1, recheck: false })),
  );
  const queryRuns = await runSlots(batch, sides, slots.flat());
  for (const label of groupBy(queryRuns, ({ query }) => query.shouldTrigger).values()) {
    const errors = label.flatMap((one) => errorOf(one)?.reason ?? sharedLimit(one.answers) ?? []);
    if (label.length - errors.length >= MIN_COVERAGE * label.length) continue;
    const lost = `Errors cost ${errors.length} of ${plural(label.length, 'run')}.`;
    throw new UnfinishedError(`${lost} The last one: ${errors.at(-1) ?? ''}`);
  }
  return queryRuns;
}

async function runSlots(
  { runner, queries }: QueryBatch,
  sides: readonly CatalogSide[],
  slots: readonly Slot[],
): Promise<QueryRun[]> {
  const due = slots.flatMap((slot) =>
    queries.filter(({ query }) => query === slot.caseId).map((query) => ({ slot, query })),
  );
  const queryRuns = await Promise.all(
    due.map(async ({ slot, query }) => {
      const questions = sides.map((side) => ({ ...side, query: query.query }));
      return { slot, query, answers: await runner.run(questions, slot.round) };
    }),
  );
  const errors = queryRuns.flatMap((one) => errorOf(one) ?? []);
  const halt = errors.length === 0 ? null : (runner.halted() ?? errors.find(({ kind }) => kind === 'stopped')?.reason);
  if (halt) throw new UnfinishedError(halt);
  return queryRuns;
}

function errorOf({ answers }: QueryRun): Extract<QueryAnswer, { reason: string }> | undefined {
  return answers.find((answer) => answer.kind !== 'answered');
}

function runsOf({ slot, query, answers }: QueryRun, sides: readonly CatalogSide[]): Run[] {
  return answers.map((answer, index): Run => {
    const arm = index === 0 ? ARMS.candidate : ARMS.baseline;
    if (answer.kind !== 'answered') return { ...slot, arm, status: 'error', reason: answer.reason };
    const passed = answer.loaded.some((name) => name === sides[index]?.watched) === query.shouldTrigger;
    return { ...slot, arm, status: 'graded', checks: [{ text: query.query, passed }], seconds: null, tokens: null };
  });
}

function shiftOf(
  { verdict, pValue, pLimit, recheck }: Conclusion,
  runs: readonly Run[],
  design: Design,
): TriggerChange {
  if (verdict === 'improved') return { verdict: 'better', pValue };
  if (verdict !== 'regressed') return { verdict: 'no-clear-change', pValue };
  if (!recheck?.confirmed) return { verdict: 'worse', pValue };
  const regular = runs.filter((run) => !run.recheck);
  const isGain = pValue <= pLimit && meanDelta(pairUp(regular, design.cases, design).map(sampleOf)) > 0;
  return isGain ? { verdict: 'mixed', pValue } : { verdict: 'worse', pValue: recheck.pValue };
}

/** A run with an error on either side is left out of both, so that their figures rest on the same queries. */
function resultsOf(
  { queries }: QueryBatch,
  queryRuns: readonly QueryRun[],
  { watched }: CatalogSide,
  index: number,
): QueryResult[] {
  const whole = queryRuns.filter((one) => !errorOf(one));
  const byQuery = groupBy(whole, ({ query }) => query);
  return queries.map((query) => {
    const runs = (byQuery.get(query) ?? []).flatMap(({ answers }) => {
      const answer = answers[index];
      return answer?.kind === 'answered' ? [answer.loaded] : [];
    });
    const misses = runs.filter((loaded) => !loaded.includes(watched));
    const loads = runs.length - misses.length;
    const fired = runs.length === 0 ? null : loads / runs.length >= MIN_LOAD_RATE;
    return { ...query, runs: runs.length, loads, fired, takenBy: fired === false ? mostLoaded(misses) : null };
  });
}

/** The skill that was most often loaded first. Null if loading none was more usual. */
function mostLoaded(misses: readonly (readonly string[])[]): string | null {
  const tallies = [...groupBy(misses, ([first = '']) => first)];
  const [name] = tallies.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(b, a))[0] ?? [];
  return name || null;
}
