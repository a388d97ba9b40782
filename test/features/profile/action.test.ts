import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serve } from '../../support/benchmark.js';
import { useBareOrigins } from '../../support/data-branch.js';
import { damagedIn, solver } from '../../support/profile-agent.js';
import { logOf, NO_SANDBOX } from '../../support/profile.js';
import { runAction } from '../../support/runner.js';
import { skillMd } from '../../support/skills.js';

const newOrigin = useBareOrigins();

function originWith(profile = {}) {
  const config = JSON.stringify({ benchmark: NO_SANDBOX, profile });
  return newOrigin({ '.skilldelta.yml': config, 'skills/demo/SKILL.md': skillMd() });
}

async function run(origin, script, { eventName = 'schedule', payload = {}, inputs = {}, files = {} } = {}) {
  const server = await serve(script);
  const workspace = origin.checkOut('main');
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(workspace, name), text);
  const model = { model: '<b>model', 'api-key': 'test-key', 'base-url': server.url };
  const result = await runAction({
    temporary: origin.newFolder('temporary'),
    workspace,
    eventName,
    payload,
    inputs: { 'github-token': 'workflow', mode: 'profile', 'profile-mode': 'quick', ...model, ...inputs },
    env: { GITHUB_SHA: origin.git('rev-parse', 'main'), GITHUB_API_URL: server.url },
  });
  return { ...result, requests: server.requests };
}

test('scheduled profiles are kept and charted, and a drop fails the job', async () => {
  const origin = originWith({ logs: 'use.jsonl' });
  const files = { 'use.jsonl': logOf([10, { type: 'tool', ok: true }]) };
  const first = await run(origin, solver, { files });
  expect(first).toMatchObject({ exitCode: 0, warnings: [], outputs: { grade: 'A+', passed: 'true' } });
  expect(first.report).toMatchObject({ mode: 'quick', skills: ['demo'], logs: { used: 10 } });

  const second = await run(origin, damagedIn('reasoning/'), { files });
  expect(second).toMatchObject({ exitCode: 1, outputs: { grade: 'A-', passed: 'false' } });
  expect(second.errors).toEqual([expect.stringContaining('`reasoning` fell by 100 points')]);
  expect(second.summary).toContain('Down 15 from the quick profile');
  expect(origin.stored('profiles')).toHaveLength(2);
  const page = (name) => readFileSync(path.join(second.outputs.site, name), 'utf8');
  expect(page('index.html')).toContain('href="profile.html"');
  expect(page('profile.html').match(/<circle /g)).toHaveLength(2);
  expect(page('profile.html')).toContain('−100, alert');
  expect(page('profile.html')).not.toContain('<b>model');
});

test('an outage fails the job, with no grade and nothing kept', async () => {
  const origin = originWith();
  const result = await run(origin, () => ({ status: 503 }));
  expect(result).toMatchObject({ exitCode: 1, outputs: { grade: '', passed: 'false' } });
  expect(result.errors).toEqual([expect.stringContaining('No grade')]);
  expect(origin.stored()).toEqual([]);
});

test('a manual run on another branch is graded, and not kept', async () => {
  const origin = originWith();
  const payload = { ref: 'refs/heads/topic', repository: { default_branch: 'main' } };
  const result = await run(origin, solver, { eventName: 'workflow_dispatch', payload });
  expect(result).toMatchObject({ exitCode: 0, outputs: { grade: 'A+' } });
  expect(origin.stored()).toEqual([]);
});

test.each([
  [{ eventName: 'issue_comment' }, 'runs only on'],
  [{ inputs: { 'api-key': '' } }, '`api-key` is empty'],
])('%j asks no model, and says why', async (options, message) => {
  const result = await run(originWith(), solver, options);
  expect(result).toMatchObject({ exitCode: 1, requests: [], errors: [expect.stringContaining(message)] });
});
