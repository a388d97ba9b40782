// What the commands that ask a model share.
import { homedir } from 'node:os';
import path from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { AGENT_CLIS, type AgentCli } from '../harness/agent/settings.js';
import { type BenchmarkSettings, ROUNDS } from '../harness/settings.js';
import { requireWritable } from '../common/ownership.js';
import { code, truncate, visible } from '../common/text.js';
import { type Endpoint, noModelError } from '../model/settings.js';
import { requirePolicy } from '../report/notices.js';
import type { ProgressWriter } from '../features/benchmark/progress.js';
import type { EvaluationRequest } from '../features/evaluate.js';
import { interruptible } from '../common/interruption.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import { parseCount, tell, write } from './output.js';

const ERASE_LINE = '\r\u001B[2K';

export interface BenchOptions {
  readonly model?: readonly string[];
  readonly judgeModel?: string;
  readonly agent?: AgentCli;
  readonly rounds?: number;
  readonly threeArms?: boolean;
  readonly concurrency?: number;
  readonly maxTokens?: number;
  /** False for `--no-cache`. */
  readonly cache?: string | false;
}

export function addBenchOptions(command: Command): Command {
  const options = [
    new Option('-m, --model <name>', 'the model that runs the cases; repeat it to compare models').argParser(
      (name, earlier: string[] | undefined) => [...(earlier ?? []), parseName(name)],
    ),
    new Option('--judge-model <name>', 'the model that grades (default: the first --model)').argParser(parseName),
    agentOption(),
    new Option('--rounds <count>', 'the most runs of each case in each arm').argParser(parseRounds),
    new Option('--three-arms', 'with --base: also run with no skill, for the card score'),
    new Option('--concurrency <count>', 'the most requests in flight').argParser(parseCount),
    new Option('--max-tokens <count>', 'stop once this many tokens are spent').argParser(parseCount),
    new Option('--cache <folder>', 'keep finished runs there (default: skilldelta in your cache folder)'),
    new Option('--no-cache', 'run everything afresh, and keep nothing'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Benchmark options:'));
  return command;
}

export function agentOption(): Option {
  return new Option('--agent <name>', 'run the cases in this agent CLI, which is given the key').choices(AGENT_CLIS);
}

export function parseName(name: string): string {
  if (name.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return name.trim();
}

function parseRounds(value: string): number {
  const rounds = parseCount(value);
  if (rounds >= ROUNDS.fewest && rounds <= ROUNDS.most) return rounds;
  throw new InvalidArgumentError(`It must be from ${ROUNDS.fewest} to ${ROUNDS.most}.`);
}

/** Benchmarks a review's skills, or `only` some of them. */
export function benchmarkLocally(
  review: Review<Config>,
  options: BenchOptions,
  out: string | null,
  only?: EvaluationRequest['only'],
): Promise<Review<Config>> {
  return evaluateLocally(review, options, { parts: { benchmark: true, judge: false, triggers: false }, out, only });
}

/** Evaluates a review on the endpoint that the environment names. A first Ctrl-C stops it with what it has. */
export async function evaluateLocally(
  review: Review<Config>,
  options: BenchOptions,
  request: Pick<EvaluationRequest, 'parts' | 'out' | 'only'>,
): Promise<Review<Config>> {
  requirePolicy(review.report.notices);
  const settings = withOptions(review.config.benchmark, options);
  const { evaluateReview, hasModelsFor } = await import('../features/evaluate.js');
  if (!hasModelsFor(request.parts, settings)) throw noModelError('`--model`');
  if (request.out !== null) await requireWritable(request.out);
  const absent = `Neither ${code('OPENAI_API_KEY')} nor ${code('OPENAI_BASE_URL')} is set.`;
  return interruptible((signal) =>
    evaluateReview(review, {
      ...request,
      settings,
      endpoint: endpointIn(process.env) ?? { absent },
      malformedSuite: 'throw',
      cacheFolder: () => Promise.resolve(cacheFolderOf(options)),
      progress: progressWriter(),
      signal,
    }),
  );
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

/** By default outside the repository, where no branch can bring results of its own. Null for `--no-cache`. */
export function cacheFolderOf({ cache }: Pick<BenchOptions, 'cache'>): string | null {
  if (cache === false) return null;
  return cache ?? path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'skilldelta', 'runs');
}

export function progressWriter(): ProgressWriter {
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
