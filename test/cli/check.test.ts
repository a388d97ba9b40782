import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { runCli } from '../support/cli.js';
import { git, Origin } from '../support/origin.js';
import { useBundle } from '../support/program.js';
import { changes, skillAt } from '../support/review.js';
import { scratch } from '../support/scratch.js';
import { drawn } from '../support/secrets.js';
import { skillMd } from '../support/skills.js';

const SHORT = { description: 'Adds things up. Use when asked.' };
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const paths = (run) => run.json().skills.map((skill) => skill.path);

function violations(name, value) {
  const validate = addFormats(new Ajv2020()).compile(readJson(`schemas/${name}.schema.json`));
  return validate(value) ? [] : validate.errors;
}

describe('outside a repository', () => {
  const at = scratch({
    ...skillAt('skills/good', {}, { 'references/notes.md': 'Notes' }),
    ...skillAt('skills/bad', SHORT),
    'empty/': '',
    'wrong.yml': 'exlude: []',
  });

  test.each([
    [['skills/good'], 0, ''],
    [[], 1, ''],
    [['check', '--report-only'], 0, ''],
    [['check', 'empty'], 2, 'There is no skill at `empty`'],
    [['check', 'skills/good', 'absent'], 2, 'There is no file or folder at `absent`'],
    [['chekc'], 2, 'Did you mean `check`?'],
    [['check', '--format', 'jsno'], 2, 'Did you mean `json`?'],
    [['check', '--bsae', 'main'], 2, '--base'],
    [['check', '--base', 'main'], 2, 'needs a git repository'],
    [['check', '--config', 'wrong.yml'], 2, ''],
    [['check', '--out', 'wrong.yml/inside'], 3, 'could not finish'],
    [['--help'], 0, ''],
  ])('%j exits with %i', async (args, exitCode, message) => {
    expect(await runCli(at(), args)).toMatchObject({ exitCode, stderr: expect.stringContaining(message) });
  });

  test('paths are relative to the working directory, and a file stands for its skill', async () => {
    expect(paths(await runCli(at('skills/good'), ['-f', 'json']))).toEqual(['.']);
    expect(paths(await runCli(at('empty'), ['../skills/good', '-f', 'json']))).toEqual(['../skills/good']);
    expect(paths(await runCli(at(), ['skills/good/references/notes.md', '-f', 'json']))).toEqual(['skills/good']);
  });

  test('there is colour only where it is asked for', async () => {
    expect((await runCli(at(), [])).stdout).not.toContain('\u001B[');
    expect((await runCli(at(), [], { FORCE_COLOR: '1' })).stdout).toContain('\u001B[31mP0');
  });

  test('piped text is the same in CI', async () => {
    // The colour library reads `CI` once, when it loads.
    useBundle();
    for (const args of [['check'], ['check', 'absent'], ['explain', 'phantom-tooling']]) {
      const { stdout, stderr } = await runCli(at(), args);
      expect(await runCli(at(), args, { CI: 'true' })).toMatchObject({ stdout, stderr });
    }
  });

  test('the text is the same whether or not the cards are written', async () => {
    const { stdout } = await runCli(at(), ['check']);
    expect(stdout).toContain('P0');
    expect((await runCli(at(), ['check', '--out', scratch()()])).stdout).toBe(stdout);
  });

  test('the report and the cards follow their schemas', async () => {
    const out = scratch();
    await runCli(at(), ['check', '--out', out()]);
    expect(readdirSync(out('cards'))).toEqual(['bad.json', 'bad.md', 'good.json', 'good.md']);
    expect(violations('report', readJson(out('report.json')))).toEqual([]);
    expect(violations('card', readJson(out('cards/bad.json')))).toEqual([]);
    expect(violations('config', { exlude: [] })).toHaveLength(1);
  });
});

test('SARIF is valid, with fixes and odd paths, and a waived finding is no alert', async () => {
  const extra = '<!-- skilldelta-waive broken-reference: generated -->\nRead [it](references/schema.md).';
  const at = scratch(
    skillAt('my skills/表格', { description: 'Sorts mail: by sender, by date and by size. Use when asked to.', extra }),
  );
  const sarif = (await runCli(at(), ['--format', 'sarif'])).json();
  const schema = readJson('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile({
    ...schema,
    $schema: undefined,
    id: undefined,
  });
  expect(validate(sarif) || validate.errors).toBe(true);
  const { results } = sarif.runs[0];
  expect(results).toContainEqual(
    expect.objectContaining({ ruleId: 'frontmatter-invalid', level: 'error', fixes: [expect.anything()] }),
  );
  expect(results.map(({ ruleId }) => ruleId)).not.toContain('broken-reference');
});

describe('--fix', () => {
  const DESCRIPTION = 'Sorts mail: by sender, by date and by size. Use when asked to.';
  const asSaved = (md) => `\uFEFF${skillMd({ name: 'a', ...md }).replaceAll('\n', '\r\n')}no line end`;

  test('changes no other byte, and nothing the second time', async () => {
    const broken = {
      description: DESCRIPTION,
      fields: 'user_invocable: true',
      extra: '😀 Read [it](references/Guide.md).',
    };
    const fixed = {
      description: `"${DESCRIPTION}"`,
      fields: 'user-invocable: true',
      extra: '😀 Read [it](references/guide.md).',
    };
    const at = scratch({ 'a/references/guide.md': 'Guide' });
    writeFileSync(at('a/SKILL.md'), asSaved(broken), { mode: 0o640 });
    const first = await runCli(at(), ['--fix']);
    expect(readFileSync(at('a/SKILL.md'), 'utf8')).toBe(asSaved(fixed));
    expect(statSync(at('a/SKILL.md')).mode & 0o777).toBe(0o640);
    expect(first.stderr.match(/^fixed /gm)).toHaveLength(3);
    expect(await runCli(at(), ['--fix'])).toMatchObject({ exitCode: 0, stdout: first.stdout, stderr: '' });
  });

  test('never writes a mask over a secret', async () => {
    const token = `ghp_${drawn(36)}`;
    const at = scratch(skillAt('a', { description: `${DESCRIPTION} ${token}` }));
    const run = await runCli(at(), ['--fix']);
    expect(readFileSync(at('a/SKILL.md'), 'utf8')).toContain(token);
    expect(run.stdout + run.stderr).not.toContain(token);
  });
});

test('--installed follows links out of the home folder, and counts a skill once', async () => {
  const at = scratch({ ...skillAt('home/.agents/skills/a'), ...skillAt('code/b'), 'home/.claude/skills/': '' });
  symlinkSync(at('home/.agents/skills/a'), at('home/.claude/skills/a'));
  symlinkSync(at('code/b'), at('home/.claude/skills/b'));
  const run = await runCli(at(), ['--installed', '-f', 'json'], { HOME: at('home') });
  expect(paths(run)).toEqual([expect.stringMatching(/\/code\/b$/), '~/.agents/skills/a']);
  expect((await runCli(at(), ['--installed'], { HOME: at('code') })).exitCode).toBe(2);
});

describe('in a repository', () => {
  let origin;
  const write = (files) => {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(origin.folder, file)), { recursive: true });
      writeFileSync(path.join(origin.folder, file), content);
    }
  };
  beforeEach(() => {
    origin = new Origin();
    origin.commit('main', {
      ...skillAt('skills/a'),
      ...skillAt('skills/b'),
      ...skillAt('skills/表格'),
      '.gitignore': 'local/\n',
    });
  });
  afterEach(() => origin.remove());

  test('--base sees commits, edits, new files and deletions since the merge base', async () => {
    origin.commit('topic', skillAt('skills/a', SHORT));
    origin.commit('main', skillAt('skills/later'));
    origin.git('switch', '--quiet', 'topic');
    write({
      ...skillAt('skills/表格', { extra: 'More.' }),
      ...skillAt('skills/new', { description: 'x', body: 'Unlike the rest.' }),
      ...skillAt('local/c'),
    });
    rmSync(path.join(origin.folder, 'skills/b'), { recursive: true });
    const run = await runCli(path.join(origin.folder, 'skills'), ['--base', 'main', '-f', 'json']);
    expect(changes(run.json())).toEqual([
      'skills/a changed',
      'skills/b removed',
      'skills/new added',
      'skills/表格 changed',
    ]);
    expect(run.exitCode).toBe(1);
  });

  test('a checkout with CRLF line ends has no changes', async () => {
    const clone = origin.newFolder('windows');
    git(clone, 'clone', '--quiet', '--config', 'core.autocrlf=true', origin.url, '.');
    expect(paths(await runCli(clone, ['--base', 'origin/main', '-f', 'json']))).toEqual([]);
  });

  test('an ignored skill is checked when it is named', async () => {
    write(skillAt('local/c'));
    expect(paths(await runCli(origin.folder, ['local/c', '-f', 'json']))).toEqual(['local/c']);
  });

  test('a base that does not exist is a usage error', async () => {
    expect(await runCli(origin.folder, ['--base', 'mian'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('mian'),
    });
  });

  test('a card has the date of the last commit', async () => {
    const out = origin.newFolder('out');
    await runCli(origin.folder, ['skills/a', '--out', out]);
    expect(readJson(path.join(out, 'cards/a.json')).skill.lastChanged).toBe(origin.git('log', '-1', '--format=%cs'));
  });
});
