import { review, skillAt } from '../support/review.js';

const USER_ONLY = { fields: 'disable-model-invocation: true' };
const plugin = (name) => ({ '.claude-plugin/plugin.json': JSON.stringify({ name }) });
const caller = (extra, path = 'skills/plan-menu') => skillAt(path, { extra });
const found = async (base, head) =>
  (await review(base, head)).skills.flatMap(({ findings }) =>
    findings
      .filter(({ rule }) => rule === 'skill-reference')
      .map(({ status, priority, subject }) => `${status} ${priority} ${subject}`),
  );

describe('a skill that is absent', () => {
  const kitchen = { ...plugin('kitchen'), ...skillAt('skills/order-groceries'), 'commands/tidy.md': 'Tidy up.\n' };

  test.each([
    ['Then run `/kitchen:bake`.', 'bake'],
    ['```\nSkill(skill: "kitchen:bake")\n```', 'bake'],
    ['Invoke `kitchen:bake` for the bread.', 'bake'],
    ['Use the `order-groceris` skill next.', 'order-groceris'],
    ['Shopping is left to the **groceries** skill.', 'groceries'],
    ['然后调用 `groceries` 技能。', 'groceries'],
    ['Then run `/kitchen:order-groceries` and `/kitchen:tidy`.', null],
    ['Leave the bread to the `bake` skill of this plugin.', 'bake'],
    ['Then run `/garden:water`.', null],
    ['Use the `water-plants` skill next.', null],
    ['Run `/compact`, then fetch `/groceries` and https://example.com/kitchen:bake.', null],
    ['Run `npm run kitchen:bake`, or the task `kitchen:bake`.', null],
    ['Each one is called as `/kitchen:skill-name`.', null],
    ['If it is installed, use the `groceries` skill.', null],
    ['<!-- Then run `/kitchen:bake`. -->', null],
  ])('%j', async (text, name) => {
    expect(await found(null, { ...kitchen, ...caller(text) })).toEqual(name ? [`new P1 ${name}`] : []);
  });

  test('is known by the name in its header too', async () => {
    const baker = skillAt('skills/oven', { name: 'bake' });
    expect(await found(null, { ...kitchen, ...baker, ...caller('Run `/kitchen:bake`.') })).toEqual([]);
  });

  test("is this collection's if it has the prefix of most skills here", async () => {
    const family = { ...skillAt('skills/farm-sow'), ...skillAt('skills/farm-reap') };
    const text = 'Use the `farm-irrigate` skill first.';
    expect(await found(null, { ...family, ...caller(text, 'skills/farm-plan') })).toEqual(['new P1 farm-irrigate']);
    expect(await found(null, { ...family, ...caller(text) })).toEqual([]);
  });

  test("is not taken for a host's own skill", async () => {
    expect(await found(null, { ...skillAt('skills/merge-pdf'), ...caller('Use the `pdf` skill.') })).toEqual([]);
  });

  test('is fixed by correcting the name', async () => {
    const side = (name) => ({ ...kitchen, ...caller(`See the \`${name}\` skill.`) });
    expect(await found(side('groceries'), side('order-groceries'))).toEqual(['fixed P1 groceries']);
  });
});

describe('a skill that only the user may start', () => {
  test.each([
    ['Call the Skill tool with `pay-bills`.', 'P1'],
    ['Invoke the `pay-bills` skill.', 'P1'],
    ['1. Run `/pay-bills` with the total.', 'P1'],
    ['Run `/pay-bills` at the end of the month.', 'P2'],
    ['1. **Run `/pay-bills`** - settles them today', 'P2'],
    ['1. Add it up. (In a hurry? Use `/pay-bills`.)', null],
    ['Ask the user to run `/pay-bills`.', null],
    ['Do not invoke the `pay-bills` skill.', null],
    ['Reply: "All set. Use the `pay-bills` skill when ready."', null],
    ['## Next steps\n\n1. Run `/pay-bills`.', null],
    ['The `pay-bills` skill reads this file.', null],
  ])('%j', async (text, priority) => {
    const files = { ...skillAt('skills/pay-bills', USER_ONLY), ...caller(text) };
    expect(await found(null, files)).toEqual(priority ? [`new ${priority} pay-bills`] : []);
  });
});

describe('a change to the skill that is called', () => {
  const text = 'Use the `pay-bills` skill.';
  const before = { ...skillAt('skills/pay-bills'), ...caller(text) };

  test.each([
    ['removing it', {}],
    ['renaming it', skillAt('skills/settle-up')],
    ['leaving it to the user', skillAt('skills/pay-bills', USER_ONLY)],
  ])('%s is reported in the unedited caller', async (_, after) => {
    expect(await found(before, { ...after, ...caller(text) })).toEqual(['new P1 pay-bills']);
  });

  test('the message gives the new name', async () => {
    const { skills } = await review(before, { ...skillAt('skills/settle-up'), ...caller(text) });
    expect(skills[0].findings.find(({ status }) => status === 'new').message).toContain('to `settle-up`');
  });

  test.each([
    ['moving it to another folder', skillAt('skills/money/pay-bills')],
    ['turning it into a command', { 'commands/pay-bills.md': 'Pay them.\n' }],
  ])('%s breaks nothing', async (_, after) => {
    expect(await found(before, { ...after, ...caller(text) })).toEqual([]);
  });

  test('a name that may be a program is only a P2', async () => {
    const mention = caller('Install `pay-bills` first.');
    expect(await found({ ...before, ...mention }, mention)).toEqual(['new P2 pay-bills']);
  });

  test('renaming the plugin breaks calls with its old name', async () => {
    const skills = { ...before, ...caller('Run `/home:pay-bills`.') };
    expect(await found({ ...skills, ...plugin('home') }, { ...skills, ...plugin('house') })).toEqual([
      'new P1 pay-bills',
    ]);
  });
});
