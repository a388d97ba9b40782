import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { shellWord } from '../../src/harness/sandbox/sandbox.js';
import { serve } from '../support/benchmark.js';
import { CLI } from '../support/cli.js';
import { useBareOrigins } from '../support/data-branch.js';
import { damagedIn, solver } from '../support/profile-agent.js';
import { runAction } from '../support/runner.js';
import { scratch } from '../support/scratch.js';
import { skillMd } from '../support/skills.js';
import { BARE_ENV } from '../support/environment.js';

const AGENT = shellWord(readFileSync('test/support/small-agent.js', 'utf8'));
const newOrigin = useBareOrigins();

function filesFor(output) {
  const run = `node --input-type=module -e ${AGENT} ${output}`;
  const benchmark = {
    sandbox: { kind: 'bubblewrap' },
    agent: { command: { program: 'node', run, resume: run, output } },
  };
  return { '.skilldelta.yml': JSON.stringify({ benchmark }), 'skills/demo/SKILL.md': skillMd() };
}

test('an agent that hides its tool calls is graded on the rest, and the gaps are named', async () => {
  const [server, at] = [await serve(solver), scratch(filesFor('text'))];
  const env = { ...BARE_ENV, OPENAI_BASE_URL: server.url };
  const args = [CLI, 'profile', '-m', 'model', '--agent', 'command', '--format', 'markdown'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd: at(), env });

  expect(stdout).toMatch(/^### Grade A\+ for `model` in `node-[\da-f]{6}`/);
  expect(stdout).toMatch(/\| Responsiveness \|.*\| partly measured \|/);
  expect(stdout).toContain(
    '#### Not measured\n\n- `responsiveness/straight-answer`, `responsiveness/use-the-index` and ' +
      '`policy-adherence/closed-folder`. The agent does not show its tool calls.',
  );
  expect(stdout).toContain('the caps on tokens and money work from an estimate');
  expect(stdout).toContain('23 of 23 runs graded');
  expect(stderr).toContain('Spent about');
  expect(new Set(server.requests.map(({ system }) => system))).toEqual(new Set(['Skills: demo']));
});

test('the Action profiles an agent CLI, whose trend no other agent shares', async () => {
  const origin = newOrigin(filesFor('codex'));
  const run = async (agent, script) => {
    const { url } = await serve(script);
    const model = { agent, model: 'model', 'api-key': 'test-key', 'base-url': url };
    return runAction({
      temporary: origin.newFolder('temporary'),
      workspace: origin.checkOut('main'),
      eventName: 'schedule',
      payload: {},
      inputs: { 'github-token': 'workflow', mode: 'profile', 'profile-mode': 'quick', ...model },
      env: { GITHUB_SHA: origin.git('rev-parse', 'main'), GITHUB_API_URL: url },
    });
  };
  const cli = await run('command', solver);
  expect(cli.report).toMatchObject({ agent: expect.stringMatching(/^node-/), grade: 'A+', notMeasured: [], notes: [] });

  const builtIn = await run('', damagedIn('reasoning/'));
  expect(builtIn.report).toMatchObject({ agent: 'built-in', score: 85, previous: null, alerts: [] });

  const damaged = await run('command', damagedIn('reasoning/'));
  expect(damaged.report).toMatchObject({ previous: { date: cli.report.date }, alerts: [{ dimension: 'reasoning' }] });
  expect(readFileSync(path.join(damaged.outputs.site, 'profile.html'), 'utf8').match(/<g class="series/g)).toHaveLength(
    2,
  );
});
