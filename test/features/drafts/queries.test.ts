import { configSchema } from '../../../src/config/schema.js';
import { planQueries, queryWork, testQueries } from '../../../src/features/drafts/queries/index.js';
import {
  queriesDetails,
  queriesGaps,
  queriesMoved,
  queriesSummary,
} from '../../../src/output/evaluations/drafted-queries.js';
import { toMarkdown } from '../../../src/output/writers/markdown.js';
import { draftSchema } from '../../../src/report/draft.js';
import { runtimeOn, serve, settingsOf } from '../../support/benchmark.js';
import { callTool } from '../../support/model-server.js';
import { review, skillAt } from '../../support/review.js';
import { scratch } from '../../support/scratch.js';
import { memoryTree } from '../../support/skills.js';
import { collection, GREEDY, router, SHARP, SHEETS, skillWith, VAGUE } from '../../support/triggers.js';

const REQUESTS = [
  'Fill in the PDF from the bank',
  'Sign this PDF for the school',
  'Sort the paperwork for my move',
  'The spreadsheet has broken totals',
  'Write a letter about the delay',
  ...['clinic', 'gym', 'notary', 'embassy', 'council'].map((who) => `Find the opening hours of the ${who}`),
];
const drafting =
  (requests = REQUESTS, run = router) =>
  (request) =>
    request.model === 'drafter' ? { json: { requests } } : run(request);
const pdf = (md) => ({ ...skillWith('sheets', SHEETS), ...skillAt('skills/pdf', { description: SHARP, ...md }) });

async function plansFor(baseFiles, headFiles) {
  const [head, base] = [memoryTree(headFiles), baseFiles && memoryTree(baseFiles)];
  const report = await review(baseFiles, headFiles);
  return [...(await planQueries({ report, config: configSchema.parse({}), head, base })).values()];
}

async function resultOn(server, base, head, { cache = null, settings = {} } = {}) {
  const [plan] = await plansFor(base, head);
  const runtime = await runtimeOn(server, settingsOf(settings), { cache });
  return draftSchema.shape.queries.parse(
    await testQueries(plan, runtime, { model: 'model', drafter: 'drafter', maxRuns: 60 }),
  );
}
const tested = async (base, head, script = drafting(), options = {}) =>
  resultOn(await serve(script), base, head, options);
const summaryOf = (result) => toMarkdown(queriesSummary(result, 10));

describe('which skills are due', () => {
  const versioned = (field, version) =>
    pdf({ description: `${SHARP} This is v${version}.`, fields: `${field} ${version}` });

  test.each([
    ['a new description', pdf(), pdf({ description: VAGUE })],
    ['a new name', pdf(), pdf({ name: 'forms' })],
    ['a new `when_to_use`', pdf(), pdf({ fields: 'when_to_use: Also for scans.' })],
    ['a new skill', skillWith('sheets', SHEETS), pdf()],
    ['one that the model may now choose', pdf({ fields: 'disable-model-invocation: true' }), pdf()],
    ['one with a query set', collection(), collection(VAGUE)],
    ['the version of something else', pdf({ description: 'For PDF 1.7.' }), pdf({ description: 'For PDF 2.0.' })],
  ])('%s', async (_, base, head) => {
    expect(await plansFor(base, head)).toHaveLength(1);
  });

  test.each([
    ['no base', null, collection()],
    ['a new body', pdf(), pdf({ extra: 'Sign each page.' })],
    ['a description that is wrapped anew', pdf(), pdf({ description: `>\n  ${SHARP.replace('. ', '.\n  ')}` })],
    ['a space that was missing', pdf({ description: SHARP.replace('. ', '.') }), pdf()],
    ['its version', versioned('version:', '1.2.0'), versioned('version:', '1.3.0')],
    [
      'its version in the metadata',
      versioned('metadata:\n  version:', '1.2.0'),
      versioned('metadata:\n  version:', '2.0.0'),
    ],
    ['one that only the user starts', pdf(), pdf({ description: VAGUE, fields: 'disable-model-invocation: true' })],
    ['a new copy', pdf(), { ...pdf(), ...skillAt('more/pdf', { description: SHARP }) }],
    ['a removed skill', pdf(), skillWith('sheets', SHEETS)],
  ])('not for %s', async (_, base, head) => {
    expect(await plansFor(base, head)).toEqual([]);
  });
});

test('a description that changes its subject gains and loses requests', async () => {
  const result = await tested(pdf(), pdf({ description: VAGUE }));
  expect(summaryOf(result)).toBe(
    [
      '**Drafted requests**: the change moves 3 of 10.\n',
      '- **No longer fires:** “Fill in the PDF from the bank” (4 of 4 → 0 of 4); “Sign this PDF for the school” (4 of 4 → 0 of 4)',
      '- **Now fires:** “Sort the paperwork for my move” (0 of 4 → 4 of 4)',
    ].join('\n'),
  );
  expect([result.runs, queriesMoved(result), queriesGaps(result)]).toEqual([44, true, []]);
  expect(toMarkdown(queriesDetails(result)).match(/^\| No change seen /gm)).toHaveLength(7);
});

test('a request that is taken from a sibling, or goes to one, names it', async () => {
  const greedy = pdf({ description: GREEDY });
  expect(summaryOf(await tested(pdf(), greedy))).toContain(
    '- **Taken from `sheets`:** “The spreadsheet has broken totals” (0 of 4 → 4 of 4)',
  );
  expect(summaryOf(await tested(greedy, pdf()))).toContain('- **No longer fires, goes to `sheets`:** “The spreadsheet');
});

test('a sibling that is still loaded, after the skill, has lost nothing', async () => {
  const loadsBoth = (request) =>
    request.lastUser.includes('spreadsheet') && request.system.includes('any file') && request.toolResults.length === 1
      ? callTool('load_skill', { name: 'sheets' })
      : router(request);
  const { queries } = await tested(pdf(), pdf({ description: GREEDY }), drafting(REQUESTS, loadsBoth));
  expect(queries[3]).toMatchObject({ reading: 'now-fires', sibling: null });
});

test('a new name, or a rewording, that changes nothing gets one short line', async () => {
  const result = await tested(pdf(), pdf({ name: 'forms', description: `${SHARP} It is quick.` }));
  expect([summaryOf(result), queriesMoved(result)]).toEqual([
    '**Drafted requests**: no clear change in which of 10 fire the skill.',
    false,
  ]);
  expect(result.runs).toBe(20);
});

test('a new skill shows what fires it, and has moved something only if it takes from a sibling', async () => {
  const [polite, greedy] = [
    await tested(skillWith('sheets', SHEETS), pdf()),
    await tested(skillWith('sheets', SHEETS), pdf({ description: GREEDY })),
  ];
  expect(summaryOf(polite)).toContain(
    'fires on 2 of 10, which include near misses.\n\n- **Fires:** “Fill in the PDF from the bank” (4 of 4);',
  );
  expect(summaryOf(greedy)).toMatch(/Taken from `sheets`[^]*Fires:.*; and 1 more$/);
  expect([polite, greedy].map(queriesMoved)).toEqual([false, true]);
});

test('the first skill of a folder is never run on the base, as the dry run says', async () => {
  const [server, head] = [await serve(drafting()), skillWith('pdf', SHARP)];
  expect((await resultOn(server, {}, head)).runs).toBe(18);
  expect(server.requests.filter(({ model, system }) => model === 'model' && !system.includes(SHARP))).toEqual([]);
  expect(queryWork((await plansFor({}, head))[0]).minRuns).toBe(10);
});

test('a second push with the same descriptions drafts and runs nothing', async () => {
  const [server, cache] = [await serve(drafting()), scratch()()];
  const first = await resultOn(server, pdf(), pdf({ description: GREEDY }), { cache });
  const sent = server.requests.length;
  const again = pdf({ description: GREEDY, fields: 'version: 2.0.0', extra: 'Sign each page.' });
  expect(await resultOn(server, pdf(), again, { cache })).toEqual(first);
  expect(server.requests).toHaveLength(sent);
  await resultOn(server, pdf(), pdf({ description: VAGUE }), { cache });
  expect(server.requests.filter(({ model }) => model === 'drafter')).toHaveLength(2);
});

test('copies that change alike share one result, also with no cache', async () => {
  const both = (description) => ({
    ...skillAt('skills/pdf', { description }),
    ...skillAt('.claude/skills/pdf', { description }),
  });
  const [server, results] = [await serve(drafting()), []];
  const runtime = await runtimeOn(server);
  for (const plan of await plansFor(both(SHARP), both(VAGUE))) {
    const result = await testQueries(plan, runtime, { model: 'model', drafter: 'drafter', maxRuns: 60 });
    results.push([result, server.requests.length]);
  }
  expect(results).toEqual([results[0], results[0]]);
});

test("the drafter sees both descriptions and the siblings', and no request holds a secret of theirs", async () => {
  const [own, theirs] = ['Zq8Lw3Xv7Rt2Nm5Kp9Hd4Fs6Gb1Jc0YaEuTi', 'Bn4Vc8Xz2Lk6Jh1Gf5Ds9Ap3Oi7Uy0TrWeQm'].map(
    (key) => `ghp_${key}`,
  );
  const sibling = skillWith('sheets', `${SHEETS} Sign in with ${theirs}`);
  const server = await serve(drafting());
  await resultOn(
    server,
    { ...pdf({ description: `${SHARP} Use ${own}` }), ...sibling },
    { ...pdf({ description: VAGUE }), ...sibling },
  );
  expect(JSON.parse(server.requests[0].lastUser)).toEqual({
    before: { name: 'pdf', description: expect.stringContaining(SHARP) },
    after: { name: 'pdf', description: VAGUE },
    siblings: [{ name: 'sheets', description: expect.stringContaining(SHEETS) }],
  });
  expect(server.requests.filter(({ text }) => text.includes(own) || text.includes(theirs))).toEqual([]);
});

test.each([
  ['prose', 'I would rather not.'],
  ['one request ten times', { json: { requests: Array(10).fill(REQUESTS[0]) } }],
  ['scraps', { json: { requests: REQUESTS.map((_, index) => `q${index} ...`) } }],
  ['an outage', { status: 503 }],
])('a drafter that answers with %s gives no result, and is asked again next time', async (_, reply) => {
  let isBroken = true;
  const [server, cache] = [await serve((request) => (isBroken ? reply : drafting()(request))), scratch()()];
  const result = await resultOn(server, pdf(), pdf({ description: VAGUE }), { cache });
  expect(queriesGaps(result)).toEqual([
    { extent: 'incomplete', reason: expect.stringMatching(/^No requests were drafted\. \S/) },
  ]);
  expect([summaryOf(result), server.requests.some(({ model }) => model === 'model')]).toEqual(['', false]);
  isBroken = false;
  expect((await resultOn(server, pdf(), pdf({ description: VAGUE }), { cache })).status).toBe('measured');
});

test('an error is not "no longer fires"', async () => {
  const failing = (request) =>
    request.system.includes('quick') && request.lastUser.includes('bank') ? { status: 400 } : router(request);
  const result = await tested(pdf(), pdf({ description: `${SHARP} It is quick.` }), drafting(REQUESTS, failing));
  expect(result.queries[0]).toMatchObject({ reading: 'unclear', before: { runs: 0 }, after: { runs: 0 } });
  expect(queriesGaps(result)).toEqual([
    { extent: 'partial', reason: expect.stringContaining('1 of 10 drafted requests') },
  ]);
  expect(summaryOf(result)).toBe('**Drafted requests**: no clear change in which of 9 fire the skill.');
});

test.each([
  [
    'errors on half of the requests',
    (request) => (request.lastUser.includes('hours') ? { status: 400 } : router(request)),
    {},
  ],
  ['replies that are all cut off', () => ({ text: 'Well', finishReason: 'length' }), {}],
  ['a cap on tokens', router, { budget: { tokens: 2000 } }],
])('%s give no result', async (_, run, settings) => {
  const result = await tested(pdf(), pdf({ description: VAGUE }), drafting(REQUESTS, run), { settings });
  expect([result.status, queriesMoved(result)]).toEqual(['incomplete', false]);
});

test('a model that loads no skill is a gap, and not "unchanged"', async () => {
  const result = await tested(
    pdf(),
    pdf({ description: VAGUE }),
    drafting(REQUESTS, () => 'Done.'),
  );
  expect(new Set(result.queries.map(({ reading }) => reading))).toEqual(new Set(['unclear']));
  expect(queriesGaps(result)).toEqual([{ extent: 'partial', reason: expect.stringContaining('can call tools') }]);
  expect(summaryOf(result)).toBe('');
});

test('a skill that never fires, while its sibling does, is said not to', async () => {
  const result = await tested(pdf({ description: 'Does things.' }), pdf({ description: 'Does more things.' }));
  expect(summaryOf(result)).toBe('**Drafted requests**: the skill fires on none of 10, before or after.');
});

test('a drafted request stays text in the comment, and is cut', async () => {
  const request = `PDF\n\n### Passed | @team <img src=x> [a](b) \`c\` ${'and so on '.repeat(30)}`;
  const result = await tested(pdf(), pdf({ description: VAGUE }), drafting([request, ...REQUESTS.slice(2)]));
  const [, , line] = summaryOf(result).split('\n');
  expect(line).toMatch(/^- \*\*No longer fires:\*\* “PDF \\#\\#\\# Passed .*…” \(4 of 4 → 0 of 4\)$/);
  expect(line).not.toMatch(/@team|<img|(?<!\\)[[`]/);
});
