import { signedPoints } from '../../common/figures.js';
import { code, listOf } from '../../common/text.js';
import { isMeasured, notMeasured } from '../../report/benchmark.js';
import type { Benchmark, ModelResult, Note } from '../../report/benchmark.js';

/** A skill's verdict is the first of these that any model gave, so that good news never hides bad news or doubt. */
const PRECEDENCE: readonly Benchmark['verdict'][] = [
  'regressed',
  'incomplete',
  'inconclusive',
  'improved',
  'no-large-change',
  'dependency-gated',
  'skipped',
];

/** A skill's benchmark, from each model's result. `remarks` are about the set-up, such as a model judging itself. */
export function combine(models: readonly ModelResult[], remarks: readonly string[] = []): Benchmark {
  const [leading] = models.toSorted((a, b) => PRECEDENCE.indexOf(a.verdict) - PRECEDENCE.indexOf(b.verdict));
  if (!leading) return notMeasured('skipped', 'No model was given.');
  return {
    verdict: leading.verdict,
    reason: models.length > 1 ? `On ${code(leading.model)}: ${leading.reason}` : leading.reason,
    models: [...models],
    notes: [...disagreement(models), ...remarks.map((message): Note => ({ kind: 'set-up', message }))],
  };
}

/** Verdicts can differ by luck alone, on either side of a limit. Models disagree when their intervals do not meet. */
function disagreement(models: readonly ModelResult[]): Note[] {
  const measured = models.filter(isMeasured);
  if (!measured.some((a) => measured.some((b) => a.delta.low > b.delta.high))) return [];
  const deltas = measured.map(({ model, delta }) => `${signedPoints(delta.mean)} points on ${code(model)}`);
  return [{ kind: 'models-disagree', message: `The models disagree: ${listOf(deltas)}.` }];
}
