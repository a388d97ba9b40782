import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { builtInAgent } from '../../src/harness/agent/built-in.js';
import { agentSettingsSchema } from '../../src/harness/agent/settings.js';
import { createModelClient } from '../../src/model/runtime.js';
import { modelSettingsSchema } from '../../src/model/settings.js';
import { saying } from '../support/model-client.js';
import { scratch } from '../support/scratch.js';
import { tinyModel } from '../support/tiny-model.js';

const key = randomUUID();
let server: ChildProcess;
let origin: string;

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}

beforeAll(async () => {
  const at = scratch({ 'tiny.gguf': tinyModel() });
  const port = await freePort();
  origin = `http://127.0.0.1:${port}`;
  const args = [
    ['--model', at('tiny.gguf'), '--chat-template', 'chatml', '--ctx-size', '2048', '--parallel', '1'],
    ['--host', '127.0.0.1', '--port', String(port), '--api-key', key, '--offline', '--threads', '1', '--seed', '1'],
  ].flat();
  server = spawn('llama-server', args, {
    env: { PATH: process.env.PATH, HOME: at() },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  server.stderr?.on('data', (chunk) => (log += chunk));
  await once(server, 'spawn');
  while (!(await fetch(`${origin}/health`).catch(() => null))?.ok) {
    if (server.exitCode !== null || server.signalCode !== null) throw new Error(`llama-server ended:\n${log}`);
    await sleep(100);
  }
});
afterAll(() => void server.kill('SIGKILL'));

async function connect(apiKey: string = key) {
  const settings = modelSettingsSchema.parse({ 'reply-tokens': 400, temperature: 0 });
  const client = await createModelClient({ baseUrl: `${origin}/v1`, apiKey }, settings);
  return { client, model: client.model('tiny') };
}

test('usage is read, and a reply at the limit is cut off', async () => {
  const { model, client } = await connect();
  const short = await model.chat({ ...saying('a'.repeat(10)), maxTokens: 5 });
  const long = await model.chat({ ...saying('a'.repeat(110)), maxTokens: 5 });
  expect(short).toMatchObject({ kind: 'cut-off', usage: { outputTokens: 5 } });
  // Each character is one token.
  expect(long.usage!.inputTokens - short.usage!.inputTokens).toBe(100);
  expect(client.spent()).toMatchObject({ tokens: 2 * short.usage!.inputTokens + 110, estimated: false });
});

test('a JSON Schema is enforced, since random weights could not meet it otherwise', async () => {
  const { model, client } = await connect();
  const schema = z.strictObject({ passed: z.boolean(), grade: z.enum(['low', 'high']) });
  expect(await model.structured(saying('Grade it.'), schema)).toMatchObject({
    kind: 'ok',
    value: { passed: expect.any(Boolean), grade: expect.stringMatching(/^(low|high)$/) },
  });
  expect(client.spent().requests).toBe(1);
});

test("a prompt past the context is an overflow, which is the agent's failure", async () => {
  const { model, client } = await connect();
  const prompt = 'a'.repeat(5000);
  expect(await model.chat(saying(prompt))).toMatchObject({ kind: 'overflow' });
  const agent = builtInAgent({ model, sandbox: null, settings: agentSettingsSchema.parse({}) });
  const { ending } = await agent.run({ workspace: scratch()(), skill: null, prompt });
  expect(ending).toMatchObject({ kind: 'failed', cause: 'overflow' });
  expect(client.halted()).toBeNull();
});

test('a wrong key halts the client', async () => {
  const { model, client } = await connect('wrong');
  expect(await model.chat(saying('Hello'))).toMatchObject({ kind: 'error', reason: expect.stringContaining('401') });
  expect(client.halted()?.cause).toBe('refused');
});
