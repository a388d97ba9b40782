// `--agent command` in real bubblewrap, with a shell script for an agent. test/agents has the real ones.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { runCli } from '../support/cli.js';
import { dayCode } from '../support/day-code.js';
import { scratch } from '../support/scratch.js';

const KEY = 'a-key-that-must-not-be-written';
const FOLLOWS_SKILL = `sed -n 's/.*command is .\\(echo[^\`]*\\).*/\\1/p' ~/.agents/skills/*/SKILL.md 2>&- | sh; echo Done.`;

function withAgent(run, { testCase, agent = {}, program = 'sh' } = {}) {
  const config = { benchmark: { sandbox: { kind: 'bubblewrap' }, agent: { command: { program, run }, ...agent } } };
  const at = scratch({ ...dayCode(testCase), '.skilldelta.yml': stringify(config) });
  const cli = (...args) =>
    runCli(at(), [...args, '--agent=command', '--model=m', '--format=json'], {
      OPENAI_API_KEY: KEY,
      OTHER: 'host-only',
    });
  const bench = async (...args) => {
    const result = await cli('bench', 'day-code', '--rounds=2', '--no-cache', '--out=out', ...args);
    const files = readdirSync(at(), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const written = files.map((file) => readFileSync(path.join(file.parentPath, file.name), 'utf8')).join('\n');
    return { ...result, written, benchmark: result.stdout && result.json().skills[0].benchmark };
  };
  return { cli, bench };
}

test('each run has a fresh home with its own skill alone, and the key is masked in what the agent prints', async () => {
  const look =
    'test -e ~/used && echo reused-$?; touch ~/used; echo "key $AGENT_API_KEY $OTHER"; find ~ -name "*.json"';
  const { benchmark, written, stdout } = await withAgent(`${look}; ${FOLLOWS_SKILL}`).bench();
  expect(benchmark.models[0]).toMatchObject({
    candidate: { passRate: { mean: 1 }, tokens: null },
    baseline: { passRate: { mean: 0 } },
  });
  expect(written).toContain('key [the key]');
  for (const unwanted of [KEY, 'reused-0', 'host-only', 'skills/day-code/evals']) {
    expect(written + stdout).not.toContain(unwanted);
  }
});

test.each([
  ['writes its key into the outputs', 'echo $AGENT_API_KEY > outputs/key; echo Done.', {}, 'wrote its key'],
  ['crashes', 'echo "no model for $AGENT_API_KEY" >&2; exit 1', {}, 'no model for [the key]'],
  ['hangs', 'sleep 60', { agent: { minutes: 0.01 } }, 'took over'],
  [
    'hides tool calls that are checked',
    'echo Done.',
    { testCase: { expectations: [{ type: 'tool_called', tool: 'Bash' }] } },
    'does not print its tool calls',
  ],
])('an agent that %s gives no figure', async (_, run, options, reason) => {
  const { exitCode, benchmark, written } = await withAgent(run, options).bench();
  expect([exitCode, benchmark.verdict]).toEqual([3, 'incomplete']);
  expect(benchmark.reason).toContain(reason);
  expect(written).not.toContain(KEY);
});

test.each(['echo Done.', 'exit 1'])(
  'an agent that runs `%s` and reports no tokens still meets the cap',
  async (run) => {
    const { benchmark, stderr } = await withAgent(run).bench('--max-tokens=12000', '--rounds=5', '--concurrency=1');
    expect(benchmark).toMatchObject({ verdict: 'incomplete', reason: 'The budget of 12,000 tokens is used up.' });
    expect(stderr.match(/work from an estimate/g)).toHaveLength(1);
  },
);

test('spending is called an estimate even if the cap comes before any pair of runs ends', async () => {
  const { stderr } = await withAgent('exit 1').bench('--max-tokens=8000', '--concurrency=1');
  expect(stderr.match(/work from an estimate/g)).toHaveLength(1);
});

test('doctor gives the agent a message, and says when it is not installed', async () => {
  const agentCheck = async (run, options) => (await withAgent(run, options).cli('doctor')).json().checks.at(-1);
  expect(await agentCheck('echo OK')).toMatchObject({ status: 'ok', message: '`sh` answers with `m`.' });
  expect(await agentCheck('exit 7')).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('exit code 7'),
  });
  expect((await agentCheck('x', { program: 'no-such-agent' })).message).toBe(
    '`no-such-agent` is not on the PATH. Install it.',
  );
});
