// An evaluation adds to a review a result that needs a model. `evaluations.ts` lists them.
import type { z } from 'zod';
import type { HarnessSettings } from '../harness/settings.js';
import type { ModelRuntime } from '../model/runtime.js';
import type { Report } from '../report/report.js';
import type { Review } from '../review/review.js';
import type { DueSkill } from '../review/touched.js';

/** What every evaluation may read. The flags and inputs are already applied to it. */
export interface ModelConfig {
  readonly benchmark: HarnessSettings;
}

export type Scope<Config> = Pick<Review<Config>, 'head' | 'base' | 'config'>;

/** How an evaluation is set up and turned on. It lives in `settings.ts`, so that a static check loads nothing else. */
export interface EvaluationSettings<Config> {
  /** Its section of the config, if it has one. */
  readonly schema?: z.ZodType;
  /** The model that it asks: the first of `benchmark.models`, or the judge. */
  readonly asks: 'model' | 'judge';
  /** The description of the Action's input that has its name. `npm run bundle` writes it into action.yml. */
  readonly input: string;
  /** The option of `skilldelta check` that turns it on. */
  readonly flag?: { readonly name: string; readonly help: string };
  /** It also runs whenever all of these evaluations do. */
  readonly impliedBy?: readonly string[];
  /** Whether the Action runs it when its input is not given. */
  isEnabled(scope: Scope<Config>): boolean;
}

/** `Config` names the config keys that it reads. */
export interface Evaluation<Config> {
  /** Gives the review's report with the results added. */
  run(review: Review<Config>, request: RunRequest): Promise<Report>;
  /** Is called in place of `run` when no model can be asked. Records the reason on each skill that was due. */
  skip(review: Review<Config>, why: NoEndpoint, options: EvaluationOptions): Promise<Report>;
  /** What a skill will cost, for balancing shards. Leave it out if that is about one request a skill. */
  workload?(skill: DueSkill, scope: Scope<Config>): Promise<Workload | null>;
}

export interface EvaluationOptions {
  /** For a malformed suite or query set: refuse before spending anything, or report it and go on. */
  readonly onMalformed: 'throw' | 'report';
  /** The folder for workspaces. Null writes none. */
  readonly out: string | null;
}

export interface RunRequest extends EvaluationOptions {
  /** The name of the model that the evaluation `asks`. */
  readonly model: string;
  /** Call it only when there is something to ask. In the Action, the first call waits for other runs and the cache. */
  runtime(): Promise<ModelRuntime>;
}

/** Why no model is asked. */
export interface NoEndpoint {
  /** A short sentence. */
  readonly reason: string;
  /** True where that is intended, as in a merge queue. Then even a required benchmark is only skipped. */
  readonly isIntended?: boolean;
}

export interface Workload {
  /** The cost, as a number of benchmark cases. */
  readonly cases: number;
  /** Skills with the same key share one run, so they must stay in one shard. */
  readonly key?: string;
}
