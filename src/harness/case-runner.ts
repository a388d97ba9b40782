import { memoize } from '../common/collections.js';
import { UsageError } from '../common/errors.js';
import { packageVersion } from '../common/shipped.js';
import { code } from '../common/text.js';
import { createModelClient } from '../model/client.js';
import type { ModelClient, Outcome, Reply } from '../model/model.js';
import type { Endpoint } from '../model/settings.js';
import type { Agent } from './agent/agent.js';
import { builtInAgent } from './agent/built-in.js';
import { NO_CACHE, openCache, type RunCache } from '../model/cache.js';
import { digestOf } from '../common/digest.js';
import type { Graders } from './grade/grade.js';
import { type Pacer, pacerFor } from '../model/pacer.js';
import type { Stopped } from './record.js';
import type { Sandbox } from './sandbox/sandbox.js';
import type { BenchmarkSettings } from './settings.js';
import { type Case, isJudged } from './suite/suite.js';

/** What all the runs of one call share. */
export interface CaseRunner {
  readonly settings: BenchmarkSettings;
  readonly models: readonly string[];
  readonly client: ModelClient;
  readonly graders: Graders;
  readonly cache: RunCache;
  /** A hash of all that shapes a run, other than its model, its skill and its case. */
  readonly conditions: string;
  readonly pace: Pacer;
  agentFor(model: string): Agent;
  /** Asks the judge one tiny question, once, if one of these cases needs it. Says why no run is worth paying for. */
  tryJudge(cases: readonly Case[]): Promise<Stopped | null>;
}

export interface CaseRunnerSetup {
  readonly settings: BenchmarkSettings;
  readonly endpoint: Endpoint;
  readonly sandbox: Sandbox | null;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  /** A client whose budget other work shares. By default, a new one. */
  readonly client?: ModelClient;
  readonly signal?: AbortSignal;
}

/** Sends nothing yet. Throws a `UsageError` for settings with which no run could succeed. */
export async function openCaseRunner(setup: CaseRunnerSetup): Promise<CaseRunner> {
  const { settings, endpoint, sandbox, cacheFolder, signal } = setup;
  const models = [...new Set(settings.models)];
  const judgeName = settings['judge-model'] ?? models[0];
  if (judgeName === undefined || models.length === 0) {
    throw new UsageError(`A benchmark needs a model. Name one, or set ${code('benchmark.models')} in the config.`);
  }
  const client = setup.client ?? (await createModelClient(endpoint, settings, { signal }));
  const judge = client.model(judgeName);
  // One model plays the user for every model under test, so that they can be compared.
  const cliAgentFor = settings.agentCli
    ? await (
        await import('./agent/cli/open.js')
      ).openAgentCli(settings.agentCli, { settings, endpoint, client, userModel: judge })
    : null;
  const agentFor = memoize((name: string) => {
    const model = client.model(name);
    return cliAgentFor?.(name) ?? builtInAgent({ model, userModel: judge, sandbox, settings: settings.agent });
  });
  models.forEach((model) => agentFor(model));

  let trial: Promise<Outcome<Reply>> | undefined;
  const { temperature, 'reply-tokens': replyTokens, agent } = settings;
  const commands = sandbox && [sandbox.name, settings.sandbox];
  return {
    settings,
    models,
    client,
    graders: { judge, sandbox, signal },
    cache: cacheFolder === null ? NO_CACHE : await openCache(cacheFolder),
    conditions: digestOf([
      packageVersion(),
      endpoint.baseUrl,
      judgeName,
      temperature,
      replyTokens,
      agent,
      commands,
      settings.agentCli,
    ]),
    pace: pacerFor(settings.concurrency),
    agentFor,
    async tryJudge(cases) {
      // The built-in agent's first request tries the model under test.
      const isTriedAnyway = models.length === 1 && models[0] === judgeName && !settings.agentCli;
      if (isTriedAnyway || !cases.some(needsJudge)) return null;
      const outcome = await (trial ??= judge.chat({ messages: [{ role: 'user', content: 'Say OK.' }], signal }));
      return outcome.kind === 'error'
        ? { status: 'stopped', reason: `The judge cannot be used. ${outcome.reason}` }
        : null;
    },
  };
}

function needsJudge({ checks, user }: Case): boolean {
  return user !== null || checks.some(({ test }) => isJudged(test));
}
