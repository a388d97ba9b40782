import { setSecret } from '@actions/core';
import { code } from '../common/text.js';
import type { BenchmarkSettings } from '../features/benchmark/settings.js';
import { AGENT_CLIS } from '../harness/agent/settings.js';
import { type ModelRuntime, withModelRuntime } from '../model/runtime.js';
import type { Endpoint } from '../model/settings.js';
import { hasForkCode } from './event.js';
import { readChoice, readText } from './inputs.js';
import type { Job } from './job.js';
import { log } from './log.js';

const NO_KEY = `The input ${code('api-key')} is empty.`;
const ADD_KEY = `The shipped workflow takes it from the repository's secret ${code('OPENAI_API_KEY')}.`;
const NO_AGENT = "An agent CLI holds the key while it runs a skill, so it is never given a fork's code.";

export interface ModelInputs {
  /** Null where no model may be asked. */
  readonly endpoint: Endpoint | null;
  /** What to say if there is no endpoint. */
  readonly whyNone: string;
  /** The same with what to do, for where a model was asked for in so many words. */
  readonly complaint: string;
  /** Config's, with the inputs `model`, `judge-model` and `agent` in place of its own. `models` may be empty. */
  readonly settings: BenchmarkSettings;
}

/** Reads the inputs that say which models to ask, and where. The runner is told to mask the key. */
export function readModelInputs({ event }: Job, configured: BenchmarkSettings): ModelInputs {
  const apiKey = readText('api-key');
  if (apiKey !== null) setSecret(apiKey);
  const models = (readText('model') ?? '')
    .split(/[\n,]/)
    // A block of text is often written as if it were a YAML list.
    .map((entry) => entry.trim().replace(/^- +/, ''))
    .filter((entry) => entry !== '');
  const agentCli = readChoice('agent', AGENT_CLIS) ?? undefined;
  const isRefused = agentCli !== undefined && hasForkCode(event);
  return {
    endpoint: apiKey === null || isRefused ? null : { apiKey, baseUrl: readText('base-url') ?? undefined },
    whyNone: isRefused ? NO_AGENT : NO_KEY,
    complaint: isRefused ? NO_AGENT : `${NO_KEY} ${ADD_KEY}`,
    settings: {
      ...configured,
      models: models.length > 0 ? models : configured.models,
      'judge-model': readText('judge-model') ?? configured['judge-model'],
      agentCli,
    },
  };
}

/** For work whose answers no other job may reuse, so there is no cache. */
export function withUncachedRuntime<Result>(
  endpoint: Endpoint,
  settings: BenchmarkSettings,
  work: (runtime: ModelRuntime) => Promise<Result>,
): Promise<Result> {
  return withModelRuntime({ endpoint, settings, cacheFolder: null, progress: { say: log.info } }, work);
}
