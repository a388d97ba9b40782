import { review, skillAt } from '../support/review.js';

const behaviourOf = async (before, after, path = 's/a') =>
  (await review(before, after)).skills.find((skill) => skill.path === path).behaviour;
const edit = (before, after) => behaviourOf(skillAt('s/a', before), skillAt('s/a', after));
const removedBy = async (before, after) => (await edit({ extra: before }, { extra: after })).removedRules;

describe('hard rules', () => {
  test.each([
    'Never list an internal ticket number.',
    'You must convert every amount to euros.',
    'When a receipt is lost, always flag the claim.',
    'Do not round the tax column.',
    '金额必须保留两位小数。',
    '禁止删除原始发票。',
  ])('a deleted rule is reported with its place: %s', async (rule) => {
    expect(await removedBy(`Intro line one,\nand two. ${rule}`, 'Intro line one,\nand two.')).toEqual([
      { file: 'SKILL.md', line: 24, text: rule },
    ]);
  });

  test.each([
    'The ledger service never returns pending payments.',
    'Totals are cached, and always refreshed overnight.',
    'Some clerks say "you must bribe the auditor" as a joke.',
    '```text\nNever print this sample banner.\n```',
    '## Never trust scanned receipts',
    '这个问题不得不提前处理。',
  ])('a deleted statement is no rule: %s', async (text) => {
    expect(await removedBy(text, '')).toEqual([]);
  });

  test('each item below a label is a rule, and is quoted with the label', async () => {
    const [kept, dropped] = ['- Guess a missing currency', '- Merge two vendors into one row'];
    const removed = await removedBy(`**NEVER:**\n${kept}\n${dropped}`, `**NEVER:**\n${kept}`);
    expect(removed.map(({ text }) => text)).toEqual(['NEVER: Merge two vendors into one row']);
  });

  const RULE = 'Never list an internal ticket number.';

  test.each([
    ['rewrapped', RULE, '- **Never** list an internal\n  ticket number.'],
    ['reworded', RULE, 'Internal ticket numbers must stay out of the notes.'],
    ['said twice before', `${RULE}\n\nDo not list any internal ticket numbers.`, RULE],
    ['reworded in Chinese', '金额必须保留两位小数。', '所有金额务必保留两位小数，不做例外。'],
  ])('a rule that is %s is not removed', async (_, before, after) => {
    expect(await removedBy(before, after)).toEqual([]);
  });

  test.each([
    ['a reference', skillAt('s/a', {}, { 'references/rules.md': RULE })],
    ['another skill', { ...skillAt('s/a'), ...skillAt('s/b', { extra: RULE }) }],
    ['a shared file', { ...skillAt('s/a'), 'AGENTS.md': RULE }],
  ])('a rule that moves to %s is not removed', async (_, head) => {
    expect((await behaviourOf(skillAt('s/a', { extra: RULE }), head)).removedRules).toEqual([]);
  });

  test('a rule that another edited skill already had did not move there', async () => {
    const base = { ...skillAt('s/a', { extra: RULE }), ...skillAt('s/b', { extra: RULE }) };
    const head = { ...skillAt('s/a'), ...skillAt('s/b', { extra: `${RULE}\n\nBe brief.` }) };
    expect((await behaviourOf(base, head)).removedRules).toHaveLength(1);
  });

  test.each([
    ['You must convert every amount to euros.', 'You should convert every amount to euros.'],
    ['Never list a card number.', 'Never list a card number unless the auditor asks for it.'],
    ['Always round the tax column.', 'Never round the tax column.'],
  ])('a rule that is softened or reversed is reported with what took its place: %s', async (text, now) => {
    expect(await removedBy(text, now)).toMatchObject([{ text, now }]);
  });

  test("a README's rules are for people", async () => {
    const base = skillAt('s/a', {}, { 'README.md': RULE });
    expect((await behaviourOf(base, skillAt('s/a'))).removedRules).toEqual([]);
  });
});

test('a reworded description is reported, and one that is only wrapped anew is not', async () => {
  const description = 'Adds up the expenses in a CSV file by month. Use when the user asks where the money went.';
  const wrapped = `>\n  ${description.replace('. ', '.\n  ')}`;
  expect((await edit({ description }, { description: wrapped })).previousDescription).toBeNull();
  const reworded = description.replace('month', 'week');
  expect((await edit({ description }, { description: reworded })).previousDescription).toBe(description);
});

test('a changed setting is reported, and one that is set to its default is not', async () => {
  const { settings } = await edit({ fields: 'model: opus' }, { fields: 'context: fork\nuser-invocable: true' });
  expect(settings).toEqual([
    { key: 'context', before: null, after: 'fork' },
    { key: 'model', before: 'opus', after: null },
  ]);
});

test('a skill that only the user starts leaves every conversation', async () => {
  const { listing } = (await review(null, skillAt('s/a'))).skills[0].tokens;
  expect(listing).toBeGreaterThan(0);
  expect(await edit({}, { fields: 'disable-model-invocation: true' })).toMatchObject({
    tokens: { listing: -listing, body: 0 },
    settings: [{ key: 'disable-model-invocation', before: null, after: 'true' }],
  });
});

test('a new skill adds all its tokens, and a removed one saves them', async () => {
  const [added] = (await review({}, skillAt('s/a'))).skills;
  expect(added.behaviour.tokens).toEqual(added.tokens);
  expect((await behaviourOf(skillAt('s/a'), {})).tokens.body).toBe(-added.tokens.body);
});

test('nothing is said of a side that could not be read, or without a base', async () => {
  const base = skillAt('s/a', { extra: 'Never round the tax column.' }, { 'guide.md': 'Guide' });
  expect(await behaviourOf(base, { ...base, 's/a/SKILL.md': null })).toBeUndefined();
  expect(await behaviourOf(null, base)).toBeUndefined();
});
