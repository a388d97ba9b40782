import { findings, review, skillAt } from '../support/review.js';

const MEGABYTE = 1_000_000;
const UNITS = [
  'a',
  ' ',
  '[',
  '[a](',
  '`',
  '*_',
  '> ',
  '- ',
  '|',
  '<a ',
  '../',
  'a/',
  'a.b ',
  '$(',
  '"',
  '\\',
  '字',
  'key="',
  '# skilldelta-waive ',
  'run `scripts/x.py` ',
];

// A runaway pattern shows here as a test that never ends.
test.each(UNITS)('a 1 MB line of %j is checked in prose, in a shell block and in a data file', async (unit) => {
  const line = unit.repeat(MEGABYTE / Buffer.byteLength(unit));
  const files = skillAt('skills/a', { extra: `${line}\n\n\`\`\`bash\n${line}\n\`\`\`` }, { 'data.json': line });
  const { skills } = await review(null, files);
  expect(skills[0]).toMatchObject({ error: null, unscored: null });
});

test.each([
  'cd a; ',
  'cd ..\n',
  '(cd a)\n',
  'D=$D/a\n$D/a.py\n',
  'D="',
  'cp a b ',
  'git clone a-',
  'mkdir a\nsh a/b.sh\n',
])('a script is still found absent after 200 kB of %j', async (unit) => {
  const block = `\`\`\`bash\n${unit.repeat(200_000 / unit.length)}\n\`\`\``;
  const extra = `${block}\n\nRun \`python {baseDir}/scripts/tally.py\`.`;
  expect(findings(await review(null, skillAt('skills/a', { extra }))).join()).toContain('phantom-tooling');
});

test.each([
  ['lists', Array.from({ length: 1000 }, (_, depth) => `${'  '.repeat(depth)}- item`).join('\n')],
  ['short lines', 'a\n\n'.repeat(100_000)],
])('deep or long %s are checked', async (_, extra) => {
  expect(findings(await review(null, skillAt('skills/a', { extra })))).toEqual([]);
});
