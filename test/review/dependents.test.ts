import { changes, findings, review, skillAt } from '../support/review.js';

const parser = (flag) =>
  `import argparse\n\nparser = argparse.ArgumentParser()\nparser.add_argument("${flag}")\nprint(parser.parse_args())\n`;
const bystander = skillAt('skills/other');
const reviewOf = (skill, before, after) =>
  review({ ...bystander, ...skill, ...before }, { ...bystander, ...skill, ...after });
const moved = (report) => findings(report).filter((finding) => !finding.startsWith('existing'));

describe("a repository's script", () => {
  const skill = skillAt('.claude/skills/tally', { extra: 'Run `python tools/sum.py --month May`.' });
  const [working, broken] = [{ 'tools/sum.py': parser('--month') }, { 'tools/sum.py': parser('--period') }];

  test('that loses a flag breaks the skill that uses the flag', async () => {
    const report = await reviewOf(skill, working, broken);
    expect(changes(report)).toEqual(['.claude/skills/tally changed']);
    expect(moved(report)).toEqual(['new P0 script-invocation']);
  });

  test('that gets the flag back fixes it', async () => {
    expect(moved(await reviewOf(skill, broken, working))).toEqual([expect.stringMatching(/^fixed .. script-inv/)]);
  });

  test('whose edit breaks nothing brings no skill into the report', async () => {
    const edited = { 'tools/sum.py': `${parser('--month')}print("done")\n` };
    expect(changes(await reviewOf(skill, working, edited))).toEqual([]);
  });
});

test('adding a file that a skill links to fixes the link', async () => {
  const skill = skillAt('skills/tally', { extra: 'Read [the rates](../../docs/rates.md).' });
  const report = await reviewOf(
    skill,
    { 'docs/index.md': '# Docs\n' },
    { 'docs/index.md': '# Docs\n', 'docs/rates.md': '# Rates\n' },
  );
  expect(findings(report, 'broken-reference')).toEqual(['fixed P1 broken-reference']);
});

test("removing a file that a skill's script imports breaks the skill", async () => {
  const files = { 'scripts/sum.cjs': "const rates = require('../../../lib/rates');\nconsole.log(rates);\n" };
  const skill = skillAt('skills/tally', { extra: 'Run `node scripts/sum.cjs`.' }, files);
  const report = await reviewOf(skill, { 'lib/rates.js': 'module.exports = 1;\n' }, {});
  expect(findings(report, 'broken-reference')).toEqual([expect.stringMatching(/^new P[01]/)]);
});

test("removing a hook's script breaks the skill", async () => {
  const fields = 'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ./tools/done.sh';
  const skill = skillAt('.claude/skills/tally', { fields });
  const report = await reviewOf(
    skill,
    { 'tools/done.sh': { content: '#!/bin/sh\necho done\n', executable: true } },
    {},
  );
  expect(moved(report)).toEqual([expect.stringMatching(/^new P[01] (broken-reference|phantom-tooling)/)]);
});

test('`type: module` above a CommonJS script breaks the skill, and another edit of that file does not', async () => {
  const files = { 'scripts/sum.js': "const fs = require('fs');\nconsole.log(fs.readdirSync('.'));\n" };
  const skill = skillAt('.claude/skills/tally', { extra: 'Run `node scripts/sum.js`.' }, files);
  const before = { 'package.json': '{ "name": "home" }' };
  const report = await reviewOf(skill, before, { 'package.json': '{ "name": "home", "type": "module" }' });
  expect(moved(report)).toEqual([expect.stringMatching(/^new P[01] script-invocation/)]);
  expect(changes(await reviewOf(skill, before, { 'package.json': '{ "name": "house" }' }))).toEqual([]);
});

test('a removed skill brings in no sibling that only has its name as a word', async () => {
  const skill = skillAt('skills/tally', { extra: 'Print the budget last.' });
  expect(changes(await reviewOf(skill, skillAt('skills/budget'), {}))).toEqual(['skills/budget removed']);
});
