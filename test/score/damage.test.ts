import fc from 'fast-check';
import { sum } from '../../src/common/collections.js';
import { defaultRubric, scoreSides } from '../../src/score/index.js';
import { skillMd, SOUND_BODY, SOUND_DESCRIPTION } from '../support/skills.js';
import { DAMAGE } from './damage.js';
import { CAREFUL_SCRIPT, CARELESS_SCRIPT, flawless, RUN_SCRIPT, scoresOf, sideOf } from './sides.js';

const READ_GUIDE = 'Read [the guide](references/guide.md) for the columns.';
const GUIDE = '# Columns\n\nThe amount is in the third column.\n';
const NO_EXAMPLE = SOUND_BODY.slice(0, SOUND_BODY.indexOf('## Example'));

/** Skills from flawless to poor, since damage can only raise a score by hiding a problem. */
const anySkill = fc
  .record({
    name: fc.constantFrom('demo', 'other'),
    description: fc.constantFrom(
      SOUND_DESCRIPTION,
      'Groups the rows of a CSV file of expenses by month and adds them up.',
    ),
    fields: fc.constantFrom('', 'license: MIT\nversion: 1.0.0', 'author: someone\nallowed_tools: Read'),
    body: fc.constantFrom(SOUND_BODY, NO_EXAMPLE, SOUND_BODY + '\nCheck each row again.\n'.repeat(300), 'Do it.\n'),
    script: fc.constantFrom(null, CAREFUL_SCRIPT, CARELESS_SCRIPT),
    guide: fc.constantFrom(null, GUIDE, `${GUIDE}\nSee [this](one.md), [that](two.md) and [more](three.md).\n`),
    evals: fc.constantFrom(null, '{ "evals": [] }'),
  })
  .map(({ script, guide, evals, ...parts }) => ({
    'SKILL.md': skillMd({ ...parts, extra: [script && RUN_SCRIPT, guide && READ_GUIDE].filter(Boolean).join('\n\n') }),
    'scripts/total.py': script,
    'references/guide.md': guide,
    'evals/evals.json': evals,
  }));

test('breaking something never raises either score, and the causes add up to each delta', async () => {
  await fc.assert(
    fc.asyncProperty(
      anySkill,
      fc.shuffledSubarray(Object.keys(DAMAGE), { minLength: 6, maxLength: 6 }),
      async (files, kinds) => {
        const base = await sideOf(files);
        for (const kind of kinds) {
          const scores = scoreSides(await sideOf(DAMAGE[kind](files)), base, defaultRubric());
          for (const scale of ['static', 'rubric']) {
            const { head, base: before, delta, causes = [] } = scores[scale];
            const rises = head > before || delta > 0;
            const explained = sum(causes.map(({ points }) => points));
            expect({ kind, scale, rises, explained }).toEqual({ kind, scale, rises: false, explained: delta });
          }
        }
      },
    ),
    { seed: 20261225, numRuns: 60, endOnFailure: true },
  );
}, 120_000);

test.each(Object.keys(DAMAGE).filter((kind) => kind !== 'no evals'))(
  '%s costs a flawless skill static points',
  async (kind) => {
    const files = flawless(
      { extra: `${RUN_SCRIPT}\n\n${READ_GUIDE}` },
      { 'scripts/total.py': CAREFUL_SCRIPT, 'references/guide.md': GUIDE },
    );
    expect((await scoresOf(files)).static.head).toBe(100);
    expect((await scoresOf(DAMAGE[kind](files))).static.head).toBeLessThan(100);
  },
  30_000,
);

const NONSENSE = 'Purple banana wobbles sideways forever. Use when zebras juggle marmalade. ';
const LONG_LINE =
  'Take a careful look at whatever is given, think about it for a while, and then do the right thing in a helpful, clear and friendly way, as an expert would.';

test.each([
  ['one line', NONSENSE, 'Do the thing.'],
  ['a long nonsense description', NONSENSE.repeat(12), 'Do the thing.'],
  ['one long line', NONSENSE, LONG_LINE],
  ['a line that names a file', NONSENSE, 'Run `python scripts/total.py` to do it.'],
  ['a line that repeats the description', NONSENSE, NONSENSE],
  ['random letters', 'asdf qwer zxcv uiop hjkl vbnm tyui ghjk. Use when asdf qwer.', 'asdf'],
  ['a valid description over no body', SOUND_DESCRIPTION, ''],
])('an almost empty skill scores under 60 on both scales, whatever else it ships: %s', async (_, description, body) => {
  const scores = await scoresOf(flawless({ description, body }, { 'scripts/total.py': CAREFUL_SCRIPT }));
  expect(scores.static.head).toBeLessThan(60);
  expect(scores.rubric.head).toBeLessThan(60);
});
