import { UsageError } from '../common/errors.js';
import type { BenchmarkSettings } from '../harness/settings.js';
import { code } from '../common/text.js';
import { createModelClient } from '../model/client.js';
import type { Endpoint } from '../model/settings.js';
import { type Benchmark, dueButSkipped, notMeasured } from '../report/benchmark.js';
import type { SkillReport } from '../report/report.js';
import { withMeasurements } from '../score/rubric/benchmarked.js';
import { narrator, type ProgressWriter } from './benchmark/progress.js';
import { benchmarkReview, type Connection } from './benchmark/evaluation.js';
import { judgeReview, withoutJudge } from './judge/evaluation.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import { triggerReview, withoutTriggers } from './triggers/evaluation.js';

/** Why no model is asked. */
export interface NoEndpoint {
  /** A short sentence. */
  readonly absent: string;
  /** True where that is as it should be, so that even a required benchmark is merely skipped. */
  readonly byDesign?: boolean;
}

export interface EvaluationRequest {
  readonly parts: { readonly benchmark: boolean; readonly judge: boolean; readonly triggers: boolean };
  /** Benchmarks these skills alone. The others keep the result that they have. */
  readonly only?: (skill: SkillReport) => boolean;
  /** Config's, with what the command line or the Action's inputs override. */
  readonly settings: BenchmarkSettings;
  readonly endpoint: Endpoint | NoEndpoint;
  /** `throw` refuses a malformed suite. `note` reports it, and goes on with the base's cases and the other skills. */
  readonly malformedSuite: 'throw' | 'note';
  /** Null writes no workspaces. */
  readonly out: string | null;
  /** Gives the cache's folder, or null for none. It is called at most once, when a model is first needed. */
  cacheFolder(): Promise<string | null>;
  readonly progress: ProgressWriter;
  readonly signal?: AbortSignal;
}

/** Adds to a review all that needs a model, within one budget. The benchmark goes first, since the gate rests on it. */
export async function evaluateReview(review: Review<Config>, request: EvaluationRequest): Promise<Review<Config>> {
  const { parts, settings, endpoint, progress, signal } = request;
  const benchmarking = { ...request, onProgress: narrator(progress) };
  if ('absent' in endpoint) {
    const access = { withheld: withheldBenchmark(settings, endpoint) };
    const skipped = parts.benchmark ? await benchmarkReview(review, { ...benchmarking, access }) : review;
    const { absent, byDesign = false } = endpoint;
    const untested = parts.triggers && !byDesign ? await withoutTriggers(skipped, settings.models[0], absent) : skipped;
    return parts.judge ? withoutJudge(untested, absent, { isGap: !byDesign }) : untested;
  }

  let connection: Promise<Connection> | undefined;
  const connect = (): Promise<Connection> => (connection ??= openConnection(endpoint, request));
  let result = parts.benchmark ? await benchmarkReview(review, { ...benchmarking, access: { connect } }) : review;
  if (!review.report.skills.some(({ contentHash }) => contentHash !== null)) return result;

  const shared = { baseUrl: endpoint.baseUrl, say: progress.say, signal };
  if (parts.triggers) {
    result = await triggerReview(result, { ...(await connect()), ...shared, model: named(settings.models[0]) });
  }
  if (parts.judge) {
    const model = named(settings['judge-model'] ?? settings.models[0]);
    result = await judgeReview(result, { ...(await connect()), ...shared, model, settings });
  }
  return { ...result, report: { ...result.report, skills: result.report.skills.map(withMeasurements) } };
}

/** Whether the settings name the models that these parts need. */
export function hasModelsFor(parts: EvaluationRequest['parts'], settings: BenchmarkSettings): boolean {
  return settings.models.length > 0 || (!parts.benchmark && !parts.triggers && settings['judge-model'] !== undefined);
}

function named(model: string | undefined): string {
  if (model !== undefined) return model;
  throw new UsageError(`Name a model, or set ${code('benchmark.models')} in the config.`);
}

async function openConnection(endpoint: Endpoint, request: EvaluationRequest): Promise<Connection> {
  const cacheFolder = await request.cacheFolder();
  const client = await createModelClient(endpoint, request.settings, { signal: request.signal });
  return { endpoint, client, cacheFolder };
}

/** A gate that requires a benchmark must not pass a change merely because it came without a key. */
function withheldBenchmark({ required }: BenchmarkSettings, { absent, byDesign }: NoEndpoint): Benchmark {
  if (byDesign) return notMeasured('skipped', absent);
  return required ? notMeasured('incomplete', absent) : dueButSkipped(absent);
}
