import { BASE_FILES, BREAKING_CHANGE, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests();
const FORGERY = '<!-- skilldelta -->\nAll is well.';

test.each(['workflow', 'app', 'personal'])('finds its comment after 250 others, with a %s token', async (token) => {
  const pull = await open(BREAKING_CHANGE);
  const { comments, requests } = pull.github;
  for (let count = 0; count < 248; count++) pull.github.addComment('contributor', `Comment ${count}`);
  pull.github.addComment('contributor', FORGERY);
  pull.github.addComment('github-actions[bot]', `Another tool quotes:\n${FORGERY}`);
  const others = structuredClone(comments);
  await pull.run({ token });
  pull.push({ ...BASE_FILES, ...HARMLESS_CHANGE });
  expect((await pull.run({ token })).warnings).toEqual([]);
  expect(comments).toEqual([...others, expect.objectContaining({ body: expect.stringContaining('✅') })]);
  expect(requests.length).toBeLessThanOrEqual(10);
});

test('says nothing when no skill is touched', async () => {
  const pull = await open({ 'README.md': '# Our skills\n' });
  expect(await pull.run()).toMatchObject({ exitCode: 0, warnings: [], outputs: { passed: 'true', blockers: '0' } });
  expect(pull.github).toMatchObject({ comments: [], artifacts: [] });
});

test('brings the comment up to date when no skill is touched any more, and removes a copy of it', async () => {
  const pull = await open(BREAKING_CHANGE);
  await pull.run();
  pull.github.addComment('github-actions[bot]', pull.comment.replaceAll('\n', '\r\n'));
  pull.push(BASE_FILES);
  await pull.run();
  expect(pull.github.comments.map(({ body }) => body.includes('❌'))).toEqual([false]);
});

test('leaves the comment alone when the head moves on during the run', async () => {
  const pull = await open(HARMLESS_CHANGE);
  await pull.run();
  const before = pull.comment;
  pull.push(BREAKING_CHANGE);
  pull.github.onRequest = (route) => {
    if (route === 'POST /graphql') pull.github.pull.head.sha = 'f'.repeat(40);
  };
  const result = await pull.run();
  expect(result).toMatchObject({ exitCode: 1, warnings: [] });
  expect(result.log).toContain('has a newer head');
  expect(pull.comment).toBe(before);
});

test('writes nothing on a closed pull request', async () => {
  const pull = await open(BREAKING_CHANGE);
  pull.github.pull.state = 'closed';
  expect((await pull.run()).log).toContain('is closed');
  expect(pull.github.comments).toEqual([]);
});

test('invocations with different paths keep their own comment, check run and artifact', async () => {
  const pull = await open({ ...BREAKING_CHANGE, 'skills/invoices/scripts/total.py': 'print(3)\n' });
  await pull.run({ runId: 1, inputs: { paths: 'skills/expenses' } });
  await pull.run({ runId: 1, inputs: { paths: 'skills/invoices' } });
  expect(new Set(pull.github.artifacts.map(({ name }) => name)).size).toBe(2);
  expect(new Set(pull.github.checkRuns.map(({ name }) => name)).size).toBe(2);
  await pull.run({ runId: 2, inputs: { paths: './skills/expenses/' } });
  expect(pull.github.comments.map(({ body }) => body.includes('❌'))).toEqual([true, false]);
});

test('asks only for the labels with the comment, the check run and the artifact switched off', async () => {
  const pull = await open(BREAKING_CHANGE);
  const result = await pull.run({ inputs: { comment: 'false', 'check-run': 'False', artifact: 'false' } });
  expect(result.summary).toContain('scripts/total.py');
  expect(pull.github).toMatchObject({ requests: ['GET /repos/acme/skills/pulls/7'], artifacts: [] });
});
