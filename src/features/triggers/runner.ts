// Runs queries on a model, through the runtime's cache and pacer.
import { z } from 'zod';
import { digestOf } from '../../common/digest.js';
import { packageVersion } from '../../common/shipped.js';
import { Conversation, defineTool, failed, type Tool, type ToolResult } from '../../harness/agent/conversation.js';
import type { Cache } from '../../model/cache.js';
import type { Model } from '../../model/model.js';
import type { ModelRuntime } from '../../model/runtime.js';
import { replyConditions } from '../../model/settings.js';
import type { Catalog } from './listing.js';

/** A model that has not loaded a skill by then is doing the task without it. */
const MAX_STEPS = 6;
const TOOLS_AND_QUERY_LENGTH = 800;

export type QueryAnswer =
  /** `loaded` holds names, in the order of the calls. `pastLimit` says which limit ended the run, if one did. */
  | { readonly kind: 'answered'; readonly loaded: readonly string[]; readonly pastLimit?: string }
  | { readonly kind: 'error' | 'stopped'; readonly reason: string };

interface Question {
  readonly catalog: Catalog;
  readonly query: string;
  /** The name of the skill under test. The run ends once it is loaded. With null, it goes on to its end. */
  readonly watched: string | null;
}

/** For each question, the names of the skills that were loaded. */
const loadsSchema = z.array(z.array(z.string()));

export interface TriggerRunner {
  /** One answer for each question. They are asked and cached together, since an endpoint drifts. */
  run(questions: readonly Question[], round: number): Promise<readonly QueryAnswer[]>;
  /** Why the client sends no more requests, or null while it does. */
  halted(): string | null;
}

export async function openTriggerRunner(runtime: ModelRuntime, modelName: string): Promise<TriggerRunner> {
  const { endpoint, settings, pace } = runtime;
  const model = runtime.model(modelName);
  const cache = await runtime.openCache(loadsSchema);
  const conditions = ['triggers', packageVersion(), model.name, replyConditions(endpoint, settings)];
  // Two skills of one change often need the same runs of a sibling's queries.
  const asked = new Map<string, Promise<readonly QueryAnswer[]>>();
  return {
    run(questions, round) {
      const key = digestOf([conditions, questions, round]);
      const answers = asked.get(key) ?? pace(() => answer(model, questions, cache, key));
      asked.set(key, answers);
      return answers;
    },
    halted: () => runtime.halted()?.reason ?? null,
  };
}

async function answer(
  model: Model,
  questions: readonly Question[],
  cache: Cache<string[][]>,
  key: string,
): Promise<QueryAnswer[]> {
  const cached = await cache.get(key);
  if (cached?.length === questions.length) return cached.map((loaded) => ({ kind: 'answered', loaded }));

  const answers = await Promise.all(questions.map((question) => ask(model, question)));
  const loads = answers.flatMap((one) => (one.kind === 'answered' ? [[...one.loaded]] : []));
  if (loads.length === questions.length && sharedLimit(answers) === null) await cache.put(key, loads);
  return answers;
}

const done = (text: string): Promise<ToolResult> => Promise.resolve({ kind: 'done', text });

/** Models look around before they load a skill, and one that is offered a single tool calls it too readily. */
const FILE_TOOLS = [
  { name: 'list_files', description: 'Lists the files in a folder.' },
  { name: 'read_file', description: 'Reads a text file.' },
].map(({ name, description }) =>
  defineTool(name, description, z.object({ path: z.string().optional() }), () =>
    done('The files are there as the user describes them, but cannot be shown. Go on as if you had seen them.'),
  ),
);

const loadSchema = z.object({ name: z.string().describe('The name of the skill.') });

/** One run of one query: which skills does the model load? */
async function ask(model: Model, { catalog, query, watched }: Question): Promise<QueryAnswer> {
  const loaded: string[] = [];
  const load: Tool = defineTool('load_skill', "Loads a skill's instructions.", loadSchema, ({ name }) => {
    const typed = name.trim().replace(/^\//, '');
    const skill =
      catalog.find((one) => one.name === typed) ??
      catalog.find((one) => one.name.toLowerCase() === typed.toLowerCase());
    if (!skill) return Promise.resolve(failed('There is no skill of that name.'));
    loaded.push(skill.name);
    if (skill.name === watched) return Promise.resolve({ kind: 'stopped', reason: 'The skill was loaded.' });
    return done('The skill is loaded. Go on.');
  });
  const tools = [load, ...FILE_TOOLS];
  const ending = await new Conversation({ model, system: systemPrompt(catalog), tools, steps: MAX_STEPS }).say(query);

  const hasFinished = ending.kind === 'finished' || (ending.kind === 'failed' && ending.cause === 'out-of-steps');
  if (hasFinished || loaded.some((name) => name === watched)) return { kind: 'answered', loaded };
  // A run that loads the skill ends at once, so dropping the runs that hit a limit would drop only misses.
  if (ending.kind === 'failed' && ending.cause !== 'out-of-time') {
    const hasChosen = watched === null && loaded.length > 0;
    return { kind: 'answered', loaded, ...(!hasChosen && { pastLimit: ending.reason }) };
  }
  return { kind: ending.kind === 'stopped' ? 'stopped' : 'error', reason: ending.reason };
}

/** The limit that every side hit on one query, if they all did. Such answers say nothing about the description. */
export function sharedLimit(answers: readonly QueryAnswer[]): string | null {
  const reasons = answers.flatMap((answer) => (answer.kind === 'answered' ? (answer.pastLimit ?? []) : []));
  return reasons.length === answers.length ? (reasons[0] ?? null) : null;
}

/** For estimates: the characters of a run's first request. */
export function promptLength(catalog: Catalog): number {
  return systemPrompt(catalog).length + TOOLS_AND_QUERY_LENGTH;
}

/** Nothing tells the model that it is being tested, or which skill is. */
function systemPrompt(catalog: Catalog): string {
  return [
    "You are an assistant that does the user's task, with tools where they help. Keep your final reply short.",
    'A skill holds instructions for one kind of task. When one of the skills below fits the task, load it with ' +
      'load_skill before you do the work. When none fits, load none.',
    `Available skills:\n${catalog.map(({ name, description }) => `- ${name}: ${description}`).join('\n')}`,
  ].join('\n\n');
}
