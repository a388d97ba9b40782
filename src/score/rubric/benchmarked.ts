// The rubric criteria that a benchmark or a trigger test measures.
import { percent } from '../../common/figures.js';
import { code, plural } from '../../common/text.js';
import { cardCostBasis, hasTooFewRuns, isMeasured, type MeasuredModelResult } from '../../report/benchmark.js';
import type { SkillReport } from '../../report/report.js';
import { type TriggerResult, triggerScore } from '../../report/triggers.js';
import { type CriterionAssessment, withAssessments } from './rubric-score.js';

/** The minimum share, in percent, that earns each level from 1 to 4. */
const MIN_PERCENT = [30, 55, 75, 90];
/** The maximum cost, as a multiple of the cost with no skill, that earns each level from 1 to 4. */
const MAX_COST_RATIO = [4, 3, 2, 1.5];
const OVERHEAD_LEVEL = 1;

/** Scores a skill's rubric again, with its benchmark and its trigger test. Of several models, the worst counts. */
export function withMeasurements(skill: SkillReport): SkillReport {
  // Drafted cases are a model's reading of the skill, and keep only the checks that the base passes.
  const models = skill.benchmark && !skill.benchmark.drafted ? skill.benchmark.models : [];
  // The model that has no result may be the worst.
  const results = models.every(isMeasured) && !models.some(hasTooFewRuns) ? models : [];
  const worst = (assessments: CriterionAssessment[]): CriterionAssessment[] =>
    assessments.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0)).slice(0, 1);
  return withAssessments(skill, [
    ...worst(results.map(correctness)),
    ...worst(results.flatMap(efficiency)),
    ...triggerPrecision(skill.triggers),
  ]);
}

function levelOf(share: number): number {
  return MIN_PERCENT.filter((min) => Math.round(100 * share) >= min).length;
}

function correctness({ model, verdict, candidate, baseline, cases }: MeasuredModelResult): CriterionAssessment {
  const score = levelOf(candidate.passRate.mean);
  // By chance, two equal versions can get different levels. So a change is shown only if the verdict reports one.
  const isChanged = verdict === 'improved' || verdict === 'regressed';
  const isComparable = baseline.arm === 'old_skill' && verdict !== 'inconclusive';
  const before = isChanged ? levelOf(baseline.passRate.mean) : score;
  const share = percent(candidate.passRate.mean);
  const evidence = `On ${code(model)}, it passes ${share} of the checks in ${plural(cases.length, 'case')}.`;
  return { id: 'correctness', source: 'benchmarked', score, base: isComparable ? before : null, evidence };
}

/** A cost says nothing by itself, so this needs an arm with no skill. */
function efficiency(result: MeasuredModelResult): CriterionAssessment[] {
  const { model, card } = result;
  if (!card) return [];
  const ratio = Math.round(card.costRatio * 10) / 10;
  const byCost = MAX_COST_RATIO.filter((max) => ratio <= max).length;
  const isOverhead = card.efficiency === 0 && byCost > OVERHEAD_LEVEL;
  const cost = `a run costs ${ratio.toFixed(1)} times as much as with no skill, ${cardCostBasis(result)}${isOverhead ? ', for no gain' : ''}`;
  const [score, evidence] = [isOverhead ? OVERHEAD_LEVEL : byCost, `On ${code(model)}, ${cost}.`];
  return [{ id: 'execution-efficiency', source: 'benchmarked', score, base: null, evidence }];
}

function triggerPrecision(result: TriggerResult | undefined): CriterionAssessment[] {
  const harmonicMean = triggerScore(result);
  if (result?.status !== 'measured' || harmonicMean === null) return [];
  const { model, precision, recall, queries, base } = result;
  const score = levelOf(harmonicMean);
  const isChanged = [base?.recallShift, base?.nearMissShift].some((shift) => shift?.verdict !== 'no-clear-change');
  const before = base && (isChanged ? triggerScore({ ...result, ...base }) : harmonicMean);
  const figures = `recall is ${percent(recall)}${precision === null ? '' : ` and precision ${percent(precision)}`}`;
  const evidence = `On ${code(model)}, ${figures}, over ${plural(queries.length, 'query', 'queries')}.`;
  return [{ id: 'trigger-precision', source: 'benchmarked', score, base: before && levelOf(before), evidence }];
}
