// Sets up models from the environment and the flags, for the commands that use one.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { UsageError } from '../common/errors.js';
import { interruptible } from '../common/interruption.js';
import { requireWritable } from '../common/ownership.js';
import { code, truncate, visible } from '../common/text.js';
import type { Config } from '../config/schema.js';
import type { BenchmarkSettings } from '../features/benchmark/settings.js';
import { withDrafting } from '../features/drafts/settings.js';
import { evaluateReview, type EvaluationName, type EvaluationRequest, requireModels } from '../features/evaluations.js';
import { openModelRuntime, type ProgressWriter, type RuntimeSetup } from '../model/runtime.js';
import { type Endpoint, noModelError } from '../model/settings.js';
import type { DryRun } from '../report/dry-run.js';
import { requirePolicy } from '../report/notices.js';
import type { Review } from '../review/review.js';
import type { BenchOptions } from './options.js';
import { tell, write } from './output.js';

const ERASE_LINE = '\r\u001B[2K';
const NO_ENDPOINT = { reason: 'Neither `OPENAI_API_KEY` nor `OPENAI_BASE_URL` is set.' };

/** Runs evaluations on the endpoint from the environment. The first Ctrl-C stops them and keeps the results so far. */
export async function evaluateLocally(
  review: Review<Config>,
  options: BenchOptions,
  { names, out }: Pick<EvaluationRequest, 'names' | 'out'>,
): Promise<Review<Config>> {
  requirePolicy(review.report.notices);
  const settings = withOptions(review.config.benchmark, options);
  const config = { ...review.config, benchmark: settings };
  requireModels(names, config, '`--model`');
  if (out !== null) await requireWritable(out);
  const endpoint = endpointIn(process.env);
  const { report } = await interruptible((signal) => {
    const access = endpoint ? () => openModelRuntime(runtimeSetup(settings, options), signal) : NO_ENDPOINT;
    return evaluateReview({ ...review, config }, { names, out, access, onMalformed: 'throw' });
  });
  return { ...review, report };
}

/** The benchmark, with drafting if the flags or the config ask for it. */
export function benchmarkNames(review: Review<Config>, { draft }: BenchOptions): EvaluationName[] {
  return withDrafting(review, draft).benchmark.draft === false ? ['benchmark'] : ['benchmark', 'draft'];
}

/** Plans a benchmark with the flags applied. It reads the cache for what earlier runs took, and never makes one. */
export async function dryRunLocally(review: Review<Config>, options: BenchOptions): Promise<DryRun> {
  requirePolicy(review.report.notices);
  const { benchmark } = withDrafting(review, options.draft);
  const config = { ...review.config, benchmark: withOptions(benchmark, options) };
  const folder = cacheFolderOf(options);
  const dryRun = benchmark.draft
    ? (await import('../features/drafts/index.js')).dryRunWithDrafts
    : (await import('../features/benchmark/index.js')).dryRun;
  return dryRun({ ...review, config }, folder !== null && existsSync(folder) ? folder : null);
}

/** Throws a `UsageError` if no endpoint is set. */
export function runtimeSetup(settings: BenchmarkSettings, options: Pick<BenchOptions, 'cache'>): RuntimeSetup {
  return { endpoint: requireEndpoint(), settings, cacheFolder: cacheFolderOf(options), progress: progressWriter() };
}

export function requireEndpoint(): Endpoint {
  const endpoint = endpointIn(process.env);
  if (endpoint) return endpoint;
  throw new UsageError(`Set ${code('OPENAI_API_KEY')}, or ${code('OPENAI_BASE_URL')} for a local server.`);
}

/** The model from `--model`, or else the first one in the config. */
export function requireModel(named: string | undefined, settings: BenchmarkSettings): string {
  const model = named ?? settings.models[0];
  if (model === undefined) throw noModelError('`--model`');
  return model;
}

/** Null if neither is set. Either is enough: OpenAI needs no address, and a local server needs no key. */
export function endpointIn({ OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: apiKey }: NodeJS.ProcessEnv): Endpoint | null {
  return baseUrl || apiKey ? { baseUrl: baseUrl || undefined, apiKey: apiKey || undefined } : null;
}

export function withOptions(settings: BenchmarkSettings, options: BenchOptions): BenchmarkSettings {
  return {
    ...settings,
    models: [...(options.model ?? settings.models)],
    'judge-model': options.judgeModel ?? settings['judge-model'],
    agentCli: options.agent,
    rounds: options.rounds ?? settings.rounds,
    'three-arms': options.threeArms ?? settings['three-arms'],
    concurrency: options.concurrency ?? settings.concurrency,
    budget: { ...settings.budget, tokens: options.maxTokens ?? settings.budget.tokens },
  };
}

/** The default is outside the repository, so that a branch cannot plant results. Null for `--no-cache`. */
function cacheFolderOf({ cache }: Pick<BenchOptions, 'cache'>): string | null {
  if (cache === false) return null;
  return cache ?? path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'skilldelta', 'runs');
}

function progressWriter(): ProgressWriter {
  const { stderr } = process;
  if (!stderr.isTTY) return { say: tell };
  return {
    say(message) {
      write('stderr', ERASE_LINE);
      tell(message);
    },
    // A line that wraps cannot be erased.
    status: (message) => write('stderr', ERASE_LINE + truncate(visible(message), Math.max(20, stderr.columns - 1))),
  };
}
