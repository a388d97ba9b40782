// Runs act and the GitHub stand-in side by side, inside the network namespace that the act test makes. It takes a job
// as JSON, and prints what came of it as JSON.
import { execFile } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { GitHubServer } from './github-server.ts';

// act looks for a route to a public host at every start.
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run this only inside `unshare --net`.');

const { workspace, args, pull, comments } = JSON.parse(process.argv[2]);
const github = Object.assign(await new GitHubServer().start(), { pull, comments });
const variables = Object.entries(github.environment()).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
const outcome = await new Promise((resolve) => {
  execFile('act', [...args, ...variables], { cwd: workspace }, (error, stdout, stderr) =>
    resolve({ exitCode: error?.code ?? 0, log: stdout + stderr }),
  );
});
await github.stop();
const { checkRuns, artifacts } = github;
const uploaded = artifacts.filter(({ finalized }) => finalized).map(({ name }) => name);
console.log(JSON.stringify({ ...outcome, node: process.version, comments, checkRuns, uploaded }));
