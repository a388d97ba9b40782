import { writeFileSync } from 'node:fs';
import { triggerResultSchema } from '../../../src/report/triggers.js';
import { serve } from '../../support/benchmark.js';
import { callTool } from '../../support/model-server.js';
import { commitFolder } from '../../support/origin.js';
import { scratch } from '../../support/scratch.js';
import { skillMd } from '../../support/skills.js';
import { collection, GREEDY, PDF_SET, router, runWith, skillWith, VAGUE } from '../../support/triggers.js';

const PDF = ['triggers', 'skills/pdf', '--model', 'model'];
const resultOf = (run) => triggerResultSchema.parse(run.json().skills[0].triggers);

test('a vague description shows low recall, and a second run costs nothing', async () => {
  const [at, cache, server] = [scratch(collection(VAGUE)), scratch(), await serve(router)];
  const first = await runWith(server, at(), [...PDF, '--cache', cache()]);
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toContain('recall 20%, precision 100%');
  expect(first.stdout).toContain('with 1 sibling present');
  expect(first.stdout).toMatch(/missed, no skill loaded +0 of 3 runs +`My bank sent a PDF/);
  expect(server.requests).toHaveLength(60);

  const second = await runWith(server, at(), [...PDF, '--cache', cache(), '--format', 'markdown']);
  expect(second.stdout).toContain(
    '| missed, no skill loaded | 0 of 3 runs | `My bank sent a PDF, please fill it in` |',
  );
  expect(server.requests).toHaveLength(60);
});

test('a skill that is loaded on the second tool call has fired', async () => {
  const looksFirst = (request) =>
    request.toolResults.length === 0
      ? callTool('list_files', { path: '.' })
      : router({ ...request, toolResults: request.toolResults.slice(1) });
  const run = await runWith(await serve(looksFirst), scratch(collection())(), [...PDF, '-f', 'json']);
  expect(resultOf(run)).toMatchObject({ status: 'measured', recall: 1, precision: 1 });
});

test("a greedy description takes its sibling's queries, which informs and does not fail", async () => {
  const at = scratch(collection());
  commitFolder(at());
  writeFileSync(at('skills/pdf/SKILL.md'), skillMd({ name: 'pdf', description: GREEDY }));
  const server = await serve(router);

  const changed = await runWith(server, at(), ['triggers', '--base', 'main', '-m', 'model']);
  expect(changed.exitCode).toBe(0);
  expect(changed.stdout).toContain('recall 100%, precision 100% → 50%; fires on new near misses');
  expect(changed.stdout).toContain('`sheets` loses 5 queries to `pdf` (recall 100% → 0%');

  const victim = resultOf(await runWith(server, at(), ['triggers', 'skills/sheets', '-m', 'model', '-f', 'json']));
  expect(victim).toMatchObject({ recall: 0, precision: null, notes: [] });
  expect(victim.queries.filter((one) => one.shouldTrigger).map((one) => one.takenBy)).toEqual(Array(5).fill('pdf'));
});

test('an outage exits with 3 and gives no figure, even after two whole rounds', async () => {
  const server = await serve((request) => (request.index < 44 ? router(request) : { status: 503 }));
  const run = await runWith(server, scratch(collection())(), [...PDF, '-f', 'json']);
  expect(run.exitCode).toBe(3);
  expect(resultOf(run)).toMatchObject({ status: 'incomplete', reason: expect.stringContaining('503') });
  expect(run.stdout).not.toMatch(/recall|precision/);
});

test.each([
  ['no set', skillWith('pdf', VAGUE), '`skilldelta init triggers skills/pdf --model MODEL` drafts one'],
  ['one label', skillWith('pdf', VAGUE, PDF_SET.slice(0, 10)), 'has one label only, so precision cannot be measured'],
])('a skill with %s is refused before anything is spent', async (_, files, reason) => {
  const server = await serve(router);
  const { exitCode, stderr } = await runWith(server, scratch(files)(), PDF);
  expect([exitCode, stderr, server.requests]).toEqual([2, expect.stringContaining(reason), []]);
});
