import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { loadSuite } from '../../../src/harness/suite/load.js';
import { openFolder } from '../../../src/tree/folder-tree.js';
import { CONFIG, SKILL, SUITE } from '../../support/benchmark-repository.js';
import { serve, teaching } from '../../support/benchmark.js';
import { runCli } from '../../support/cli.js';
import { CASES, DEMO, DRAFTED_SUITE, draftedCase, jsonIn, outputWith } from '../../support/drafted-files.js';
import { commitFolder } from '../../support/origin.js';
import { contentsOf, scratch } from '../../support/scratch.js';
import { runWith } from '../../support/triggers.js';

const project = (files = {}) => scratch({ '.skilldelta.yml': CONFIG, [SKILL]: teaching(['amber']), ...files });
const adopt = (at, from: string, ...more: string[]) =>
  runCli(at(), ['init', 'suite', DEMO.path, '--from', from, ...more]);
const suiteIn = (at) => loadSuite(openFolder(at()), DEMO.path, []);
const inputOf = (out) => `drafted-suites/skills-demo/${jsonIn(out(DRAFTED_SUITE)).evals[0].files[0].slice(6)}`;

async function expectRefusal(at, from: string, message: string) {
  const before = contentsOf(at('skills'));
  expect(await adopt(at, from)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect(contentsOf(at('skills'))).toEqual(before);
}

test('with no key, the skill gets a suite that `check` finds clean and `bench` runs', async () => {
  const [at, out] = [project(), await outputWith()];
  commitFolder(at());
  const rulesOf = async () =>
    (await runCli(at(), ['check', '--format', 'json'])).json().skills[0].findings.map(({ rule }) => rule);
  const before = await rulesOf();
  expect(await adopt(at, out())).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('Wrote `skills/demo/evals/evals.json`, with 2 drafted cases and 1 input.'),
  });
  expect(await rulesOf()).toEqual(before);

  const server = await serve();
  const { benchmark } = (await runWith(server, at(), ['bench', DEMO.path, '-m', 'm', '--format', 'json'])).json()
    .skills[0];
  expect(benchmark).toMatchObject({
    verdict: 'improved',
    models: [{ cases: [{ name: 'spring' }, { name: 'autumn' }] }],
  });
  expect(benchmark.drafted).toBeUndefined();
  // Code grades every check, so no judge is asked.
  expect(server.requests.filter(({ tools }) => tools.length === 0)).toEqual([]);
});

const zipOf = (out) => {
  const files = Object.entries(contentsOf(out())).filter(([, text]) => text !== null);
  const at = scratch({ 'a.zip': Buffer.from(zipSync(Object.fromEntries(files.map(([n, t]) => [n, Buffer.from(t)])))) });
  return at('a.zip');
};
const downloaded = (out) => {
  const at = scratch();
  for (const name of ['skilldelta', 'skilldelta-shard-1']) cpSync(out(), at(name), { recursive: true });
  return at();
};

test.each([
  ['the file', (out) => out(DRAFTED_SUITE)],
  ['its folder', (out) => out('drafted-suites/skills-demo')],
  ['the folder of suites', (out) => out('drafted-suites')],
  ['a zipped artifact', zipOf],
  ["a folder of a run's artifacts", downloaded],
])('it takes %s', async (_, from) => {
  const at = project();
  expect((await adopt(at, from(await outputWith()))).exitCode).toBe(0);
  const { cases } = await suiteIn(at);
  expect(cases.map(({ inputs }) => inputs.map(({ path, content }) => `${path} ${String(content)}`))).toEqual([
    ['data/spring.csv a,b\r\n1,2\r\n'],
    [],
  ]);
});

describe('which suite is taken', () => {
  const OTHER = { name: 'demo', path: 'other/demo' };

  test('that of the same path, among skills of one name', async () => {
    const [at, out] = [project(), await outputWith([draftedCase('theirs')], OTHER, await outputWith())];
    await adopt(at, out());
    expect((await suiteIn(at)).cases.map(({ name }) => name)).toEqual(['spring', 'autumn']);
  });

  test.each([
    ['has moved', {}],
    ['is a copy', { 'other/demo/SKILL.md': teaching(['amber']) }],
  ])('that of the same name, if the skill %s', async (_, files) => {
    expect((await adopt(project(files), (await outputWith(CASES, OTHER))())).exitCode).toBe(0);
  });

  test("never another skill's", async () => {
    const at = project({ 'other/demo/SKILL.md': teaching(['birch']) });
    await expectRefusal(at, (await outputWith(CASES, OTHER))(), 'no suite for `skills/demo`, only for `other/demo`');
  });

  test('none that was not drafted', async () => {
    await expectRefusal(project(), scratch({ 'evals.json': '[{"prompt":"a"}]' })(), 'holds no drafted suite');
    await expectRefusal(project(), scratch({ 'a.zip': 'cut' })('a.zip'), 'cannot be read as a zip file');
    await expectRefusal(project(), 'nowhere', 'There is no file or folder at `nowhere`');
  });
});

describe('a skill that has a suite', () => {
  const OWN =
    '{\n\t"plain": "keyword",\n\t"evals": [\n\t\t{ "id": 7, "name": "Spring", "prompt": "Ünë ]", "checks": ["1.50"] }';
  const END = '\n\t],\n\t"version": 1.0\n}';
  const wide = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['LF', (text) => Buffer.from(text), 0],
    ['a BOM and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`), 3],
    ['one line', (text) => Buffer.from(text.replace(/[\n\t]/g, '')), 0],
    ['UTF-16', wide, 2],
    ['big-endian UTF-16', (text) => wide(text).swap16(), 2],
  ])('keeps every byte of it, with %s, and twice adds nothing', async (_, save, bom) => {
    const [at, out] = [project({ [SUITE]: save(OWN + END) }), await outputWith()];
    expect((await adopt(at, out())).stderr).toContain('Added 2 drafted cases and 1 input to');
    const [bytes, start, end] = [readFileSync(at(SUITE)), save(OWN), save(END).subarray(bom)];
    expect([bytes.subarray(0, start.length), bytes.subarray(-end.length)]).toEqual([start, end]);
    const { cases, warnings, unusable } = await suiteIn(at);
    expect(cases.map(({ id, name }) => `${id} ${name}`)).toEqual(['7 Spring', '8 spring-2', '9 autumn']);
    expect(cases[2].checks).toEqual(CASES[1].checks.map(({ check }) => check));
    expect([warnings, unusable]).toEqual([[], []]);

    expect(await adopt(at, out())).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Added nothing') });
    expect(readFileSync(at(SUITE))).toEqual(bytes);
  });

  test('gets only the new cases of a later draft, and keeps its edits to the earlier ones', async () => {
    const at = project();
    await adopt(at, (await outputWith())());
    writeFileSync(at(SUITE), readFileSync(at(SUITE), 'utf8').replace('Do the autumn task.', 'In my own words.'));
    const { stderr } = await adopt(at, (await outputWith([...CASES, draftedCase('winter')]))());
    expect(stderr).toContain('Added 1 drafted case to `skills/demo/evals/evals.json`. It had 2 more already.');
    expect((await suiteIn(at)).cases.map(({ prompt }) => prompt).slice(1)).toEqual([
      'In my own words.',
      'Do the winter task.',
    ]);
  });

  const ONE = '{"prompt":"a","checks":["b"]}';
  test.each([
    ['in YAML', { 'skills/demo/evals/evals.yml': '- prompt: a\n  checks: [b]\n' }, 'by hand'],
    ['in JSON Lines', { [SUITE]: `${ONE}\n${ONE}\n` }, 'by hand'],
    ['of one bare case', { [SUITE]: ONE }, 'by hand'],
    ["in another tool's format", { [SUITE]: '[{"question":"a","ground_truth":"b"}]' }, 'by hand'],
    ['outside its `evals`', { 'skills/demo/tests/evals.json': `[${ONE}]` }, 'by hand'],
    ['that is not run', { 'skills/demo/tests/mine.json': `[${ONE}]` }, 'looks like a suite'],
    ['that is malformed', { [SUITE]: '{"evals": [' }, 'Correct `skills/demo/evals/evals.json`'],
    ['that is full', { [SUITE]: `[${Array(199).fill(ONE).join()}]` }, 'limit of 200 cases'],
  ])('%s is told what to do', async (_, files, message) => {
    await expectRefusal(project(files), (await outputWith())(), message);
  });
});

describe("a stranger's artifact", () => {
  const first = (edit) => (suite) => edit(suite.evals[0]);
  const withTest = (test) => first((one) => (one.skilldelta.checks[0].test = test));
  const unused = { expectation: 'Later.', instruction: { file: 'a', line: 1, quote: 'b' }, test: { command: 'id' } };

  test.each([
    ['a set-up', (suite) => (suite.setup = { commands: ['id'] }), 'setup'],
    ["a case's set-up", first((one) => (one.Setup = { commands: ['id'] })), 'Setup'],
    ['a command', withTest({ type: 'Command-Succeeds', run: 'id' }), 'runs a command'],
    ['a command with no type', withTest({ command: 'id' }), 'runs a command'],
    ['a command that is not used yet', first((one) => one.skilldelta.checks.push(unused)), 'runs a command'],
    ['a command as an expectation', first((one) => one.expectations.push({ command: 'id' })), 'expectations.1'],
    ['an unknown check', withTest({ type: 'python', value: 'x' }), 'is not supported'],
    ['a path that leaves', first((one) => (one.files = ['evals/files/../../SKILL.md'])), 'a draft may use'],
    ["a file of the repository's", first((one) => (one.files = ['.env'])), 'a draft may use'],
    ["a file of git's", first((one) => (one.files = ['evals/files/a/.git/config'])), 'a draft may use'],
    [
      "an agent's hooks",
      first((one) => (one.skilldelta.inputs = { [one.files[0]]: '.claude/settings.json' })),
      'a draft may use',
    ],
    ['a place that leaves', first((one) => (one.skilldelta.inputs = { [one.files[0]]: '../a' })), 'a draft may use'],
  ])('is refused for %s', async (_, edit, message) => {
    const out = await outputWith();
    const suite = jsonIn(out(DRAFTED_SUITE));
    edit(suite);
    writeFileSync(out(DRAFTED_SUITE), JSON.stringify(suite));
    await expectRefusal(project(), out(), message);
  });

  test.each([
    ['an input', (input: string) => input],
    ["an input's folder", (input: string) => input.replace('/spring.csv', '')],
  ])('is refused where %s is a link', async (_, linked) => {
    const [out, secret] = [await outputWith(), scratch({ 'spring.csv': 'private' })];
    const link = linked(inputOf(out));
    rmSync(out(link), { recursive: true });
    symlinkSync(link.endsWith('.csv') ? secret('spring.csv') : secret(), out(link));
    await expectRefusal(project(), out(), 'is missing, or is a link');
  });
});

test("it replaces no input, and writes through no link of the skill's", async () => {
  const out = await outputWith();
  const input = `skills/demo/${jsonIn(out(DRAFTED_SUITE)).evals[0].files[0]}`;
  await expectRefusal(project({ [input]: 'mine' }), out(), 'is in the way');

  const [at, elsewhere] = [project(), scratch()];
  mkdirSync(at('skills/demo/evals'));
  symlinkSync(elsewhere(), at('skills/demo/evals/files'));
  expect(await adopt(at, out())).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('a symbolic link') });
  expect(contentsOf(elsewhere())).toEqual({});
});

test('it names an input that git would leave out of the commit', async () => {
  const at = project({ '.gitignore': '*.csv\n' });
  commitFolder(at());
  expect((await adopt(at, (await outputWith())())).stderr).toMatch(/Git ignores `[^`]+spring\.csv`/);
});

test.each([
  [['init', 'triggers', '--from', '.'], 'Only `init suite` takes `--from`'],
  [['init', 'suite', '--from', '.', '--model', 'm'], 'Leave out `--model`'],
  [['init', 'suite', '--from', '.', '--force'], 'never replaces a file'],
])('%j is a usage error', async (args, message) => {
  expect(await runCli(project()(), args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
