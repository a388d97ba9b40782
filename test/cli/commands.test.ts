import { readFileSync, writeFileSync } from 'node:fs';
import { runCli } from '../support/cli.js';
import { Origin } from '../support/origin.js';
import { skillAt } from '../support/review.js';
import { scratch } from '../support/scratch.js';

const SHORT = { description: 'Adds things up. Use when asked.' };

test('compare shows what tells two skills apart', async () => {
  const at = scratch({ ...skillAt('skills/good'), ...skillAt('skills/bad', SHORT) });
  const run = await runCli(at(), ['compare', 'skills/good', 'skills/bad', '-f', 'markdown']);
  expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('| · P0 description-short | 0 | 1 |') });
  expect((await runCli(at(), ['compare', 'skills/good', 'skills/bad'])).stdout).toMatch(/Verdict .* {2}Not Ready/);
  expect((await runCli(at(), ['compare', 'skills', 'skills/bad'])).exitCode).toBe(2);
});

test('replay judges each change against its first parent, or under another config', async () => {
  const origin = new Origin();
  origin.commit('main', skillAt('skills/a'));
  origin.commit('main', skillAt('skills/a', SHORT));
  origin.commit('main', { 'README.md': 'Read me' });
  origin.commit('main', skillAt('skills/a'));
  const verdicts = async (...args) =>
    (await runCli(origin.folder, ['replay', '-f', 'json', ...args]))
      .json()
      .changes.map(({ report }) => report.gate.passed);
  expect(await verdicts()).toEqual([true, false]);
  expect(await verdicts('--last', '2')).toEqual([true, false]);
  expect(await verdicts('--last', '1')).toEqual([true]);
  expect(await verdicts('--config', scratch({ 'c.yml': 'rules: { description-short: P1 }' })('c.yml'))).toEqual([
    true,
    true,
  ]);
  const { stdout, stderr } = await runCli(origin.folder, ['replay']);
  expect(stdout).toContain('Of 2 changes to skills, 1 would have been blocked.');
  expect(stdout).toMatch(/- `description-short`: 1 change \([0-9a-f]{7}\)/);
  expect(stderr).toContain('The history ends after 2 changes to skills.');
  expect((await runCli(origin.folder, ['replay', '--last', '0'])).exitCode).toBe(2);
  origin.remove();
});

test('replay counts a change outside the skills only if it breaks a skill or the config', async () => {
  const origin = new Origin();
  const skill = skillAt('skills/a', { extra: 'Run `python3 ../../tools/sum.py`.' });
  origin.commit('main', { 'app.js': '1' });
  expect((await runCli(origin.folder, ['replay', '-f', 'json'])).json().changes).toEqual([]);
  origin.commit('main', { ...skill, 'tools/sum.py': 'print(1)' });
  origin.commit('main', { 'tools/sum.py': null });
  origin.commit('main', { '.skilldelta.yml': 'rules: 3' });
  for (const text of ['2', '3', '4']) origin.commit('main', { 'app.js': text, 'app.json': text });
  const { stdout } = await runCli(origin.folder, ['replay', '--last', '2']);
  expect(stdout).toContain('Of 2 changes to skills, 2 would have been blocked.');
  expect(stdout).toContain('- A config that is not valid: 1 change');
  expect(stdout).toContain('- `phantom-tooling`: 1 change');
  origin.remove();
});

test('explain prints a page, lists the rules and corrects a typing error', async () => {
  const at = scratch();
  expect((await runCli(at(), ['explain', 'description-short'])).stdout).toBe(
    readFileSync('docs/rules/description-short.md', 'utf8'),
  );
  expect((await runCli(at(), ['explain'])).stdout).toMatch(/^P0 {2}phantom-tooling /m);
  expect(await runCli(at(), ['explain', 'phantom-toling'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean `phantom-tooling`?'),
  });
});

test('init writes files that work, and replaces none unless forced', async () => {
  const at = scratch(skillAt('skills/a'));
  await runCli(at(), ['init']);
  await runCli(at(), ['init', 'eval', 'skills/a']);
  expect(readFileSync(at('.github/workflows/skilldelta.yml'), 'utf8')).toBe(
    readFileSync('templates/workflows/skilldelta.yml', 'utf8'),
  );
  expect(readFileSync(at('skills/a/EVAL.md'), 'utf8')).toContain('completeness');
  expect((await runCli(at(), ['-f', 'json'])).json()).toMatchObject({ notices: [], gate: { passed: true } });

  writeFileSync(at('.skilldelta.yml'), '# mine');
  expect((await runCli(at(), ['init', 'config'])).stderr).toContain('Kept');
  expect(readFileSync(at('.skilldelta.yml'), 'utf8')).toBe('# mine');
  await runCli(at(), ['init', 'config', '--force']);
  expect(readFileSync(at('.skilldelta.yml'), 'utf8')).toContain('gate:');
});
