// What the commands that ask a single model share.
import { InvalidArgumentError, Option } from 'commander';
import type { BenchmarkSettings } from '../harness/settings.js';
import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import type { ModelClient } from '../model/model.js';
import { noModelError } from '../model/settings.js';
import { endpointIn } from './bench-options.js';

export interface OneModel {
  readonly client: ModelClient;
  readonly model: string;
  readonly baseUrl: string | undefined;
}

export function oneModelOption(description: string): Option {
  return new Option('-m, --model <name>', description).argParser((name, earlier: string | undefined) => {
    if (earlier !== undefined) throw new InvalidArgumentError('This command takes one model.');
    if (name.trim() === '') throw new InvalidArgumentError('It must not be empty.');
    return name.trim();
  });
}

/** The model that was named, or else the config's first, on the endpoint that the environment names. */
export async function connectTo(
  named: string | undefined,
  settings: BenchmarkSettings,
  signal: AbortSignal,
): Promise<OneModel> {
  const model = named ?? settings.models[0];
  if (model === undefined) throw noModelError('`--model`');
  const endpoint = endpointIn(process.env);
  if (!endpoint)
    throw new UsageError(`Set ${code('OPENAI_API_KEY')}, or ${code('OPENAI_BASE_URL')} for a local server.`);
  const { createModelClient } = await import('../model/client.js');
  return { client: await createModelClient(endpoint, settings, { signal }), model, baseUrl: endpoint.baseUrl };
}
