import { UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type { Model, ModelClient } from '../../../model/model.js';
import { type Endpoint, OPENAI_URL } from '../../../model/settings.js';
import type { SandboxSettings } from '../../sandbox/settings.js';
import type { Agent } from '../agent.js';
import type { AgentCli, AgentSettings } from '../settings.js';
import { cliAgent } from './cli-agent.js';
import { presetFor } from './presets.js';
import { openStation } from './agent-sandbox.js';

interface Setup {
  readonly settings: { readonly agent: AgentSettings; readonly sandbox: SandboxSettings };
  readonly endpoint: Endpoint;
  readonly client: ModelClient;
  readonly userModel: Model;
}

/** Gives the agent for each model. Throws `UsageError` where it could not run at all. */
export async function openAgentCli(cli: AgentCli, setup: Setup): Promise<(model: string) => Agent> {
  const { settings, endpoint, client, userModel } = setup;
  if (cli === 'claude-code' && !endpoint.baseUrl) {
    const example = code('https://api.anthropic.com/v1');
    throw new UsageError(`Claude Code needs the address of an endpoint with Anthropic's API, such as ${example}.`);
  }
  const preset = presetFor(cli, settings.agent);
  const station = await openStation(preset, settings);
  const baseUrl = (endpoint.baseUrl || OPENAI_URL).trim().replace(/\/+$/, '');
  const apiKey = endpoint.apiKey?.trim() || undefined;
  return (model) => cliAgent({ preset, station, model, baseUrl, apiKey, client, userModel, settings: settings.agent });
}
