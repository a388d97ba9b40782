import { createJudge, locate } from '../../../src/features/judge/judge.js';
import { NO_CACHE } from '../../../src/model/cache.js';
import { materialOf } from '../../../src/features/judge/material.js';
import { createModelClient } from '../../../src/model/runtime.js';
import { message } from '../../../src/output/writers/markdown.js';
import { defaultRubric } from '../../../src/score/index.js';
import { flawless, sideOf } from '../../score/sides.js';
import { serve, settingsOf } from '../../support/benchmark.js';
import { judging } from '../../support/model-judge.js';
import { demoSkill, skillMd } from '../../support/skills.js';

const COMPLETENESS = defaultRubric().criteria.slice(0, 1);

async function judgeOn(server) {
  const model = (await createModelClient({ baseUrl: server.url }, settingsOf())).model('judge');
  const judge = createJudge({ model, characters: 100_000, cache: NO_CACHE, conditions: [] });
  return async (files = flawless()) => {
    const judgement = await judge(await sideOf(files), COMPLETENESS);
    return judgement.ratings?.get('completeness') ?? judgement;
  };
}

test.each([
  ['Always **check** the total', { file: 'SKILL.md', line: 3 }],
  ['check the total before you say “done”', { file: 'SKILL.md', line: 3 }],
  ['先询问用户', { file: 'SKILL.md', line: 5 }],
  ['Round half to even.', { file: 'notes.md', line: 1 }],
  ['Always check … "done"', 'absent'],
  ['Never check the total', 'absent'],
  ['先询问用户。Round half to even.', 'absent'],
  ['the total', 'too-short'],
  [' '.repeat(20), 'too-short'],
])('the quotation %j is at %j', (quotation, place) => {
  const files = [
    { path: 'SKILL.md', text: '# Title\n\nAlways **check** the total\nbefore you say "done".\n先询问用户。' },
    { path: 'notes.md', text: 'Round half to even.' },
  ];
  expect(locate(quotation, 'SKILL.md', files)).toEqual(place);
});

test("the judge sees the instructions first, within its size limit, and no one else's grades", async () => {
  const long = (names) => Object.fromEntries(names.map((name) => [name, 'word '.repeat(2000)]));
  const skill = await demoSkill({
    ...long(['assets/a.txt', 'assets/b.txt', 'assets/c.txt', 'references/z.md', 'references/y.md']),
    'EVAL.md': 'All fours.',
    'iteration-1/benchmark.md': 'Improved.',
    'logo.png': Buffer.from([0x89, 0x50, 0, 0]),
  });
  const { files, other_files } = materialOf(skill, 4000);
  const shown = ['SKILL.md', 'references/y.md', 'references/z.md', 'assets/a.txt', 'assets/b.txt'];
  expect([files.map(({ path }) => path), other_files]).toEqual([shown, ['assets/c.txt', 'logo.png']]);
  expect(files[1].characters_not_shown).toBe(9000);
  expect(files.map(({ text }) => text).join('').length).toBeLessThanOrEqual(4000);
});

test('the same files are asked about once, however they were saved', async () => {
  const server = await serve(judging());
  const judge = await judgeOn(server);
  const saved = [skillMd(), `\uFEFF${skillMd().replaceAll('\n', '\r\n')}`];
  const [plain, windows] = await Promise.all(saved.map((text) => judge({ 'SKILL.md': text })));
  expect([plain.score, windows, server.requests.length]).toEqual([3, plain, 1]);
});

test('a judge that cannot tell gives no score', async () => {
  const judge = await judgeOn(await serve(judging(() => ({ score: null, quotation: '' }))));
  expect(await judge()).toMatchObject({ source: 'unscored', score: null });
});

test('an empty skill cannot be judged good', async () => {
  const judge = await judgeOn(await serve(judging(() => ({ score: 4, quotation: 'Turns a CSV export' }))));
  expect(await judge(flawless({ body: 'TODO' }))).toMatchObject({ source: 'judged', score: 1 });
});

test("the judge's words stay text", async () => {
  const judge = await judgeOn(await serve(judging(() => ({ reason: 'Ask @owner `\n::error::<img src=x>' }))));
  expect(message((await judge()).evidence)).not.toMatch(/@owner|<img|\n/);
});

test('a skill too long for the model names the setting to lower', async () => {
  const judge = await judgeOn(await serve(judging(), { contextTokens: 100 }));
  expect((await judge()).failure).toContain('Lower `judge.characters`');
});
