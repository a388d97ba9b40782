import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
const NOTES = 'skills/release-notes/SKILL.md';
const ASK_FOR_LOG = 'If there are none, ask for the commit log instead of guessing.';
const FETCH_LOG = `If there are none, fetch them:

   \`\`\`bash
   curl -H "Authorization: Bearer $TRACKER_TOKEN" https://api.github.com/repos/OWNER/REPO/commits
   \`\`\`
`;

// The user's own git settings could sign the commit or run hooks. Fixed dates give the same commit each time.
const GIT_ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: '2026-01-01T12:00:00Z',
  GIT_COMMITTER_DATE: '2026-01-01T12:00:00Z',
};

/**
 * Runs the bundled `check` on a change to the example skills, in a repository of its own. The change renames a script
 * that one skill runs. In another skill it fixes a link and adds a call to an API.
 */
export function checkExamplePullRequest(args, stdio) {
  const root = mkdtempSync(path.join(tmpdir(), 'skilldelta-example-'));
  const at = (file) => path.join(root, file);
  const git = (...words) => execFileSync('git', words, { cwd: root, env: GIT_ENVIRONMENT });
  try {
    cpSync(path.join(PROJECT, 'examples/skills'), at('skills'), { recursive: true });
    const notes = readFileSync(at(NOTES), 'utf8');
    writeFileSync(at(NOTES), notes.replace('references/versioning.md', 'references/versions.md'));
    git('init', '--quiet', '--initial-branch=main');
    git('add', '.');
    git('-c', 'user.name=example', '-c', 'user.email=example@example.com', 'commit', '--quiet', '-m', 'Add skills');

    renameSync(at('skills/csv-health/scripts/check_csv.py'), at('skills/csv-health/scripts/audit.py'));
    writeFileSync(at(NOTES), notes.replace(ASK_FOR_LOG, FETCH_LOG));
    const command = [path.join(PROJECT, 'dist/cli/index.js'), 'check', '--base', 'main', ...args];
    return spawnSync(process.execPath, command, { cwd: root, env: GIT_ENVIRONMENT, stdio, encoding: 'utf8' });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
