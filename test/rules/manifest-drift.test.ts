import { review, skillAt } from '../support/review.js';

const skills = { ...skillAt('skills/a'), ...skillAt('skills/b') };
const marketplace = (...plugins) => ({ '.claude-plugin/marketplace.json': JSON.stringify({ plugins }, null, 2) });
const listing = (...names) => marketplace({ source: './', skills: names.map((name) => `./skills/${name}`) });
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
  ['a manifest that is not JSON', { '.claude-plugin/plugin.json': '{"skills": [' }, []],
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
