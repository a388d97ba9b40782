import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { git } from './origin.js';
import { copyProject } from './package-files.js';
import { PROJECT_ROOT } from './environment.js';

const ENTRY = 'dist/action/index.js';

export function shippedWorkflow(name) {
  return readFileSync(path.join(PROJECT_ROOT, 'templates/workflows', `${name}.yml`), 'utf8');
}

/**
 * Runs a workflow's text under act, on a checkout of `event.commit`, in a network namespace that has only loopback.
 * `github` and any further `servers` (each with a `url`) stay in the test's process, and answer at their usual address.
 * `standIns` replaces other actions with shell scripts: `{ 'actions/deploy-pages@v4': 'echo deployed' }`.
 * The result has the `exitCode`, the `log`, and `jobs`: the result of each job that ran, by its id or its matrix name.
 */
export async function act(workflow, { origin, github, event }, options = {}) {
  const { token = 'workflow', secrets = {}, vars = {}, env = {}, servers = [], standIns = {} } = options;
  const home = origin.newFolder('home');
  const [workflowFile, eventFile] = ['workflow.yml', 'event.json'].map((name) => path.join(home, name));
  writeFileSync(workflowFile, workflow);
  writeFileSync(eventFile, JSON.stringify(event.payload));
  const workspace = origin.checkOut(event.commit);
  // act copies no empty folder, and without `.git/refs` git sees no repository.
  git(workspace, 'update-ref', 'refs/remotes/pull/merge', 'HEAD');
  const actions = {
    'skilldelta/skilldelta@v0': installAction(origin.newFolder('action')),
    ...Object.fromEntries(
      Object.entries(standIns).map(([name, script]) => [name, standIn(origin.newFolder('action'), script)]),
    ),
  };
  const variables = {
    ...github.environment(path.basename(home)),
    GITHUB_REPOSITORY: 'acme/skills',
    GITHUB_SERVER_URL: 'http://github.localhost',
    ...env,
  };
  const args = [
    [event.eventName, '--workflows', workflowFile, '--eventpath', eventFile, '--json'],
    // act has its own stand-in for actions/checkout, which copies the folder that it runs in.
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ['--no-cache-server', '--action-offline-mode'],
    flags('--local-repository', actions),
    flags('--secret', { GITHUB_TOKEN: token, ...secrets }),
    flags('--var', vars),
    flags('--env', variables),
  ].flat();

  const relays = await Promise.all([github, ...servers].map(({ url }) => relay(url, home)));
  const job = JSON.stringify({ args, relays: relays.map(({ port, file }) => ({ port, file })) });
  const namespace = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const driver = ['node', path.join(PROJECT_ROOT, 'test/support/act-driver.js'), job];
  const { exitCode, stdout, stderr } = await new Promise((resolve) => {
    execFile(
      'unshare',
      [...namespace, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...driver],
      {
        cwd: workspace,
        env: { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' },
        maxBuffer: 2 ** 26,
      },
      (error, stdout, stderr) => resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    );
  });
  for (const { server } of relays) server.close();
  return { exitCode, ...readLog(stdout, stderr) };
}

function flags(flag, values) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

async function relay(url, folder) {
  const port = Number(new URL(url).port);
  const file = path.join(folder, `${port}.sock`);
  const server = createServer((socket) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => {}));
  await once(server.listen(file), 'listening');
  return { port, file, server };
}

/** A bundle is copied, so that it has no node_modules to lean on. Code that is only compiled runs where it is. */
function installAction(folder) {
  if (existsSync(path.join(PROJECT_ROOT, 'dist/action/package.json'))) return copyProject(folder);
  cpSync(path.join(PROJECT_ROOT, 'action.yml'), path.join(folder, 'action.yml'));
  mkdirSync(path.join(folder, 'dist/action'), { recursive: true });
  writeFileSync(path.join(folder, ENTRY), `import('${pathToFileURL(path.join(PROJECT_ROOT, ENTRY))}');\n`);
  return folder;
}

function standIn(folder, script) {
  const inputs = Object.fromEntries(Array.from(script.matchAll(/inputs\.([\w-]+)/g), ([, name]) => [name, {}]));
  const action = { name: 'stand-in', inputs, runs: { using: 'composite', steps: [{ shell: 'bash', run: script }] } };
  writeFileSync(path.join(folder, 'action.yml'), JSON.stringify(action));
  return folder;
}

function readLog(stdout, stderr) {
  const entries = stdout.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const nameOf = ({ jobID, matrix }) => [jobID, ...Object.values(matrix ?? {})].join(' ');
  const ended = entries.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  return {
    log: [...entries.map(({ msg }) => msg.trimEnd()), stderr].join('\n'),
    jobs: Object.fromEntries(ended.map((entry) => [nameOf(entry), entry.jobResult])),
  };
}
