import { readdirSync } from 'node:fs';
import { benchmark, filesOf, obedient, serve, WORDS } from '../support/benchmark.js';
import { callTool } from '../support/model-server.js';
import { scratch } from '../support/scratch.js';

const [BASE, HEAD] = [filesOf(WORDS), filesOf(WORDS, { extra: 'Go on and on.' })];
const isHead = ({ system }) => system.includes('Go on and on.');
const CUT_OFF = { text: 'amber birch cedar dune row row', finishReason: 'length' };
const SETTINGS = { agent: { steps: 2 }, 'reply-tokens': 50 };

const atLimit = (message, finish_reason) => ({
  raw: JSON.stringify({ choices: [{ message, finish_reason }], usage: { prompt_tokens: 9, completion_tokens: 50 } }),
});
const halfCall = { tool_calls: [{ id: 'a', function: { name: 'write_file', arguments: '{"path": "a' } }] };

describe.each([
  ['a reply that is cut off', CUT_OFF, 'cut off'],
  ['an empty reply that is cut off', { finishReason: 'MAX_TOKENS' }, 'cut off'],
  ['a tool call that is cut off', atLimit(halfCall, 'length'), 'cut off'],
  ['a tool call that is cut off before its name', atLimit({ tool_calls: [{ id: 'a' }] }, 'length'), 'cut off'],
  ['half a tool call with the usual reason', atLimit(halfCall, 'tool_calls'), 'cut off'],
  ['a thought that never ends', atLimit({ content: '<think>Hm' }, 'stop'), 'cut off'],
  ['a refusal at the limit', { status: 400, message: 'max_tokens or model output limit was reached' }, 'cut off'],
  ['a full context', { finishReason: 'model_context_window_exceeded' }, 'context'],
  ['too large a request', { status: 413 }, 'context'],
  ['a loop', callTool('list_files', {}), '2 steps'],
])('%s', (_, reply, cause) => {
  const reason = expect.stringContaining(cause);

  test('in the head alone is a regression', async () => {
    const server = await serve((request) => (isHead(request) ? reply : obedient(request)));
    const result = await benchmark(server, HEAD, BASE, SETTINGS);
    expect(result).toMatchObject({ verdict: 'regressed', reason, models: [{ candidate: { passRate: { mean: 0 } } }] });
  });

  test('in both arms of one case gives no verdict', async () => {
    const server = await serve((request) => (request.lastUser === 'Task 3' ? reply : obedient(request)));
    expect(await benchmark(server, HEAD, BASE, SETTINGS)).toMatchObject({ verdict: 'incomplete', reason });
  });
});

test('a change that ends the running away is a gain', async () => {
  const server = await serve((request) => (isHead(request) ? CUT_OFF : obedient(request)));
  expect((await benchmark(server, BASE, HEAD)).verdict).toBe('improved');
});

test('cases that already ran away do not hide that the others now do', async () => {
  const server = await serve((request) =>
    isHead(request) || /[12]/.test(request.lastUser) ? CUT_OFF : obedient(request),
  );
  expect((await benchmark(server, HEAD, BASE)).verdict).toBe('regressed');
});

test('runs that a limit ended in both arms are not kept, and an arm with no skill does not clear them', async () => {
  const cache = scratch()();
  const server = await serve((request) => (request.system.includes('Mention') ? CUT_OFF : obedient(request)));
  expect((await benchmark(server, HEAD, BASE, { cache, 'three-arms': true })).verdict).toBe('incomplete');
  expect(readdirSync(cache)).toEqual([]);
});

test.each([
  ['the head alone', isHead, 'regressed'],
  ['both arms', ({ tools }) => tools.length > 0, 'incomplete'],
])('replies that never end in %s', async (_, hangs, verdict) => {
  const answer = (request) => (request.tools.length > 0 ? obedient(request) : 'OK');
  const server = await serve((request) => (hangs(request) ? { fault: 'hang' } : answer(request)));
  const settings = { 'request-seconds': 1.5, concurrency: 32 };
  expect((await benchmark(server, HEAD, BASE, settings)).verdict).toBe(verdict);
});

test("a judge's reply that is cut off fails no run", async () => {
  const suite = JSON.stringify(
    [1, 2, 3, 4, 5].map((id) => ({ prompt: `Task ${id}`, expectations: ['Is a fine answer'] })),
  );
  const server = await serve((request) =>
    request.tools.length === 0 && request.lastUser.includes('birch') ? CUT_OFF : obedient(request),
  );
  const result = await benchmark(server, filesOf(WORDS, { suite }), filesOf(['amber'], { suite }));
  expect(result).toMatchObject({ verdict: 'incomplete', reason: expect.stringContaining('The judge gave no verdict') });
});
