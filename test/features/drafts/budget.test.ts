import fc from 'fast-check';
import {
  batchesForEdits,
  EDIT_ROUNDS,
  MAX_RUNS,
  runsForQueries,
  runsForTest,
} from '../../../src/features/drafts/design.js';

test('however much of its share each step takes, a skill gets at most 100 runs', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const steps = fc.record({
    screening: fc.nat(10),
    test: share,
    edits: share,
    hasEdits: fc.boolean(),
    hasQueries: fc.boolean(),
  });
  const property = fc.property(steps, ({ screening, test, edits, hasEdits, hasQueries }) => {
    let used = screening + Math.round(test * runsForTest(screening, { hasEdits, hasQueries }));
    if (hasEdits) used += Math.round(edits * batchesForEdits(used, hasQueries)) * 2 * EDIT_ROUNDS;
    if (hasQueries) used += runsForQueries(used);
    expect(used).toBeLessThanOrEqual(MAX_RUNS);
  });
  fc.assert(property, { seed: 15, numRuns: 2000 });
});
