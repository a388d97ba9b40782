import { writeFileSync } from 'node:fs';
import { serve } from '../../support/benchmark.js';
import { commitFolder } from '../../support/origin.js';
import { usePullRequests } from '../../support/pull-request.js';
import { scratch } from '../../support/scratch.js';
import { skillMd } from '../../support/skills.js';
import { GREEDY, router, runWith, SHARP, SHEETS, SHEETS_SET, skillWith, VAGUE } from '../../support/triggers.js';

const CHECK = ['check', '--base', 'HEAD', '--draft', '--model', 'model'];
const requests = [
  'Fill in the PDF from the bank',
  'The spreadsheet has broken totals',
  ...['clinic', 'gym', 'notary', 'embassy'].map((who) => `Find the opening hours of the ${who}`),
];
const script = (request) => (request.tools.length === 0 ? { json: { requests } } : router(request));
const withoutSets = { ...skillWith('pdf', SHARP), ...skillWith('sheets', SHEETS) };

function changedTo(md, files = withoutSets) {
  const at = scratch(files);
  commitFolder(at());
  writeFileSync(at('skills/pdf/SKILL.md'), skillMd({ name: 'pdf', ...md }));
  return at();
}

test('a greedy description is shown and does not fail, and a second run costs nothing', async () => {
  const [folder, cache, server] = [changedTo({ description: GREEDY }), scratch()(), await serve(script)];
  const first = await runWith(server, folder, [...CHECK, '--cache', cache]);
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toMatch(/Taken from `sheets` +0 of 4 → 4 of 4\s+“The spreadsheet has broken totals”/);

  const sent = server.requests.length;
  const second = await runWith(server, folder, [...CHECK, '--cache', cache, '--format', 'json']);
  const [skill] = second.json().skills;
  expect([skill.draft.queries.runs, skill.triggers, server.requests.length]).toEqual([20, undefined, sent]);
});

test('drafted requests leave the scores as they are', async () => {
  const [folder, server] = [changedTo({ description: VAGUE }), await serve(script)];
  const skillOf = async (args) => (await runWith(server, folder, [...args, '--format', 'json'])).json().skills[0];
  const [drafted, plain] = [await skillOf(CHECK), await skillOf(['check', '--base', 'HEAD'])];
  expect(drafted.draft.queries.queries[0].reading).toBe('no-longer-fires');
  expect(drafted.scores).toEqual(plain.scores);
});

test('a new version alone costs no call', async () => {
  const server = await serve(script);
  const run = await runWith(server, changedTo({ description: SHARP, fields: 'version: 2.0.0' }), CHECK);
  expect([run.exitCode, server.requests]).toEqual([0, []]);
});

test('a drafter that answers nonsense makes the run unfinished', async () => {
  const run = await runWith(await serve(() => 'Banana.'), changedTo({ description: VAGUE }), CHECK);
  expect(run.exitCode).toBe(3);
  expect(run.stdout).toContain('gave no reply in the required form');
});

describe('beside the trigger test', () => {
  const open = usePullRequests();
  async function commentOn(base, inputs) {
    const [pull, server] = [await open(skillWith('pdf', GREEDY), { base }), await serve(script)];
    await pull.run({ inputs: { model: 'model', 'api-key': 'test-key', 'base-url': server.url, ...inputs } });
    return pull.comment;
  }

  test('without drafting, a skill with no query set is told of it', async () => {
    expect(await commentOn(withoutSets, {})).toMatch(/not tested\. It has no query set.*`check --draft`/);
  });

  test('with drafting, it is not called untested', async () => {
    const comment = await commentOn(withoutSets, { draft: 'true' });
    expect(comment).toContain('- **Taken from `sheets`:** “The spreadsheet has broken totals” (0 of 4 → 4 of 4)');
    expect(comment).not.toMatch(/no query set|Triggering/);
  });

  test("a sibling's own queries still count", async () => {
    const comment = await commentOn({ ...withoutSets, ...skillWith('sheets', SHEETS, SHEETS_SET) }, { draft: 'true' });
    expect(comment).toContain('`sheets` loses 5 queries to `pdf`');
    expect(comment).not.toContain('no query set');
  });
});
