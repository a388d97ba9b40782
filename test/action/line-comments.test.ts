import { BASE_FILES, skillFiles, usePullRequests } from '../support/pull-request.js';
import { drawn } from '../support/secrets.js';

const open = usePullRequests({ shallow: true });
const FILE = 'skills/expenses/SKILL.md';
const VALID = BASE_FILES[FILE];
const WRONG_CASE = VALID.replace('scripts/total.py', 'scripts/Total.py');
const QUICK = { inputs: { artifact: 'false' } };

const deadLinks = (...names) => names.map((name) => `\nRead [the guide](references/${name}.md) first.\n`).join('');
const withoutMarker = ({ body }) => body.replace(/^<!--.*-->\s*/, '');

test("a suggestion lands on the head's line, is not repeated, and is marked once it is applied", async () => {
  const pull = await open({ [FILE]: WRONG_CASE });
  // The base branch moves the line down in the trial merge, and not in the head.
  pull.origin.commit('main', { [FILE]: VALID.replace('## Steps', `${'Amounts are in euros.\n\n'.repeat(5)}## Steps`) });
  pull.happen('synchronize');
  const first = await pull.run(QUICK);
  expect(first.warnings).toEqual([]);
  expect(pull.reviews).toMatchObject([{ commit_id: pull.head, comments: [{ path: FILE }] }]);
  const [thread] = pull.threads;
  expect(thread.line).toBe(first.report.skills[0].findings.find(({ fix }) => fix).line - 10);
  expect(withoutMarker(thread)).toMatch(/^\*\*P0\*\* \(blocker\)/);
  const [, suggested] = /```suggestion\n(.*)\n```$/.exec(thread.body);
  expect(WRONG_CASE.replace(thread.text, suggested)).toBe(VALID);

  pull.push({ [FILE]: WRONG_CASE.replace('## Script', '## Script\n\nIt needs no input.') });
  await pull.run(QUICK);
  expect(pull.reviews).toHaveLength(1);
  expect(thread.body).not.toContain('Fixed');

  // The most that one run has to do: a label to trace, a re-run, a thread to begin and one to mark.
  pull.label('skilldelta:waive');
  pull.push({ [FILE]: VALID + deadLinks('guide') });
  expect((await pull.run({ attempt: 2 })).warnings).toEqual([]);
  expect(pull.github.requests.length).toBeLessThanOrEqual(10);
  expect(withoutMarker(thread)).toMatch(/^✅ \*\*Fixed\*\*[^]*Total\.py/);
  expect(thread.body).not.toContain('```suggestion');
  expect(thread.isResolved).toBeUndefined();
  expect(pull.threads[1].text).toContain('references/guide.md');
});

test('a push gets one review of a capped size, blockers first, and a token that may resolves threads', async () => {
  const base = { ...BASE_FILES, '.skilldelta.yml': 'bot: { max-review-comments: 2 }\n' };
  const pull = await open(
    { [FILE]: WRONG_CASE.replace('## Script', `## Script\n${deadLinks('rates', 'taxes', 'limits')}`) },
    { base },
  );
  await pull.run(QUICK);
  pull.label('docs');
  await pull.run(QUICK);
  expect(pull.reviews).toMatchObject([{ body: expect.stringContaining('There are more') }]);
  expect(pull.threads.map((thread) => withoutMarker(thread).slice(2, 4))).toEqual(['P0', 'P1']);

  // Someone else's copy of a marker is neither believed nor edited, and ours are found on a later page.
  const [blocker, warning] = pull.threads;
  const copies = Array.from({ length: 100 }, (_, index) => ({ ...blocker, id: `X${index}`, login: 'contributor' }));
  pull.threads.unshift(...structuredClone(copies));
  pull.push({ [FILE]: VALID + deadLinks('rates') });
  expect((await pull.run({ ...QUICK, token: 'pusher' })).warnings).toEqual([]);
  expect([blocker.isResolved, warning.isResolved]).toEqual([true, undefined]);
  expect(pull.threads).toEqual([...copies, blocker, warning]);
});

test('only lines in the diff get a comment, through a move and CRLF, and none in a file with a secret', async () => {
  const folder = '技能/报销 (新)';
  const crlf = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const base = { ...BASE_FILES, [FILE]: crlf(VALID), ...skillFiles('travel') };
  const leak = `${BASE_FILES['skills/invoices/SKILL.md']}\nSign in with ghp_${drawn(36)}.\n${deadLinks('login')}`;
  const pull = await open(
    {
      'skills/expenses': null,
      ...skillFiles('expenses', { folder }),
      [`${folder}/SKILL.md`]: crlf(WRONG_CASE),
      'skills/invoices/SKILL.md': leak,
      // The line that this breaks is far from the one that changes.
      'skills/travel/scripts/total.py': null,
      'skills/travel/SKILL.md': base['skills/travel/SKILL.md'].replace('# Expense', '# Travel'),
    },
    { base },
  );
  const result = await pull.run({ ...QUICK, workspace: pull.origin.checkOut('topic') });
  expect(result).toMatchObject({ warnings: [], outputs: { blockers: '3' } });
  expect(pull.threads).toMatchObject([{ path: `${folder}/SKILL.md`, text: expect.stringContaining('Total.py') }]);
  expect(pull.threads[0].body).toContain('```suggestion\nRun `python scripts/total.py` on the file.\n```');
});

test('a refused review only warns, and `review-comments: false` asks for none', async () => {
  const pull = await open({ [FILE]: WRONG_CASE });
  pull.github.faults.push({ on: /reviews$/, status: 422, message: 'Validation Failed' });
  const result = await pull.run(QUICK);
  expect(result).toMatchObject({ exitCode: 1, warnings: [expect.stringMatching(/could not be commented on.*422/)] });
  expect(pull.comment).toContain('Total.py');
  expect((await pull.run({ inputs: { artifact: 'false', 'review-comments': 'false' } })).warnings).toEqual([]);
});

test('the stand-in for GitHub refuses a line outside the diff', async () => {
  const pull = await open({ [FILE]: WRONG_CASE });
  const post = async (line) => {
    const comments = [{ path: FILE, line, side: 'RIGHT', body: 'Here.' }];
    const response = await fetch(`${pull.github.url}/repos/acme/skills/pulls/7/reviews`, {
      method: 'POST',
      headers: { authorization: 'token workflow' },
      body: JSON.stringify({ commit_id: pull.head, event: 'COMMENT', body: 'A review.', comments }),
    });
    return response.ok;
  };
  const changed = VALID.trimEnd().split('\n').length;
  expect([await post(changed - 4), await post(changed - 3), await post(changed + 1)]).toEqual([false, true, false]);
});
