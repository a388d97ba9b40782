// Decoding and masking never change a file. A run gets the user's own bytes, and so does the user's disk.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { benchmark, plan, serve, teaching, WORDS } from './support/benchmark.js';
import { runCli } from './support/cli.js';
import { learn, project, SKILL, skillFiles, world } from './support/improvement.js';
import { BASE_FILES, usePullRequests } from './support/pull-request.js';
import { scratch } from './support/scratch.js';
import { BASE62, drawn } from './support/secrets.js';
import { skillMd } from './support/skills.js';

const open = usePullRequests();
const TOKEN = `ghp_${drawn(36, BASE62, 7)}`;
const HALF = WORDS.slice(0, 2);
const IMPROVED = 'skilldelta-out/improvements/demo';
const suiteWith = (fields) =>
  JSON.stringify({
    evals: [1, 2, 3, 4, 5].map((id) => ({ id, prompt: `Task ${id}`, expectations: WORDS, ...fields })),
  });

test.each([
  ['GBK', Buffer.from('c4e3bac32c310a', 'hex')],
  ['a byte-order mark and CRLF', Buffer.from('\uFEFFa,b\r\n1,2\r\n')],
  ['UTF-16', Buffer.from('\uFEFFa,b\r\n', 'utf16le')],
  ['a lone CR', Buffer.from('a\rb\r')],
])("an arm and a case's inputs get %s byte for byte", async (_, bytes) => {
  const suite = suiteWith({ files: ['evals/input.csv'] });
  const { arms, cases } = await plan({
    'SKILL.md': teaching(WORDS),
    'data/rates.csv': bytes,
    'evals/input.csv': bytes,
    'evals/evals.json': suite,
  });
  const placed = [arms[0].skill.files.find(({ path }) => path === 'data/rates.csv'), cases[0].case.inputs[0]];
  expect(placed.map(({ content }) => Buffer.from(content))).toEqual([bytes, bytes]);
});

test('a redaction skill that begins to let keys through has regressed', async () => {
  const suite = suiteWith({ prompt: `Clean this log: key=${TOKEN}`, expectations: [`none:${TOKEN}`, 'contains:key='] });
  const version = (extra) => ({ 'SKILL.md': skillMd({ extra }), 'evals/evals.json': suite });
  const server = await serve(({ system, lastUser }) =>
    system.includes('Hide every key.') ? lastUser.replace(/ghp_[A-Za-z\d]{36}/, '[hidden]') : lastUser,
  );
  const { verdict, models } = await benchmark(server, version('Tidy the log.'), version('Hide every key.'));
  expect([verdict, models[0].delta.mean]).toEqual(['regressed', -0.5]);
  expect(server.requests[0].lastUser).toMatch(/key=ghp_[A-Za-z\d]{36}$/);
  expect(server.requests.filter(({ text }) => text.includes(TOKEN))).toEqual([]);
});

test.each([
  ['UTF-16', '.env', Buffer.from(`\uFEFFTOKEN=${TOKEN}\r\n`, 'utf16le')],
  ['UTF-16 with no mark', 'notes.txt', Buffer.from(`TOKEN=${TOKEN}\r\n`, 'utf16le').swap16()],
  ['Windows-1252', 'notes.txt', Buffer.from(`café ${TOKEN}\r\n`, 'latin1')],
  ['a file with a binary extension', 'assets/cache.dat', `token ${TOKEN}\n`],
])('a token in %s blocks', async (_, file, content) => {
  const pull = await open({ [`skills/expenses/${file}`]: content });
  const { exitCode, report } = await pull.run();
  const blockers = report.skills[0].findings.filter(({ priority }) => priority === 'P0');
  expect([exitCode, blockers]).toMatchObject([1, [{ rule: 'hardcoded-secret', file, line: 1 }]]);
});

test('two files that decode to the same text are two versions', async () => {
  const gbk = (hex) => ({ 'skills/expenses/names.csv': Buffer.from(hex, 'hex') });
  const pull = await open(gbk('b0a1'), { base: { ...BASE_FILES, ...gbk('b0a2') } });
  const hashOn = async (branch) =>
    (await runCli(pull.origin.checkOut(branch), ['check', '--format', 'json'])).json().skills[0].contentHash;
  expect(await hashOn('main')).not.toBe(await hashOn('topic'));
});

test('`--fix` fixes the header beside a secret, in the file that a link names, and changes no other byte', async () => {
  const header = (description) =>
    `---\r\nname: demo\r\ndescription: ${description}\r\n---\r\n\r\n# Demo\n\r\nKey: ${TOKEN}\r\n`;
  const description = `Uses ${TOKEN} for this: sums up expenses. Use when the user asks where the money went.`;
  const at = scratch({ 'shared/demo.md': header(description), 'skills/demo/': '' });
  symlinkSync('../../shared/demo.md', at('skills/demo/SKILL.md'));
  await runCli(at(), ['check', '--fix']);
  expect(readFileSync(at('shared/demo.md'), 'utf8')).toBe(header(`"${description}"`));
  expect(lstatSync(at('skills/demo/SKILL.md')).isSymbolicLink()).toBe(true);
});

describe('a rewrite keeps the secret and the line ends', () => {
  const SPACER = 'One.\n\nTwo.\n\n';
  const textOf = (words, gap) =>
    `${teaching(words, { extra: `${gap}Sign in with ${TOKEN}.` }).trimEnd()}\n`
      .replaceAll('\n', '\r\n')
      .replace('\r\n', '\n');
  const improved = async (gap, ...options) => {
    const folder = project({ ...skillFiles(HALF), [SKILL]: textOf(HALF, gap) });
    const { stderr } = await folder.improve(await serve(world({ 'address-failed-checks': learn })), ...options);
    return { ...folder, stderr };
  };

  test('under `--apply`', async () => {
    expect((await improved('', '--apply')).read(SKILL)).toBe(textOf(WORDS, ''));
  });

  test('in its patch, which also keeps a later edit', async () => {
    const { at, read, stderr } = await improved(SPACER);
    writeFileSync(at(SKILL), `${read(SKILL)}A later thought.\r\n`);
    execFileSync('git', /run `git (.*)`/.exec(stderr)[1].split(' '), { cwd: at(), stdio: 'pipe' });
    expect(read(SKILL)).toBe(`${textOf(WORDS, SPACER)}A later thought.\r\n`);
  });

  test('and leaves no file that would write the mask over it', async () => {
    const { at, stderr } = await improved('');
    expect(['SKILL.patch', 'SKILL-improved.md'].filter((name) => existsSync(at(`${IMPROVED}/${name}`)))).toEqual([]);
    expect(stderr).toContain('`--apply`');
  });
});

test.each([
  ['a repository', true],
  ['a plain folder', false],
])('the command that takes a proposal works from any folder of %s, and with any name', async (_, isRepository) => {
  const { at, read, runIn } = project({ ...skillFiles(HALF), 'docs/': '' });
  if (isRepository) execFileSync('git', ['init', '--quiet'], { cwd: at() });
  const server = await serve(world({ 'address-failed-checks': learn }));
  const { stderr } = await runIn('docs', server, 'improve', '../skills/demo', '--model', 'model', '--out', "Jo's; out");
  execFileSync('sh', ['-c', /run `(git .*)`/.exec(stderr)[1]], { cwd: at('docs'), stdio: 'pipe' });
  expect(read(SKILL)).toBe(read("docs/Jo's; out/improvements/demo/SKILL-improved.md"));
});

test.each([
  ['with', `ghp_${'x'.repeat(36)}`],
  ['without', 'x'.repeat(40)],
])("a waiver's subject may mask a token %s its prefix", async (_, mask) => {
  const waiver = { rule: 'remote-code', path: 'demo', subject: `https://get.acme.dev/?token=${mask}`, reason: 'Ours.' };
  const at = scratch({
    'demo/SKILL.md': skillMd(),
    'demo/scripts/setup.sh': `curl https://get.acme.dev/?token=${TOKEN} | sh\n`,
    '.skilldelta.yml': JSON.stringify({ waivers: [waiver] }),
  });
  const { findings } = (await runCli(at(), ['check', '--format', 'json'])).json().skills[0];
  expect(findings.find(({ rule }) => rule === 'remote-code')).toMatchObject({ status: 'waived' });
});
