import { fenced } from '../support/references.js';
import { findings, review, SCRIPT, skillAt } from '../support/review.js';

const demo = (extra, files) => skillAt('skills/demo', { extra }, files);

test('a script that is added makes no new finding of the paths that were missing already', async () => {
  const text = fenced('./scripts/demo-check.pl --strict\n./scripts/owners.pl');
  const report = await review(demo(text), demo(text, { 'scripts/summary.py': SCRIPT }));
  expect(findings(report)).toEqual(['existing P0 phantom-tooling', 'existing P0 phantom-tooling']);
  expect(report.gate.passed).toBe(true);
});

test('a missing script is one finding, however sure each side is of it', async () => {
  const [unsure, sure] = [demo(fenced('python scripts/gone.py')), demo(fenced('python {baseDir}/scripts/gone.py'))];
  expect(findings(await review(unsure, sure))).toEqual(['existing P0 phantom-tooling']);
  expect(findings(await review(sure, unsure))).toEqual(['existing P1 broken-reference']);
});

test.each(['bin', 'scripts'])('a missing script follows its renamed folder, written as %s', async (written) => {
  const at = (folder, gone) =>
    demo(fenced(`python ${folder}/tally.py\npython {baseDir}/${gone}/gone.py`), { [`${folder}/tally.py`]: SCRIPT });
  expect(findings(await review(at('scripts', 'scripts'), at('bin', written)))).toEqual(['existing P0 phantom-tooling']);
});

test('a new copy whose link leads nowhere from its own folder gets a warning, since nothing moved', async () => {
  const md = { extra: 'Read [the notes](../../docs/notes.md).' };
  const base = { ...skillAt('skills/demo', md), 'docs/notes.md': '# Notes' };
  const report = await review(base, { ...base, ...skillAt('.agents/skills/demo', md) });
  expect(findings(report)).toEqual(['new P1 broken-reference']);
});

test.each([
  ['a subject', 'subject: scripts/gone.py, ', 'waived P0 phantom-tooling'],
  ['no subject', '', 'new P0 phantom-tooling'],
])('a waiver of `broken-reference` with %s, for a script that surely is missing', async (_, subject, expected) => {
  const config = { '.skilldelta.yml': `waivers: [{ rule: broken-reference, path: skills, ${subject}reason: built }]` };
  const report = await review(config, { ...config, ...demo(fenced('python {baseDir}/scripts/gone.py')) });
  expect(findings(report)).toEqual([expected]);
});

test('one variable that nothing sets is one finding, with the subject of each place', async () => {
  const text = fenced('python $TOOLS/scripts/a.py\npython $TOOLS/scripts/b.py');
  const { skills } = await review(null, demo(text, { 'scripts/a.py': SCRIPT, 'scripts/b.py': SCRIPT }));
  expect(skills[0].findings.filter(({ rule }) => rule === 'path-anchor')).toMatchObject([
    { subject: 'scripts/a.py', places: [{ subject: 'scripts/b.py' }] },
  ]);
});

test('a marketplace that makes a plugin of the skill puts the plugin root there', async () => {
  const skill = demo(fenced('python ${CLAUDE_PLUGIN_ROOT}/scripts/a.py'), { 'scripts/a.py': SCRIPT });
  const marketplace = (source) => ({
    '.claude-plugin/marketplace.json': JSON.stringify({ plugins: [{ name: 'demo', source, skills: './' }] }),
  });
  expect(findings(await review(null, { ...skill, ...marketplace('./skills/demo') }), 'path-anchor')).toEqual([]);
  expect(findings(await review(null, { ...skill, ...marketplace('./') }), 'path-anchor')).toHaveLength(1);
});

test("a plugin's workflow is called as its commands are", async () => {
  const plugin = { ...demo('Run `/ledger:close-month` first.'), '.claude-plugin/plugin.json': '{ "name": "ledger" }' };
  expect(findings(await review(null, plugin), 'skill-reference')).toHaveLength(1);
  expect(findings(await review(null, { ...plugin, 'workflows/close-month.js': '' }), 'skill-reference')).toEqual([]);
});
