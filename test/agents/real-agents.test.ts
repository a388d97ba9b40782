// Real agent CLIs against a scripted model. CONTRIBUTING.md says how to install them.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CLI } from '../support/cli.js';
import { dayCode } from '../support/day-code.js';
import { BARE_ENV } from '../support/environment.js';
import { PROJECT_ROOT } from '../support/environment.js';
import { scratch } from '../support/scratch.js';

const KEY = 'key-for-the-scripted-server';
const MINUTES = 60_000;

/** Only copies that were installed for this test, never one that the developer works with. */
const installed = process.env.SKILLDELTA_TEST_AGENTS;
if (!installed) throw new Error('Set SKILLDELTA_TEST_AGENTS to the folder in which npm installed the agents.');

function bench(flags) {
  const at = scratch(dayCode({ turns: ['Say it once more.'], expectations: ['re:Once more: CODE-42'] }));
  const driver = path.join(PROJECT_ROOT, 'test/support/agent-driver.js');
  const command = [CLI, 'bench', 'day-code', ...flags, '--model', 'scripted', '--rounds', '2', '--concurrency', '2'];
  const inNamespace = ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const { stdout, stderr } = spawnSync(
    'unshare',
    [...inNamespace, process.execPath, driver, ...command, '--no-cache', '--out', 'out', '--format', 'json'],
    {
      cwd: at(),
      encoding: 'utf8',
      env: {
        ...BARE_ENV,
        PATH: `${path.resolve(installed, 'node_modules/.bin')}:${process.env.PATH}`,
        SERVER_KEY: KEY,
        OPENAI_API_KEY: KEY,
      },
    },
  );
  if (stdout === '') throw new Error(stderr);
  const files = readdirSync(at('out'), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const written = files.map((file) => readFileSync(path.join(file.parentPath, file.name), 'utf8')).join('\n');
  return { result: JSON.parse(stdout).skills[0].benchmark.models[0], written };
}

test.each([
  ['Claude Code', ['--agent', 'claude-code']],
  ['Codex', ['--agent', 'codex']],
  ['OpenClaw', ['--agent', 'openclaw']],
  ['OpenCode', ['--agent', 'command', '--config', path.join(PROJECT_ROOT, 'examples/agents/opencode.yml')]],
])(
  '%s loads the skill, runs its command and goes on with the conversation',
  (_, flags) => {
    const { result, written } = bench(flags);
    expect(result).toMatchObject({
      // Four replies with the skill and two without, of 110 tokens each.
      candidate: { passRate: { mean: 1 }, runs: 2, skillLoads: 2, tokens: { mean: 440 } },
      baseline: { passRate: { mean: 0 }, tokens: { mean: 220 } },
    });
    expect(written).toContain('echo CODE-');
    expect(written).not.toContain(KEY);
  },
  10 * MINUTES,
);
