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

// A block without a path, and a line of over 20 kB, are never parsed as shell.
test.each([
  ['changes of folder', `${'cd a; '.repeat(100)}sh b.sh\n`],
  ['steps up', 'cd ..; sh b.sh\n'],
  ['subshells', '(cd a; sh b.sh)\n'],
  ['long ways down and up', `cd ${'a/'.repeat(9000)}\ncd ${'../'.repeat(6000)}\nsh b.sh\n`],
  ['runs in a deep folder', `cd {baseDir}/${'ab/'.repeat(4000)}\n${'sh b.sh\n'.repeat(20)}`],
  ['assignments', 'D=$D/a\n$D/a.py\n'],
  ['uses of a long value', `D=${'"ab/ab/"'.repeat(10_000)}\n${'sh $D/b.sh\n'.repeat(5000)}`],
  ['open quotes', 'D="'],
  ['copies', 'cp a b; '],
  ['clones', 'git clone a/b c\n'],
  ['new folders', 'mkdir a\nsh a/b.sh\n'],
])('a script is still found absent after 200 kB of %s', async (_, unit) => {
  const block = `\`\`\`bash\n${unit.repeat(200_000 / unit.length)}\n\`\`\``;
  const extra = `${block}\n\nRun \`python {baseDir}/scripts/tally.py\`.`;
  const { skills } = await review(null, skillAt('skills/a', { extra }));
  expect(skills[0].findings).toContainEqual(
    expect.objectContaining({ basis: 'anchored', subject: 'scripts/tally.py' }),
  );
});

test.each([
  ['lists', Array.from({ length: 1000 }, (_, depth) => `${'  '.repeat(depth)}- item`).join('\n')],
  ['short lines', 'a\n\n'.repeat(100_000)],
])('deep or long %s are checked', async (_, extra) => {
  expect(findings(await review(null, skillAt('skills/a', { extra })))).toEqual([]);
});
