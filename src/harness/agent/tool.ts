import { z } from 'zod';
import { parseJson } from '../../common/json.js';
import type { ToolCall, ToolDefinition } from '../../model/model.js';
import { jsonSchemaOf } from '../../model/structured.js';

export type ToolResult =
  /** `text` goes to the model, which may recover from a failure. */
  | { readonly kind: 'done' | 'failed'; readonly text: string }
  /** The fault is not the model's, and ends the run. */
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

export async function callTool(tools: readonly Tool[], call: ToolCall): Promise<ToolResult> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) return failed(`There is no such tool. The tools are: ${tools.map(({ name }) => name).join(', ')}.`);
  // Some models send nothing at all where no argument is needed.
  const input = call.arguments.trim() === '' ? {} : parseJson(call.arguments);
  return input === undefined ? failed('The arguments are not valid JSON.') : tool.call(input);
}

export function failed(text: string): ToolResult {
  return { kind: 'failed', text };
}
