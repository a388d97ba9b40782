import { phantomTooling } from '../../src/rules/references/phantom-tooling.js';
import { fenced, missingIn, saying, withHook } from '../support/references.js';
import { observe } from '../support/skills.js';

const BLOCKED = ['P0 phantom-tooling scripts/tally.py'];
const WARNED = ['P1 broken-reference scripts/tally.py'];

const ANCHORED = [
  'python3 {baseDir}/scripts/tally.py in.csv',
  'python3 "${CLAUDE_SKILL_DIR}/scripts/tally.py"',
  'python3 "$SKILL_DIR"/scripts/tally.py',
  'python3 ${SKILL_DIR:-.}/scripts/tally.py',
  'python3 $DEMO_SKILL_DIR/scripts/tally.py',
  'python3 SKILL_DIR/scripts/tally.py',
  'python3 <skill-path>/scripts/tally.py <file> <month>',
  'python3 <path to this skill>/scripts/tally.py',
  'python3 {{ skill_dir }}/scripts/tally.py',
  'python3 [skill-dir]/scripts/tally.py',
  'python3 <技能目录>/scripts/tally.py',
  'python3 /path/to/skill/scripts/tally.py',
  'python3 ~/.claude/skills/demo/scripts/tally.py',
  'python3 skills/demo/scripts/tally.py',
  'python %SKILL_DIR%\\scripts\\tally.py',
  'py $env:SKILL_DIR\\scripts\\tally.py',
  '$ python3 -u {baseDir}/scripts/tally.py',
  'MONTH=3 timeout 60 uv run --with pandas {baseDir}/scripts/tally.py',
  '$PYTHON {baseDir}/scripts/tally.py',
  'total=$(python3 {baseDir}/scripts/tally.py)',
  'cat in.csv | python3 \\\n  {baseDir}/scripts/tally.py > out.csv',
  '{baseDir}/scripts/tally.py --month 3',
  'cd {baseDir} && python3 scripts/tally.py',
  'cd {baseDir}/scripts\npython3 tally.py',
  'cd "$SKILL_DIR" && python3 -m scripts.tally',
  "It's simple\npython3 {baseDir}/scripts/tally.py",
];

test.each(ANCHORED)('blocks %s only while the script is absent', async (command) => {
  expect(await missingIn(saying(fenced(command)))).toEqual(BLOCKED);
  expect(await missingIn(saying(fenced(command), ['scripts/tally.py']))).toEqual([]);
});

test.each([
  ['a script called bundled', 'Run the bundled `scripts/tally.py` on the export.', []],
  [
    'one called bundled further up',
    `Run the adder bundled with this skill.\n\nIt needs Python.\n\n${fenced('python scripts/tally.py')}`,
    [],
  ],
  ['the same in Chinese', '运行内置脚本scripts/tally.py来汇总。', []],
  ['a script that it lists', `${fenced('python scripts/tally.py')}\n\n## Scripts\n\n- \`tally.py\`: adds up`, []],
  ['a script beside those that it ships', fenced('python scripts/tally.py'), ['scripts/load.py']],
  ['a link that it says to run', 'Run [the adder](scripts/tally.py) on the export.', []],
  [
    'a script that is fed a download',
    fenced('curl https://example.com/in.csv | python {baseDir}/scripts/tally.py'),
    [],
  ],
  ['the script that writes a changelog', `## Changelog\n\n${fenced('python {baseDir}/scripts/tally.py')}`, []],
  ['a script that it links to', 'Run `python scripts/tally.py` ([source](scripts/tally.py)).', []],
  ['a script in another letter case', 'Run `python scripts/tally.py`.', ['scripts/Tally.py']],
  [
    'a condition that is not about the script',
    'If the export has no header, run `python {baseDir}/scripts/tally.py`.',
    [],
  ],
  ['a script to run on the project', "Run `python {baseDir}/scripts/tally.py .` in the user's project.", []],
  ['a command that the host runs', 'Totals: !`python ${CLAUDE_SKILL_DIR}/scripts/tally.py`', []],
  ['a block with no language', fenced('python {baseDir}/scripts/tally.py', ''), []],
])('blocks %s', async (_, text, paths) => {
  expect(await missingIn(saying(text, paths))).toEqual(BLOCKED);
});

test.each([
  ['a script with no sign of whose it is', fenced('python scripts/tally.py'), []],
  [
    "a sibling's script",
    fenced('python {baseDir}/scripts/tally.py'),
    ['../other/SKILL.md', '../other/scripts/tally.py'],
  ],
  ['a script that it has in another folder', fenced('python scripts/tally.py'), ['bin/tally.py']],
  [
    'a script to run on the project',
    `Find the waste in your project:\n\n${fenced('python scripts/load.py\npython scripts/tally.py')}`,
    ['scripts/load.py'],
  ],
  [
    'a script that may be unpacked',
    fenced('unzip tools.zip -d {baseDir}/scripts\npython {baseDir}/scripts/tally.py'),
    [],
  ],

  [
    "a script that only the plugin's folder has",
    fenced('python {baseDir}/scripts/tally.py'),
    ['../../scripts/tally.py'],
  ],
  [
    "a nested skill's script",
    fenced('python {baseDir}/scripts/tally.py'),
    ['inner/SKILL.md', 'inner/scripts/tally.py'],
  ],
  ['a script that is only listed', '## Scripts\n\n- `scripts/tally.py`: adds up', []],
  ['a script missing from the plugin', fenced('python ${CLAUDE_PLUGIN_ROOT}/scripts/tally.py'), []],
])('only warns of %s', async (_, text, paths) => {
  expect(await missingIn(saying(text, paths))).toEqual(WARNED);
});

test.each([
  ["the plugin's script", fenced('python scripts/tally.py'), ['../../scripts/tally.py']],
  [
    "the plugin's script, by its variable",
    fenced('python ${CLAUDE_PLUGIN_ROOT}/scripts/tally.py'),
    ['../../scripts/tally.py'],
  ],
  ["another skill's variable", fenced('python ${LEDGER_SKILL_DIR}/scripts/tally.py'), []],
  ["another skill's script", "Run the `ledger` skill's `scripts/tally.py`.", []],
  ["the project's script", "Run the project's `scripts/tally.py`.", []],
  ['a script run from the project', `From the repository root:\n\n${fenced('python scripts/tally.py')}`, []],
  [
    "a project's chores",
    fenced('./scripts/deploy.sh prod\n./scripts/deploy.sh dev\n./gradlew test\npython manage.py migrate'),
    [],
  ],
  ['a comment', fenced('# run python {baseDir}/scripts/tally.py\nls'), []],
  ['a script with a fallback', fenced('python {baseDir}/scripts/tally.py || true'), []],
  ['a tool that the skill is named after', fenced('python ~/src/demo/scripts/tally.py'), []],
  ['another folder', fenced('cd backend && python scripts/tally.py'), []],
  [
    'a script that it writes',
    fenced("cat > {baseDir}/scripts/tally.py <<'END'\nprint(1)\nEND\npython {baseDir}/scripts/tally.py"),
    [],
  ],
  ...['curl -fsSLo ', 'wget -qO ', 'wget --output-document=', 'Invoke-WebRequest -OutFile '].map((download) => [
    `a script from ${download}`,
    fenced(`${download}{baseDir}/scripts/tally.py https://example.com/t\npython {baseDir}/scripts/tally.py`),
    [],
  ]),
  ...['Good:', '**✅ Correct example**', '### Bad'].map((label) => [
    `a sample under ${label}`,
    `${label}\n\n${fenced('python {baseDir}/scripts/tally.py')}`,
    [],
  ]),
  ['a past version', '## Changelog\n\n### 2.0\n\n- Added `python {baseDir}/scripts/tally.py`', []],
  ['a replaced script', '`python {baseDir}/scripts/tally.py`: replaced by a formula.', []],
  ...[
    "From the root of the user's project:",
    '在项目根目录运行：',
    'In the Rails app, run:',
    'Run this inside your checkout:',
    '## In the monorepo',
  ].map((lead) => [
    `the project's script beside its own, after ${lead}`,
    `Run \`python scripts/load.py\`.\n\n${lead}\n\n${fenced('./scripts/tally.sh')}\n\nRepeat \`./scripts/tally.sh\` until it passes.`,
    ['scripts/load.py'],
  ]),
  ['a script to create', 'Create `scripts/tally.py`. Then run `python scripts/tally.py`.', []],
  [
    'a script whose code it gives',
    `### scripts/tally.py\n\n${fenced('print(1)', 'python')}\n\n${fenced('python scripts/tally.py')}`,
    [],
  ],
  [
    'a script named in a first comment',
    `${fenced('# scripts/tally.py\nprint(1)', 'python')}\n\n${fenced('python scripts/tally.py')}`,
    [],
  ],
  ['an optional script', 'Run `{baseDir}/scripts/tally.py` if it exists.', []],
  ['a tested script', fenced('[ -f {baseDir}/scripts/tally.py ] && python {baseDir}/scripts/tally.py'), []],
  ['an optional script in Chinese', '如果 `scripts/tally.py` 存在，运行 `python scripts/tally.py`。', []],
  ['a forbidden script', 'Do not run `python {baseDir}/scripts/tally.py`.', []],
  [
    'placeholders',
    fenced(
      'python {baseDir}/scripts/<name>.py\npython {baseDir}/scripts/script_name.py\nsh {baseDir}/scripts/$STEP.sh',
    ),
    [],
  ],
  ['a build product', fenced('node {baseDir}/dist/cli.js'), []],
  ['an HTML comment', '<!-- Run `python {baseDir}/scripts/tally.py` -->', []],
  ['sample Markdown', fenced('Run `python {baseDir}/scripts/tally.py`', 'markdown'), []],
  ['echoed text', fenced('echo "python {baseDir}/scripts/tally.py"'), []],
  ['a name with a space', fenced('python "{baseDir}/scripts/add up.py"'), ['scripts/add up.py']],
  ['a name without its extension', fenced('node {baseDir}/scripts/tally'), ['scripts/tally.js']],
  ['a package', fenced('cd {baseDir} && python -m scripts.tally'), ['scripts/tally/__main__.py']],
  ['an installed module', fenced('cd {baseDir} && python -m http.server'), []],
  ['a URL', fenced('uv run https://example.com/skills/demo/scripts/tally.py'), []],
])('says nothing of %s', async (_, text, paths) => {
  expect(await missingIn(saying(text, paths))).toEqual([]);
});

test.each([
  ['a submodule', { scripts: { submodule: true } }],
  ['a link out of the tree', { scripts: { link: '../../../tools' } }],
  ['a linked folder', { scripts: { link: '../../shared' }, '../../shared/tally.py': '' }],
  ['its own .gitignore', { '.gitignore': 'scripts/tally.py\n' }],
  ['a pattern in its .gitignore', { '.gitignore': 'scripts/*.py\n' }],
])('takes %s into account', async (_, files) => {
  expect(await missingIn({ ...saying(fenced('python {baseDir}/scripts/tally.py')), ...files })).toEqual([]);
});

test.each(['scripts/*\n!scripts/tally.py\n', '/tally.py\n', '# scripts\n', '[\n\\\n[z-a]\n'])(
  'a .gitignore of %j does not cover the script',
  async (text) => {
    const files = { ...saying(fenced('python {baseDir}/scripts/tally.py')), '.gitignore': text };
    expect(await missingIn(files)).toEqual(['P0 phantom-tooling scripts/tally.py']);
  },
);

test.each([
  ['scripts/tally.py', '/Users/me/tally.py'],
  ['scripts', '/opt/tools'],
])('does not take a link from %s to %s for the script', async (path, link) => {
  const text = fenced('python scripts/tally.py');
  const linked = { ...saying(text), [path]: { link } };
  expect(await missingIn(linked)).toEqual(WARNED);
  expect(await missingIn(linked, { baseFiles: linked })).toEqual(WARNED);
  expect(await observe(phantomTooling, linked, { baseFiles: saying(text, ['scripts/tally.py']) })).toMatchObject([
    { message: expect.stringContaining(`is a symbolic link to \`${link}\``) },
  ]);
});

test('the name of the skill and other missing files change nothing', async () => {
  const text = `Read \`references/gone.md\`.\n\n${fenced('python scripts/tally.py\npython scripts/tally.py -v')}`;
  expect(await missingIn(saying(text, [], { name: 'tally' }))).toEqual([
    'P1 broken-reference references/gone.md',
    ...WARNED,
  ]);
});

test.each([
  ['sh ${CLAUDE_PLUGIN_ROOT}/skills/demo/scripts/guard.sh', ['P0 phantom-tooling skills/demo/scripts/guard.sh']],
  ['sh ${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh', ['P1 broken-reference hooks/guard.sh']],
  ['sh scripts/guard.sh', []],
])('a hook that runs %s gives %j', async (command, found) => {
  expect(await missingIn(saying('', ['scripts/load.py'], withHook(command)))).toEqual(found);
});

test('takes the paths in a skill on writing skills as examples', async () => {
  const header = {
    name: 'skill-writer',
    description: 'Guides you in writing new skills. Use when the user wants to make one.',
  };
  expect(await missingIn(saying(fenced('python ${CLAUDE_SKILL_DIR}/scripts/tally.py'), [], header))).toEqual([]);
});

test('reports a script once, at the line that runs it, and says what was probably meant', async () => {
  const files = saying('See `scripts/tally.py`.\n\nRun `python {baseDir}/scripts/tally.py`.', ['tools/tally.py']);
  const line = files['SKILL.md'].split('\n').findIndex((text) => text.startsWith('Run')) + 1;
  expect(await observe(phantomTooling, files)).toMatchObject([
    { line, message: expect.stringContaining('If `tools/tally.py` is meant') },
  ]);
});

describe('with a base', () => {
  const change = (text, before, after = [], movedFiles = {}) => [
    saying(text, after),
    { baseFiles: saying(text, before), movedFiles },
  ];

  test.each([
    [fenced('./scripts/deploy.sh'), 'scripts/deploy.sh'],
    ['Run `python scripts/tally.py` from the project root.', 'scripts/tally.py'],
    [fenced('python tally.py'), 'tally.py'],
    ['Run `python scripts/my_tool.py`.', 'scripts/my_tool.py'],
  ])('blocks %s once the change removes the script', async (text, path) => {
    expect(await observe(phantomTooling, ...change(text, [path]))).toMatchObject([
      { priority: 'P0', subject: path, message: expect.stringContaining('which this change removed') },
    ]);
  });

  test('names the new path of a renamed script', async () => {
    const renamed = change('Run `scripts/tally.py`.', ['scripts/tally.py'], ['scripts/sum.py'], {
      'scripts/tally.py': 'scripts/sum.py',
    });
    expect(await observe(phantomTooling, ...renamed)).toMatchObject([
      {
        message:
          'The agent is told to run `scripts/tally.py`, which this change renamed to `scripts/sum.py`. Write the new path.',
      },
    ]);
  });

  describe('when the script is moved above the skill', () => {
    const baseFiles = saying(fenced('python scripts/tally.py'), ['scripts/tally.py']);
    const moved = (text) => missingIn(saying(text, ['../../scripts/tally.py']), { baseFiles });

    test('blocks the old text', async () => {
      expect(await moved(fenced('python scripts/tally.py'))).toEqual(BLOCKED);
    });

    test.each([
      fenced('python ../../scripts/tally.py'),
      fenced('python ${CLAUDE_PLUGIN_ROOT}/scripts/tally.py'),
      `From the repository root:\n\n${fenced('python scripts/tally.py')}`,
    ])('accepts %s', async (text) => {
      expect(await moved(text)).toEqual([]);
    });
  });

  test('does not turn a warning that the base had too into a blocker', async () => {
    expect(await missingIn(...change(fenced('python scripts/tally.py'), []))).toEqual(WARNED);
  });

  test("does not take the repository's script for the one in the user's project", async () => {
    expect(await missingIn(...change(fenced('./scripts/test.sh'), ['../../scripts/test.sh']))).toEqual([]);
  });
});
