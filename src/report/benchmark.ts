import { z } from 'zod';
import { sum } from '../common/collections.js';
import { code, listOf, plural } from '../common/text.js';
import { type Gap, gapsOf, gapsSchema, shareSchema as share } from './evaluation.js';

export const ARMS = ['new_skill', 'with_skill', 'old_skill', 'without_skill'] as const;
const armSchema = z.enum(ARMS);
export type Arm = z.infer<typeof armSchema>;

const measuredVerdictSchema = z.enum(['improved', 'regressed', 'no-large-change', 'inconclusive']);
export type MeasuredVerdict = z.infer<typeof measuredVerdictSchema>;

const unmeasuredVerdictSchema = z.enum(['dependency-gated', 'skipped', 'incomplete']);
export type UnmeasuredVerdict = z.infer<typeof unmeasuredVerdictSchema>;

const reason = z.string().describe('Why it has this verdict. Plain text, in which a pair of backticks marks code.');

const spreadSchema = z.object({ mean: z.number(), stddev: z.number(), min: z.number(), max: z.number() });
export type Spread = z.infer<typeof spreadSchema>;

const armResultSchema = z.object({
  arm: armSchema,
  runs: z.int(),
  passRate: spreadSchema.describe('From 0 to 1. Each case counts equally in the mean.'),
  seconds: spreadSchema.nullable(),
  tokens: spreadSchema.nullable().describe('Null unless the endpoint counted them for every run.'),
  k: z.int(),
  passAtK: share.describe('The chance that at least one of k runs of a case passes every check.'),
  passAllK: share.describe('pass^k: the chance that all of k runs of a case pass every check.'),
  skillLoads: z
    .int()
    .optional()
    .describe('In how many runs an agent CLI chose to load the skill, where it shows that.'),
});
export type ArmResult = z.infer<typeof armResultSchema>;

const deltaSchema = z
  .object({ mean: z.number(), low: z.number(), high: z.number() })
  .describe("The candidate's pass rate minus the baseline's, from -1 to 1, with its 90% interval.");
export type PassRateDelta = z.infer<typeof deltaSchema>;

const caseArmSchema = z.object({ passRate: share, scores: z.array(share).describe('One for each run.') });

const caseResultSchema = z.object({
  id: z.string(),
  name: z.string(),
  change: z.enum(['added', 'edited']).nullable().describe('What the change under review did to this case.'),
  candidate: caseArmSchema,
  baseline: caseArmSchema,
  delta: z.number(),
  checks: z.array(z.object({ text: z.string(), candidate: share, baseline: share })).describe('Pass rates.'),
});
export type CaseResult = z.infer<typeof caseResultSchema>;

const noteSchema = z.object({
  kind: z.enum(['always-passes', 'never-passes', 'high-variance', 'overhead', 'coverage', 'models-disagree', 'set-up']),
  message: z.string(),
});
export type BenchmarkNote = z.infer<typeof noteSchema>;

const cardScoreSchema = z.object({
  score: z.number().min(0).max(10),
  label: z.enum(['Recommended', 'Conditional', 'Marginal', 'Not Recommended']),
  quality: z.number().describe('Out of 5.'),
  gain: z.number().describe('Out of 3.'),
  efficiency: z.number().describe('Out of 2.'),
  costRatio: z.number().describe('Against no skill: the geometric mean of the token and time ratios that are known.'),
  heldBack: z.string().nullable().describe('Why the label is lower than the score alone would give.'),
});
export type CardScore = z.infer<typeof cardScoreSchema>;

const notRunSchema = z.array(z.object({ name: z.string(), reason: z.string() }));

const unsupportedSchema = z
  .array(z.object({ type: z.string(), count: z.int() }))
  .describe("The suite's checks that are not understood, by type. They are never graded.");
export type UnsupportedChecks = z.infer<typeof unsupportedSchema>;

const measuredSchema = z.object({
  model: z.string(),
  verdict: measuredVerdictSchema,
  reason,
  rounds: z.int(),
  stoppedEarly: z.boolean(),
  candidate: armResultSchema,
  baseline: armResultSchema,
  noSkill: armResultSchema.nullable().describe('The third arm, where two versions and no skill all ran.'),
  delta: deltaSchema,
  pValue: share.describe('Exact and one-sided, in the direction of the delta.'),
  pLimit: share.describe('What the p-value had to reach at the last test.'),
  comparisons: z.int().describe('How many pairs of a skill and a model shared the 5% error rate.'),
  recheck: z
    .object({
      caseId: z.string(),
      check: z.string().optional().describe('With drafted cases: the one check of the case that is tested.'),
      runs: z.int(),
      delta: z.number(),
      pValue: share,
      confirmed: z.boolean(),
    })
    .nullable()
    .describe('The fresh runs of a case that fell by 60 points or more, or of a drafted check that fell by 50.'),
  moreRounds: z.int().nullable().describe('For `inconclusive`: about how many more rounds would settle it.'),
  inDoubt: z
    .boolean()
    .optional()
    .describe('It is `inconclusive` because one drafted check fell, and fresh runs did not settle that.'),
  coverage: z.object({ graded: z.int(), attempted: z.int() }).describe('In pairs of runs. An error drops its pair.'),
  cases: z.array(caseResultSchema).describe('The cases that the verdict is based on.'),
  changedCases: z
    .array(caseResultSchema)
    .describe('Cases that the change adds or edits. They do not affect the verdict.'),
  notRun: notRunSchema,
  unsupported: unsupportedSchema.optional(),
  gaps: gapsSchema,
  notes: z.array(noteSchema),
  strengths: z.array(z.string()),
  weaknesses: z.array(z.string()),
  recommendation: z.string(),
  card: cardScoreSchema.nullable().describe('Null unless a no-skill arm ran often enough, at a known cost.'),
});
export type MeasuredModelResult = z.infer<typeof measuredSchema>;

export const modelResultSchema = z.discriminatedUnion('verdict', [
  measuredSchema,
  z.object({ model: z.string(), verdict: unmeasuredVerdictSchema, reason }),
]);
export type ModelResult = z.infer<typeof modelResultSchema>;

export const benchmarkSchema = z.object({
  verdict: z.enum([...measuredVerdictSchema.options, ...unmeasuredVerdictSchema.options]),
  reason,
  models: z.array(modelResultSchema).describe('Empty where nothing ran.'),
  notes: z.array(noteSchema).describe('Notes that apply to all models.'),
  gaps: gapsSchema,
  notRun: notRunSchema.optional().describe('Where nothing ran: the cases that cannot run. Otherwise see `models`.'),
  unsupported: unsupportedSchema.optional(),
  missing: z
    .array(z.string())
    .optional()
    .describe('The programs, variables, packages and files for lack of which cases did not run.'),
  judgeModel: z.string().optional().describe('Absent if the first model was the judge.'),
  drafted: z.boolean().optional().describe('It rests on cases that a model drafted, and so feeds no score.'),
  blocking: z.boolean().optional().describe('With `drafted`: config lets a regression fail the gate.'),
  malformed: z.boolean().optional().describe('Its suite cannot be read, so the CLI exits with 2.'),
  waived: z
    .boolean()
    .optional()
    .describe("It would fail the gate, and a maintainer's label covers this version of the skill."),
  required: z.boolean().optional().describe('Config fails the gate if it is `incomplete`.'),
  baseCouldRun: z
    .boolean()
    .optional()
    .describe('It is required, and this change made it `dependency-gated`. That fails the gate.'),
});
export type BenchmarkResult = z.infer<typeof benchmarkSchema>;

export function isMeasured(result: ModelResult): result is MeasuredModelResult {
  return 'delta' in result;
}

/** It rests on drafted cases, and config does not let those fail the gate. */
export function isAdvice({ drafted, blocking }: BenchmarkResult): boolean {
  return drafted === true && blocking !== true;
}

/** Whether the result counts against the change, unless a maintainer waives it. */
export function needsWaiver(result: BenchmarkResult): boolean {
  return !isAdvice(result) && (result.verdict === 'regressed' || result.baseCouldRun === true);
}

export function isRequiredAndMissing(result: BenchmarkResult): boolean {
  return !isAdvice(result) && result.verdict === 'incomplete' && result.required === true;
}

/** With fewer graded pairs of runs, no result can be significant, even if one arm wins every pair. */
export const MIN_PAIRS = 4;

/** Such a result shows its pass rates, but gives no score and no advice. */
export function hasTooFewRuns({ verdict, coverage }: Pick<MeasuredModelResult, 'verdict' | 'coverage'>): boolean {
  return verdict === 'inconclusive' && coverage.graded < MIN_PAIRS;
}

/** A benchmark with a reason in place of numbers. Keep the reason short: it goes into a table's cell. */
export function notMeasured(verdict: UnmeasuredVerdict, why: string): BenchmarkResult {
  return { verdict, reason: why, models: [], notes: [] };
}

/** A benchmark that is skipped although it had something to measure. */
export function skippedWithGap(why: string): BenchmarkResult {
  return { ...notMeasured('skipped', why), gaps: [why] };
}

const MAX_CASES_NAMED = 3;
const MAX_TYPES_NAMED = 5;
const MAX_TYPE_LENGTH = 40;

export function countChecks(unsupported: UnsupportedChecks = []): number {
  return sum(unsupported.map(({ count }) => count));
}

/** "It leaves out 3 unsupported checks: `javascript` (2) and `code` (1)." Empty for none. */
export function unsupportedSentences(unsupported: UnsupportedChecks = []): string[] {
  const types = unsupported.map(({ type, count }) => `${code(type, MAX_TYPE_LENGTH)} (${count})`);
  const checks = plural(countChecks(unsupported), 'unsupported check');
  return types.length === 0 ? [] : [`It leaves out ${checks}: ${listOf(types, MAX_TYPES_NAMED)}.`];
}

export function benchmarkGaps({ verdict, reason, models, gaps = [] }: BenchmarkResult): Gap[] {
  if (verdict === 'dependency-gated') return [{ extent: 'not-run', reason }];
  if (verdict === 'incomplete' || verdict === 'skipped') return gapsOf({ status: verdict, reason, gaps });
  const ofModels = models.flatMap((result) => {
    if (!isMeasured(result)) return `It has no result on ${code(result.model)}. ${result.reason}`;
    const names = result.notRun.map(({ name }) => code(name));
    const left = `It leaves out ${plural(names.length, 'case')}: ${listOf(names, MAX_CASES_NAMED)}.`;
    const ofCases = result.notRun.slice(0, 1).map((first) => `${left} ${first.reason}`);
    return [...ofCases, ...unsupportedSentences(result.unsupported), ...(result.gaps ?? [])];
  });
  return gapsOf({ status: verdict, gaps: [...new Set([...ofModels, ...gaps])] });
}

/** Says how a cost ratio was computed, since it combines the ratios of tokens and of time. */
export function costBasis(candidate: ArmResult, other: ArmResult): string {
  const [tokens, time] = (['tokens', 'seconds'] as const).map((measure) => {
    const [ours, theirs] = [candidate[measure]?.mean, other[measure]?.mean];
    return ours && theirs ? Number((ours / theirs).toPrecision(2)) : null;
  });
  if (!tokens) return 'by time alone, as tokens are unknown';
  if (!time) return 'by tokens alone, as time is unknown';
  return `by tokens (×${tokens}) and time (×${time}) together`;
}

/** The card compares with no skill, which may be a third arm. */
export function cardCostBasis({ candidate, baseline, noSkill }: MeasuredModelResult): string {
  return costBasis(candidate, noSkill ?? baseline);
}
