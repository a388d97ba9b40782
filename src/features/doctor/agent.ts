import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import type { Ending } from '../../harness/agent/agent.js';
import { openStation } from '../../harness/agent/cli/agent-sandbox.js';
import { presetFor } from '../../harness/agent/cli/presets.js';
import { type AgentCli, agentName } from '../../harness/agent/settings.js';
import { openCaseRunner } from '../../harness/case-runner.js';
import { removeWorkspace } from '../../harness/sandbox/workspace.js';
import type { BenchmarkSettings } from '../../harness/settings.js';
import type { Endpoint } from '../../model/settings.js';
import type { Diagnosis } from '../../report/checkup.js';
import { openTrialRuntime } from './model.js';

const LONGEST_WAIT_MINUTES = 2;

/** Finds the agent. With a model and an endpoint, it also gives it one message, just as a benchmark would. */
export async function examineAgent(
  cli: AgentCli,
  settings: BenchmarkSettings,
  endpoint: Endpoint | null,
): Promise<Diagnosis> {
  const name = code(agentName(settings));
  const [model] = settings.models;
  try {
    if (model === undefined || endpoint === null) {
      await openStation(presetFor(cli, settings.agent), settings);
      const remedy = 'With a model and an endpoint, it is tried too.';
      return { topic: 'agent', status: 'ok', message: `${name} is installed.`, remedy };
    }
    const agent = { ...settings.agent, minutes: Math.min(settings.agent.minutes, LONGEST_WAIT_MINUTES) };
    const ending = await greet(model, endpoint, { ...settings, agent });
    if (ending.kind === 'finished')
      return { topic: 'agent', status: 'ok', message: `${name} answers with ${code(model)}.` };
    const remedy = 'Check that the endpoint has the API that this agent speaks, and the model.';
    return { topic: 'agent', status: 'failed', message: `${name} gave no answer. ${ending.reason}`, remedy };
  } catch (error) {
    if (error instanceof UsageError) return { topic: 'agent', status: 'failed', message: error.message };
    throw error;
  }
}

async function greet(model: string, endpoint: Endpoint, settings: BenchmarkSettings): Promise<Ending> {
  const noSandbox = { kind: 'unavailable', reason: 'A greeting needs none.' } as const;
  const agent = (await openCaseRunner(await openTrialRuntime(endpoint, settings), settings, noSandbox)).agentFor(model);
  const workspace = await mkdtemp(path.join(tmpdir(), 'skilldelta-run-'));
  try {
    return (await agent.run({ workspace, skill: null, prompt: 'Say OK.' })).ending;
  } finally {
    await removeWorkspace(workspace);
  }
}
