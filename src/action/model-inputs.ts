import { setSecret } from '@actions/core';
import type { BenchmarkSettings } from '../bench/settings.js';
import { code } from '../common/text.js';
import type { Endpoint } from '../model/settings.js';
import { readText } from './inputs.js';

export const NO_KEY = `The input ${code('api-key')} is empty.`;

export interface ModelInputs {
  /** Null where the key is empty, as on a fork's pull request. Then no model may be asked: say `NO_KEY`. */
  readonly endpoint: Endpoint | null;
  /** Config's, with the inputs `model` and `judge-model` in place of its own. `models` may be empty. */
  readonly settings: BenchmarkSettings;
}

/** Reads the inputs that say which models to ask, and where. The runner is told to mask the key. */
export function readModelInputs(configured: BenchmarkSettings): ModelInputs {
  const apiKey = readText('api-key');
  if (apiKey !== null) setSecret(apiKey);
  const models = (readText('model') ?? '')
    .split(/[\n,]/)
    // A block of text is often written as if it were a YAML list.
    .map((entry) => entry.trim().replace(/^- +/, ''))
    .filter((entry) => entry !== '');
  return {
    endpoint: apiKey === null ? null : { apiKey, baseUrl: readText('base-url') ?? undefined },
    settings: {
      ...configured,
      models: models.length > 0 ? models : configured.models,
      'judge-model': readText('judge-model') ?? configured['judge-model'],
    },
  };
}
