import { findings, review, skillAt } from '../support/review.js';
import { drawn } from '../support/secrets.js';

const WEAK_SCRIPT = 'import os, sys\n\nos.system("rm " + sys.argv[1])\n';
const withScript = (script) =>
  skillAt(
    'skills/a',
    { extra: 'Run `python scripts/tally.py`. Then read `tally.py`.' },
    { 'scripts/tally.py': script },
  );

test('a removed file is one finding, however the text spells it', async () => {
  expect(findings(await review(withScript('print(1)\n'), withScript(null)))).toEqual(['new P0 phantom-tooling']);
});

test('emptying a weak script is reported, and lowers both scores', async () => {
  const report = await review(withScript(WEAK_SCRIPT), withScript('\n'));
  expect(findings(report, 'script-syntax')).toEqual(['new P1 script-syntax']);
  expect(report.skills[0].scores.static.delta).toBeLessThan(0);
  expect(report.skills[0].scores.rubric.delta).toBeLessThan(0);
});

test("a secret's bare repeat in another file is found, and is quoted nowhere", async () => {
  const value = drawn(32);
  const files = skillAt('skills/a', { extra: `See [it](references/${value}.md).` }, { '.env': `API_KEY=${value}\n` });
  const report = await review(null, files);
  const secret = report.skills[0].findings.find(({ rule }) => rule === 'hardcoded-secret');
  expect(secret).toMatchObject({ file: 'SKILL.md', places: [{ file: '.env' }] });
  expect(JSON.stringify(report)).not.toContain(value);
});

test('broken frontmatter does not hide an empty body', async () => {
  const report = await review(null, skillAt('skills/a', { fields: 'tags: [a', body: 'Do it.' }));
  expect(findings(report)).toEqual(expect.arrayContaining(['new P0 frontmatter-invalid', 'new P1 thin-instructions']));
});

test('the choices in a line of usage are not programs', async () => {
  const extra = '```bash\nledger [audit|add-row] row-id|row-json | pandoc\n```';
  const { capabilities } = (await review(null, skillAt('skills/a', { extra }))).skills[0];
  expect(capabilities.map(({ value }) => value)).toEqual(['ledger', 'pandoc']);
});
