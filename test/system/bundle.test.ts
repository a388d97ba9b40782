// Most tests call `main` in their own process. These run each command of the real bundle in dist/.
// The tests with act do the same for the Action's modes, except for those below and `history`, which has its own.
import { appendFileSync, existsSync } from 'node:fs';
import { serve } from '../support/benchmark.js';
import { runCli } from '../support/cli.js';
import { learn, SKILL, skillFiles, world } from '../support/improvement.js';
import { commitFolder, git } from '../support/origin.js';
import { solver } from '../support/profile-agent.js';
import { changesIn, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';
import { scratch } from '../support/scratch.js';
import { PDF_SET, router, SHARP, skillWith } from '../support/triggers.js';

const openPullRequest = usePullRequests();
const FILES = { ...skillFiles(['amber', 'birch']), ...skillWith('pdf', SHARP, PDF_SET) };

/** The command, what it prints, the model's script, and a file that it writes. */
const COMMANDS = [
  ['check --out out', 'skills/demo', undefined, 'out/report.json'],
  ['compare skills/demo skills/pdf', 'Verdict'],
  ['replay', 'Of 1 change'],
  ['gate skills/demo', 'It has no P0'],
  ['leaderboard --out site', 'demo', undefined, 'site/index.html'],
  ['bench skills/demo --model m', '0% → 50%', world({}), 'skilldelta-out/benchmarks/demo/iteration-1/viewer.html'],
  ['triggers skills/pdf --model m', 'recall 100%', router],
  ['improve skills/demo --model m', 'A better body', world({ 'address-failed-checks': learn })],
  ['profile --model m --mode quick', 'Grade A+', solver],
  ['init workflow', 'skilldelta.yml', undefined, '.github/workflows/skilldelta.yml'],
  ['explain phantom-tooling', '# phantom-tooling'],
  ['doctor', 'No workflow uses the Action'],
].map(([command, printed, script, file = SKILL]) => [command, printed, script, file]);

test('every command is listed here, except `view`, which test/output runs as a process', async () => {
  const { stdout } = await runCli(scratch()(), ['--help']);
  const commands = /^Commands:\n([^]*?)\n\n/m.exec(stdout)[1].match(/(?<=^ {2})\w+/gm);
  const listed = COMMANDS.map(([command]) => command.split(' ')[0]);
  expect(commands.sort()).toEqual([...listed, 'view', 'help'].sort());
});

test.each(COMMANDS)('the bundle runs `%s`', async (command, printed, script, file) => {
  const at = scratch(FILES);
  commitFolder(at());
  appendFileSync(at(SKILL), '\n');
  git(at(), 'commit', '--quiet', '--all', '--message=Later');
  const env = { HOME: scratch()(), OPENAI_BASE_URL: script && (await serve(script)).url };
  const { exitCode, stdout, stderr } = await runCli(at(), command.split(' '), env);
  expect([exitCode, stdout + stderr, existsSync(at(file))]).toEqual([0, expect.stringContaining(printed), true]);
});

test('the bundle runs the mode `all`, and uploads its report', async () => {
  const pull = await openPullRequest(HARMLESS_CHANGE, { shallow: true });
  const result = await pull.run({ inputs: { mode: 'all' } });
  expect(result).toMatchObject({ exitCode: 0, warnings: [] });
  expect(changesIn(result)).toEqual({ 'skills/expenses': null, 'skills/invoices': null });
  expect(pull.github.artifacts).toMatchObject([{ finalized: true }]);
});
