import fc from 'fast-check';
import { defaultRubric, scoreSides } from '../../src/score/index.js';
import { SOUND_BODY } from '../support/skills.js';
import { CAREFUL_SCRIPT, CARELESS_SCRIPT, flawless, RUN_SCRIPT, sideOf } from './sides.js';

const change = async (before, after) => scoreSides(await sideOf(after), await sideOf(before), defaultRubric());
const withScript = (script, files = {}) => flawless({ extra: RUN_SCRIPT }, { 'scripts/total.py': script, ...files });
const texts = ({ causes = [] }) => causes.map(({ text }) => text);
const padded = (tokens) => `${SOUND_BODY}\n${'add '.repeat(tokens)}\n`;

function expectNoMove(scores) {
  expect([scores.static.delta, scores.rubric.delta]).toEqual([0, 0]);
  expect([...texts(scores.static), ...texts(scores.rubric)]).toEqual([]);
}

describe('words alone', () => {
  const word = fc.constantFrom(
    ...'check verify never avoid error fails retry otherwise default unless optional 检查 失败 否则 默认'.split(' '),
  );

  test('move neither score, in the instructions or in a comment', async () => {
    const script = fc.constantFrom(null, CAREFUL_SCRIPT, CARELESS_SCRIPT);
    await fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 8 }), script, async (words, code) => {
        const skill = (text) =>
          flawless(
            { extra: `${code ? RUN_SCRIPT : ''}\n\nThen ${text}.` },
            { 'scripts/total.py': code && `# ${text}\n${code}` },
          );
        const scores = await change(skill('stop'), skill(words.join(' ')));
        expectNoMove(scores);
        expect(scores.rubric.head).toBe(scores.rubric.base);
      }),
      { seed: 13, numRuns: 30 },
    );
  }, 60_000);

  test('move no delta when they happen to cross the limit of a level', async () => {
    const scores = await change(flawless({ body: padded(2300) }), flawless({ body: padded(2500) }));
    expect(scores.rubric.head).toBeLessThan(scores.rubric.base);
    expectNoMove(scores);
  });
});

describe('guards and tests', () => {
  const WORK = {
    reads: 'print(open("rows.csv").read())',
    writes: 'open("out.csv", "w").write("done")',
    deletes: 'os.remove("old.csv")',
    fetches: 'urllib.request.urlopen("https://example.com/rows")',
    starts: 'subprocess.run(["sort", "rows.csv"])',
    takes: 'print(sys.argv[1])',
  };
  const before = (line) => (code) => `${line}\n${code}`;
  const GUARDS = {
    arguments: before('if len(sys.argv) < 2:\n    sys.exit("usage: total.py FILE")'),
    path: before('if not os.path.exists("rows.csv"):\n    sys.exit(2)'),
    backup: before('if os.path.exists("out.csv"):\n    shutil.copy("out.csv", "out.bak")'),
    dryRun: before('if "--dry-run" in sys.argv:\n    sys.exit(0)'),
    question: before('if input("Go on? ") != "y":\n    sys.exit(1)'),
    handler: (code) =>
      `try:\n${code.replace(/^/gm, '    ')}\nexcept OSError as error:\n    sys.exit(f"Stopped: {error}")`,
    cleanUp: (code) => `try:\n${code.replace(/^/gm, '    ')}\nfinally:\n    os.remove("total.lock")`,
  };
  const TESTS = [
    {},
    { 'tests/test_total.py': CARELESS_SCRIPT.replace(/^requests.*\n|^import requests\n/gm, '') },
    { 'scripts/total.test.sh': '#!/bin/sh\npython scripts/total.py rows.csv > out.txt\nrm out.txt\n' },
  ];
  const program = (code) => `import os, shutil, subprocess, sys, urllib.request\n${code}\n`;

  test('never cost points', async () => {
    const [work, guards] = [WORK, GUARDS].map((table) => fc.subarray(Object.keys(table), { minLength: 1 }));
    await fc.assert(
      fc.asyncProperty(work, guards, fc.constantFrom(...TESTS), async (jobs, added, tests) => {
        const code = jobs.map((job) => WORK[job]).join('\n');
        const guarded = added.reduce((text, guard) => GUARDS[guard](text), code);
        const scores = await change(withScript(program(code)), withScript(program(guarded), tests));
        const causes = [scores.static, scores.rubric].flatMap((score) => score.causes ?? []);
        expect(causes.filter(({ points }) => points < 0)).toEqual([]);
        expect(Math.min(scores.static.delta, scores.rubric.delta)).toBeGreaterThanOrEqual(0);
      }),
      { seed: 13, numRuns: 150 },
    );
  }, 120_000);

  test.each([
    ['stopping at an error', (code) => `set -euo pipefail\n${code}`],
    ['an argument check', (code) => `[ $# -ge 1 ] || { echo "usage: total.sh FILE" >&2; exit 2; }\n${code}`],
    ['a check for a program', (code) => `command -v curl >/dev/null || { echo "Install curl." >&2; exit 1; }\n${code}`],
    ['a time limit', (code) => code.replace('curl', 'timeout 30 curl')],
    ['a clean-up', (code) => `work=$(mktemp)\ntrap 'rm -f "$work"' EXIT\n${code}`],
    ['a backup', (code) => `[ -e rows.csv ] && cp rows.csv rows.bak\n${code}`],
  ])('in a shell script, %s costs nothing', async (_, guard) => {
    const extra = 'It needs `curl`. Run `bash scripts/total.sh 2030`.';
    const skill = (code) => flawless({ extra }, { 'scripts/total.sh': `#!/bin/bash\n${code}\necho done\n` });
    const code = 'curl "https://example.com/$1" > rows.csv';
    const scores = await change(skill(code), skill(guard(code)));
    expect(Math.min(scores.static.delta, scores.rubric.delta)).toBeGreaterThanOrEqual(0);
  });

  test('still count as tests when the instructions run them', async () => {
    const files = { 'evals/evals.json': null, 'scripts/test_total.py': 'assert 1 + 1 == 2\n' };
    const running = flawless({ extra: `${RUN_SCRIPT}\n\nThen run \`python scripts/test_total.py\`.` });
    const before = withScript(CAREFUL_SCRIPT, files);
    expectNoMove(await change(before, { ...before, 'SKILL.md': running['SKILL.md'] }));
  });

  test('gain points, and cost them when they are removed', async () => {
    const [plain, guarded] = [WORK.takes, GUARDS.arguments(WORK.takes)].map((code) => withScript(program(code)));
    const [gain, loss] = [(await change(plain, guarded)).rubric, (await change(guarded, plain)).rubric];
    expect(gain.causes).toEqual([
      { points: gain.delta, text: expect.stringMatching(/^`scripts\/total.py` now .*checks its input/) },
    ]);
    expect(loss.causes).toEqual([
      { points: -gain.delta, text: expect.stringMatching(/^`scripts\/total.py` no longer /) },
    ]);
    expect(gain.delta).toBeGreaterThan(0);
  });

  test('are not lost by moving into a library', async () => {
    const library = `import sys\n\ndef read():\n${GUARDS.handler(WORK.reads).replace(/^/gm, '    ')}\n`;
    const moved = withScript(program(`from rows import read\nread()\n${WORK.takes}`), { 'scripts/rows.py': library });
    const scores = await change(withScript(program(`${GUARDS.handler(WORK.reads)}\n${WORK.takes}`)), moved);
    expect(texts(scores.rubric)).toEqual([]);
  });
});

describe('causes', () => {
  const link = (...names) =>
    flawless({ extra: names.map((name) => `Read [this](references/${name}.md).`).join('\n\n') });
  const careful = withScript(CAREFUL_SCRIPT);

  test.each([
    ['a dead link', link(), link('a'), ['new `broken-reference`'], ['new `broken-reference`']],
    ['two dead links', link(), link('a', 'b'), ['new `broken-reference` ×2'], ['new `broken-reference` ×2']],
    ['a fix', link('a'), link(), ['fixed `broken-reference`'], ['fixed `broken-reference`']],
    ['a partial fix', link('a', 'b'), link('a'), ['fixed 1 of 2 `broken-reference`'], []],
    ['a deleted script', careful, withScript(null), ['new `phantom-tooling`'], ['new `phantom-tooling`']],
    ['a syntax error', careful, withScript('def broken(:\n'), ['new `script-syntax`'], ['new `script-syntax`']],
    ['a first script', link(), careful, [], []],
    [
      'much longer instructions',
      flawless(),
      flawless({ body: padded(3000) }),
      [],
      [expect.stringMatching(/^the instructions grew from \d+ to [\d,]+ tokens$/)],
    ],
  ])('of %s', async (_, before, after, byFindings, byRubric) => {
    const scores = await change(before, after);
    expect([texts(scores.static), texts(scores.rubric)]).toEqual([byFindings, byRubric]);
    expect(scores.rubric.delta === 0).toBe(byRubric.length === 0);
  });

  test('of new tests', async () => {
    const { rubric } = await change({ ...careful, 'evals/evals.json': null }, careful);
    expect(rubric.causes).toEqual([{ points: rubric.head - rubric.base, text: 'it now has tests or evals' }]);
  });

  test('do not call a finding fixed when a new problem hides it', async () => {
    const before = { 'SKILL.md': flawless()['SKILL.md'].replace(/^license.*\n/m, '') };
    const after = { 'SKILL.md': before['SKILL.md'].replace('\n---\n', '\n') };
    const { causes } = (await change(before, after)).static;
    expect(causes.filter(({ points }) => points > 0)).toEqual([]);
  });
});
