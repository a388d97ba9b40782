import { publishAlert } from '../../src/github/alert-issue.js';
import { connect } from '../../src/github/client.js';
import { dropsTitle, renderDrops } from '../../src/output/results/drop-alert.js';
import { GitHubServer } from '../support/github-server.js';
import { serveIssues } from '../support/issues.js';

let server, issues, github;
beforeEach(async () => {
  server = await new GitHubServer().start();
  issues = serveIssues(server);
  const repository = { owner: 'acme', repo: 'skills' };
  github = connect({ token: 'keeper', apiUrl: server.url, repository, timeoutSeconds: 20, fetch });
});
afterEach(() => server.stop());

const alert = (items, fields = {}) =>
  publishAlert(github, {
    key: 'skilldelta',
    items,
    title: 'Worse',
    body: items.join(),
    announce: (news) => [...news].join(),
    ...fields,
  });

test('one issue opens, updates, closes and opens again, and only what is new notifies', async () => {
  const outcomes = [];
  for (const items of [[], ['a'], ['a'], ['a', 'b'], ['b'], [], [], ['a']]) outcomes.push(await alert(items));
  expect(outcomes).toEqual([
    'not-needed',
    'opened',
    'unchanged',
    'updated',
    'updated',
    'closed',
    'not-needed',
    'reopened',
  ]);
  expect(issues).toMatchObject([{ state: 'open', comments: ['b', 'a'] }]);
});

test('closed by hand, it stays closed until another drop', async () => {
  await alert(['a']);
  issues[0].state = 'closed';
  expect([await alert(['a']), issues[0].state]).toEqual(['dismissed', 'closed']);
  expect([await alert(['a', 'b']), issues[0].state]).toEqual(['reopened', 'open']);
});

test("it is found behind a page of others, and neither a person's copy nor another scope's issue is touched", async () => {
  await alert(['a']);
  await alert(['x'], { key: 'skilldelta-0123abcd' });
  issues.push({ ...issues[0], number: 3, user: { login: 'contributor' } });
  while (issues.length < 120) issues.push({ ...issues[0], number: issues.length + 1, body: null });
  expect(await alert([])).toBe('closed');
  expect(issues.filter(({ state }) => state === 'closed').map(({ number }) => number)).toEqual([1]);
});

test('of two that a race opened, the first is kept', async () => {
  await alert(['a']);
  issues.push({ ...issues[0], number: 2 });
  await alert(['a']);
  expect(issues.map(({ state }) => state)).toEqual(['open', 'closed']);
});

test("5,000 drops fit in an issue, and a skill's path stays text", async () => {
  const since = { date: '2030-01-01T00:00:00.000Z', commit: 'c'.repeat(40) };
  const paths = Array.from({ length: 5000 }, (_, index) => `skills/@everyone|<!-- items: x -->${index}`);
  const drops = paths.map((path) => ({ path, losses: ['Static score 90 → 50'], since }));
  const body = renderDrops(drops, { repositoryUrl: 'https://github.com/acme/skills', points: 10, days: 30 });
  await alert(
    paths.map((_, index) => String(index).padStart(8, '0')),
    { title: dropsTitle(drops), body },
  );
  expect(issues[0].title).toBe('skilldelta: 5,000 skills got worse');
  expect(issues[0].body).toMatch(/… and 4,\d+ more skills/);
  expect(body).not.toContain('<!--');
  expect(body.replace(/`[^`]*`/g, '')).not.toContain('@');
});
