import { UsageError } from '../../common/errors.js';
import { code, listOf } from '../../common/text.js';
import type { Endpoint } from '../../model/settings.js';
import type { Checkup, Diagnosis } from '../../report/checkup.js';
import { discoverSkills } from '../../skill/discover.js';
import type { Tree } from '../../tree/tree.js';
import type { BenchmarkSettings } from '../benchmark/settings.js';
import { requireProfileSettings } from '../profile/index.js';
import type { ProfileConfig } from '../profile/settings.js';
import { examineAgent } from './agent.js';
import { examineModel } from './model.js';
import { examineSkills, examineSuites } from './repository.js';
import { examineSandbox } from './sandbox.js';
import { examineWorkflows } from './workflows.js';

export { examineConcurrency, WORKFLOWS_FOLDER } from './workflows.js';

type Config = ProfileConfig & { readonly benchmark: BenchmarkSettings };

export interface CheckupRequest {
  readonly tree: Tree;
  readonly isRepository: boolean;
  /** Gives null if there is no config file, and throws a `UsageError` if it is not valid. */
  loadPolicy(): Promise<{ readonly config: Config; readonly files: ReadonlyMap<string, unknown> } | null>;
  readonly defaults: Config;
  readonly endpoint: Endpoint | null;
  /** True where the user named a model, which must then answer. One in the config may be meant for CI alone. */
  readonly needsEndpoint: boolean;
  override(settings: BenchmarkSettings): BenchmarkSettings;
}

/** Tests each part of the set-up, whatever the others show. */
export async function runCheckup(request: CheckupRequest): Promise<Checkup> {
  const { tree, endpoint } = request;
  const { config, diagnosis } = await examineConfig(request);
  const settings = request.override(config.benchmark);
  const { skills } = await discoverSkills(tree, config);
  const checks: Diagnosis[] = [
    diagnosis,
    examineSkills(skills),
    ...(await examineSuites(tree, skills, settings.suites)),
    ...(request.isRepository ? await examineWorkflows(tree) : []),
    ...(await examineModels(settings, request)),
    await examineSandbox(settings.sandbox),
    settings.agentCli
      ? await examineAgent(settings.agentCli, settings, endpoint)
      : {
          topic: 'agent',
          status: 'skipped',
          message: 'The built-in agent needs no install.',
          remedy: 'Test another with `--agent`.',
        },
  ];
  return { schemaVersion: 1, passed: checks.every(({ status }) => status !== 'failed'), checks };
}

async function examineConfig(request: CheckupRequest): Promise<{ config: Config; diagnosis: Diagnosis }> {
  const { defaults } = request;
  try {
    const policy = await request.loadPolicy();
    if (policy) await requireProfileSettings(request.tree, policy.config.profile);
    const files = Array.from(policy?.files.keys() ?? [], (file) => code(file));
    const message = policy
      ? `${listOf(files)} ${files.length > 1 ? 'are' : 'is'} valid.`
      : 'There is none, so the defaults apply.';
    return { config: policy?.config ?? defaults, diagnosis: { topic: 'config', status: 'ok', message } };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const remedy = 'Mend that, and run this again: the other checks used the defaults.';
    return { config: defaults, diagnosis: { topic: 'config', status: 'failed', message: error.message, remedy } };
  }
}

async function examineModels(
  settings: BenchmarkSettings,
  { endpoint, needsEndpoint }: CheckupRequest,
): Promise<Diagnosis[]> {
  const { models, 'judge-model': judge, agentCli } = settings;
  // An agent CLI speaks to its models by itself, perhaps in another API. The judge is always asked from here.
  const runners = agentCli ? [] : models;
  const names = new Set([...runners, ...(judge === undefined ? [] : [judge])]);
  if (models.length === 0 && judge === undefined) {
    return [
      {
        topic: 'model',
        status: 'skipped',
        message: 'None is set, and the static check needs none.',
        remedy: 'Test one with `--model`.',
      },
    ];
  }
  if (!endpoint) {
    const remedy = "Set `OPENAI_API_KEY`, and `OPENAI_BASE_URL` for an endpoint other than OpenAI's.";
    return [
      { topic: 'model', status: needsEndpoint ? 'failed' : 'warning', message: 'There is no endpoint to ask.', remedy },
    ];
  }
  return Promise.all(
    Array.from(names, (name) => examineModel({ name, needsTools: runners.includes(name) }, endpoint, settings)),
  );
}
