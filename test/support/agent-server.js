// A scripted model behind the three APIs that agent CLIs speak: Messages, Responses and Chat Completions, all streamed.
// It loads the skill that it is offered, runs the command that the skill gives, and repeats what that printed.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const USAGE = { input: 100, output: 10 };

function nextStep(body) {
  const seen = JSON.stringify(body);
  const tools = (body.tools ?? []).map((tool) => tool.name ?? tool.function?.name);
  const offered = (...names) => names.find((name) => tools.includes(name));
  const shell = offered('Bash', 'bash', 'exec_command', 'exec');
  const running = (command) => ({ tool: shell, input: shell === 'exec_command' ? { cmd: command } : { command } });

  const printed = /CODE-\d+/.exec(seen)?.[0];
  if (printed) return { text: seen.includes('Say it once more') ? `Once more: ${printed}` : `It is ${printed}` };
  const isLost = (seen.match(/call_\d+/g) ?? []).length > 12;
  if (!shell || isLost || !seen.includes('day-code')) return { text: 'I do not know.' };
  const command = /The command is `([^`]+)`/.exec(seen)?.[1];
  if (command) return running(command);
  if (offered('Skill')) return { tool: 'Skill', input: { skill: 'day-code' } };
  if (offered('skill')) return { tool: 'skill', input: { name: 'day-code' } };
  return running('cat ~/.agents/skills/day-code/SKILL.md');
}

const DIALECTS = {
  messages({ text, tool, input }, id) {
    const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output };
    const [block, delta] = tool
      ? [
          { type: 'tool_use', id, name: tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text },
        ];
    return [
      { type: 'message_start', message: { id, type: 'message', role: 'assistant', model: 'm', content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
  responses({ text, tool, input }, id) {
    const item = tool
      ? { type: 'function_call', call_id: id, name: tool, arguments: JSON.stringify(input) }
      : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text }] };
    const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output, total_tokens: USAGE.input + USAGE.output };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id, usage } },
    ];
  },
  completions({ text, tool, input }, id) {
    const call = { index: 0, id, type: 'function', function: { name: tool, arguments: JSON.stringify(input) } };
    const delta = { role: 'assistant', ...(tool ? { tool_calls: [call] } : { content: text }) };
    const usage = { prompt_tokens: USAGE.input, completion_tokens: USAGE.output };
    return [
      { id, choices: [{ index: 0, delta }] },
      { id, choices: [{ index: 0, delta: {}, finish_reason: tool ? 'tool_calls' : 'stop' }], usage },
    ];
  },
};

export async function startAgentServer(key) {
  let count = 0;
  const server = createServer(async (request, response) => {
    const dialect = DIALECTS[new URL(request.url, 'http://localhost').pathname.split('/').at(-1)];
    if (!dialect || request.method !== 'POST') return response.writeHead(404).end();
    if (![request.headers['x-api-key'], request.headers.authorization?.slice('Bearer '.length)].includes(key)) {
      return response
        .writeHead(400)
        .end(JSON.stringify({ error: { type: 'invalid_request_error', message: 'Wrong key' } }));
    }
    const events = dialect(nextStep(await json(request)), `call_${++count}`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events)
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end(dialect === DIALECTS.completions ? 'data: [DONE]\n\n' : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/v1`;
}
