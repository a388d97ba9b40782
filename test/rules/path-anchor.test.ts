import { pathAnchor } from '../../src/rules/references/path-anchor.js';
import { applyRule } from '../../src/rules/rule.js';
import { loadSkill } from '../../src/skill/load.js';
import { fenced, saying, withHook } from '../support/references.js';
import { memoryTree, observe } from '../support/skills.js';

const run = (anchor) => fenced(`python ${anchor}/scripts/tally.py`);
const check = (text, paths = []) => observe(pathAnchor, saying(text, ['scripts/tally.py', ...paths]));

test.each([
  ['${CLAUDE_SKILL_ROOT}', 'P1', 'No host sets `CLAUDE_SKILL_ROOT`'],
  ['"$SKILL_DIR"', 'P1', 'No host sets `SKILL_DIR`'],
  ['$TOOLS', 'P1', 'No host sets `TOOLS`'],
  ['${CLAUDE_PLUGIN_ROOT}', 'P1', 'Write `${CLAUDE_SKILL_DIR}/scripts/tally.py`'],
  ['/Users/kim/.claude/skills/demo', 'P1', 'starts in `/Users/kim`'],
  ['/home/kim/work', 'P1', 'starts in `/home/kim`'],
  ['C:\\Users\\kim\\skills\\demo', 'P1', 'starts in `C:/Users/kim`'],
  ['~/src/kit/skills/demo', 'P1', 'starts in `~/src/kit/skills/demo`'],
  ['~/agent/skills/demo', 'P2', 'installed at'],
  ['~/.claude/skills/demo', 'P2', 'installed at `~/.claude/skills/demo`'],
  ['$HOME/.codex/skills/demo', 'P2', 'installed at'],
  ['/home/user/.claude/skills/demo', 'P2', 'installed at'],
  ['skills/demo', 'P2', 'installed at'],
])('reports %s once, as a %s', async (anchor, priority, message) => {
  expect(await check(`${run(anchor)}\n\n${run(anchor)}`)).toMatchObject([
    { priority, subject: 'scripts/tally.py', message: expect.stringContaining(message) },
  ]);
});

test.each([
  ...['.', '{baseDir}', '${CLAUDE_SKILL_DIR}', '<skill-path>', '${SKILL_DIR:-.}', '/path/to/skills/demo'].map(
    (anchor) => [anchor, run(anchor)],
  ),
  ['the whole path from the plugin', run('${CLAUDE_PLUGIN_ROOT}/skills/demo')],
  ['a variable that the text explains', `\`SKILL_DIR\` is the folder of this file.\n\n${run('${SKILL_DIR}')}`],
  ['a variable that a command sets', `${fenced('export TOOLS=$(pwd)')}\n\n${run('$TOOLS')}`],
  ['a variable of one letter', `${fenced('D=$(pwd)')}\n\n${run('$D')}`],
  ["the project's copy", run('$CLAUDE_PROJECT_DIR')],
  ['a file that is missing, which another rule reports', fenced('python $SKILL_DIR/scripts/gone.py')],
])('accepts %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});

test.each([
  ['references/setup.md', 0],
  ['README.md', 1],
])('a variable that only %s sets gives %i findings', async (file, count) => {
  const files = { ...saying(run('$TOOLS'), ['scripts/tally.py']), [file]: fenced('TOOLS=$(pwd)') };
  expect(await observe(pathAnchor, files)).toHaveLength(count);
});

test.each([
  ['Save the table to `/Users/kim/books/totals.md`.', ['/Users/kim']],
  [fenced('cd /home/kim/projects/books\ncat /home/kim/projects/books/a.csv'), ['/home/kim']],
  ['Read `/Users/you/books/totals.md`.', []],
  ['Read a file such as `/Users/kim/books/totals.md`.', []],
  [fenced('cat /home/postgres/dump.sql'), []],
  [fenced('Saved /Users/kim/books/totals.md', 'text'), []],
])("finds the author's home in %j: %j", async (text, homes) => {
  expect((await check(text)).map(({ subject }) => subject)).toEqual(homes);
});

test.each([
  ['python ${CLAUDE_SKILL_DIR}/scripts/tally.py', 'is not set in a hook'],
  ['python scripts/tally.py', "runs in the project's folder"],
  ['python ${CLAUDE_PLUGIN_ROOT}/skills/demo/scripts/tally.py', null],
  ['sh scripts/lint.sh', null],
  ['cat tally.py', null],
])('reads a hook that runs %s', async (command, cause) => {
  expect(await observe(pathAnchor, saying('', ['scripts/tally.py'], withHook(command)))).toMatchObject(
    cause ? [{ priority: 'P1', line: 9, subject: 'scripts/tally.py', message: expect.stringContaining(cause) }] : [],
  );
});

test("accepts the plugin's root where the plugin has the file too", async () => {
  expect(await check(run('${CLAUDE_PLUGIN_ROOT}'), ['../../scripts/tally.py'])).toEqual([]);
});

test.each([
  ['a project skill at its own path', '.claude/skills/demo', '.claude/skills/demo'],
  ['a skill that may be its own plugin', 'demo', '${CLAUDE_PLUGIN_ROOT}'],
])('accepts %s', async (_, path, anchor) => {
  const tree = memoryTree({ [`${path}/SKILL.md`]: saying(run(anchor))['SKILL.md'], [`${path}/scripts/tally.py`]: '' });
  expect(applyRule(pathAnchor, await loadSkill(tree, path), { hosts: [], manifests: [], base: null })).toEqual([]);
});

test("a path in the author's home is only advice in the prose of another page", async () => {
  const note = 'Read `/Users/kvarga/plans/totals.md` first.';
  const found = await observe(pathAnchor, { ...saying(`${note} See [the plan](plan.md).`), 'plan.md': note });
  expect(found.map(({ file, priority }) => `${file} ${priority}`)).toEqual(['SKILL.md P1', 'plan.md P2']);
});
