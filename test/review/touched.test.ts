import { changes, findings, review, SCRIPT, skillAt } from '../support/review.js';
import { memoryTree } from '../support/skills.js';

const RUNS = { extra: 'Run `python3 scripts/count.py`.' };
const SHORT = { description: 'Adds things up.' };
const counter = (path, md = {}) => skillAt(path, { ...RUNS, ...md }, { 'scripts/count.py': SCRIPT });

test('only touched skills are reviewed, and a script or a run bit is enough', async () => {
  const base = { ...counter('skills/a'), ...counter('skills/b'), ...counter('skills/c'), 'README.md': 'one' };
  const head = {
    ...base,
    'README.md': 'two',
    'skills/a/scripts/count.py': `${SCRIPT}\n`,
    'skills/b/scripts/count.py': { content: SCRIPT, executable: true },
  };
  expect(changes(await review(base, head))).toEqual(['skills/a changed', 'skills/b changed']);
});

test('a change in a nested skill does not touch the one around it', async () => {
  const base = { ...skillAt('outer'), ...skillAt('outer/inner') };
  const report = await review(base, { ...base, ...skillAt('outer/inner', { extra: 'More.' }) });
  expect(changes(report)).toEqual(['outer/inner changed']);
});

test('a change to a file that a skill links in touches the skill', async () => {
  const base = { ...skillAt('skills/a', {}, { 'notes.md': { link: '../../notes.md' } }), 'notes.md': 'one' };
  expect(changes(await review(base, { ...base, 'notes.md': 'two' }))).toEqual(['skills/a changed']);
});

test('findings are matched whatever their line, and an old blocker does not block', async () => {
  const report = await review(skillAt('skills/a', SHORT), skillAt('skills/a', { ...SHORT, name: 'a\nlicense: MIT' }));
  expect(findings(report, 'description-short')).toEqual(['existing P0 description-short']);
  expect(report.gate).toMatchObject({ passed: true, blockers: 0 });
});

test('a break blocks with negative deltas, and its fix shows as fixed', async () => {
  const [valid, broken] = [skillAt('skills/a'), skillAt('skills/a', SHORT)];
  const breaking = await review(valid, broken);
  expect(breaking.gate).toMatchObject({ passed: false, blockers: 1 });
  expect(breaking.skills[0].scores.static.delta).toBeLessThan(0);
  const fixing = await review(broken, valid);
  expect(findings(fixing, 'description-short')).toEqual(['fixed P0 description-short']);
  expect(fixing.skills[0].scores.static.delta).toBe(-breaking.skills[0].scores.static.delta);
});

test('a renamed script is a blocker that names the new name', async () => {
  const report = await review(
    counter('skills/a'),
    skillAt('skills/a', RUNS, { 'scripts/tally.py': `${SCRIPT}# more\n` }),
  );
  expect(report.skills[0].findings[0]).toMatchObject({ rule: 'phantom-tooling', priority: 'P0', status: 'new' });
  expect(report.skills[0].findings[0].message).toContain('scripts/tally.py');
});

test('a finding follows its file when the file is moved', async () => {
  const broken = 'def count(:\n    return "every row of the file"\n';
  const report = await review(
    skillAt('s/a', {}, { 'scripts/a.py': broken }),
    skillAt('s/a', {}, { 'scripts/b.py': broken }),
  );
  expect(findings(report, 'script-syntax')).toEqual(['existing P1 script-syntax']);
});

test.each([
  ['to another folder', counter('tools/a', SHORT)],
  ['with a new name and an edit', counter('skills/b', { ...SHORT, fields: 'license: MIT' })],
  ['and rewritten, under its old name', skillAt('tools/a', { ...SHORT, body: 'All of this text is new.' })],
])('a skill moved %s keeps its findings', async (_, head) => {
  const report = await review(counter('skills/a', SHORT), head);
  expect(report.skills).toMatchObject([{ change: 'renamed', previousPath: 'skills/a' }]);
  expect(report.gate.passed).toBe(true);
});

test('skills from one template are each paired with their own', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `s${index}`);
  const inFolder = (folder) => Object.assign({}, ...names.map((name) => skillAt(`${folder}/${name}`)));
  const { skills } = await review(inFolder('old'), inFolder('new'));
  expect(skills.map(({ previousPath }) => previousPath)).toEqual(skills.map(({ name }) => `old/${name}`));
  expect(skills).toHaveLength(60);
});

test('an unrelated skill is not taken for a removed one', async () => {
  const other = skillAt('skills/b', { description: 'Other.', body: 'Nothing in common with it.' });
  const report = await review(counter('skills/a', SHORT), other);
  expect(changes(report)).toEqual(['skills/a removed', 'skills/b added']);
  expect(report.skills[0]).toMatchObject({ findings: [], scores: { static: { head: null, delta: null } } });
});

test('deleting only SKILL.md is a blocker, and leaving a note behind is a removal', async () => {
  const base = { ...counter('skills/a'), 'skills/a/README.md': 'About' };
  expect(findings(await review(base, { ...base, 'skills/a/SKILL.md': null }))).toEqual(['new P0 skill-md-missing']);
  expect(changes(await review(base, { 'skills/a/README.md': 'Retired' }))).toEqual(['skills/a removed']);
});

test('an identical copy inherits its findings, and an edited one does not', async () => {
  const base = skillAt('skills/a', SHORT);
  const mirrored = await review(base, { ...base, ...skillAt('.agents/skills/a', SHORT) });
  expect(mirrored.skills).toMatchObject([{ change: 'added', copyOf: 'skills/a', scores: { static: { base: null } } }]);
  expect(mirrored.gate.passed).toBe(true);
  const edited = await review(base, { ...base, ...skillAt('.agents/skills/a', { ...SHORT, extra: 'More.' }) });
  expect(edited.gate.passed).toBe(false);
});

test.each([
  ['a file of a sibling', { 'skills/b/guide.md': null }],
  ['a whole sibling', { 'skills/b/guide.md': null, 'skills/b/SKILL.md': null }],
])('removing %s that an unedited skill links to blocks', async (_, removal) => {
  const base = {
    ...skillAt('skills/a', { extra: 'Read [the guide](../b/guide.md).' }),
    ...skillAt('skills/b', {}, { 'guide.md': 'Guide' }),
    ...skillAt('skills/c', { extra: 'Write your own guide.md for b.' }),
  };
  const report = await review(base, { ...base, ...removal });
  expect(report.skills.map(({ path }) => path)).toEqual(['skills/a', 'skills/b']);
  expect(report.skills[0].findings[0]).toMatchObject({ rule: 'broken-reference', priority: 'P0', status: 'new' });
});

test('only the capabilities that a change adds are marked', async () => {
  const allowing = (tools) => skillAt('skills/a', { fields: `allowed-tools: ${tools}` });
  const { skills } = await review(allowing('Read'), allowing('Read Write'));
  expect(skills[0].capabilities.map(({ value, added }) => `${value} ${added}`)).toEqual(['Read false', 'Write true']);
});

test('a skill that cannot be read has no score, fails the gate and stops no other', async () => {
  const tree = memoryTree({ ...skillAt('skills/a'), ...skillAt('skills/b') });
  const read = (file) =>
    file.path.startsWith('skills/a/') ? Promise.reject(new Error('disk error')) : tree.read(file);
  const report = await review(null, null, { head: { ...tree, read } });
  expect(report.skills).toMatchObject([{ error: 'disk error', scores: { static: { head: null } } }, { error: null }]);
  expect(report.gate).toMatchObject({ passed: false, complete: false });
});
