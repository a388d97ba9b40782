import { findings, review, skillAt } from '../support/review.js';

const skills = { ...skillAt('skills/a'), ...skillAt('skills/b') };
const marketplace = (...plugins) => ({ '.claude-plugin/marketplace.json': JSON.stringify({ plugins }, null, 2) });
const listing = (...names) => marketplace({ source: './', skills: names.map((name) => `./skills/${name}`) });
const plugin = (fields, folder = '.claude-plugin') => ({ [`${folder}/plugin.json`]: JSON.stringify(fields) });
const inBoth = (subject) => [`skills/a new ${subject}`, `skills/b new ${subject}`];
const drift = (report) =>
  report.skills.flatMap(({ path, findings }) =>
    findings
      .filter(({ rule }) => rule === 'manifest-drift')
      .map(({ status, subject }) => `${path} ${status} ${subject}`),
  );

test.each([
  ['a complete list', listing('a', 'b'), []],
  ['a list with one missing', listing('a'), ['skills/b new not listed']],
  ['an entry for a skill that is gone', listing('a', 'b', 'c'), ['skills/c new listed but gone']],
  ['a plugin for each skill', marketplace({ source: './skills/a' }), ['skills/b new not listed']],
  ['a plugin that takes in the whole folder', marketplace({ source: './skills/a' }, { source: './' }), []],
  ['a plugin in another repository', marketplace({ source: { source: 'github', repo: 'a/b' } }), []],
  ['a plugin manifest that names a folder', { '.claude-plugin/plugin.json': '{"skills": "./skills/"}' }, []],
  ['a list that adds to the default folder', plugin({ skills: ['./skills/a'] }), []],
  ['a sibling that is its own plugin', plugin({ skills: './' }, 'skills/a/.claude-plugin'), []],
  ['a manifest that is not JSON', { '.claude-plugin/plugin.json': '{"skills": [' }, inBoth('not JSON')],
  ['a comma too many', { '.claude-plugin/plugin.json': '{"name": "home",}' }, inBoth('not JSON')],
  ["a comma too many in OpenClaw's manifest", { 'openclaw.plugin.json': '{"id": "home",}' }, []],
  ['a path with no ./', plugin({ skills: 'skills' }), inBoth('path refused')],
  ['objects in place of paths', plugin({ skills: [{ path: './skills/a' }] }), inBoth('path refused')],
  ['a path out of the plugin', plugin({ skills: ['./../more'] }), inBoth('path refused')],
  ['a source with no ./', marketplace({ source: 'skills/a' }, { source: './skills/b' }), ['skills/a new path refused']],
  ['a path that Codex skips, to its default folder', plugin({ skills: 'skills' }, '.codex-plugin'), []],
  ['a path with no ./ for a host that takes it', plugin({ skills: 'skills' }, '.cursor-plugin'), []],
])('%s', async (_, manifest, expected) => {
  expect(drift(await review(null, { ...skills, ...manifest }))).toEqual(expected);
});

test.each([
  ['dropping an entry', listing('a', 'b'), listing('a'), ['skills/b new not listed']],
  ['adding the entry', listing('a'), listing('a', 'b'), ['skills/b fixed not listed']],
  ['a mistyped entry', listing('a', 'b'), listing('a', 'b', 'c'), ['skills/c new listed but gone']],
  ['removing it again', listing('a', 'b', 'c'), listing('a', 'b'), ['skills/c fixed listed but gone']],
  [
    'removing a listed skill',
    listing('a', 'b'),
    { ...listing('a', 'b'), 'skills/b/SKILL.md': null },
    ['skills/b new listed but gone'],
  ],
])('a change that is only %s is reviewed', async (_, before, after, expected) => {
  expect(drift(await review({ ...skills, ...before }, { ...skills, ...after }))).toEqual(expected);
});

test("the finding points to the manifest's line", async () => {
  const { skills: reviewed } = await review(null, { ...skills, ...listing('a') });
  expect(reviewed[1].findings[0]).toMatchObject({ file: '../../.claude-plugin/marketplace.json', line: 6 });
});

test.each([
  ['in a folder that it does not name', 'skill/a', plugin({}), ['skill/a new loads no skill']],
  ['in a folder that it names', 'skill/a', plugin({ skills: './skill' }), []],
  ['at its root', 'a', plugin({}, 'a/.claude-plugin'), []],
  ['for its own developers', '.claude/skills/a', plugin({}), []],
  ['linked into its folder', 'source/a', { ...plugin({}), 'skills/a': { link: '../source/a' } }, []],
])('a plugin whose only skill is %s', async (_, path, manifest, expected) => {
  expect(drift(await review(null, { ...skillAt(path), ...manifest }))).toEqual(expected);
});

test('a change that breaks a manifest gives each skill one and the same message', async () => {
  const broken = { '.claude-plugin/plugin.json': '{\n  "name": "home"\n  "version": "1.0.0"\n}' };
  const report = await review({ ...skills, ...plugin({}) }, { ...skills, ...broken });
  const [first, second] = report.skills.map(({ findings }) => findings[0]);
  expect(first).toMatchObject({ status: 'new', subject: 'not JSON', line: 3 });
  expect(second).toEqual(first);
});

test('a skill that a short selection leaves out is only a P2', async () => {
  const report = await review(null, { ...skills, ...skillAt('skills/c'), ...listing('a') });
  expect(findings(report, 'manifest-drift')).toEqual(['new P2 manifest-drift', 'new P2 manifest-drift']);
});

test('breaking a manifest does not fix what it left out', async () => {
  const report = await review({ ...skills, ...listing('a') }, { ...skills, '.claude-plugin/marketplace.json': '{' });
  expect(drift(report)).toEqual(inBoth('not JSON'));
});
