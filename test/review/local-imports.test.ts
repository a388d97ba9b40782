import { importsOutsideSkill, missingImports } from '../../src/rules/scripts/local-imports.js';
import { review, skillAt } from '../support/review.js';
import { demoSkill, skillMd } from '../support/skills.js';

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

const running = (script, code, others = {}, extra = `Run \`scripts/${script}\`.`) =>
  demoSkill({ 'SKILL.md': skillMd({ extra }), [`scripts/${script}`]: `${code}\n`, ...others });

test.each([
  ['tally.py', 'from _dates import week', 'scripts/_dates.py'],
  ['tally.py', 'import date_utils', 'scripts/date_utils.py'],
  ['tally.py', 'from .dates import week', 'scripts/dates.py'],
  ['tally.py', 'from books.dates import week', 'scripts/books/dates.py', { 'scripts/books/__init__.py': '' }],
  ['tally.mjs', "import { week } from './dates.mjs';", 'scripts/dates.mjs'],
  ['tally.sh', 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\n. "$HERE/../lib/dates.sh"', 'lib/dates.sh'],
])('warns of %s with %j, which was never shipped', async (script, code, subject, others) => {
  const found = missingImports(await running(script, code, others), { base: null });
  expect(found).toMatchObject([{ subject, basis: 'import' }]);
  expect(found[0].priority).toBeUndefined();
});

test.each([
  ['a package', 'tally.py', 'import pandas, _thread, _io\nfrom __future__ import annotations'],
  ['a declared package', 'tally.py', 'import date_utils', { 'requirements.txt': 'date-utils\n' }],
  ['a folder added at run time', 'tally.py', 'import sys\nsys.path.append(where())\nimport helpers'],
  ['a name in a package', 'tally.py', 'from books import week', { 'scripts/books/__init__.py': '' }],
  ['a caught import', 'tally.js', "try { require('./dates'); } catch {}"],
  ['what a build makes', 'tally.js', "require('../dist/dates.js');"],
  ['a name made at run time', 'tally.mjs', 'await import(`./${name}.mjs`);'],
  ["a file in the user's folder", 'tally.sh', '. ./dates.sh\n. "$HOME/dates.sh"'],
  ['code for the project', 'tally.ts', "import './db.js';", {}, 'Run `cp scripts/tally.ts src/`.'],
])('does not miss %s', async (_, ...skill) => {
  expect(missingImports(await running(...skill), { base: null })).toEqual([]);
});

const ADD_FOLDER = 'import os, sys\nHERE = os.path.dirname(os.path.abspath(__file__))\n';

test.each([
  ['tally.py', `${ADD_FOLDER}sys.path.insert(0, os.path.join(HERE, "..", "..", "shared"))\nimport dates`, 'dates.py'],
  [
    'tally.py',
    'import sys\nfrom pathlib import Path\nsys.path.append(str(Path(__file__).parents[2] / "shared"))\nimport dates',
    'dates.py',
  ],
  ['tally.js', "require('../../shared/dates');", 'dates.js'],
  ['tally.sh', 'source "$(dirname "$0")/../../shared/dates.sh"', 'dates.sh'],
])('finds that %s with %j leaves the skill', async (script, code, name) => {
  const files = { [`../shared/${name}`]: HELPER };
  expect(importsOutsideSkill(await running(script, code, files))).toEqual([
    { file: `scripts/${script}`, line: code.split('\n').length, subject: '../shared/', message: expect.any(String) },
  ]);
  const inPlugin = await running(script, code, { ...files, '../../.claude-plugin/plugin.json': '{}' });
  expect(importsOutsideSkill(inPlugin)).toMatchObject([{ priority: 'P2' }]);
});

test("lets a repository's own skill import the repository's code", async () => {
  const skill = skillAt(
    '.claude/skills/demo',
    { extra: 'Run `node scripts/a.js`.' },
    { 'scripts/a.js': "require('../../../../lib/b');" },
  );
  const [{ findings }] = (await review(null, { ...skill, 'lib/b.js': '' })).skills;
  expect(findings.filter(({ priority }) => priority !== 'P2')).toEqual([]);
});
