import { LIMITS } from '../../src/common/limits.js';
import { rememberSecret } from '../../src/common/secrets/mask.js';
import { scriptSyntax } from '../../src/rules/scripts/script-syntax.js';
import { observe, skillMd } from '../support/skills.js';

const check = (file, text) => observe(scriptSyntax, { [file]: text });

test.each([
  ['a.py', 'import os\ndef main(:\n    pass\n', 2, '`)` is missing'],
  ['a.py', 'x = 1\nif x\n    pass\n', 2, 'the syntax is invalid'],
  ['a.py', 'def f():\nreturn 1\n', 2, 'an indented block is expected'],
  ['a.py', 'def f():\n    # later\n', 1, 'an indented block must follow'],
  ['a.py', 'x = 1\n  y = 2\n', 2, 'no block starts above it'],
  ['a.py', 'if x:\n    a = 1\n  b = 2\n', 3, 'matches no outer block'],
  ['a.py', 'if x:\n\ta = 1\n        b = 2\n', 3, 'mixes tabs and spaces'],
  ['a.py', 'x = "字😀"\nprint "hello"\n', 2, 'needs parentheses'],
  ['a.py', 'x = f"{{a}}"\ndef f(:\n    pass\n', 2, 'not valid Python'],
  ['a.sh', 'if true; then\n  echo a\n', 2, 'expected `fi`'],
  ['a.sh', 'echo a\necho "b\n', 2, 'unterminated double quote'],
  ['a.sh', 'echo a\nx=$(if true; then echo b)\n', 2, 'expected `fi`'],
  ['run', '#!/usr/bin/env bash\ndone\n', 2, 'not valid Bash'],
  ['a.js', 'const a = 1;\nconst b = ;\n', 2, 'unexpected token'],
  ['a.mjs', 'let a;\nlet a;\n', 2, '`a` has already been declared'],
  ['a.cjs', 'let a: string;\n', 1, 'not valid JavaScript'],
  ['a.ts', 'interface A {\n  b: string\n', 3, 'not valid TypeScript'],
])('reports %s holding %j', async (name, text, line, cause) => {
  const file = `scripts/${name}`;
  expect(await check(file, text)).toEqual([
    { priority: 'P1', file, line, subject: 'syntax', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['scripts/a.py', 'x = """\n  a:\n"""\ny = {\n1:\n  2}\nif x: pass\nz = 1 + \\\n  2\n      # note:\n'],
  ['scripts/a.py', 'def f():\n    return (a.\n  b)\n'],
  ['scripts/a.py', 'match x:\n    case 1:\n        print(f"{d["k"]}")\n'],
  ['scripts/a.py', 'class Box[T = int]:\n    pass\n'],
  ['scripts/a.py', '\uFEFFif x:\r\n\tpass\r\n'],
  ['scripts/a.py', '#!/usr/bin/python2\nprint "hello"\n'],
  ['scripts/a.sh', 'cat <<END\nif (\nEND\ncase $1 in @(a|b)) ;; esac\n'],
  ['scripts/a.sh', '#!/bin/zsh\nfor f (*.txt) print $f\n'],
  ['scripts/a.js', '#!/usr/bin/env node\nif (!module) return;\nconst a = <b style={{ c }} />;\n'],
  ['scripts/a.js', 'import a from "./a.json" with { type: "json" };\nawait a;\n'],
  ['scripts/a.js', 'function () { return document.title; }\n'],
  ['scripts/a.ts', 'const a = <string>b;\n@sealed class C { constructor(@inject private d: D) {} }\n'],
  ['scripts/a.tsx', 'const a = <B<string> c="d" />;\n'],
  ['scripts/run', '#!/usr/bin/env bun\nlet a: string;\n'],
  ['scripts/a.py', 'class {{ name }}:\n    pass\n'],
  ['scripts/a.ts', 'export const <%= name %> = 1;\n'],
  ['scripts/a.sh', 'deploy <project-name>\n'],
  ['templates/a.py', 'def (:\n'],
  ['references/fragment.ts', '  ...rest }\n'],
  ['scripts/lib.min.js', 'let a = ;'],
  ['scripts/a.py', ''],
])('passes %s holding %j', async (file, text) => {
  expect(await check(file, text)).toEqual([]);
});

test('checks a script in a folder of samples if the instructions run it', async () => {
  const files = { 'SKILL.md': skillMd({ extra: 'Run `python3 assets/a.py`.' }), 'assets/a.py': 'def (:\n' };
  expect(await observe(scriptSyntax, files)).toMatchObject([{ file: 'assets/a.py' }]);
});

test.each([
  ['a.py', 'x = 1\n'.repeat(LIMITS.scriptBytes / 4), 'over the limit of 512 KiB'],
  ['a.js', `a = ${'[\n'.repeat(50_000)}${']'.repeat(50_000)}`, 'nested too deeply'],
  ['a.sh', `${'( '.repeat(50_000)}a${' )'.repeat(50_000)}`, 'nested too deeply'],
])('says that it did not check an extreme %s', async (name, text, reason) => {
  expect(await check(`scripts/${name}`, text)).toMatchObject([
    { subject: 'not checked', message: expect.stringContaining(reason) },
  ]);
});

test('a quoted line hides a secret that was found after the script was parsed', async () => {
  const value = 'Zq7pLm2Xv9Rt4Kw8Nb3Hc6Jd';
  const script = `if ${'a'.repeat(40)} == "${value}"\n    pass\n`;
  const [before] = await check('scripts/a.py', script);
  rememberSecret({ kind: 'password', value });
  const [after] = await check('scripts/a.py', script);
  expect([before, after].map(({ message }) => message.includes(value.slice(0, 8)))).toEqual([true, false]);
});

test('ExtendScript is not read as JavaScript', async () => {
  expect(await observe(scriptSyntax, { 'scripts/export.jsx': '#target illustrator\nalert(1);\n' })).toEqual([]);
});
