import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import type { ChatRequest, Outcome, Reply } from '../../model/model.js';
import { type ModelRuntime, openModelRuntime } from '../../model/runtime.js';
import type { Endpoint, ModelSettings } from '../../model/settings.js';
import type { Diagnosis } from '../../report/checkup.js';

/** Someone is waiting at a terminal, and a local server may have to load its model first. */
const LONGEST_WAIT_SECONDS = 60;

const TRIAL: ChatRequest = {
  messages: [{ role: 'user', content: 'Call the tool `ping` now.' }],
  tools: [{ name: 'ping', description: 'Tests the connection.', parameters: { type: 'object', properties: {} } }],
};

/** Each trial has a runtime of its own, so that one model's refusal does not stop the trial of the next. */
export function openTrialRuntime(endpoint: Endpoint, settings: ModelSettings): Promise<ModelRuntime> {
  return openModelRuntime({ endpoint, settings, cacheFolder: null, progress: { say: () => undefined } });
}

/** Sends one small request. `needsTools` is false for a model that only judges. */
export async function examineModel(
  { name, needsTools }: { readonly name: string; readonly needsTools: boolean },
  endpoint: Endpoint,
  settings: ModelSettings,
): Promise<Diagnosis> {
  const impatient = {
    ...settings,
    retries: 0,
    'request-seconds': Math.min(settings['request-seconds'], LONGEST_WAIT_SECONDS),
  };
  try {
    const model = (await openTrialRuntime(endpoint, impatient)).model(name);
    const outcome = await model.chat(needsTools ? TRIAL : { messages: [{ role: 'user', content: 'Say OK.' }] });
    return { topic: 'model', ...judgeAnswer(code(name), outcome, needsTools) };
  } catch (error) {
    if (error instanceof UsageError) return { topic: 'model', status: 'failed', message: error.message };
    throw error;
  }
}

function judgeAnswer(name: string, outcome: Outcome<Reply>, needsTools: boolean): Omit<Diagnosis, 'topic'> {
  if (outcome.kind !== 'ok') {
    const remedy =
      outcome.kind === 'cut-off'
        ? 'Raise `benchmark.reply-tokens` in the config.'
        : "Check the model's name, `OPENAI_API_KEY` and `OPENAI_BASE_URL`, which usually ends in `/v1`.";
    return { status: 'failed', message: `${name} gave no answer. ${outcome.reason}`, remedy };
  }
  if (needsTools && outcome.value.toolCalls.length === 0) {
    const remedy =
      'The built-in agent and trigger tests need tool calls. Turn them on in the server, or use another model.';
    return { status: 'warning', message: `${name} answers, but did not call the tool that it was asked to.`, remedy };
  }
  if (outcome.usage === null) {
    const remedy = 'The budget will rest on estimates, and results will show no tokens.';
    return { status: 'warning', message: `${name} answers, but the endpoint counts no tokens.`, remedy };
  }
  return { status: 'ok', message: `${name} answers${needsTools ? ' and calls tools' : ''}.` };
}
