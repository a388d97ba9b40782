// `npm start`. It needs Node and git, and nothing from npm.
import path from 'node:path';
import { checkExamplePullRequest } from './example-pull-request.js';

const GATE_FAILED = 1;

console.error('An example pull request renames a script of csv-health, and edits release-notes.\n');
const { status } = checkExamplePullRequest(['--out', path.resolve(process.argv[2] ?? 'skilldelta-out')], 'inherit');
if (status === GATE_FAILED) {
  console.error('\nThe example is meant to be blocked. For your own skills: node dist/cli/index.js check FOLDER');
} else {
  console.error('\nThe example should have been blocked, and was not.');
  process.exitCode = status || 1;
}
