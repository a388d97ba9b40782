// What the lines before a path, in a block of commands, mean for the rules on missing files.
import { phantomTooling } from '../../src/rules/references/phantom-tooling.js';
import { brokenReference } from '../../src/rules/references/broken-reference.js';
import { withFixes } from '../support/fixes.js';
import { fenced, missingIn, saying } from '../support/references.js';
import { observe } from '../support/skills.js';

const BLOCKED = ['P0 phantom-tooling scripts/tally.py'];
const SHIPPED = ['scripts/setup.py', 'scripts/tally.py', 'references/columns.md'];
const lines = (...commands) => commands.join('\n');
const found = (commands, paths = SHIPPED) => missingIn(saying(fenced(commands), paths));
const afterChange = (before, after) => missingIn(after, { baseFiles: before });

describe('a change of folder', () => {
  test.each([
    '(cd @ && make)',
    '(\n  cd @\n  make\n)',
    'HERE=$(cd @ && pwd)',
    'HERE="`cd @; pwd`"',
    'diff <(cd @; ls) -',
    'pushd @\nmake\npopd',
    'pushd @ >/dev/null && make && popd >/dev/null',
    'Push-Location @\nmake\nPop-Location',
    'cd @\nmake\ncd -',
    'uv run --directory @ pytest',
    "It's simple\npushd @\nmake\npopd",
  ])('is over after %j', async (visit) => {
    const after = (folder, command, paths) => found(lines(visit.replace('@', folder), command), paths);
    expect(await after('scripts', 'python scripts/tally.py')).toEqual([]);
    expect(await after('{baseDir}', 'python manage.py')).toEqual([]);
    expect(await after('backend', 'cat references/columns.md', ['references/rows.md'])).toEqual([
      'P1 broken-reference references/columns.md',
    ]);
  });

  test.each([
    '(cd {baseDir}/scripts && python tally.py)',
    'cd {baseDir}/scripts\nDAY=$(date)\npython tally.py',

    '$ cd {baseDir}/scripts\n$ python tally.py',
    'cd /d %USERPROFILE%\\.claude\\skills\\demo\\scripts\ncall python tally.py',
    'Set-Location -Path "{baseDir}\\scripts"\npython tally.py',
    'uv run --directory {baseDir}/scripts tally.py',
    'uv run --directory={baseDir} python scripts/tally.py',
  ])('leads to the absent script in %j', async (commands) => {
    expect(await found(commands, ['scripts/setup.py', 'tally.py'])).toEqual(BLOCKED);
  });

  test("only warns of a script in the skill's own folder, as a command may have put it there", async () => {
    expect(await found('cd {baseDir}\ndjango-admin startproject site .\npython manage.py')).toEqual([
      'P1 broken-reference manage.py',
    ]);
  });

  test("holds for the same command, though the skill's folder has a folder of that name", async () => {
    expect(await found('cd {baseDir}/app && node scripts/bundle.js', [...SHIPPED, 'app/package.json'])).toEqual([
      'P1 broken-reference app/scripts/bundle.js',
    ]);
  });

  test.each([
    'cd scripts && python setup.py\n\n# Or from the skill folder\npython scripts/tally.py',
    'cd {baseDir}/scripts && python setup.py\ncat references/columns.md',
    'cd scripts\npython setup.py\n# Read references/columns.md for the options',
    'cd {baseDir}/scripts\npython tally.py expenses.csv',
    'cd {baseDir}\nPush-Location scripts\npython tally.py',
    'cd {baseDir}\nuv run --directory scripts tally.py',
    'cd {baseDir}\npdf2txt.py in.pdf',
    'cd {baseDir}\nssh host "cd /srv && ./scripts/restart.sh"',
  ])('finds nothing amiss in %j', async (commands) => {
    expect(await found(commands)).toEqual([]);
  });

  test.each([
    'cd {baseDir} && npm install\n\n# In your project',
    'cd {baseDir}\ndocker exec -it web bash\n# In the container',
    '$ cd {baseDir}\n$ python scripts/tally.py\nOne problem. To mend it, run:',
    'cd {baseDir}\ncd',
    'cd {baseDir}\ncd ..',
    'cd {baseDir}\nSet-Location $ProjectRoot',
    'cd {baseDir}\npushd ~/project\nmake || { popd; exit 1; }',
    'cd {baseDir}\npushd ~/project\npopd\ncd -',
    '(cd {baseDir}; pushd scripts; make)',
    "It's simple\n(\ncd {baseDir}\nmake\n)",
    "It's simple\ncd {baseDir}\nOUT=$(cd ~/project && \\",
  ])("does not make the user's script the skill's after %j", async (commands) => {
    expect(await found(lines(commands, 'python manage.py'))).toEqual([]);
  });
});

describe('a variable', () => {
  test.each([
    'SKILL_DIR=~/.claude/skills/demo/scripts  # or wherever it is\npython $SKILL_DIR/tally.py',
    'export SKILL_DIR="${CLAUDE_SKILL_DIR}/scripts"\npython "${SKILL_DIR}/tally.py"',
    'SKILL_DIR=~/.claude/skills/demo\nTOOLS="$SKILL_DIR/scripts"\npython "$TOOLS/tally.py"',
    'SKILL_DIR="$SKILL_DIR/scripts"\npython $SKILL_DIR/tally.py',
    'TOOLS="${TOOLS:-$HOME/.claude/skills/demo}"\npython $TOOLS/scripts/tally.py',
    'TOOLS="$(git rev-parse --show-toplevel)/skills/demo/scripts"  # the helpers\npython $TOOLS/tally.py',
    'SKILL_DIR="<directory containing SKILL.md>"\npython $SKILL_DIR/scripts/tally.py',
    'SKILL_DIR=$(dirname "$0")\npython $SKILL_DIR/scripts/tally.py',
    'for SKILL_DIR in ~/.claude/skills/demo ~/.codex/skills/demo; do break; done\npython $SKILL_DIR/scripts/tally.py',
    'SKILL_DIR=$(find ~ -name demo)\npython $SKILL_DIR/scripts/tally.py',
    '$SkillDir = "$env:USERPROFILE\\.claude\\skills\\demo\\scripts"\n& python "$SkillDir\\tally.py"',
  ])('warns of %j only while the script is absent', async (commands) => {
    expect(await found(commands)).toEqual([]);
    expect(await found(commands, ['scripts/setup.py'])).toEqual(['P1 broken-reference scripts/tally.py']);
  });

  test.each([
    fenced('SKILL_DIR=/path/to/the-one-under-review'),
    'Set `SKILL_DIR` to the folder of the ledger skill.',
    'Below, `$SKILL_DIR` stands for the skill under review.',
  ])('that may name another skill blocks nothing: %j', async (setting) => {
    const text = `${setting}\n\n${fenced('python $SKILL_DIR/scripts/audit.py')}`;
    expect((await missingIn(saying(text, SHIPPED))).join()).not.toContain('P0');
  });

  test.each(['`SKILL_DIR` is the `scripts/` folder.', '`$SKILL_DIR` means `~/.claude/skills/demo/scripts`.'])(
    'may be explained by %j',
    async (sentence) => {
      expect(await missingIn(saying(`${sentence}\n\n${fenced('python $SKILL_DIR/tally.py')}`, SHIPPED))).toEqual([]);
    },
  );

  test('holds in the documents that the entry leads to', async () => {
    const entry = saying(`${fenced('SKILL_DIR={baseDir}/scripts')}\n\nSee references/more.md.`, SHIPPED);
    expect(await missingIn({ ...entry, 'references/more.md': fenced('python $SKILL_DIR/tally.py') })).toEqual([]);
  });

  test.each([
    'SKILL_DIR=~/.claude/skills/ledger\npython $SKILL_DIR/scripts/audit.py',
    'for skill_dir in ~/.claude/skills/*/; do\n  python "$skill_dir/scripts/audit.py"\ndone',
    'SKILL_DIR=$(dirname "$(find ~ -name tally.py)")\npython "$SKILL_DIR/tally.py"',
    'SKILL_DIR="$1"\npython $SKILL_DIR/scripts/audit.py',
    'SKILL_DIR=$(ls -d ~/.claude/skills/ledger)\npython $SKILL_DIR/scripts/audit.py',
    'SKILL_DIR=$(dirname "$(find ~ -path \'*/ledger/SKILL.md\')")\npython $SKILL_DIR/scripts/audit.py',
    '$SkillDir = Join-Path $HOME ".claude\\skills\\ledger"\npython "$SkillDir\\scripts\\audit.py"',
    'DEMO_HOME=~/src/demo\npython $DEMO_HOME/scripts/convert.py',
    'PROJECT=$(pwd); SKILL_DIR=~/.claude/skills/demo\nbash $PROJECT/scripts/deploy.sh',
    'OUT=$(python .claude/skills/demo/scripts/setup.py)\nbash "$OUT/run.sh"',
    'for skill_dir in "$ROOT"/*/; do python "$skill_dir/scripts/audit.py"; done',
    'TOOLS=/opt/demo/scripts\nbash $TOOLS/rotate.sh',
    'ROOT={baseDir}\ncd ~/project;ROOT=$PWD\nbash $ROOT/scripts/rotate.sh',
    'ROOT={baseDir}\nread -r ROOT\nbash $ROOT/scripts/rotate.sh',
    '# Not SKILL_DIR={baseDir}/scripts\npython $SKILL_DIR/scripts/tally.py',
    'SKILL_DIR={baseDir}/references python scripts/setup.py\npython $SKILL_DIR/scripts/tally.py',
    'ENGINE={baseDir}/engine\npython $ENGINE/upscale.py',
  ])('finds nothing amiss in %j', async (commands) => {
    expect(await found(commands)).toEqual([]);
  });
});

test.each([
  'cd {baseDir}\ncd native\nmake\ncd ..\npython scripts/tally.py',
  'cd {baseDir}/native/linux\nmake\ncd ../..\npython scripts/tally.py',
  'cd native && make && cd ..\npython scripts/tally.py',
  'cd {baseDir}/scripts\n\n# Add up\npython tally.py',

  'cd scripts && python setup.py\npython scripts/tally.py',
  'D=$(dirname "$(find ~ -path \'*/demo/SKILL.md\')")\npython $D/scripts/tally.py',
  'SKILL_DIR=~/.claude/skills/former-name\npython $SKILL_DIR/scripts/tally.py',
])('the base makes a blocker of a script that was removed from %j', async (commands) => {
  const kept = ['scripts/setup.py', 'native/linux/Makefile'];
  const [before, after] = [saying(fenced(commands), [...kept, 'scripts/tally.py']), saying(fenced(commands), kept)];
  expect(await afterChange(before, before)).toEqual([]);
  expect(await afterChange(before, after)).toEqual(BLOCKED);
});

test.each([
  'TOOLS={baseDir}/scripts\npython "$TOOLS/@"',
  'cd {baseDir}/scripts && python @',
  'python "{baseDir}\\\\scripts\\\\@"',
  'python {baseDir}/scripts//@',
  'python "{baseDir}\\scripts\\@"',
])('the letter case is fixed in %j', async (commands) => {
  const naming = (name) => saying(fenced(commands.replace('@', name)), SHIPPED);
  const files = naming('Tally.py');
  const findings = [...(await observe(phantomTooling, files)), ...(await observe(brokenReference, files))];
  expect(withFixes(files['SKILL.md'], findings)).toBe(naming('tally.py')['SKILL.md']);
});

test('a name that may be two files is not respelt', async () => {
  const files = saying(fenced('cd {baseDir}/scripts && python Tally.py && cd ~/project && python Tally.py'), SHIPPED);
  const findings = await observe(phantomTooling, files);
  expect(findings).toHaveLength(1);
  expect(withFixes(files['SKILL.md'], findings)).toBe(files['SKILL.md']);
});
