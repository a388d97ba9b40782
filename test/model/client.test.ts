import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../../src/common/errors.js';
import type { Model } from '../../src/model/model.js';
import { createModelClient } from '../../src/model/runtime.js';
import { modelSettingsSchema } from '../../src/model/settings.js';
import { saying, scriptedModel } from '../support/model-client.js';
import { inOrder, type ScriptedReply } from '../support/model-server.js';

const hello = saying('Hello');
const defaults = modelSettingsSchema.parse({});

async function kindsOf(model: Model, count: number): Promise<Set<string>> {
  const outcomes = await Promise.all(Array.from({ length: count }, () => model.chat(hello)));
  return new Set(outcomes.map(({ kind }) => kind));
}

describe('retries', () => {
  test.each<ScriptedReply>([
    { status: 500 },
    { status: 429 },
    { status: 408 },
    { fault: 'drop' },
    { fault: 'hang' },
    { fault: 'stall' },
    { raw: '{"error":{"code":503,"message":"Busy"}}' },
    { text: 'Half', finishReason: 'error' },
    '',
  ])('%j passes', async (fault) => {
    const { model } = await scriptedModel(inOrder(fault, 'Hi'), { settings: { 'request-seconds': 2 } });
    expect(await model.chat(hello)).toMatchObject({ kind: 'ok', value: { text: 'Hi' } });
  });

  test.each<ScriptedReply>([
    { status: 400 },
    { status: 403 },
    { status: 404 },
    { text: '', finishReason: 'content_filter' },
  ])('%j is not retried, and stops no other request', async (fault) => {
    const { model } = await scriptedModel(inOrder(fault, 'Hi'));
    expect([(await model.chat(hello)).kind, (await model.chat(hello)).kind]).toEqual(['error', 'ok']);
  });

  test.each<() => Record<string, string>>([
    () => ({ 'retry-after': '1' }),
    () => ({ 'retry-after-ms': '1000' }),
    () => ({ 'retry-after': new Date(Date.now() + 2500).toUTCString() }),
  ])('Retry-After is obeyed, and is no part of the duration: form %#', async (headers) => {
    const { model } = await scriptedModel(({ index }) => (index === 0 ? { status: 429, headers: headers() } : 'Hi'));
    const start = performance.now();
    const { durationMs } = await model.chat(hello);
    expect(performance.now() - start - durationMs).toBeGreaterThanOrEqual(990);
  });

  test('no request is lost to many 429s while some requests get through', async () => {
    const { model } = await scriptedModel(({ index }) => (index % 3 === 0 ? 'Hi' : { status: 429 }));
    expect(await kindsOf(model, 60)).toEqual(new Set(['ok']));
  });

  test.each<[ScriptedReply, string, number]>([
    [{ status: 503 }, 'outage', 8 * 6 + 1],
    [{ status: 429 }, 'outage', 8 * 6 + 1],
    [{ fault: 'drop' }, 'outage', 8 * 6 + 1],
    [{ fault: 'hang' }, 'outage', 8 * 2 + 1],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'outage', 8],
    [{ status: 429, code: 'insufficient_quota' }, 'refused', 8],
    [{ status: 402 }, 'refused', 8],
    [{ status: 401 }, 'refused', 8],
  ])('after %j, queued requests are not sent', async (fault, cause, maxRequests) => {
    // Only a hang needs a short wait. On a busy machine it would add retries to the others.
    const settings = fault.fault === 'hang' ? { 'request-seconds': 1 } : {};
    const { model, client, server } = await scriptedModel(() => fault, { settings });
    expect(await kindsOf(model, 500)).toEqual(new Set(['error']));
    expect(client.halted()?.cause).toBe(cause);
    expect(server.requests.length).toBeLessThanOrEqual(maxRequests);
  });

  test('an input that always crashes the server is no outage', async () => {
    const { model, client } = await scriptedModel(({ lastUser }) => (lastUser === 'Hello' ? { status: 500 } : 'Hi'));
    expect(await kindsOf(model, 10)).toEqual(new Set(['error']));
    expect(client.halted()).toBeNull();
    expect(await model.chat(saying('Other'))).toMatchObject({ kind: 'ok' });
  });
});

describe('limits', () => {
  test('models share the limit on concurrency, and queueing is no part of a duration', async () => {
    const { model, client, server } = await scriptedModel(() => 'Hi', { delayMs: 100, settings: { concurrency: 3 } });
    const start = performance.now();
    const earlier = [kindsOf(model, 6), kindsOf(client.model('other'), 6)];
    const { durationMs } = await model.chat(hello);
    await Promise.all(earlier);
    expect(server.peakConcurrency()).toBe(3);
    expect(performance.now() - start - durationMs).toBeGreaterThanOrEqual(390);
  });

  // The server counts each exchange as 2 tokens in and 1 out.
  test.each([
    ['tokens', { budget: { tokens: 9 } }, null],
    ['money', { budget: { money: 12 }, prices: { demo: { input: 1e6, output: 2e6 } } }, 12],
  ])('a cap on %s stops further requests', async (cause, settings, money) => {
    const { model, client } = await scriptedModel(() => 'Hi', { settings: { ...settings, concurrency: 1 } });
    expect(await kindsOf(model, 20)).toEqual(new Set(['ok', 'stopped']));
    expect(client.halted()?.cause).toBe(cause);
    expect(client.spent()).toEqual({ requests: 3, tokens: 9, estimated: false, money });
  });

  test('a cap on money needs a price', async () => {
    await expect(scriptedModel(() => 'Hi', { settings: { budget: { money: 1 } } })).rejects.toThrow(UsageError);
  });

  test('the cap on time drops a request in flight', async () => {
    const { model, client } = await scriptedModel(() => ({ fault: 'hang' }), {
      settings: { budget: { minutes: 0.002 } },
    });
    expect(await kindsOf(model, 20)).toEqual(new Set(['stopped']));
    expect(client.halted()?.cause).toBe('time');
  });

  test.each<ScriptedReply>([{ fault: 'hang' }, { fault: 'stall' }, { status: 429, headers: { 'retry-after': '119' } }])(
    'an abort ends the wait after %j',
    async (fault) => {
      const abort = new AbortController();
      const { model, client } = await scriptedModel(() => fault, { signal: abort.signal });
      const kinds = kindsOf(model, 20);
      await sleep(200);
      abort.abort();
      expect(await kinds).toEqual(new Set(['stopped']));
      expect(client.halted()?.cause).toBe('aborted');
    },
    20_000,
  );

  test("one request's signal leaves the others alone", async () => {
    const { model } = await scriptedModel(() => 'Hi');
    expect(await model.chat({ ...hello, signal: AbortSignal.abort() })).toMatchObject({ kind: 'stopped' });
    expect(await model.chat(hello)).toMatchObject({ kind: 'ok' });
  });
});

describe('the endpoint', () => {
  const key = randomUUID();

  test.each([400, 401, 402, 403, 500])('the key is not in the reason for a %i that repeats it', async (status) => {
    const message = `${'x'.repeat(280)} ${key} ${key}`;
    const { model, client } = await scriptedModel(() => ({ status, message }), { apiKey: key });
    const shown = JSON.stringify([await model.chat(hello), client.halted()]);
    expect(shown).toContain(String(status));
    expect(shown).not.toContain(key.slice(0, 8));
  });

  test('a key with a line end after it works, and no key sends no header', async () => {
    const padded = await scriptedModel(() => 'Hi', { key, apiKey: `${key}\n` });
    expect(await padded.model.chat(hello)).toMatchObject({ kind: 'ok' });
    const keyless = await scriptedModel(() => 'Hi');
    await keyless.model.chat(hello);
    expect(keyless.server.requests[0].headers.authorization).toBeUndefined();
  });

  test.each(['/', '/chat/completions', ' '])('the base URL may end in %j', async (end) => {
    const { server } = await scriptedModel(() => 'Hi');
    const client = await createModelClient({ baseUrl: server.url + end, apiKey: undefined }, defaults);
    expect(await client.model('demo').chat(hello)).toMatchObject({ kind: 'ok' });
  });

  test('a malformed address or key is refused without being shown', async () => {
    const { server } = await scriptedModel(() => 'Hi');
    for (const endpoint of [
      { baseUrl: key, apiKey: '' },
      { baseUrl: server.url.replace('//', `//user:${key}@`), apiKey: '' },
      { baseUrl: server.url, apiKey: `${key}\n${key}` },
    ]) {
      const error = await createModelClient(endpoint, defaults).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).not.toContain(key);
    }
  });
});
