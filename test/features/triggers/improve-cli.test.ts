import { readFileSync } from 'node:fs';
import { serve } from '../../support/benchmark.js';
import { scratch } from '../../support/scratch.js';
import {
  collection,
  FRESH_SET,
  PDF_SET,
  rewriterOf,
  router,
  runWith,
  SHARP,
  skillWith,
  VAGUE,
} from '../../support/triggers.js';

const IMPROVE = ['improve', 'skills/pdf', '--part', 'description', '--model', 'model', '--no-cache'];
const AS_JSON = [...IMPROVE, '--format', 'json'];

test('a better description is proved and proposed, and its writer sees no held-out query', async () => {
  const noOccasion = 'Fills in and signs PDF forms of many different kinds, quickly and with care.';
  const [at, server] = [scratch(collection(VAGUE)), await serve(rewriterOf([noOccasion, SHARP]))];
  const run = await runWith(server, at(), AS_JSON);
  const { description, diff } = run.json();
  expect([run.exitCode, description.status]).toEqual([0, 'improved']);
  expect(description.attempts[1]).toMatchObject({ thrownOut: 'It adds P1 `unclear-trigger`.', train: null });
  expect(description.confirmation).toMatchObject({ iteration: 2, original: { right: 10 }, rewrite: { right: 20 } });
  expect(diff).toContain(`-description: ${VAGUE}\n+description: ${SHARP}\n`);
  expect(readFileSync(at('skills/pdf/SKILL.md'), 'utf8')).toContain(VAGUE);

  // Each run of a query is a request of its own, and the training queries run first.
  const order = [...new Set(server.requests.filter(({ tools }) => tools.length > 0).map(({ lastUser }) => lastUser))];
  const [train, heldOut] = [order.slice(0, 12), order.slice(12, 20)];
  expect([...train, ...heldOut].sort()).toEqual(PDF_SET.map(({ query }) => query).sort());
  const toWriter = JSON.stringify(server.requests.filter(({ tools }) => tools.length === 0).map(({ body }) => body));
  expect(train.filter((query) => toWriter.includes(query))).not.toEqual([]);
  expect(heldOut.filter((query) => toWriter.includes(query))).toEqual([]);
});

test('a rewrite that wins only on the training queries loses', async () => {
  const memoriser = (request) => {
    if (request.tools.length > 0) return router(request);
    const senders = JSON.parse(request.lastUser).tried[0].missed.map(({ query }) => /\w+ sent/.exec(query)[0]);
    return { json: { description: `${VAGUE} Also when the ${senders.join(' or the ')} something.` } };
  };
  const { description, diff } = (await runWith(await serve(memoriser), scratch(collection(VAGUE))(), AS_JSON)).json();
  const [original, rewrite] = description.attempts;
  expect([original.train.right < 12, rewrite.train.right, rewrite.heldOut]).toEqual([true, 12, original.heldOut]);
  expect([description.status, diff]).toEqual(['nothing-better', null]);
});

test('a model that always answers alike can confirm a rewrite of the set that it drafted', async () => {
  const answers = new Map();
  const [sets, rewriter] = [[PDF_SET, FRESH_SET], rewriterOf([SHARP])];
  const server = await serve((request) => {
    if (!request.system.startsWith('You write test queries')) return rewriter(request);
    if (!answers.has(request.text)) answers.set(request.text, sets.shift());
    return { json: { queries: answers.get(request.text) } };
  });
  const at = scratch(skillWith('pdf', VAGUE));
  await runWith(server, at(), ['init', 'triggers', 'skills/pdf', '--model', 'model']);
  expect((await runWith(server, at(), AS_JSON)).json().status).toBe('improved');
});

test('a set that is too small is refused with the reason', async () => {
  const server = await serve(router);
  const { exitCode, stderr } = await runWith(server, scratch(skillWith('pdf', VAGUE, PDF_SET.slice(7)))(), IMPROVE);
  expect([exitCode, stderr, server.requests]).toEqual([2, expect.stringContaining('too small to split'), []]);
});

test('an outage of the rewriter exits with 3 and gives no figure', async () => {
  const server = await serve((request) => (request.tools.length > 0 ? router(request) : { status: 503 }));
  const { exitCode, stdout } = await runWith(server, scratch(collection(VAGUE))(), IMPROVE);
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining('503')]);
  expect(stdout).not.toMatch(/\d+ of \d+|%/);
});
