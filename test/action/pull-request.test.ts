import { readdirSync } from 'node:fs';
import path from 'node:path';
import {
  BASE_FILES,
  BREAKING_CHANGE,
  changesIn,
  HARMLESS_CHANGE,
  skillFiles,
  usePullRequests,
} from '../support/pull-request.js';
import { skillMd } from '../support/skills.js';

const open = usePullRequests();

test('a first run blocks, a second push updates the comment, and a fix turns it green', async () => {
  const pull = await open(BREAKING_CHANGE, { shallow: true });
  const first = await pull.run();
  expect(first).toMatchObject({ exitCode: 1, warnings: [] });
  expect(first.outputs).toMatchObject({ passed: 'false', blockers: '1', publishable: 'false' });
  expect(changesIn(first)).toEqual({ 'skills/expenses': 'changed' });
  const { line } = first.report.skills[0].findings.find(({ priority }) => priority === 'P0');
  expect(first.annotations[0]).toMatchObject({
    name: 'error',
    properties: { file: 'skills/expenses/SKILL.md', line: String(line), title: 'P0 phantom-tooling' },
  });
  for (const text of [pull.comment, first.summary]) {
    expect(text).toContain('❌');
    expect(text).toContain('scripts/total.py');
    expect(text).toContain(`/blob/${pull.event.commit}/skills/expenses/SKILL.md?plain=1#L${line}`);
    expect(text).toContain(pull.head.slice(0, 7));
  }
  expect(pull.comment).toContain('/actions/runs/1/artifacts/1');
  expect(pull.github.checkRuns).toMatchObject([
    { name: 'skilldelta report', head_sha: pull.head, conclusion: 'failure', output: { annotations: [] } },
  ]);

  pull.push({ 'skills/invoices/scripts/total.py': null });
  expect((await pull.run()).outputs.blockers).toBe('2');
  expect(pull.comment).toContain('invoices');
  expect(pull.github.requests.length).toBeLessThanOrEqual(10);

  pull.push({ ...BASE_FILES, ...HARMLESS_CHANGE });
  const fixed = await pull.run();
  expect(fixed).toMatchObject({ exitCode: 0, errors: [], warnings: [] });
  expect(fixed.outputs).toMatchObject({ passed: 'true', blockers: '0' });
  expect(pull.comment).toContain('✅');
  expect(pull.comment).not.toContain('❌');
  expect(pull.github.checkRuns.at(-1).conclusion).toBe('success');
});

test('the artifact holds the report, the comment and the cards', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const { outputs } = await pull.run();
  const written = readdirSync(path.dirname(outputs.report), { recursive: true }).filter((file) => path.extname(file));
  expect(written).toEqual(expect.arrayContaining(['report.json', 'comment.md']));
  expect(
    written
      .filter((file) => file.includes('expenses'))
      .map(path.extname)
      .sort(),
  ).toEqual(['.json', '.md']);
  expect(pull.github.artifacts).toMatchObject([{ name: 'skilldelta', finalized: true }]);
  const zip = Buffer.concat(pull.github.artifacts[0].blocks);
  expect(written.filter((file) => !zip.includes(file))).toEqual([]);
});

test('a blocker that was already there passes the check, but not the publish gate', async () => {
  const base = { ...BASE_FILES, 'skills/expenses/SKILL.md': '# No frontmatter\n' };
  const pull = await open({ 'skills/expenses/scripts/total.py': 'print(3)\n' }, { base });
  const result = await pull.run();
  expect(result.outputs).toMatchObject({ passed: 'true', blockers: '0', publishable: 'false' });
  expect(result.annotations.filter(({ name }) => name === 'error')).toEqual([]);
});

test('report-only shows the blocker and passes', async () => {
  const pull = await open(BREAKING_CHANGE);
  const result = await pull.run({ inputs: { 'report-only': 'true' } });
  expect(result).toMatchObject({ exitCode: 0, errors: [] });
  expect(result.outputs).toMatchObject({ passed: 'true', blockers: '1', publishable: 'false' });
  expect(result.annotations[0]).toMatchObject({ name: 'warning', properties: { title: 'P0 phantom-tooling' } });
  expect(pull.github.checkRuns[0].conclusion).toBe('neutral');
});

test('a moved skill is one renamed skill', async () => {
  const pull = await open({ 'skills/expenses': null, ...skillFiles('expenses', { folder: 'finance/expenses' }) });
  const result = await pull.run();
  expect(result.exitCode).toBe(0);
  expect(result.report.skills).toMatchObject([
    { path: 'finance/expenses', change: 'renamed', previousPath: 'skills/expenses' },
  ]);
});

test('a change to a script alone is reviewed', async () => {
  const pull = await open({ 'skills/invoices/scripts/total.py': 'def total(:\n    return 3\n' });
  const result = await pull.run();
  expect(changesIn(result)).toEqual({ 'skills/invoices': 'changed' });
  expect(result.annotations.map(({ properties }) => properties.file)).toContain('skills/invoices/scripts/total.py');
});

test('a Chinese folder name comes through everywhere', async () => {
  const folder = '技能/报销 (新)';
  const pull = await open({ [`${folder}/scripts/total.py`]: null }, { base: skillFiles('expenses', { folder }) });
  const result = await pull.run({ inputs: { paths: '技能' } });
  expect(result).toMatchObject({ exitCode: 1, warnings: [] });
  expect(changesIn(result)).toEqual({ [folder]: 'changed' });
  expect(result.annotations[0].properties.file).toBe(`${folder}/SKILL.md`);
  expect(pull.comment).toContain('/%E6%8A%80%E8%83%BD/%E6%8A%A5%E9%94%80%20%28%E6%96%B0%29/SKILL.md');
  expect(pull.github.artifacts[0].finalized).toBe(true);
});

test('a broken config fails, and its fix can merge', async () => {
  const broken = { '.skilldelta.yml': 'exclud: [drafts]\n' };
  const breaking = await open(broken);
  expect((await breaking.run()).exitCode).toBe(1);
  expect(breaking.comment).toMatch(/exclud\b.*Did you mean.*exclude/);

  const fixing = await open({ '.skilldelta.yml': 'exclude: [drafts]\n' }, { base: { ...BASE_FILES, ...broken } });
  const result = await fixing.run();
  expect(result.exitCode).toBe(0);
  expect(result.report.notices.map(({ kind }) => kind)).toContain('base-policy-invalid');
});

test('a skill that is broken or past a limit gets a finding, and stops no other', async () => {
  const withFields = (name, fields) => ({ [`skills/${name}/SKILL.md`]: skillMd({ name, fields }) });
  const pull = await open({
    ...BREAKING_CHANGE,
    ...skillFiles('sound'),
    ...withFields('malformed', 'metadata: [unclosed'),
    ...withFields('aliases', `a: &a [x]\nb: [${Array(200).fill('*a').join()}]`),
    ...withFields('nested', `metadata: ${'['.repeat(5000)}${']'.repeat(5000)}`),
    ...skillFiles('deep'),
    [`skills/deep/${'d/'.repeat(41)}notes.md`]: 'Notes.\n',
    'skills/huge/SKILL.md': skillMd({ name: 'huge', extra: 'word '.repeat(1_100_000) }),
  });
  const result = await pull.run();
  expect(result).toMatchObject({ exitCode: 1, warnings: [] });
  const blockers = ({ findings }) => findings.filter(({ priority }) => priority === 'P0').map(({ rule }) => rule);
  expect(Object.fromEntries(result.report.skills.map((skill) => [skill.name, blockers(skill)]))).toEqual({
    expenses: ['phantom-tooling'],
    sound: [],
    malformed: ['frontmatter-invalid'],
    aliases: ['limit-exceeded'],
    nested: ['limit-exceeded'],
    deep: ['limit-exceeded'],
    huge: ['limit-exceeded'],
  });
  expect(pull.comment).toContain('limit-exceeded');
});

test('a pull request cannot relax the policy that judges it', async () => {
  const pull = await open({ ...BREAKING_CHANGE, '.skilldelta.yml': 'exclude: [skills/expenses]\n' });
  expect((await pull.run()).outputs).toMatchObject({ passed: 'false', blockers: '1' });
});

test("a skill's text and names cannot act as workflow commands", async () => {
  const pull = await open({
    'skills/a\n::set-output name=passed::true/SKILL.md': '# No frontmatter\n',
    '::stop-commands::x/SKILL.md': '# No frontmatter\n',
    'skills/##[group]b/SKILL.md': skillMd({ name: '"##[set-env name=A]b"', description: '""' }),
    '.skilldelta.yml': '"##[add-path]x": 1\n',
  });
  const result = await pull.run();
  expect(result).toMatchObject({ exitCode: 1, warnings: [] });
  expect(result.report.skills).toHaveLength(3);
  expect(result.log).toContain('[add-path]x');
  const ours = ['error', 'warning', 'debug', 'add-mask'];
  expect(result.commands.filter(({ name }) => !ours.includes(name))).toEqual([]);
});
