import { readFileSync, writeFileSync } from 'node:fs';
import { skilldelta } from '../support/cli.js';
import { Origin } from '../support/origin.js';
import { skillAt } from '../support/review.js';
import { scratch } from '../support/scratch.js';

const SHORT = { description: 'Adds things up. Use when asked.' };

test('compare shows what tells two skills apart', () => {
  const at = scratch({ ...skillAt('skills/good'), ...skillAt('skills/bad', SHORT) });
  const run = skilldelta(at(), ['compare', 'skills/good', 'skills/bad', '-f', 'markdown']);
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('| · P0 description-short | 0 | 1 |') });
  expect(skilldelta(at(), ['compare', 'skills/good', 'skills/bad']).stdout).toMatch(/Verdict .*│ Not Ready/);
  expect(skilldelta(at(), ['compare', 'skills', 'skills/bad']).status).toBe(2);
});

test('replay judges each change against its first parent, or under another config', () => {
  const origin = new Origin();
  origin.commit('main', skillAt('skills/a'));
  origin.commit('main', skillAt('skills/a', SHORT));
  origin.commit('main', { 'README.md': 'Read me' });
  origin.commit('main', skillAt('skills/a'));
  const verdicts = (...args) =>
    skilldelta(origin.folder, ['replay', '-f', 'json', ...args])
      .json()
      .changes.map(({ report }) => report.gate.passed);
  expect(verdicts()).toEqual([true, true, false]);
  expect(verdicts('--last', '2')).toEqual([true, true]);
  expect(verdicts('--config', scratch({ 'c.yml': 'rules: { description-short: P1 }' })('c.yml'))).toEqual([
    true,
    true,
    true,
  ]);
  expect(skilldelta(origin.folder, ['replay']).stdout).toContain(
    'Of 3 changes, 2 touched a skill and 1 would have been blocked.',
  );
  expect(skilldelta(origin.folder, ['replay', '--last', '0']).status).toBe(2);
  origin.remove();
});

test('explain prints a page, lists the rules and corrects a typing error', () => {
  const at = scratch();
  expect(skilldelta(at(), ['explain', 'description-short']).stdout).toBe(
    readFileSync('docs/rules/description-short.md', 'utf8'),
  );
  expect(skilldelta(at(), ['explain']).stdout).toMatch(/^P0 {2}phantom-tooling /m);
  expect(skilldelta(at(), ['explain', 'phantom-toling'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean `phantom-tooling`?'),
  });
});

test('init writes files that work, and replaces none unless forced', () => {
  const at = scratch(skillAt('skills/a'));
  skilldelta(at(), ['init']);
  skilldelta(at(), ['init', 'eval', 'skills/a']);
  expect(readFileSync(at('.github/workflows/skilldelta.yml'), 'utf8')).toBe(
    readFileSync('templates/workflows/skilldelta.yml', 'utf8'),
  );
  expect(readFileSync(at('skills/a/EVAL.md'), 'utf8')).toContain('completeness');
  expect(skilldelta(at(), ['-f', 'json']).json()).toMatchObject({ notices: [], gate: { passed: true } });

  writeFileSync(at('.skilldelta.yml'), '# mine');
  expect(skilldelta(at(), ['init', 'config']).stderr).toContain('Kept');
  expect(readFileSync(at('.skilldelta.yml'), 'utf8')).toBe('# mine');
  skilldelta(at(), ['init', 'config', '--force']);
  expect(readFileSync(at('.skilldelta.yml'), 'utf8')).toContain('gate:');
});
