import { z } from 'zod';
import { groupBy } from '../common/collections.js';
import { isMeasured, MIN_PAIRS, type ModelResult } from '../report/benchmark.js';
import type { PastBenchmark } from '../report/history.js';
import { type DamagedEntry, type EntryKind, hashOf, type HistoryEntry } from './entry.js';
import { type History, readEntries } from './store.js';

const share = z.number().min(0).max(1);
const difference = z.number().min(-1).max(1);

// Not derived from the report's schema, because stored entries must stay readable when that schema changes.
const storedBenchmarkSchema = z.object({
  contentHash: z.string(),
  model: z.string(),
  /** Two results can be compared only if the model and these are equal. */
  setup: z.object({ agent: z.string(), judge: z.string() }),
  verdict: z.enum([
    'improved',
    'regressed',
    'no-large-change',
    'inconclusive',
    'dependency-gated',
    'skipped',
    'incomplete',
  ]),
  reason: z.string(),
  /** Null for an attempt that gave no numbers. */
  measured: z
    .object({
      withSkill: share,
      withoutSkill: share,
      gain: z.object({ mean: difference, low: z.number(), high: z.number() }),
      cases: z.int(),
      runs: z.int(),
      /** Cases that could not run, for example because there was no sandbox. */
      leftOut: z.int().optional(),
      /** A hash of the cases' names and checks. */
      suite: z.string().optional(),
      card: z.object({ score: z.number(), label: z.string(), costRatio: z.number() }).nullable(),
    })
    .nullable(),
});
export type StoredBenchmark = z.infer<typeof storedBenchmarkSchema>;

/** One model's benchmark of one version of a skill against no skill. The subject is the skill's path. */
export const BENCHMARKS: EntryKind<StoredBenchmark> = { name: 'benchmarks', version: 1, schema: storedBenchmarkSchema };

export function storedBenchmark(
  contentHash: string,
  setup: StoredBenchmark['setup'],
  result: ModelResult,
): StoredBenchmark {
  const { model, verdict, reason } = result;
  const measured = isMeasured(result)
    ? {
        withSkill: result.candidate.passRate.mean,
        withoutSkill: result.baseline.passRate.mean,
        gain: result.delta,
        cases: result.cases.length,
        runs: result.candidate.runs,
        leftOut: result.notRun.length,
        suite: hashOf(
          JSON.stringify(result.cases.map(({ name, checks }) => [name, checks.map(({ text }) => text)])),
          16,
        ),
        card: result.card,
      }
    : null;
  return { contentHash, model, setup, verdict, reason, measured };
}

/** Equal for results that may be compared. */
export function conditionsOf({ model, setup }: Pick<StoredBenchmark, 'model' | 'setup'>): string {
  return JSON.stringify([model, setup.agent, setup.judge]);
}

export function pastBenchmark({ recordedAt, data }: HistoryEntry<StoredBenchmark>): PastBenchmark | null {
  const { model, setup, verdict, measured } = data;
  if (!measured) return null;
  const { withSkill, withoutSkill, gain, cases, runs, leftOut = 0, card } = measured;
  return { date: recordedAt, model, ...setup, verdict, withSkill, withoutSkill, gain, cases, runs, leftOut, card };
}

export function hadTooFewRuns({ verdict, measured }: StoredBenchmark): boolean {
  return verdict === 'inconclusive' && (measured?.runs ?? 0) < MIN_PAIRS;
}

export interface BenchmarkLookup {
  /** Each model's newest measured result for this content, at any path. Results with enough runs are preferred. */
  forContent(contentHash: string): HistoryEntry<StoredBenchmark>[];
  readonly damaged: readonly DamagedEntry[];
}

export async function lookUpBenchmarks(history: History): Promise<BenchmarkLookup> {
  const { entries, damaged } = await readEntries(history, BENCHMARKS);
  const measured = entries.filter(({ data }) => data.measured !== null);
  const byContent = groupBy(measured, ({ data }) => data.contentHash);
  return {
    forContent: (hash) =>
      [...groupBy(byContent.get(hash) ?? [], ({ data }) => data.model).values()].flatMap(
        (results) => results.findLast(({ data }) => !hadTooFewRuns(data)) ?? results.slice(-1),
      ),
    damaged,
  };
}
