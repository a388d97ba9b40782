import { OUTPUT_READERS } from '../../src/harness/agent/cli/presets.js';

const lines = (...events) =>
  events.map((event) => (typeof event === 'string' ? event : JSON.stringify(event))).join('\n');
const listing = (name, failed = false) => ({
  kind: 'tool',
  name,
  arguments: '{"command":"ls"}',
  result: 'a.txt',
  failed,
});
const REPLY = { kind: 'assistant', text: 'One file.' };
const FINISHED = { kind: 'finished' };

const claude = {
  said: (...content) => ({ type: 'assistant', message: { content } }),
  result: (fields) => ({ type: 'result', subtype: 'success', is_error: false, ...fields }),
};
const openCodeStep = (reason) => ({
  type: 'step_finish',
  part: { reason, tokens: { input: 5, output: 2, reasoning: 1, cache: { read: 10, write: 0 } } },
});
const clawEnvelope = (fields) => JSON.stringify({ ok: true, final: 'One file.', ...fields }, null, 2);

test.each([
  [
    'claude-code',
    lines(
      'Warning: not JSON',
      { type: 'system', subtype: 'init' },
      claude.said({ type: 'thinking' }, { type: 'tool_use', id: 't', name: 'Bash', input: { command: 'ls' } }),
      { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 't', content: [{ text: 'a.txt' }] }] } },
      claude.said({ type: 'text', text: 'One file.' }),
      claude.result({ usage: { input_tokens: 10, cache_read_input_tokens: 20, output_tokens: 6 } }),
    ),
    listing('Bash'),
  ],
  [
    'codex',
    lines(
      { type: 'item.completed', item: { type: 'reasoning', text: 'Hm.' } },
      {
        type: 'item.completed',
        item: { type: 'command_execution', command: 'ls', aggregated_output: 'a.txt', status: 'failed' },
      },
      { type: 'item.completed', item: { type: 'agent_message', text: 'One file.' } },
      { type: 'turn.completed', usage: { input_tokens: 30, cached_input_tokens: 20, output_tokens: 6 } },
    ),
    listing('shell', true),
  ],
  [
    'opencode',
    lines(
      { type: 'tool_use', part: { tool: 'bash', state: { input: { command: 'ls' }, output: 'a.txt' } } },
      openCodeStep('tool-calls'),
      { type: 'text', part: { text: 'One file.' } },
      openCodeStep('stop'),
    ),
    listing('bash'),
  ],
  [
    'openclaw',
    lines(clawEnvelope({ usage: { input: 10, cacheRead: 20, output: 6 } }), {
      stage: 'session:after',
      messages: [
        { role: 'user', content: 'List them.' },
        { role: 'assistant', content: [{ type: 'toolCall', id: 't', name: 'exec', arguments: { command: 'ls' } }] },
        { role: 'toolResult', toolCallId: 't', content: [{ type: 'text', text: 'a.txt' }] },
      ],
    }),
    listing('exec'),
  ],
])('%s: the tool call, the reply, and tokens that include cached ones', (format, stdout, call) => {
  const usage = { inputTokens: 30, outputTokens: 6 };
  const turn = OUTPUT_READERS[format](stdout);
  expect(turn).toMatchObject({ entries: [call, REPLY], usage, ending: FINISHED });
  expect(turn.hidesTools).toBeUndefined();
});

test.each([
  ['claude-code', lines(claude.result({ subtype: 'error_max_turns', is_error: true })), 'failed'],
  ['claude-code', lines(claude.result({ is_error: true, result: 'Prompt is too long' })), 'failed'],
  ['claude-code', lines(claude.result({ is_error: true, result: 'API Error: 529' })), 'error'],
  ['claude-code', lines(claude.said({ type: 'text', text: 'Half' })), undefined],
  ['codex', lines({ type: 'turn.failed', error: { message: 'stream disconnected' } }), 'error'],
  [
    'claude-code',
    lines(claude.result({ is_error: true, result: "Claude's response exceeded the 32000 output token maximum." })),
    'failed',
  ],
  ['claude-code', lines(claude.result({ stop_reason: 'max_tokens' })), 'failed'],
  [
    'codex',
    lines({ type: 'turn.failed', error: { message: 'Incomplete response returned, reason: max_output_tokens' } }),
    'failed',
  ],
  ['codex', '{"type":"turn.compl', undefined],
  ['opencode', lines(openCodeStep('length')), 'failed'],
  ['opencode', lines(openCodeStep('tool-calls')), undefined],
  ['opencode', lines({ type: 'error', error: { name: 'APIError', data: { message: '500' } } }), 'error'],
  ['openclaw', clawEnvelope({ ok: false, error: { message: 'timed out' } }), 'error'],
  ['openclaw', '', undefined],
  ['text', ' \n', undefined],
])('%s: %s does not end as finished', (format, stdout, kind) => {
  expect(OUTPUT_READERS[format](stdout).ending?.kind).toBe(kind);
});

test.each([
  ['openclaw', clawEnvelope({})],
  ['text', 'One file.\n'],
])('%s without its tool calls says that they are unknown', (format, stdout) => {
  expect(OUTPUT_READERS[format](stdout)).toEqual({ entries: [REPLY], usage: null, hidesTools: true, ending: FINISHED });
});
