import { digestOf } from '../../../common/digest.js';
import { UsageError } from '../../../common/errors.js';
import { code, compareText } from '../../../common/text.js';
import { foldQuery, type Query, type QuerySet, requireBothLabels } from '../../triggers/index.js';

const HELD_OUT_SHARE = 0.4;
/** Three for training and two to hold out. */
const MIN_QUERIES_PER_LABEL = 5;
const MIN_HELD_OUT_PER_LABEL = 2;

export interface QuerySplit {
  readonly train: readonly Query[];
  readonly heldOut: readonly Query[];
}

/**
 * Splits each label 60/40. The split depends on the seed and the text of the queries, not on their order. `shown` is
 * the other text that the rewriter reads. A query that is quoted there, or inside another query, goes to training.
 * Throws a `UsageError` for a set that cannot be split.
 */
export function splitQueries(set: QuerySet, seed: number, shown: readonly string[]): QuerySplit {
  requireBothLabels(set);
  const texts = [...shown, ...set.queries.map(({ query }) => query)].map(foldQuery);
  const isUnseen = ({ query }: Query): boolean => {
    const folded = foldQuery(query);
    return texts.filter((text) => text.includes(folded)).length === 1;
  };
  const heldOut = [true, false].flatMap((label) => {
    const all = set.queries.filter(({ shouldTrigger }) => shouldTrigger === label);
    const kind = `queries with ${code(`"should_trigger": ${String(label)}`)}`;
    if (all.length < MIN_QUERIES_PER_LABEL) {
      throw new UsageError(
        `${code(set.file)} is too small to split: it needs at least ${MIN_QUERIES_PER_LABEL} ${kind}, and has ${all.length}.`,
      );
    }
    const unseen = all.filter(isUnseen).map((query) => ({ query, sortKey: digestOf([seed, foldQuery(query.query)]) }));
    if (unseen.length < MIN_HELD_OUT_PER_LABEL) {
      throw new UsageError(
        `${code(set.file)} cannot be split: the skill, a sibling or another query quotes nearly all its ${kind}, ` +
          'so they cannot be held out. Add some in other words.',
      );
    }
    unseen.sort((a, b) => compareText(a.sortKey, b.sortKey));
    return unseen.slice(0, Math.round(all.length * HELD_OUT_SHARE)).map(({ query }) => query);
  });
  return { train: set.queries.filter((query) => !heldOut.includes(query)), heldOut };
}
