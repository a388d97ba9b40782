import { digestOf } from '../../../common/digest.js';
import { UsageError } from '../../../common/errors.js';
import { code, compareText } from '../../../common/text.js';
import { foldQuery, type Query, type QuerySet, requireBothLabels } from '../../triggers/index.js';

const HELD_OUT_SHARE = 0.4;
/** Three to train on and two to hold out. */
const FEWEST_OF_A_LABEL = 5;
const FEWEST_HELD_OUT = 2;

export interface Split {
  readonly train: readonly Query[];
  readonly heldOut: readonly Query[];
}

/**
 * Splits each label 60/40. The seed and the queries' text decide, and their order does not. `shown` is what else the
 * rewriter reads: a query that is quoted there, or inside another query, is no secret and goes to training.
 * Throws a `UsageError` for a set that cannot be split.
 */
export function splitQueries(set: QuerySet, seed: number, shown: readonly string[]): Split {
  requireBothLabels(set);
  const texts = [...shown, ...set.queries.map(({ query }) => query)].map(foldQuery);
  const isSecret = ({ query }: Query): boolean => {
    const folded = foldQuery(query);
    return texts.filter((text) => text.includes(folded)).length === 1;
  };
  const heldOut = [true, false].flatMap((label) => {
    const all = set.queries.filter(({ shouldTrigger }) => shouldTrigger === label);
    const kind = `queries with ${code(`"should_trigger": ${String(label)}`)}`;
    if (all.length < FEWEST_OF_A_LABEL) {
      throw new UsageError(
        `${code(set.file)} is too small to split: it needs at least ${FEWEST_OF_A_LABEL} ${kind}, and has ${all.length}.`,
      );
    }
    const secrets = all.filter(isSecret).map((query) => ({ query, lot: digestOf([seed, foldQuery(query.query)]) }));
    if (secrets.length < FEWEST_HELD_OUT) {
      throw new UsageError(
        `${code(set.file)} cannot be split: the skill, a sibling or another query quotes nearly all its ${kind}, ` +
          'so they cannot be held out. Add some in other words.',
      );
    }
    secrets.sort((a, b) => compareText(a.lot, b.lot));
    return secrets.slice(0, Math.round(all.length * HELD_OUT_SHARE)).map(({ query }) => query);
  });
  return { train: set.queries.filter((query) => !heldOut.includes(query)), heldOut };
}
