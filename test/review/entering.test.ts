import { renderComment } from '../../src/output/comment.js';
import { describeCheck } from '../../src/output/results/check.js';
import { paletteFor, toTerminal } from '../../src/output/writers/terminal.js';
import { changes, findings, review, skillAt } from '../support/review.js';
import { drawn } from '../support/secrets.js';

const ENV = `TOKEN=ghp_${drawn(36)}\n`;
const valid = skillAt('skills/sales');
const leaky = (path) => skillAt(path, { name: 'stock' }, { '.env': ENV });
const config = (text) => ({ '.skilldelta.yml': text });
const listing = (...skills) => ({ '.claude-plugin/plugin.json': JSON.stringify({ skills }) });
const secrets = (report) => findings(report, 'hardcoded-secret').map((line) => line.split(' ')[0]);

describe.each([
  ['an excluded folder', 'drafts/stock', config('exclude: drafts')],
  ['a folder of fixtures', 'tests/fixtures/stock', {}],
  ['a folder of templates', 'templates/stock', {}],
  ['outside the paths', 'drafts/stock', config('paths: skills')],
  ['outside a glob', 'drafts/stock', config('paths: skills/*')],
])('a skill from %s is new', (_, from, policy) => {
  const rest = { ...valid, ...policy };
  const base = { ...rest, ...leaky(from) };
  const folder = from.replace('/stock', '');

  test.each([
    ['moved', { ...rest, ...leaky('skills/stock') }, 'skills/stock'],
    ['copied', { ...base, ...leaky('skills/stock') }, 'skills/stock'],
    ['linked', { ...base, 'skills/stock': { link: `../${from}` } }, from],
    ['in a linked category', { ...base, 'skills/more': { link: `../${folder}` } }, from],
    ['named by the config', { ...base, ...config(`paths: [skills, ${from}]`) }, from],
  ])('when it is %s', async (_, head, path) => {
    const report = await review(base, head);
    expect(report.skills).toMatchObject([{ path, change: 'added', previousPath: null, copyOf: null }]);
    expect([secrets(report), report.gate.passed]).toEqual([['new'], false]);
  });
});

test.each([
  ['drops its exclusion', 'drafts/stock', config('exclude: drafts'), config('exclude: []')],
  ['deletes the config', 'drafts/stock', config('paths: skills'), {}],
  ['widens the paths', 'drafts/stock', config('paths: skills'), config('paths: [skills, drafts]')],
  [
    'lists it in a manifest',
    'templates/stock',
    listing('./skills/sales'),
    listing('./skills/sales', './templates/stock'),
  ],
  ["links a host's folder to it", 'tests/home/skills/stock', {}, { '.claude': { link: 'tests/home' } }],
])('a skill is new when the change %s, and the report says why', async (_, path, before, after) => {
  const files = { ...valid, ...leaky(path) };
  const report = await review({ ...files, ...before }, { ...files, ...after });
  expect([changes(report), secrets(report)]).toEqual([[`${path} added`], ['new']]);
  expect(report.notices.at(-1).message).toBe(
    `This change brings \`${path}\` into the check, so every finding there is new.`,
  );
});

test('what a change both adds to the paths and excludes is not checked, and what it only excludes still is', async () => {
  const base = { ...valid, ...leaky('drafts/stock'), ...config('paths: skills') };
  const head = {
    ...base,
    'skills/sales/.env': ENV,
    ...config('paths: [skills, drafts]\nexclude: [drafts/stock, skills]'),
  };
  const report = await review(base, head);
  expect([changes(report), secrets(report)]).toEqual([['skills/sales changed'], ['new']]);
});

test.each([
  ['a file from outside any skill', { 'old/.env': ENV }, { 'skills/sales/.env': ENV }],
  [
    'a link to a file outside any skill',
    { 'old/.env': ENV },
    { 'old/.env': ENV, 'skills/sales/.env': { link: '../../old/.env' } },
  ],
  ['a file in test data inside a skill', {}, leaky('skills/sales/testdata/stock')],
  [
    'a file beside a linked SKILL.md',
    {},
    { 'mirror/sales/SKILL.md': { link: '../../skills/sales/SKILL.md' }, 'mirror/sales/.env': ENV },
  ],
  ['a page that becomes a SKILL.md', { 'notes/skill.md': ENV }, { 'notes/SKILL.md': ENV }],
])('a secret is new in %s', async (_, before, after) => {
  expect(secrets(await review({ ...valid, ...before }, { ...valid, ...after }))).toEqual(['new']);
});

test('correcting the letter case keeps old findings old, and spoiling it blocks anywhere', async () => {
  const right = leaky('tools/other');
  const wrong = { ...right, 'tools/other/SKILL.md': null, 'tools/other/skill.md': right['tools/other/SKILL.md'] };
  expect(findings(await review(right, wrong), 'skill-md-missing')).toEqual(['new P0 skill-md-missing']);
  const listed = listing('./tools/other');
  const corrected = await review({ ...wrong, ...listed }, { ...right, ...listed });
  expect([secrets(corrected), corrected.gate.passed]).toEqual([['existing'], true]);
});

test('a mirror of a checked skill keeps its findings old, also when it stops being excluded', async () => {
  const mirrored = { ...leaky('skills/stock'), ...leaky('.agents/skills/stock') };
  for (const base of [leaky('skills/stock'), { ...mirrored, ...config('exclude: .agents') }]) {
    const report = await review(base, mirrored);
    expect(report.skills).toMatchObject([{ path: '.agents/skills/stock', copyOf: 'skills/stock' }]);
    expect(secrets(report)).toEqual(['existing']);
  }
});

describe('a move from where config hides a finding', () => {
  const override = (setting) => (paths) =>
    `overrides: [{ paths: [${paths}], rules: { hardcoded-secret: ${setting} } }]`;
  const waiver = (paths) =>
    `waivers: [${paths.map((path) => `{ rule: hardcoded-secret, path: ${path}, reason: Revoked }`)}]`;

  test.each([
    ['a rule that is off', override('off'), ['existing'], []],
    ['a lowered rule', override('P2'), ['existing'], ['existing']],
    ['a waiver', waiver, ['waived'], ['waived']],
  ])('out from under %s is new, unless that moves too', async (_, exemption, whenMoved, whenWithin) => {
    const base = { ...leaky('drafts/stock'), ...config(exemption(['drafts'])) };
    const after = async (path, ...paths) =>
      secrets(await review(base, { ...leaky(path), ...config(exemption(paths)) }));
    expect(await after('skills/stock', 'drafts')).toEqual(['new']);
    expect(await after('skills/stock', 'drafts', 'skills')).toEqual(['new']);
    expect(await after('skills/stock', 'skills')).toEqual(whenMoved);
    expect(await after('drafts/later/stock', 'drafts')).toEqual(whenWithin);
    expect(secrets(await review(base, { ...base, ...leaky('skills/stock') }))).toEqual(['new']);
  });
});

describe('a skill that is left out', () => {
  const base = {
    ...valid,
    ...skillAt('skills/old'),
    ...skillAt('skills/sales/assets/blank'),
    ...skillAt('lib/tests/a'),
    ...skillAt('other/b'),
    ...config('paths: [skills, lib]\nexclude: skills/old'),
  };
  const outputs = (report) => [renderComment(report), toTerminal(describeCheck(report), paletteFor(false))];

  test('is named with its reason in a check of everything', async () => {
    const report = await review(null, base);
    expect(report.excluded).toEqual([
      { path: 'lib/tests/a', reason: 'fixture' },
      { path: 'other/b', reason: 'paths' },
      { path: 'skills/old', reason: 'config' },
      { path: 'skills/sales/assets/blank', reason: 'sample' },
    ]);
    for (const text of outputs(report)) for (const { path } of report.excluded) expect(text).toContain(path);
  });

  test.each([
    ['edits it', { 'skills/old/notes.md': 'More' }],
    ['lists it', listing('./skills/old', './skills/sales')],
  ])('is named to a change that %s, and to no other', async (_, edit) => {
    const report = await review(base, { ...base, ...edit });
    expect(report.excluded.map(({ touched }) => touched)).toEqual([false, false, true, false]);
    for (const text of outputs(report)) {
      expect(text).toMatch(/skills\/old`?: the config's `?exclude`? covers it/);
      expect(text).toContain('touches only skills that are left out of the check');
      expect(text).not.toContain('lib/tests/a');
    }
  });
});
