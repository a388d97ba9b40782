// What the commands that ask a model share.
import { homedir } from 'node:os';
import path from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../common/errors.js';
import { interruptible } from '../common/interruption.js';
import { requireWritable } from '../common/ownership.js';
import { code, truncate, visible } from '../common/text.js';
import type { Config } from '../config/schema.js';
import type { BenchmarkSettings } from '../features/benchmark/settings.js';
import { evaluateReview, type EvaluationRequest, requireModels } from '../features/evaluations.js';
import { AGENT_CLIS, type AgentCli } from '../harness/agent/settings.js';
import { ROUNDS } from '../harness/settings.js';
import { openModelRuntime, type ProgressWriter, type RuntimeSetup } from '../model/runtime.js';
import { type Endpoint, noModelError } from '../model/settings.js';
import { requirePolicy } from '../report/notices.js';
import type { Review } from '../review/review.js';
import { parseCount, tell, write } from './output.js';

const ERASE_LINE = '\r\u001B[2K';
const NO_ENDPOINT = { reason: 'Neither `OPENAI_API_KEY` nor `OPENAI_BASE_URL` is set.' };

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

export function oneModelOption(description: string): Option {
  return new Option('-m, --model <name>', description).argParser((name, earlier: string | undefined) => {
    if (earlier !== undefined) throw new InvalidArgumentError('This command takes one model.');
    return parseName(name);
  });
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

/** Evaluates a review on the endpoint that the environment names. The first Ctrl-C stops it with what it has. */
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

/** What a runtime needs, from the environment and the flags. Throws a `UsageError` if no endpoint is set. */
export function runtimeSetup(settings: BenchmarkSettings, options: Pick<BenchOptions, 'cache'>): RuntimeSetup {
  return { endpoint: requireEndpoint(), settings, cacheFolder: cacheFolderOf(options), progress: progressWriter() };
}

export function requireEndpoint(): Endpoint {
  const endpoint = endpointIn(process.env);
  if (endpoint) return endpoint;
  throw new UsageError(`Set ${code('OPENAI_API_KEY')}, or ${code('OPENAI_BASE_URL')} for a local server.`);
}

/** The model that `--model` names, or else the config's first. */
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

/** By default outside the repository, where no branch can bring results of its own. Null for `--no-cache`. */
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
