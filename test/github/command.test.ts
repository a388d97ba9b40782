import { parseCommand } from '../../src/github/bot/command.js';
import { findHeadProblem } from '../../src/github/bot/command-head.js';
import { suggestionFor } from '../../src/github/bot/threads.js';

const [HEAD, OTHER] = ['a1'.repeat(20), 'b2'.repeat(20)];
const WRONG = { name: 'wrong', problem: expect.stringContaining('Write it as') };

test.each([
  ['/skilldelta', { name: 'help' }],
  ['/SkillDelta  Bench \r\nThanks!', { name: 'bench', commit: null }],
  ['/skilldelta bench `a1a1a1a`', { name: 'bench', commit: 'a1a1a1a' }],
  ['/skilldelta improve decade1', { name: 'improve', skill: 'decade1', commit: null }],
  [`/skilldelta improve ${HEAD}`, { name: 'improve', skill: null, commit: HEAD }],
  [`/skilldelta improve pdf ${HEAD}`, { name: 'improve', skill: 'pdf', commit: HEAD }],
  ['/skilldelta bench is not needed here', WRONG],
  ['/skilldelta explain', WRONG],
  ['/skilldelta constructor', { name: 'wrong', problem: 'There is no command `constructor`.' }],
  ['> /skilldelta bench', null],
  ['Could you run\n/skilldelta bench', null],
  ['/skilldeltas bench', null],
])('the comment %j', (body, expected) => {
  expect(parseCommand(body)).toEqual(expected);
});

describe('a command at second 30', () => {
  const at = (second) => `2030-01-01T00:00:${second}Z`;
  const run = (second, head_sha = HEAD, { actor = 2, repository = 200 } = {}) => ({
    created_at: at(second),
    head_sha,
    actor: { id: actor },
    head_repository: { id: repository },
  });
  const forced = (second) => [{ event: 'head_ref_force_pushed', created_at: at(second) }];

  test.each([
    ['may spend on a head that had a run before it', true, { runs: [run(10, OTHER), run(20)], events: forced(18) }],
    ["may spend after the commenter's own label", true, { runs: [run(20), run(40, HEAD, { actor: 1 })] }],
    ['may spend on a whole id', true, { named: HEAD.toUpperCase() }],
    ['waits on a short id alone', false, { named: HEAD.slice(0, 7) }],
    ['waits on the id of another commit', false, { runs: [run(20)], named: OTHER }],
    ['waits on a push in the same second', false, { runs: [run(30)] }],
    ['waits on a push that started no run', false, { runs: [run(20, OTHER)] }],
    ['waits on a head that left and came back', false, { runs: [run(10), run(20, OTHER), run(40)] }],
    ['waits on one that did so with no run', false, { runs: [run(20)], events: forced(40) }],
    ["waits on another fork's run", false, { runs: [run(20, HEAD, { repository: 300 })] }],
  ])('%s', async (_, maySpend, { runs = [], events = [], named = null }) => {
    const api = {
      actions: { listWorkflowRunsForRepo: async () => ({ data: { workflow_runs: runs } }) },
      issues: { listEvents: () => events },
      paginate: async (list) => list(),
    };
    const pull = { number: 7, head: { sha: HEAD, ref: 'topic', repo: { id: 200 } } };
    const comment = { created_at: at(30), user: { id: 1 } };
    expect((await findHeadProblem({ api, repository: {} }, { pull, comment, named })) === null).toBe(maySpend);
  });
});

test('a suggestion is made only where one line holds the whole fix', () => {
  const edit = (column, from, to, line = 3) => ({ line, column, from, to });
  const suggest = (...edits) => suggestionFor({ edits }, 3, 'Run A.py, then B.py');
  expect(suggest(edit(5, 'A', 'first'), edit(16, 'B', 'b'))).toBe('Run first.py, then b.py');
  expect(suggest(edit(5, 'A', 'a'), edit(5, 'A', 'a', 4))).toBeNull();
  expect(suggest(edit(5, 'C', 'c'))).toBeNull();
});
