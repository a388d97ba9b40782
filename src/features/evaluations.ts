// The list of evaluations, and the loops over it that the Action, the CLI and shards share.
import type { z } from 'zod';
import { judgeModelOf } from '../harness/settings.js';
import type { ModelRuntime } from '../model/runtime.js';
import { noModelError } from '../model/settings.js';
import type { Review } from '../review/review.js';
import type { DueSkill } from '../review/touched.js';
import { withMeasurements } from '../score/rubric/benchmarked.js';
import { type BenchmarkConfig, benchmarkSettings } from './benchmark/settings.js';
import { draftSettings, withDrafting } from './drafts/settings.js';
import type { Evaluation, EvaluationOptions, EvaluationSettings, NoEndpoint, Scope, Workload } from './evaluation.js';
import { judgeSettings } from './judge/settings.js';
import { triggersSettings } from './triggers/settings.js';

/**
 * Each name is also an input of the Action, and a section of the config if it has a `schema`. They run in this order
 * within one budget, so the benchmark, which the gate rests on, comes first.
 */
const LIST = {
  benchmark: { ...benchmarkSettings, load: () => import('./benchmark/index.js') },
  draft: { ...draftSettings, load: () => import('./drafts/index.js') },
  triggers: { ...triggersSettings, load: () => import('./triggers/index.js') },
  judge: { ...judgeSettings, load: () => import('./judge/index.js') },
};

export type EvaluationName = keyof typeof LIST;
type SchemaOf<Name extends EvaluationName> = (typeof LIST)[Name] extends { schema: infer Schema } ? Schema : never;
type Schemas = { [Name in EvaluationName as [SchemaOf<Name>] extends [never] ? never : Name]: SchemaOf<Name> };
type EvaluationsConfig = BenchmarkConfig & z.infer<z.ZodObject<Schemas>>;

interface ListedEvaluation extends EvaluationSettings<EvaluationsConfig> {
  load(): Promise<{ evaluation: Evaluation<EvaluationsConfig> }>;
}

export const EVALUATIONS: Readonly<Record<EvaluationName, ListedEvaluation>> = LIST;
export const EVALUATION_NAMES = Object.keys(LIST) as readonly EvaluationName[];
export const EVALUATION_SCHEMAS = Object.fromEntries(
  Object.entries(EVALUATIONS).flatMap(([name, { schema }]) => (schema ? [[name, schema]] : [])),
) as Schemas;

/** Adds the evaluations that these imply. One that is added counts for those after it in the list. */
export function withImplied(
  chosen: readonly string[],
  mayBeImplied: (name: EvaluationName) => boolean = () => true,
): EvaluationName[] {
  const all = new Set(chosen);
  for (const name of EVALUATION_NAMES) {
    if (EVALUATIONS[name].impliedBy?.every((other) => all.has(other)) && mayBeImplied(name)) all.add(name);
  }
  return EVALUATION_NAMES.filter((name) => all.has(name));
}

/** Throws a `UsageError` unless each evaluation has its model. `how` is the flag or the input that names one. */
export function requireModels(names: readonly EvaluationName[], config: EvaluationsConfig, how: string): void {
  if (names.some((name) => modelOf(name, config) === undefined)) throw noModelError(how);
}

export function modelOf(name: EvaluationName, { benchmark }: EvaluationsConfig): string | undefined {
  return EVALUATIONS[name].asks === 'judge' ? judgeModelOf(benchmark) : benchmark.models[0];
}

export interface EvaluationRequest extends EvaluationOptions {
  readonly names: readonly EvaluationName[];
  /** Opens the runtime. It is called at most once, when a model is first needed. */
  readonly access: (() => Promise<ModelRuntime>) | NoEndpoint;
}

/** Runs evaluations one after another on one runtime, and so within one budget. */
export async function evaluateReview<Whole extends EvaluationsConfig>(
  review: Review<Whole>,
  { names, access, out, onMalformed }: EvaluationRequest,
): Promise<Review<Whole>> {
  const config = withDrafting(review, names.includes('draft'));
  let { report } = review;
  let opened: Promise<ModelRuntime> | undefined;
  for (const [index, name] of EVALUATION_NAMES.filter((one) => names.includes(one)).entries()) {
    // Only the first may refuse. A later refusal would throw away results that are already paid for.
    const options = { out, onMalformed: index === 0 ? onMalformed : 'report' } as const;
    const { evaluation } = await EVALUATIONS[name].load();
    const current = { ...review, config, report };
    if (typeof access === 'function') {
      const model = modelOf(name, review.config);
      if (model === undefined) throw new Error(`No model is named for the evaluation ${name}.`);
      report = await evaluation.run(current, { ...options, model, runtime: () => (opened ??= access()) });
    } else {
      report = await evaluation.skip(current, access, options);
    }
  }
  return { ...review, report: opened ? { ...report, skills: report.skills.map(withMeasurements) } : report };
}

/** What these evaluations will ask of a model for one skill. */
export async function workloadsOf(
  names: readonly EvaluationName[],
  skill: DueSkill,
  scope: Scope<EvaluationsConfig>,
): Promise<Workload[]> {
  const applied = { ...scope, config: withDrafting(scope, names.includes('draft')) };
  const workloads: Workload[] = [];
  for (const name of names) {
    const workload = await (await EVALUATIONS[name].load()).evaluation.workload?.(skill, applied);
    if (workload) workloads.push(workload);
  }
  return workloads;
}
