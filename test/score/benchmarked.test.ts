import { combine } from '../../src/harness/stats/summarise.js';
import { withMeasurements } from '../../src/score/rubric/benchmarked.js';
import { withAssessments } from '../../src/score/rubric/rubric-score.js';
import { designOf, isCandidate, measure, NEW_SKILL, play, steady } from '../support/benchmarks.js';
import { criterionOf } from '../support/model-judge.js';
import { review, skillAt } from '../support/review.js';

const [changed] = (await review(skillAt('demo'), skillAt('demo', { extra: 'Be brief.' }))).skills;
const scored = (...models) => withMeasurements({ ...changed, benchmark: combine(models) });
const judged = (id, score, base = null) => ({ id, source: 'judged', score, base, evidence: '' });

test('a regression lowers correctness and the delta, and leaves what the gate reads', () => {
  const skill = scored(measure(designOf(5), steady(1, 4)));
  expect(criterionOf(skill, 'correctness')).toMatchObject({ source: 'benchmarked', score: 0, base: 4 });
  expect(skill.scores.rubric).toMatchObject({
    delta: -20,
    causes: [{ points: -20, text: '`Correctness` went from 4 to 0 of 4 in runs with a model' }],
    withoutModels: { head: changed.scores.rubric.head, delta: 0 },
  });
  expect(criterionOf(skill, 'execution-efficiency').source).toBe('unscored');
});

test('too few runs score nothing', () => {
  expect(scored(measure(designOf(1, { ...NEW_SKILL, rounds: 2 }), steady(4, 0))).scores).toEqual(changed.scores);
});

test('a different level by chance is not a change', () => {
  const unlucky = ({ caseId, round }, arm) => (isCandidate(arm) && caseId === 'c0' && round === 1 ? 2 : 3);
  const result = measure(designOf(5), unlucky);
  expect([result.verdict, result.baseline.passRate.mean]).toEqual(['no-large-change', 0.75]);
  expect(criterionOf(scored(result), 'correctness')).toMatchObject({ score: 2, base: 2 });
});

test('the worst model counts, and one with no result leaves no score', () => {
  const [good, poor] = [4, 2].map((passes) => measure(designOf(5, NEW_SKILL), steady(passes, 0), `passes-${passes}`));
  expect(criterionOf(scored(good, poor), 'correctness')).toMatchObject({ score: 1, base: null });
  const unfinished = { model: 'down', verdict: 'incomplete', reason: 'An outage.' };
  expect(scored(good, unfinished).scores).toEqual(changed.scores);
});

test.each([
  [1.5, 0, 4],
  [2, 0, 3],
  [3, 0, 2],
  [3, 4, 1],
  [5, 0, 0],
])('%d times the cost, where no skill passes %d of 4, is an efficiency of %d', (ratio, without, score) => {
  const design = designOf(5, NEW_SKILL);
  const costly = (run) => (isCandidate(run.arm) ? { ...run, seconds: 2 * ratio, tokens: 1000 * ratio } : run);
  const result = measure(design, play(design, steady(4, without)).map(costly));
  expect(criterionOf(scored(result), 'execution-efficiency').score).toBe(score);
});

test('a judge overrules no measurement, and moves no delta', () => {
  expect(withAssessments(changed, [judged('token-cost', 0)])).toEqual(changed);
  const { head, base, delta } = withAssessments(changed, [judged('correctness', 0, 4)]).scores.rubric;
  expect([head < base, delta]).toEqual([true, 0]);
});
