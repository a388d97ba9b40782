import { scriptInvocation } from '../../src/rules/scripts/script-invocation.js';
import { findings, review, skillAt } from '../support/review.js';
import { observe, skillMd } from '../support/skills.js';

const saying = (extra) => ({ 'SKILL.md': skillMd({ extra }) });
const running = (command) => saying(`\`\`\`bash\n${command}\n\`\`\``);
const argparse = (...lines) =>
  ['import argparse', 'parser = argparse.ArgumentParser()', ...lines, 'parser.parse_args()', ''].join('\n');

const FLAT = argparse('parser.add_argument("-m", "--month")', 'parser.add_argument("--dry-run", action="store_true")');
const SCRIPTS = {
  'flat.py': FLAT,
  'nested.py': argparse(
    'parser.add_argument("--book")',
    'shared = argparse.ArgumentParser(add_help=False)',
    'shared.add_argument("--quiet", action=argparse.BooleanOptionalAction)',
    'commands = parser.add_subparsers()',
    'one = commands.add_parser("add", aliases=["new"], parents=[shared])',
    'one.add_mutually_exclusive_group().add_argument("--amount")',
    'one = commands.add_parser("list")',
    'one.add_argument("--month")',
  ),
  'click.py': `import click
@click.group()
def cli(): pass
@cli.command()
@click.option("--round/--no-round", "-r")
def add_up(round): pass
cli()
`,
  'typer.py': `import typer
app = typer.Typer()
@app.command()
def main(book: str, dry_run: bool = False, month: int = typer.Option(1, "--in", "-i")): pass
app()
`,
  'node.mjs': `import { parseArgs } from 'node:util';
const options = { month: { type: 'string', short: 'm' } };
parseArgs({ args: process.argv.slice(2), options });
`,
  'commander.js': `const { Command } = require('commander');
const program = new Command().option('-q, --quiet');
program.command('add <amount>').alias('new').option('--month <n>').action(add);
program.parse(process.argv);
`,
  'loop.sh': `while [ $# -gt 0 ]; do
  case "$1" in
    -m|--month) month=$2; shift 2 ;;
    --book=*) shift ;;
    -*) echo "What is $1?" >&2; exit 2 ;;
    *) shift ;;
  esac
done
`,
  'getopts.sh': 'while getopts "qm:" letter; do\n  case $letter in\n    q|m) ;;\n    *) exit 2 ;;\n  esac\ndone\n',
  'verbs.sh': 'verb="${1:-list}"\nshift\ncase "$verb" in\n  add|list) echo "$1" ;;\n  *) exit 2 ;;\nesac\n',
};

async function refused(name, words, text = SCRIPTS[name]) {
  const launcher = name.endsWith('.py') ? 'python3' : name.endsWith('.sh') ? 'bash' : 'node';
  const files = { ...running(`${launcher} scripts/${name} ${words}`), [`scripts/${name}`]: text };
  return (await observe(scriptInvocation, files)).map(({ subject }) => subject.split(' ')[1]);
}

test.each([
  ['flat.py', '--year 2030', '--year'],
  ['flat.py', '--month <the month> \\\n  --year=2030', '--year'],
  ['flat.py', '[--dry-run] [--year N]', '--year'],
  ['flat.py', '-y', '-y'],
  ['nested.py', '--book a remove', 'remove'],
  ['nested.py', 'list --amount 3', '--amount'],
  ['nested.py', 'list --book a', '--book'],
  ['click.py', 'add-up --rou', '--rou'],
  ['click.py', 'subtract', 'subtract'],
  ['typer.py', 'a --month 2', '--month'],
  ['node.mjs', '--mon 2', '--mon'],
  ['commander.js', 'add 3 --year 1', '--year'],
  ['commander.js', 'remove', 'remove'],
  ['loop.sh', 'a.csv --year 1', '--year'],
  ['getopts.sh', '-q -y', '-y'],
  ['verbs.sh', 'remove', 'remove'],
])('%s refuses %j', async (name, words, word) => {
  expect(await refused(name, words)).toEqual([word]);
});

test.each([
  ['flat.py', '--dry -m3 --month=4 -5 "--year" --help'],
  ['flat.py', '--month 3 | sort --reverse'],
  ['flat.py', '--month "$(date --utc)" > out # --year'],
  ['flat.py', '-- --year'],
  ['nested.py', '--book list new --amount 3 --no-quiet'],
  ['nested.py', '<command> --amount 3'],
  ['click.py', 'add-up --no-round -r'],
  ['typer.py', 'a --no-dry-run --in 2'],
  ['node.mjs', '-m 2 --month=3'],
  ['commander.js', 'new 3 --quiet --month 2'],
  ['loop.sh', '--book=a -m --odd'],
  ['getopts.sh', '-qm 3 a.csv --year'],
  ['verbs.sh', 'add --year'],
])('%s takes %j', async (name, words) => {
  expect(await refused(name, words)).toEqual([]);
});

test.each([
  ['a.py', FLAT.replace('parse_args', 'parse_known_args')],
  ['a.py', argparse('for name in NAMES: parser.add_argument(f"--{name}")')],
  ['a.py', argparse('from dates import add_period', 'add_period(parser)')],
  ['a.py', argparse('def add_period(to): to.add_argument("--year")', 'add_period(parser)')],
  ['a.py', argparse('add = parser.add_argument', 'add("--year")')],
  ['a.py', argparse('parser.add_argument("rest", nargs=argparse.REMAINDER)')],
  ['a.py', argparse('if "--year" in sys.argv: exit()')],
  ['a.py', FLAT.replace('Parser()', 'Parser(parents=[period()])')],
  ['a.py', 'import click\n@click.command()\n@with_period\ndef main(): pass\n'],
  ['a.mjs', SCRIPTS['node.mjs'].replace('options }', 'options, strict: false }')],
  ['a.mjs', SCRIPTS['node.mjs'].replace('{ month', '{ ...period, month')],
  ['a.js', SCRIPTS['commander.js'].replace(".option('-q", ".allowUnknownOption().option('-q")],
  ['a.js', `${SCRIPTS['commander.js']}addPeriod(program);`],
  ['a.sh', SCRIPTS['loop.sh'].replace('exit 2', 'shift')],
  ['a.sh', `[ -n "$REMOTE" ] && exec ssh far tally "$@"\n${SCRIPTS['loop.sh']}`],
])('says nothing where %s may take more: %j', async (name, text) => {
  expect(await refused(name, '--year 2030', text)).toEqual([]);
});

test.each([
  ['flat.py', '--mouth 3', 'If `--month` is meant'],
  ['flat.py', '--year 3', 'takes `--month` and `--dry-run`'],
  ['nested.py', 'list --book a', 'Put it before `list`'],
])('advises on %s %s', async (name, words, advice) => {
  const files = { ...saying(`Run \`python3 scripts/${name} ${words}\`.`), [`scripts/${name}`]: SCRIPTS[name] };
  expect(await observe(scriptInvocation, files)).toMatchObject([
    { file: 'SKILL.md', priority: 'P1', message: expect.stringContaining(advice) },
  ]);
});

test.each([
  'Never run `python3 scripts/flat.py --year 3`.',
  '```bash\n# Wrong:\npython3 scripts/flat.py --year 3\n```',
  'Run `python3 scripts/flat.py` with `--year` left out.',
  'Run `python3 ~/.claude/skills/other/scripts/flat.py --year 3`.',
])('passes %j', async (text) => {
  expect(await observe(scriptInvocation, { ...saying(text), 'scripts/flat.py': FLAT })).toEqual([]);
});

describe('with a base', () => {
  const skill = skillAt('.claude/skills/demo', { extra: 'Run `python3 tools/tally.py --month 3`.' });

  test.each([
    ['inside', '.claude/skills/demo/tools/tally.py'],
    ['outside', 'tools/tally.py'],
  ])('blocks the removal of an option from a script %s the skill', async (_, path) => {
    const report = await review({ ...skill, [path]: FLAT }, { ...skill, [path]: argparse() });
    expect(findings(report, 'script-invocation')).toEqual(['new P0 script-invocation']);
  });

  test.each([
    ['a README', { 'README.md': 'Run `python3 a.py --month 3`.' }, { 'README.md': 'Run `python3 a.py --month 3`.' }],
    ['text that is new', running('python3 a.py'), running('python3 a.py --month 3')],
  ])('only warns of a removed option in %s', async (_, before, after) => {
    const baseFiles = { ...before, 'a.py': FLAT };
    const found = await observe(scriptInvocation, { ...after, 'a.py': argparse() }, { baseFiles });
    expect(found).toMatchObject([{ priority: 'P1' }]);
  });

  test.each([
    ['never had it', argparse('parser.add_argument("--book")'), 'existing'],
    ['could not be read', FLAT.replace('parse_args', 'parse_known_args'), 'new'],
  ])('only warns where the parser %s', async (_, before, status) => {
    const path = '.claude/skills/demo/tools/tally.py';
    const report = await review({ ...skill, [path]: before }, { ...skill, [path]: argparse() });
    expect(findings(report, 'script-invocation')).toEqual([`${status} P1 script-invocation`]);
  });
});

test.each([
  ['python3 scripts/a.py', 'from scripts.b import week', 1],
  ['python3 scripts/a.py', 'from .b import week', 1],
  ['python3 scripts/a.py', 'from . import b', 1],
  ['python3 -m scripts.a', 'from scripts.b import week', 0],
  ['PYTHONPATH=. python3 scripts/a.py', 'from scripts.b import week', 0],
  ['python3 scripts/a.py', 'from b import week', 0],
  ['python3 scripts/a.py', 'import sys\nsys.path.insert(0, ".")\nfrom scripts.b import week', 0],
  ['python3 scripts/a.py', 'try:\n    from .b import week\nexcept ImportError:\n    from b import week', 0],
])('%s with %j', async (command, text, count) => {
  const files = { ...running(command), 'scripts/a.py': `${text}\n`, 'scripts/b.py': 'week = 7\n' };
  expect(await observe(scriptInvocation, files)).toHaveLength(count);
});

const MODULES = { 'package.json': '{"type":"module"}' };

test.each([
  ['node a.js', 'require("fs");', MODULES, 1],
  ['node a.js', 'import "fs";\nread(__dirname);', MODULES, 1],
  ['node a.mjs', 'module.exports = {};', {}, 1],
  ['node a.js', 'import "fs";', { 'package.json': '{"type":"commonjs"}' }, 1],
  ['node a.js', 'require("fs");', {}, 0],
  ['node a.cjs', 'require("fs");', MODULES, 0],
  ['bun a.js', 'require("fs");', MODULES, 0],
  ['node a.js', 'const require = createRequire(import.meta.url);\nrequire("fs");', MODULES, 0],
  ['node a.js', 'if (typeof module === "object") module.exports = {};', MODULES, 0],
  ['node a.js', 'require("fs");', { '../../package.json': '{"type":"module"}' }, 0],
])('%s with %j and %j', async (command, text, others, count) => {
  const files = { ...running(command), [command.split(' ')[1]]: text, ...others };
  expect(await observe(scriptInvocation, files)).toHaveLength(count);
});
