import { hostSubstitution } from '../../src/rules/header/host-substitution.js';
import { observe, skillMd } from '../support/skills.js';

const HINT = 'argument-hint: "[file] [month]"';
const check = (body, fields = '', hosts = []) =>
  observe(hostSubstitution, { 'SKILL.md': skillMd({ fields, body }) }, { hosts });
const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

describe('in a skill that takes arguments', () => {
  test.each([
    ["Run `awk -F'\\t' '{ print $2 }' rows.tsv`.", 'P1'],
    [fence('sh', "awk '\n  $1 > 0 { n++ }\n' rows.txt"), 'P1'],
    [fence('sh', 'greet() {\n  echo "$1"\n}'), 'P1'],
    [fence('sh', 'cd "$(dirname "$0")"'), 'P1'],
    [fence('js', "day.replace(/(\\d+)th/, '$1');"), 'P1'],
    [fence('sql', 'SELECT total FROM bills WHERE id = $1;'), 'P1'],
    ['Leave out anything under $5.', 'P1'],
    ['A stamp is $1.20 now.', 'P1'],
    ['The plan is $2/month.', 'P1'],
    ['每次收费 $1 美元。', 'P1'],
    ['Leave out anything under $25.', 'P2'],
    ['Write it as "about $3.50".', 'P2'],
  ])('reports %j as a %s', async (body, priority) => {
    expect(await check(body, HINT)).toMatchObject([{ priority, file: 'SKILL.md' }]);
  });

  test.each([
    'Read $0 and keep the rows of $1.',
    'Read $1, keep the rows of $2, and sort by $3.',
    fence('sh', 'FILE="$1"\nwc -l "$FILE" > $2/count.txt'),
    fence('sh', 'awk -v month="$1" \'{ print month }\' "$0"'),
    "Run `awk '{ print \\$1 }' rows.txt`, which costs \\$5.",
    'Flag anything over $500 or $2k.',
  ])('passes %j', async (body) => {
    expect(await check(body, HINT)).toEqual([]);
  });

  test('all places make one finding', async () => {
    expect(await check('Sum up $ARGUMENTS.\n\n- Tea: $2.50\n- Cake: $4.00')).toMatchObject([
      { line: 8, message: expect.stringMatching(/Write `\\\$2`.*See also line 9\./) },
    ]);
  });
});

test('a skill that takes no arguments may hold a `$1`', async () => {
  expect(await check("Run `awk '{ print $1 }'`. It costs $5.")).toEqual([]);
});

describe('a command that runs at load', () => {
  test.each([
    ['Mark it `late !` and then `done`.', 'late !'],
    ['Mark it `late !`.\n\nThen run `ls`.', 'late !'],
    ['Write `` !`date` `` to get the day.', '!date'],
    ['The form is !`<command>`.', 'The form is !'],
    [fence('markdown', 'Day: !`date`\nUser: !`whoami`'), '!date'],
    [`For example:\n\n${fence('text', 'Day: !`date`')}`, '!date'],
    [fence('js', 'say(`Merci !`);'), 'Merci !'],
  ])('is not meant in %j', async (body, subject) => {
    expect(await check(body)).toMatchObject([{ subject, message: expect.stringContaining('for a shell command') }]);
  });

  test.each(['Files: !`ls "$(pwd)"`', fence('!', 'here=$(pwd)\nls "$here"')])('is refused in %j', async (body) => {
    expect(await check(body, 'allowed-tools: Bash(ls *)')).toMatchObject([
      { priority: 'P1', message: expect.stringContaining('permission check') },
    ]);
    expect(await check(body, 'allowed-tools: Read, Bash')).toEqual([]);
  });

  test.each([
    ['- Day: !`date +%F`\n- Files: !`./list.sh`', ''],
    [`The changes so far:\n\n${fence('diff', '!`git diff`')}`, ''],
    [fence('markdown', 'Day: !`date +%F`'), 'allowed-tools: Bash(date *)'],
    [fence('!', 'date\nwhoami'), ''],
    ["Count: !`grep -c '$(' Makefile`", ''],
    ['Use `!` to negate, and `panic!` to stop. See `x`.', ''],
    ['The last mark is `late !`.', ''],
  ])('is fine in %j', async (body, fields) => {
    expect(await check(body, fields)).toEqual([]);
  });
});

test('only Claude Code substitutes', async () => {
  expect(await check('It costs $5. Mark it `late !` or `done`.', HINT, ['codex'])).toEqual([]);
});

test('long input takes no long time', async () => {
  const body = ["awk '", 'f() { ', 'WHERE ', ' !`a', '$1 '].map((text) => `${text.repeat(10_000)} $1`).join('\n\n');
  const start = performance.now();
  await check(body, HINT);
  expect(performance.now() - start).toBeLessThan(4000);
});
