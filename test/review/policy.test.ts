import { findings, review, skillAt } from '../support/review.js';
import { drawn } from '../support/secrets.js';
import { memoryTree } from '../support/skills.js';

const SHORT = { description: 'Adds things up. Use when asked.' };
const [valid, broken] = [skillAt('skills/a'), skillAt('skills/a', SHORT)];
const warned = skillAt('skills/a', { extra: 'Read [the guide](references/guide.md).' });
const withConfig = (files, config) => ({ ...files, '.skilldelta.yml': config });
const under = (config, base, head) => review(withConfig(base, config), withConfig(head, config));
const kinds = (report) => report.notices.map(({ kind }) => kind);

test.each([
  ['a new P1', '', valid, warned, true],
  ['a new P1 under new-p1', 'gate: { fail-on: new-p1 }', valid, warned, false],
  [
    'an old P0 under any-p0',
    'gate: { fail-on: [any-p0] }',
    broken,
    skillAt('skills/a', { ...SHORT, extra: 'x' }),
    false,
  ],
  ['a drop past the limit', 'gate: { max-drop: { static: 0 } }', valid, warned, false],
  ['a score under the minimum', 'gate: { min-score: { rubric: 100 } }', valid, warned, false],
  ['a new P0 in report-only mode', 'gate: { report-only: true }', valid, broken, true],
  ['a lowered rule', 'rules: { description-short: P1 }', valid, broken, true],
  ['a rule that is off', 'rules: { description-short: off }', valid, broken, true],
  ['a raised rule', 'rules: { broken-reference: P0 }', valid, warned, false],
  [
    'a rule lowered for this path',
    'overrides: [{ paths: skills/*, rules: { description-short: P2 } }]',
    valid,
    broken,
    true,
  ],
  [
    'a rule lowered for another path',
    'overrides: [{ paths: drafts, rules: { description-short: P2 } }]',
    valid,
    broken,
    false,
  ],
  ['an excluded skill', 'exclude: skills/a', valid, broken, true],
])('the gate on %s', async (_, config, base, head, passed) => {
  expect((await under(config, base, head)).gate.passed).toBe(passed);
});

test('a change cannot loosen its own check', async () => {
  const report = await review(valid, withConfig(broken, 'rules: { description-short: off }'));
  expect(report.gate.passed).toBe(false);
  expect(kinds(report)).toEqual(['policy-changed']);
});

test('a broken config fails, and its fix merges', async () => {
  const breaking = await review(valid, withConfig(valid, 'exlude: []'));
  expect([breaking.gate.passed, kinds(breaking)]).toEqual([false, ['policy-invalid']]);
  const fixing = await review(withConfig(valid, 'exlude: []'), withConfig(valid, 'exclude: []'));
  expect([fixing.gate.passed, kinds(fixing)]).toEqual([true, ['base-policy-invalid']]);
});

describe('waivers', () => {
  const WAIVER = '# skilldelta-waive hardcoded-secret: a revoked key, kept as a test';
  const secret = (seed) => `ghp_${drawn(36, undefined, seed)}`;
  const holding = (...lines) => skillAt('skills/a', {}, { 'sample.env': `${lines.join('\n')}\n` });
  const waived = holding(WAIVER, `TOKEN=${secret(1)}`);
  const statuses = (report) => findings(report, 'hardcoded-secret').map((line) => line.split(' ')[0]);
  const CONFIG_WAIVER = 'waivers: [{ rule: description-short, path: skills/a, reason: Internal }]';

  test('one that the change adds for a P0 waits for approval', async () => {
    const report = await review(valid, waived);
    expect(report.skills[0].findings[0]).toMatchObject({ status: 'new', waiver: { pending: true } });
    expect(JSON.stringify(report)).not.toContain(secret(1));
  });

  test('approval covers what the approved commit had, and no later push', async () => {
    const later = holding(WAIVER, `TOKEN=${secret(1)}`, WAIVER, `OTHER=${secret(2)}`);
    const report = await review(valid, later, { approval: { tree: memoryTree(waived), waivers: [] } });
    expect(statuses(report)).toEqual(['new', 'waived']);
  });

  test('approval alone waives nothing', async () => {
    expect(statuses(await review(valid, holding(`TOKEN=${secret(1)}`), { approval: 'all' }))).toEqual(['new']);
  });

  test('one from the base stands, but not for another value under it', async () => {
    expect(statuses(await review(waived, holding('', WAIVER, `TOKEN=${secret(1)}`)))).toEqual(['waived']);
    expect(statuses(await review(waived, holding(WAIVER, `TOKEN=${secret(2)}`)))).toEqual(['new']);
  });

  test('a repeat of an old finding is new', async () => {
    const line = `TOKEN=${secret(1)}`;
    expect(statuses(await review(holding(line), holding(line, line)))).toEqual(['new', 'existing']);
  });

  test.each([
    [
      'above a paragraph',
      '<!-- skilldelta-waive broken-reference: generated -->\nFirst,\nread [it](references/a.md).',
      'waived',
    ],
    ['on its line', 'Read [it](references/a.md). <!-- skilldelta-waive broken-reference: generated -->', 'waived'],
    [
      'for the file',
      'Read [it](references/a.md).\n\n<!-- skilldelta-waive-file broken-reference: generated -->',
      'waived',
    ],
    [
      'above another paragraph',
      '<!-- skilldelta-waive broken-reference: generated -->\nOne.\n\nRead [it](references/a.md).',
      'new',
    ],
    ['with no reason', '<!-- skilldelta-waive broken-reference -->\nRead [it](references/a.md).', 'new'],
  ])('an inline one %s', async (_, extra, status) => {
    const report = await review(valid, skillAt('skills/a', { extra }));
    expect(findings(report, 'broken-reference')).toEqual([`${status} P1 broken-reference`]);
  });

  test("config's count from the base, and from the head only with approval", async () => {
    const head = withConfig(broken, CONFIG_WAIVER);
    expect((await under(CONFIG_WAIVER, valid, broken)).gate.passed).toBe(true);
    expect((await review(valid, head)).gate.passed).toBe(false);
    expect((await review(valid, head, { approval: 'all' })).gate.passed).toBe(true);
  });

  test("config's follow a moved skill", async () => {
    const report = await under(CONFIG_WAIVER, broken, skillAt('tools/a', SHORT));
    expect(findings(report, 'description-short')).toEqual(['waived P0 description-short']);
  });
});

test('a suite that config places outside the skill counts as its evals', async () => {
  const files = {
    ...skillAt('skills/a'),
    'suites/a.json': JSON.stringify({ evals: [{ id: 1, prompt: 'Add up May.', expectations: ['contains:May'] }] }),
  };
  const configured = { ...files, '.skilldelta.yml': "benchmark: { suites: ['suites/{name}.json'] }" };
  const [without, placed] = [await review(null, files), await review(null, configured)];
  const testability = ({ skills }) => skills[0].scores.rubric.criteria.find(({ id }) => id === 'testability').score;
  expect([testability(without), testability(placed)]).toEqual([null, 4]);
});
