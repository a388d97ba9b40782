import { runCli } from '../support/cli.js';
import { changesIn, usePullRequests } from '../support/pull-request.js';
import { changes, skillAt } from '../support/review.js';

const open = usePullRequests();
const flawed = (path) => skillAt(path, { description: 'Adds things up.' });
const workflow = (paths) => ({
  '.github/workflows/check.yml': `jobs:\n  check:\n    steps:\n      - run: echo\n      - uses: skilldelta/skilldelta@v1\n        with:\n          paths: ${paths}\n`,
});
const base = { ...skillAt('skills/sales'), ...flawed('drafts/stock') };
const MOVE = { 'drafts/stock/SKILL.md': null, ...flawed('skills/stock') };

test('a skill that moves in from outside the input or the argument is new', async () => {
  const pull = await open(MOVE, { base });
  const run = await pull.run({ inputs: { paths: 'skills' } });
  expect([run.exitCode, changesIn(run)]).toEqual([1, { 'skills/stock': 'added' }]);

  pull.origin.git('checkout', '-q', 'topic');
  const check = async (path) =>
    changes((await runCli(pull.origin.folder, [path, '--base', 'main', '-f', 'json'])).json());
  expect(await check('skills')).toEqual(['skills/stock added']);
  // To name one skill is to look at a part of what the config checks.
  expect(await check('skills/stock')).toEqual(['skills/stock renamed']);
});

test.each([
  ['widens the input', 'skills', 'skills, drafts', {}, { 'drafts/stock': 'added' }],
  ['drops the input', 'skills', '', {}, { 'drafts/stock': 'added' }],
  [
    'moves a skill along with the input',
    'drafts',
    'skills',
    MOVE,
    { 'skills/sales': 'added', 'skills/stock': 'renamed' },
  ],
  ['spells the input differently', 'drafts', './drafts/', {}, {}],
  ['replaces a computed input', '${{ matrix.folder }}', 'drafts', {}, {}],
])('a pull request that %s in its workflow', async (_, before, paths, edits, expected) => {
  const pull = await open({ ...workflow(paths), ...edits }, { base: { ...base, ...workflow(before) } });
  expect(changesIn(await pull.run({ inputs: { paths } }))).toEqual(expected);
});

test('the comment and the summary name a skill that is touched and left out', async () => {
  const pull = await open(flawed('tests/stock'), { base: { ...base, '.skilldelta.yml': 'exclude: drafts' } });
  const run = await pull.run();
  expect(run.exitCode).toBe(0);
  for (const text of [pull.comment, run.summary]) {
    expect(text).toContain("`tests/stock`: its folder's name marks it as test input");
    expect(text).not.toContain('drafts/stock');
  }
});
