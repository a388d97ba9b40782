import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { git, Origin } from '../support/origin.js';
import { copyProject } from '../support/package-files.js';
import { BASE_FILES, BREAKING_CHANGE } from '../support/pull-request.js';

let origin;
let project;

beforeAll(() => {
  origin = new Origin();
  origin.commit('main', BASE_FILES);
  // Reading the Python needs the parser's WebAssembly, which is the part that a package most easily leaves out.
  origin.commit('topic', { ...BREAKING_CHANGE, 'skills/invoices/scripts/total.py': 'def total(:\n    return 3\n' });
  project = copyProject(origin.newFolder('project'));
  git(project, 'init');
  git(project, 'add', '--all', '--force');
  git(project, 'commit', '--message', 'Release');
});
afterAll(() => origin.remove());

/** Offline and with an empty cache, so that the package must hold all that it needs. */
function npm(folder, ...args) {
  const options = ['--offline', '--cache', origin.newFolder('cache'), '--no-audit', '--no-fund', '--loglevel=error'];
  return execFileSync('npm', [...args, ...options], { cwd: folder, encoding: 'utf8' }).trim();
}

test.each([
  ['npm pack', () => path.join(origin.scratch, npm(project, 'pack', '--pack-destination', origin.scratch))],
  ['a git URL', () => `git+${pathToFileURL(project).href}`],
])('installed from %s, the CLI works outside the checkout', (_, source) => {
  const prefix = origin.newFolder('prefix');
  npm(prefix, 'install', '--global', '--prefix', prefix, source());
  const clone = origin.checkOut('topic');
  const skilldelta = (...args) =>
    spawnSync(path.join(prefix, 'bin/skilldelta'), args, { cwd: clone, encoding: 'utf8' });

  const check = skilldelta('check', '--base', 'origin/main', '--format', 'json');
  expect(check).toMatchObject({ status: 1, stdout: expect.stringContaining('schemaVersion') });
  const { skills } = JSON.parse(check.stdout);
  const rules = skills.flatMap(({ findings }) => findings.map(({ rule }) => rule));
  expect(rules).toEqual(expect.arrayContaining(['phantom-tooling', 'script-syntax']));
  expect(skills[1].scores.rubric.head).toEqual(expect.any(Number));

  expect(skilldelta('explain', 'phantom-tooling')).toMatchObject({ status: 0, stdout: expect.stringContaining('P0') });
  expect(skilldelta('init').status).toBe(0);
  const written = readFileSync(path.join(clone, '.github/workflows/skilldelta.yml'), 'utf8');
  expect(written).toBe(readFileSync('templates/workflows/skilldelta.yml', 'utf8'));
});
