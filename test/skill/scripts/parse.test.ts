import fc from 'fast-check';
import { capabilitiesOf } from '../../../src/skill/capabilities.js';
import { demoSkill, skillMd } from '../../support/skills.js';

const scriptOf = async (file, text) => (await demoSkill({ [file]: text })).scripts[0];

test.each([
  ['scripts/a.py', 'x = 1', 'python', 'tool', null],
  ['bin/run', '#!/usr/bin/env -S uv run --script\nx = 1', 'python', 'tool', null],
  ['bin/run', '#!/usr/bin/env node\nrun();', 'javascript', 'tool', null],
  ['bin/run', '#!/usr/bin/env ruby\nputs 1', 'other', 'tool', 'no-parser'],
  ['scripts/a.ps1', 'Get-Date', 'other', 'tool', 'no-parser'],
  ['scripts/a.test.ts', 'run();', 'typescript', 'test', null],
  ['examples/a.sh', 'ls', 'shell', 'sample', null],
  ['scripts/a.py', 'x = {{ value }} 1', 'python', 'sample', null],
  ['scripts/__init__.py', '\n', 'python', 'tool', 'empty'],
  ['scripts/a.js', 'a();'.repeat(500), 'javascript', 'tool', 'bundle'],
  ['scripts/vendor/a.py', 'x = 1', 'python', 'tool', 'bundle'],
])('classifies %s (%#)', async (file, text, language, role, unparsed) => {
  const script = await scriptOf(file, text);
  expect(script).toMatchObject({ file, language, role, unparsed });
  expect(script.facts === null).toBe(unparsed !== null);
});

test('takes no other file for a script', async () => {
  expect((await demoSkill({ 'data.json': '{}', 'notes.md': '#!/bin/sh\n', 'a.d.ts': 'type A = 1' })).scripts).toEqual(
    [],
  );
});

const PYTHON_IMPORTS = 'import argparse, json, os, shutil, subprocess, sys, requests\n';

test.each([
  ['network', 'requests.get(url)', 'fetch(url)', 'curl "$url"'],
  ['process', 'subprocess.run(command)', 'require("child_process").spawn(command)', 'pandoc a'],
  ['reads-files', 'open(path)', 'fs.readFileSync(path)', 'sort < a'],
  ['writes-files', 'open(path, "w")', 'fs.writeFileSync(path, text)', 'echo a > b'],
  ['deletes-files', 'shutil.rmtree(path)', 'fs.rmSync(path)', 'rm a'],
  ['handles-failure', 'reply.raise_for_status()', 'try { a() } catch {}', 'set -e'],
  ['retries', 'max_retries = 3', 'const retries = 3', 'curl --retry 3 "$url"'],
  ['sets-timeout', 'get(url, timeout=3)', 'AbortSignal.timeout(3)', 'timeout 3 ls'],
  ['reports-errors', 'print("no", file=sys.stderr)', 'console.error("no")', 'echo no >&2'],
  ['sets-exit-code', 'sys.exit(2)', 'process.exitCode = 2', 'exit 2'],
  ['takes-arguments', 'sys.argv[1]', 'process.argv[2]', 'echo "$1"'],
  ['has-options', 'parser.add_argument("--out")', 'args.includes("--out")', 'case $1 in --out) ;; esac'],
  ['has-help', 'parser.parse_args()', 'console.log("Usage: a FILE")', 'echo "Usage: a FILE"'],
  ['validates-input', 'len(sys.argv) < 2', 'if (!file) process.exit(1)', 'echo "${1:?}"'],
  ['has-dry-run', 'args.dry_run', 'options.dryRun', 'DRY_RUN=1'],
  ['asks-confirmation', 'input("Sure?")', 'lines.question("Sure?")', 'read -p "Delete? [y/N]" answer'],
  [
    'guards-writes',
    'os.path.exists(a) or open(a, "w")',
    'fs.existsSync(a) || fs.writeFileSync(a)',
    '[[ -e a ]] || cp b a',
  ],
  ['prints-json', 'print(json.dumps(a))', 'console.log(JSON.stringify(a))', 'jq -n "{a: 1}"'],
  ['defines-functions', 'def a(): pass', 'const a = () => 1', 'a() { :; }'],
  ['injectable-call', 'os.system(f"ls {a}")', 'require("child_process").exec(`ls ${a}`)', 'eval "ls $a"'],
])('sees %s in code, and not in a comment', async (trait, python, javascript, shell) => {
  for (const [file, start, comment, text] of [
    ['a.py', PYTHON_IMPORTS, '#', python],
    ['a.js', '\n', '//', javascript],
    ['a.sh', '\n', '#', shell],
  ]) {
    const { facts } = await scriptOf(file, `${start}${comment} ${text}\n${text}\n`);
    expect([file, facts.syntaxError, facts.traits.get(trait)]).toEqual([file, null, 3]);
  }
});

test.each([
  ['a.py', 'import subprocess\nsubprocess.run(["ls", f"{a}"]); subprocess.run("ls", shell=True)'],
  ['a.js', 'import { execFile } from "child_process";\nexecFile("ls", [`${a}`]); /a/.exec(`${b}`);'],
  ['a.sh', 'ls "$a"'],
])('takes a safe call in %s for no injection', async (file, text) => {
  expect((await scriptOf(file, text)).facts.traits.has('injectable-call')).toBe(false);
});

const PIECES = [...'()[]{}"\'`$\\#:=<>|&;,.@ \t\n字', '${', '$(', '<<A', '"""', 'if ', 'def ', 'import ', 'a', 'sudo '];

test('survives damaged code in every language', async () => {
  const damaged = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 40 })
    .map((pieces) => pieces.join(''));
  const property = fc.asyncProperty(damaged, async (text) => {
    const scripts = { 'a.py': text, 'b.sh': text, 'c.js': text, 'd.ts': text };
    const skill = await demoSkill({ ...scripts, 'SKILL.md': skillMd({ extra: `~~~sh\n${text}\n~~~` }) });
    expect(skill.scripts).toHaveLength(4);
    for (const { facts } of skill.scripts)
      expect(facts?.syntaxError?.line ?? 1).toBeLessThanOrEqual(text.split('\n').length);
    for (const { line } of capabilitiesOf(skill)) expect(line).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test.each([
  ['nested calls', `${'f(\n'.repeat(20_000)}${')'.repeat(20_000)}`],
  ['a long chain', `a${'.b()'.repeat(20_000)}`],
  ['open brackets', '([{'.repeat(20_000)],
])('reads Python after %s', async (_, text) => {
  const { scripts } = await demoSkill({ 'a.py': text, 'b.py': 'import pandas\n' });
  expect(scripts[1].facts).toMatchObject({ syntaxError: null, packages: [{ name: 'pandas' }] });
});
