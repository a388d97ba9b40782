import { review, skillAt } from '../support/review.js';

const HELPER = '# Adds up the amounts of one month.\n';

/** What is new when the files beside `script` change from `before` to `after`. */
async function newFindings(script, code, before, after = {}, extra = `Run \`scripts/${script}\`.`) {
  const side = (files) => skillAt('demo', { extra }, { [`scripts/${script}`]: code, ...files });
  const [{ findings }] = (await review(side(before), side(after))).skills;
  return findings
    .filter(({ status, priority }) => status === 'new' && priority !== 'P2')
    .map(({ priority, rule, subject }) => `${priority} ${rule} ${subject}`);
}

test.each([
  ['tally.py', 'from helper import add', 'scripts/helper.py'],
  ['tally.py', 'import scripts.helper', 'scripts/helper.py'],
  ['tally.py', 'from . import helper', 'scripts/helper.py'],
  ['tally.py', 'from ..lib.helper import add', 'lib/helper.py'],
  ['tally.py', 'from lib import helper', 'scripts/lib/helper.py'],
  ['tally.py', 'import sys\nsys.path.append(LIB)\nimport helper', 'lib/helper.py'],
  ['tally.js', "require('./helper');", 'scripts/helper.js'],
  ['tally.ts', "import { add } from './helper.js';", 'scripts/helper.ts'],
  ['tally.sh', 'source "$(dirname "$0")/helper.sh"', 'scripts/helper.sh'],
])('blocks %s with %j once the file is removed', async (script, code, path) => {
  expect(await newFindings(script, code, { [path]: HELPER })).toEqual([`P0 broken-reference ${path}`]);
});

test.each([
  ['an import that it can do without', 'try:\n    import helper\nexcept ImportError:\n    pass\n', {}, undefined],
  ['a module that was moved deeper', 'import helper', { 'scripts/lib/helper.py': HELPER }, undefined],
  ['a script that nothing leads to', 'import helper', {}, ''],
])('only warns of %s', async (_, code, after, extra) => {
  expect(await newFindings('tally.py', code, { 'scripts/helper.py': HELPER }, after, extra)).toEqual([
    'P1 broken-reference scripts/helper.py',
  ]);
});

test.each([
  ['became a package', 'import helper', 'scripts/helper.py', { 'scripts/helper/__init__.py': HELPER }],
  ['is installed now', 'import helper', 'scripts/helper.py', { 'requirements.txt': 'helper==2.0\n' }],
  [
    'became a function',
    'from lib import helper',
    'scripts/lib/helper.py',
    { 'scripts/lib.py': 'def helper(): pass\n' },
  ],
  ['only shared its name with a function', 'from os import getcwd', 'scripts/getcwd.py', {}],
])('says nothing of a module that %s', async (_, code, path, after) => {
  expect(await newFindings('tally.py', code, { [path]: HELPER }, after)).toEqual([]);
});
