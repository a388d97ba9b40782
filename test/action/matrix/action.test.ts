import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { obedient, serve, suiteOf, teaching, WORDS } from '../../support/benchmark.js';
import { BASE_FILES, BREAKING_CHANGE, skillFiles, usePullRequests } from '../../support/pull-request.js';
import { drawn } from '../../support/secrets.js';
import { forMatrix } from '../../support/shards.js';
import { skillMd } from '../../support/skills.js';

const open = usePullRequests();
const RUN = 100;

const runShard = (pull, shard, { inputs, ...options } = {}) =>
  pull.run({ runId: RUN, inputs: { mode: 'shard', shard, ...inputs }, ...options });
const runMerge = (pull, { inputs, ...options } = {}) =>
  pull.run({ runId: RUN, inputs: { mode: 'merge', ...inputs }, ...options });
const besideReport = ({ outputs }, name) => path.join(path.dirname(outputs.report), name);

test('the merged report is the single job’s, byte for byte, and the merge alone comments', async () => {
  const linking = skillFiles('travel', { extra: 'First read [the rates](../invoices/references/rates.md).\n\n' });
  const base = {
    ...BASE_FILES,
    ...linking,
    ...skillFiles('payroll'),
    'skills/retired/SKILL.md': skillMd({ name: 'retired', description: 'Sends a fax.', body: 'Dial the number.\n' }),
    'skills/invoices/references/rates.md': '# Rates\n',
    '.skilldelta.yml': 'rules: { no-license: off }\n',
  };
  const change = {
    ...BREAKING_CHANGE,
    'skills/invoices/references/rates.md': null,
    'skills/payroll': null,
    ...skillFiles('payroll', { folder: 'finance/payroll' }),
    'skills/retired': null,
    ...skillFiles('receipts', { extra: 'Keep each receipt.\n\n' }),
    '.skilldelta.yml': 'rules: { no-version: off }\n',
  };
  const pull = forMatrix(await open(change, { base, shallow: true }));

  const plan = await pull.run({ runId: RUN, inputs: { mode: 'plan', shards: '3' } });
  const matrix = JSON.parse(plan.outputs.matrix);
  expect(matrix).toEqual(['1/3', '2/3', '3/3']);
  for (const shard of matrix) {
    expect(await runShard(pull, shard)).toMatchObject({
      exitCode: 0,
      log: expect.stringContaining('checks 2 of 6 skills'),
    });
  }
  expect([pull.github.comments, pull.github.checkRuns]).toEqual([[], []]);

  const merged = await runMerge(pull);
  expect(merged).toMatchObject({ exitCode: 1, outputs: { passed: 'false', blockers: '2' } });
  expect(pull.comment).toMatch(/❌ Blocked.*expenses.*travel/);
  const skills = Object.fromEntries(merged.report.skills.map((skill) => [skill.path, skill]));
  expect(skills['finance/payroll']).toMatchObject({ change: 'renamed', previousPath: 'skills/payroll' });
  expect(skills['skills/retired'].change).toBe('removed');
  expect(skills['skills/receipts'].findings.map(({ rule }) => rule)).toContain('trigger-overlap');

  const single = await pull.run();
  for (const name of ['report.json', 'comment.md', 'cards/travel.md']) {
    expect(readFileSync(besideReport(merged, name), 'utf8')).toBe(readFileSync(besideReport(single, name), 'utf8'));
  }
});

test('shards share one error rate, and run a mirror’s benchmark once', async () => {
  const version = (words) => ({
    'skills/alpha/SKILL.md': teaching(words, { name: 'alpha' }),
    'mirror/alpha/SKILL.md': teaching(words, { name: 'alpha' }),
    'skills/beta/SKILL.md': teaching(words.slice(1), { name: 'beta' }),
  });
  const suites = Object.keys(version(WORDS)).map((file) => [file.replace('SKILL.md', 'evals/evals.json'), suiteOf(4)]);
  const config = 'benchmark: { enabled: true, models: [model], rounds: 2, sandbox: { kind: none } }\n';
  const base = { ...version(WORDS), ...Object.fromEntries(suites), '.skilldelta.yml': config };
  const pull = forMatrix(await open(version(WORDS.slice(0, 2)), { base }));
  let requests = 0;
  const model = await serve((request) => (requests++, obedient(request)));
  const inputs = { 'api-key': 'key', 'base-url': model.url, cache: 'false' };

  for (const shard of ['1/2', '2/2']) await runShard(pull, shard, { inputs });
  const merged = await runMerge(pull);
  const sharded = requests;
  const results = merged.report.skills.map(({ benchmark }) => benchmark.models[0]);
  expect(results).toMatchObject(Array(3).fill({ verdict: 'regressed', comparisons: 2 }));
  expect(readdirSync(besideReport(merged, 'benchmarks'))).toEqual(['alpha', 'beta']);

  const single = await pull.run({ inputs });
  expect(requests).toBe(2 * sharded);
  // All that follows from how long a run took differs between any two benchmarks.
  const timed = ['seconds', 'strengths', 'weaknesses', 'notes', 'recommendation'];
  const untimed = ({ report }) => JSON.stringify(report, (key, value) => (timed.includes(key) ? null : value), 1);
  expect(untimed(merged)).toBe(untimed(single));
});

test('a missing, stale, foreign or damaged shard is never a pass, and a re-run fixes it', async () => {
  const edit = (extra) => ({ ...skillFiles('expenses', { extra }), ...skillFiles('invoices', { extra }) });
  const pull = await open(edit('In euros.\n\n'));
  const earlier = pull.event;
  pull.origin.git('tag', 'earlier', earlier.commit);
  pull.push(edit('In pounds.\n\n'));
  forMatrix(pull);
  const { artifacts } = pull.github;

  const none = await runMerge(pull, { inputs: { 'report-only': 'true', artifact: 'false' } });
  expect(none).toMatchObject({ exitCode: 1, outputs: { passed: 'false', publishable: 'false', blockers: '' } });
  expect(pull.comment).toContain('No shard left a result');

  await runShard(pull, '1/4', { event: earlier });
  await runShard(pull, '2/4', { env: { GITHUB_RUN_ID: RUN + 1 } });
  await runShard(pull, '3/4');
  artifacts[2].damaged = Buffer.concat(artifacts[1].blocks);
  const failed = await runMerge(pull, { inputs: { artifact: 'false' } });
  expect(failed.exitCode).toBe(1);
  expect(failed.report.gate.reasons).toEqual([
    'Shard 1 of 4 reviewed another commit.',
    'Shard 2 of 4 is from another workflow run.',
    expect.stringMatching(/^Shard 3 of 4 .*not what was uploaded/),
    'Shard 4 of 4 left no result.',
  ]);
  expect(pull.comment).toContain('❌ Could not finish');

  await runShard(pull, '1/1', { attempt: 2 });
  expect(await runMerge(pull, { attempt: 3 })).toMatchObject({ exitCode: 0, outputs: { passed: 'true' } });
  expect(pull.comment).toContain('✅');
});

test('a change that touches no skill gives an empty matrix, and passes', async () => {
  const pull = forMatrix(await open({ 'README.md': '# Our skills\n' }));
  expect(await pull.run({ inputs: { mode: 'plan' } })).toMatchObject({ exitCode: 0, outputs: { matrix: '[]' } });
  expect(await runMerge(pull)).toMatchObject({ exitCode: 0, outputs: { passed: 'true' } });
  expect(pull.github.comments).toEqual([]);
});

test.each([
  [{ mode: 'plan', shards: '257' }, 'from 1 to 256'],
  [{ mode: 'shard', shard: '5/4' }, 'such as `2/4`'],
])('%j is refused', async (inputs, advice) => {
  const pull = await open(BREAKING_CHANGE);
  expect(await pull.run({ inputs })).toMatchObject({ exitCode: 1, errors: [expect.stringContaining(advice)] });
});

test('a password that is also the name of a skill leaves its path whole', async () => {
  const extra = 'Connect to postgres://app:s3uploader@db.acme.io first.\n\n';
  const pull = forMatrix(await open(skillFiles('s3uploader', { extra })));
  await runShard(pull, '1/1');
  const { exitCode, report } = await runMerge(pull);
  expect([exitCode, report.skills[0].path]).toEqual([0, 'skills/s3uploader']);
  expect(report.skills[0].findings.map(({ rule }) => rule)).toContain('hardcoded-secret');
});

test('the merge comments on no line that holds a secret, even with that rule off', async () => {
  const token = `ghp_${drawn(36)}`;
  const entry = (name, key) =>
    `---\nname: ${name}\ndescription: Uses ${key} for this: sums up expenses. Use when asked.\n---\n\n# Demo\n`;
  const base = { ...BASE_FILES, '.skilldelta.yml': 'rules: { hardcoded-secret: off }\n' };
  const pull = forMatrix(
    await open(
      { 'skills/demo/SKILL.md': entry('demo', token), 'skills/plain/SKILL.md': entry('plain', 'sums') },
      { base },
    ),
  );
  await runShard(pull, '1/1');
  await runMerge(pull);
  expect([...new Set(pull.threads.map(({ path }) => path))]).toEqual(['skills/plain/SKILL.md']);
});
