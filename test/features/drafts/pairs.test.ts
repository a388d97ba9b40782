import { byInstruction, pairOf, rowOf } from '../../../src/features/drafts/pairs.js';

const RULE = 'Round every total to two places.';
const checkOf = (text, quote = RULE, file = 'references/totals.md') => ({
  label: quote.slice(0, 5),
  quotation: { file, line: 3, text: quote },
  check: { text, test: { kind: 'contains' } },
});
const recordOf = (arm, passes, more = {}) => ({
  ...{ arm, status: 'graded', reply: '', outputs: [], transcript: [] },
  ...{ checks: passes.map((passed) => ({ passed })), ...more },
});
const pairWith = (drafted, before, after, more) =>
  pairOf({ caseId: '1', round: 1 }, drafted, [recordOf('old_skill', before), recordOf('new_skill', after, more)]);
const call = (input, result, failed = false) => ({
  transcript: [{ kind: 'tool', name: 'tool', arguments: JSON.stringify(input), result, failed }],
});

function openedIn(runs, { file, side = 'head' } = {}) {
  const drafted = { prompt: 'Sum it up.', checks: [checkOf('Two places.', RULE, file)] };
  const pairs = runs.map((more) => pairWith(drafted, [false], [false], more));
  return rowOf(drafted, drafted.checks[0], pairs, { change: 'added', side }).result.opened;
}

test.each([
  ['no call', {}, 0],
  ['a read', call({ path: '/skill/references/totals.md' }, '# Totals'), 1],
  ['a read that fails', call({ path: 'totals.md' }, 'It is missing.', true), 0],
  ['a listing', call({ path: '/skill' }, '/skill/references/totals.md'), 0],
  ['a command that prints it', call({ command: 'cat /skill/references/*' }, `# Totals\n${RULE}`), 1],
  ['an agent that hides its tools', { hidesTools: true }, undefined],
])('whether a reference is opened by %s', (_, run, opened) => {
  expect(openedIn([run, {}])).toBe(opened);
});

test("nothing is counted for the skill's body, or for the base's text", () => {
  expect([openedIn([{}], { file: 'SKILL.md' }), openedIn([{}], { side: 'base' })]).toEqual([undefined, undefined]);
});

test('an instruction has one row over all its cases, in which a run counts once', () => {
  const first = { checks: [checkOf('Greets.', 'Greet first.'), checkOf('Has a point.'), checkOf('Two places.')] };
  const second = { checks: [checkOf('Two places.')] };
  const all = [true, true, true];
  const pairs = new Map([
    [first, [pairWith(first, all, [true, false, false]), pairWith(first, all, [true, true, false])]],
    [second, [pairWith(second, [true], [true])]],
  ]);
  const tested = [...pairs].flatMap(([drafted, own]) =>
    drafted.checks.map((check) => ({ drafted, check, pairs: own })),
  );
  expect(byInstruction(tested)).toMatchObject([
    {
      ...{ quote: RULE, before: { passed: 3, runs: 3 }, after: { passed: 1, runs: 3 } },
      checks: [{ check: 'Has a point.' }, { check: 'Two places.' }],
    },
    { quote: 'Greet first.', after: { passed: 2, runs: 2 } },
  ]);
});
