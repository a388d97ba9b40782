import { noErrorHandling } from '../../src/rules/scripts/no-error-handling.js';
import { observe } from '../support/skills.js';

const check = (file, text) => observe(noErrorHandling, { [file]: text });

test.each([
  ['a.sh', 'cd "$1"\nrm -r out\n', 'P1', 2, 'deletes files'],
  ['a.sh', 'if [ -n "$1" ]; then\n  curl -o a "$1"\nfi\necho done\n', 'P2', 2, 'uses the network'],
  ['a.py', 'import requests\nprint(requests.get(url).text)\n', 'P2', 2, 'uses the network'],
  ['a.py', 'from subprocess import run\n# try: except\nrun(["pandoc"])\n', 'P2', 3, 'starts programs'],
  ['a.mjs', 'const reply = await fetch(url);\nconsole.log(await reply.text());\n', 'P2', 1, 'uses the network'],
  ['a.sh', 'pkg-config --libs nss\necho done\n', 'P2', 1, 'starts programs'],
  ['a.sh', 'curl -o new "$1"\nmv new old\n', 'P1', 1, 'writes files'],
])('reports %s holding %j', async (name, text, priority, line, work) => {
  expect(await check(`scripts/${name}`, text)).toMatchObject([
    { priority, line, message: expect.stringContaining(work) },
  ]);
});

test.each([
  ['scripts/a.sh', 'set -euo pipefail\nrm -r out\n'],
  ['scripts/a.sh', '#!/bin/sh -e\nrm -r out\necho done\n'],
  ['scripts/a.sh', 'cd "$1" || exit 1\nrm -r out\n'],
  ['scripts/a.sh', 'if ! curl "$1"; then exit 1; fi\necho done\n'],
  ['scripts/a.sh', '#!/bin/sh\nhere=$(dirname "$0")\nexec node "$here/main.js" "$@"\n'],
  ['scripts/a.sh', 'echo hello\n'],
  ['scripts/a.py', 'import requests\nrequests.get(url).raise_for_status()\n'],
  ['scripts/a.py', 'import subprocess\nsubprocess.run(["a"], check=True)\n'],
  ['scripts/a.py', 'try:\n    open("a")\nexcept OSError:\n    pass\n'],
  ['scripts/a.py', 'import sys\nif not ready:\n    sys.exit("Give a file.")\nopen("a")\n'],
  ['scripts/a.py', 'import requests\ndef get(url):\n    return requests.get(url)\n'],
  ['scripts/a.js', 'fetch(url).catch(report);\n'],
  ['scripts/a.js', 'if (!(await fetch(url)).ok) stop();\n'],
  ['scripts/a.sh', 'rm -r out\nif true; then\n'],
  ['scripts/a.py', 'print(open("a").read())\n'],
  ['scripts/a.js', 'require("fs").writeFileSync("a", "b");\n'],
  ['scripts/run_tests.sh', 'rm -r out\necho done\n'],
  ['tests/a.sh', 'rm -r out\necho done\n'],
  ['assets/a.js', 'fetch(url);\n'],
])('passes %s holding %j', async (file, text) => {
  expect(await check(file, text)).toEqual([]);
});

test('leaves a sourced file to the script that sources it', async () => {
  const files = { 'scripts/main.sh': 'set -e\n. "$here/clean.sh"\n', 'scripts/clean.sh': 'rm -r out\nmkdir out\n' };
  expect(await observe(noErrorHandling, files)).toEqual([]);
});
