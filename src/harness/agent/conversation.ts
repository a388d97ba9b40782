// The loop in which a model calls tools.
import { z } from 'zod';
import { parseJson } from '../../common/json.js';
import { plural } from '../../common/text.js';
import {
  addCosts,
  type Message,
  type Model,
  type ModelFailure,
  NO_COST,
  type ToolCall,
  type ToolDefinition,
} from '../../model/model.js';
import { jsonSchemaOf } from '../../model/structured.js';
import type { AgentRun, RunEnding, TranscriptEntry } from './agent.js';

export type ToolResult =
  /** `text` goes to the model, which may recover from a failure. */
  | { readonly kind: 'done' | 'failed'; readonly text: string }
  /** The model did not cause this. It ends the run. */
  | { readonly kind: 'error' | 'stopped'; readonly reason: string };

export interface Tool extends ToolDefinition {
  call(input: unknown): Promise<ToolResult>;
}

export function defineTool<Input>(
  name: string,
  description: string,
  schema: z.ZodType<Input>,
  work: (input: Input) => Promise<ToolResult>,
): Tool {
  const call = async (input: unknown): Promise<ToolResult> => {
    const parsed = schema.safeParse(input);
    return parsed.success ? work(parsed.data) : failed(`The arguments are wrong.\n${z.prettifyError(parsed.error)}`);
  };
  return { name, description, parameters: jsonSchemaOf(schema), call };
}

async function callTool(tools: readonly Tool[], call: ToolCall): Promise<ToolResult> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) return failed(`There is no such tool. The tools are: ${tools.map(({ name }) => name).join(', ')}.`);
  // Some models send nothing at all where no argument is needed.
  const input = call.arguments.trim() === '' ? {} : parseJson(call.arguments);
  return input === undefined ? failed('The arguments are not valid JSON.') : tool.call(input);
}

export function failed(text: string): ToolResult {
  return { kind: 'failed', text };
}

interface ConversationSetup {
  readonly model: Model;
  readonly system: string;
  readonly tools: readonly Tool[];
  /** The limit on model calls for one message from the user. */
  readonly steps: number;
  readonly signal?: AbortSignal;
}

/** It knows nothing about skills or workspaces, so it works with any prompt and any tools. */
export class Conversation {
  readonly #messages: Message[] = [];
  readonly #transcript: TranscriptEntry[] = [];
  #cost = NO_COST;
  #reply = '';

  constructor(private readonly setup: ConversationSetup) {}

  get transcript(): readonly TranscriptEntry[] {
    return this.#transcript;
  }

  /** Gives the model a message from the user, and runs its tool calls until it answers. */
  async say(text: string): Promise<RunEnding> {
    const { model, system, steps, signal } = this.setup;
    const tools = this.setup.tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
    this.#messages.push({ role: 'user', content: text });
    this.#transcript.push({ kind: 'user', text });
    for (let step = 0; step < steps; step++) {
      const outcome = await model.chat({ system, messages: [...this.#messages], tools, signal });
      this.#cost = addCosts(this.#cost, outcome);
      if (outcome.kind === 'cut-off' && outcome.text) this.#transcript.push({ kind: 'assistant', text: outcome.text });
      if (outcome.kind !== 'ok') return endingOf(outcome);

      const reply = outcome.value;
      this.#messages.push(reply.message);
      if (reply.text !== '') this.#transcript.push({ kind: 'assistant', text: reply.text });
      if (reply.toolCalls.length === 0) {
        this.#reply = reply.text;
        return { kind: 'finished' };
      }
      // One at a time: the host must not touch the workspace while a command can change it.
      for (const call of reply.toolCalls) {
        const ending = await this.#runTool(call);
        if (ending) return ending;
      }
    }
    return { kind: 'failed', cause: 'out-of-steps', reason: `The agent gave no answer in ${plural(steps, 'step')}.` };
  }

  result(ending: RunEnding): AgentRun {
    const toolCalls = this.#transcript.filter((entry) => entry.kind === 'tool');
    const { usage, durationMs } = this.#cost;
    const transcript = [...this.#transcript];
    return { ending, reply: this.#reply, transcript, toolCalls, usage, durationMs: Math.round(durationMs) };
  }

  async #runTool(call: ToolCall): Promise<RunEnding | null> {
    const start = performance.now();
    const result = await callTool(this.setup.tools, call);
    this.#cost = addCosts(this.#cost, { ...NO_COST, durationMs: performance.now() - start });
    if ('reason' in result) return { kind: result.kind, reason: result.reason };
    const failed = result.kind === 'failed';
    this.#messages.push({ role: 'tool', tool_call_id: call.id, content: result.text });
    this.#transcript.push({ kind: 'tool', name: call.name, arguments: call.arguments, result: result.text, failed });
    return null;
  }
}

function endingOf(failure: ModelFailure): RunEnding {
  const { kind, reason } = failure;
  if (kind === 'overflow' || kind === 'cut-off') return { kind: 'failed', cause: kind, reason };
  return kind === 'error' && failure.timedOut ? { kind: 'failed', cause: 'out-of-time', reason } : { kind, reason };
}
