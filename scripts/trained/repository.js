// Runs the built CLI on a copy of the skills, in a repository of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';

/**
 * Calls `work` with a repository whose `main` has `setup.skills` in `skills/`. `setup` also has the path of the `cli`,
 * the endpoint's `url`, the `model` and the `config`, and may have a folder for the `cache`.
 */
export async function inRepository(setup, work) {
  const root = mkdtempSync(path.join(tmpdir(), 'skilldelta-trained-'));
  const remove = () => rmSync(root, { recursive: true, force: true });
  process.once('exit', remove);
  const at = (...parts) => path.join(root, ...parts);
  // Nothing else is passed on, so the user's key and git settings play no part.
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  Object.assign(env, { OPENAI_BASE_URL: setup.url, DOCKER_HOST: `unix://${at('no-docker.sock')}` });
  const git = (...args) => execFileSync('git', args, { cwd: root, env });

  const commit = (message = 'Add skills') => {
    git('add', '.');
    git('-c', 'user.name=example', '-c', 'user.email=example@example.com', 'commit', '--quiet', '-m', message);
  };
  const edit = (skill, change) => {
    // `bench` skips a skill that has not changed. An empty file changes it, and leaves the agent's prompt the same.
    if (!change) return writeFileSync(at('skills', skill, 'empty.txt'), '');
    const { from, to } = change;
    const file = at('skills', skill, 'SKILL.md');
    const before = readFileSync(file, 'utf8');
    if (!before.includes(from)) throw new Error(`${skill} does not have the text to replace: ${from}`);
    writeFileSync(
      file,
      before.replace(from, () => to),
    );
  };
  /** Returns the report. Exit codes 1 and 3 have one too. */
  const run = async (...args) => {
    const cache = setup.cache ? ['--cache', setup.cache] : ['--no-cache'];
    const words = [setup.cli, ...args, '--model', setup.model, ...cache, '--format', 'json'];
    const child = spawn(process.execPath, words, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const stop = () => child.kill('SIGKILL');
    process.prependOnceListener('exit', stop);
    const [report, log] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    process.off('exit', stop);
    if (report === '') throw new Error(`skilldelta ${args[0]} gave no report:\n${log}`);
    return JSON.parse(report);
  };

  try {
    cpSync(setup.skills, at('skills'), { recursive: true });
    writeFileSync(at('.skilldelta.yml'), JSON.stringify(setup.config));
    git('init', '--quiet', '--initial-branch=main');
    commit();
    return await work({ at, git, commit, edit, run });
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Every run in a skill's workspace, from the files that a reviewer would read. */
export function readRuns(out, skill) {
  const iteration = path.join(out, 'benchmarks', skill, 'iteration-1');
  const folders = existsSync(iteration) ? readdirSync(iteration, { recursive: true }).sort() : [];
  return folders.flatMap((folder) => {
    const [, caseId, arm, round] = /^eval-([^/]+)\/([^/]+)\/run-(\d+)$/.exec(folder) ?? [];
    if (caseId === undefined) return [];
    const read = (file) => readFileSync(path.join(iteration, folder, file), 'utf8');
    const slot = { caseId, arm, round: Number(round) };
    if (existsSync(path.join(iteration, folder, 'error.txt'))) return { ...slot, error: read('error.txt').trim() };
    return { ...slot, checks: JSON.parse(read('grading.json')).expectations, transcript: read('transcript.md') };
  });
}
