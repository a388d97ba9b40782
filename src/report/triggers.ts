import { z } from 'zod';
import { gapsSchema, shareSchema as share } from './evaluation.js';

const reason = z.string().describe('Plain text, in which a pair of backticks marks code.');

const queryResultSchema = z.object({
  query: z.string(),
  shouldTrigger: z.boolean(),
  runs: z.int().describe('The runs that gave an answer. Runs that ended in an error are not counted.'),
  loads: z.int().describe('The runs in which the skill was loaded, on any tool call.'),
  fired: z.boolean().nullable().describe('It was loaded in at least half of the runs. Null if none gave an answer.'),
  takenBy: z.string().nullable().describe('Where it did not fire: the skill that was most often loaded in its place.'),
});
export type QueryResult = z.infer<typeof queryResultSchema>;

const triggerFiguresSchema = z.object({
  precision: share.nullable().describe('Of the queries that fired, the share that should have. Null if none fired.'),
  recall: share.describe('Of the queries that should fire, the share that did.'),
  queries: z.array(queryResultSchema),
});
export type TriggerFigures = z.infer<typeof triggerFiguresSchema>;

const triggerChangeSchema = z.object({
  verdict: z
    .enum(['better', 'worse', 'mixed', 'no-clear-change'])
    .describe('`mixed` is better overall, but fresh runs confirm that one query is lost.'),
  pValue: z.number().describe('Exact and one-sided. Where one lost query makes it `worse`, that of its fresh runs.'),
});
/** Whether the head gets more of a group of queries right than the base, by more than chance explains. */
export type TriggerChange = z.infer<typeof triggerChangeSchema>;

const siblingResultSchema = z.object({
  name: z.string(),
  path: z.string(),
  recall: z.object({ base: share, head: share }).describe('On its own query set.'),
  shift: triggerChangeSchema,
  lost: z.array(queryResultSchema).describe('Its queries that fire only on the base. Empty if that may be chance.'),
});
export type SiblingResult = z.infer<typeof siblingResultSchema>;

const common = {
  model: z.string(),
  file: z.string().nullable().describe("The skill's query set. Null if it has none."),
  listed: z.int().describe('How many siblings the model was shown beside it.'),
  siblings: z.array(siblingResultSchema).describe('With a base: the siblings whose own queries were run.'),
  notes: z.array(reason),
  gaps: gapsSchema,
};

const measuredSchema = z.object({
  status: z.literal('measured'),
  ...triggerFiguresSchema.shape,
  base: triggerFiguresSchema
    .extend({
      recallShift: triggerChangeSchema.describe('On the queries that should fire.'),
      nearMissShift: triggerChangeSchema.describe('On the queries that should not.'),
    })
    .nullable()
    .describe('The same queries with the descriptions of the base. Null without a base, and for a new skill.'),
  ...common,
});
export type MeasuredTriggers = z.infer<typeof measuredSchema>;

export const triggerResultSchema = z.discriminatedUnion('status', [
  measuredSchema,
  z.object({ status: z.enum(['skipped', 'incomplete']), reason, ...common }),
]);
export type TriggerResult = z.infer<typeof triggerResultSchema>;

export function losesQueries({ verdict }: TriggerChange): boolean {
  return verdict === 'worse' || verdict === 'mixed';
}

export function isRight({ fired, shouldTrigger }: QueryResult): boolean {
  return fired === shouldTrigger;
}

export function isWrong({ fired, shouldTrigger }: QueryResult): boolean {
  return fired === !shouldTrigger;
}

/** The results in `now` that are wrong, and were right in `before`. Both lists hold the same queries in one order. */
export function turnedWrong(before: readonly QueryResult[], now: readonly QueryResult[]): QueryResult[] {
  return now.filter((result, index) => isWrong(result) && before[index]?.fired === result.shouldTrigger);
}

export function loadedNoSkill(queries: readonly QueryResult[]): boolean {
  return queries.every(({ loads, takenBy }) => loads === 0 && takenBy === null);
}

/**
 * The harmonic mean of precision and recall, from 0 to 1. Null where nothing was measured, and where the model loaded
 * no skill for any query, since the cause may then be the endpoint or the queries.
 */
export function triggerScore(result: TriggerResult | undefined): number | null {
  if (result?.status !== 'measured') return null;
  const { precision, recall, queries } = result;
  if (loadedNoSkill(queries)) return null;
  return precision === null || recall === 0 ? 0 : (2 * precision * recall) / (precision + recall);
}
