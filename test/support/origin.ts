import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { BARE_ENV } from './environment.js';

const GIT_SETTINGS = Object.entries({
  'user.name': 'Test',
  'user.email': 'test@example.com',
  // These only save time.
  'maintenance.auto': 'false',
  'receive.autogc': 'false',
  'core.fsync': 'none',
});

/** The developer's own settings, such as signing or hooks, do not apply. */
const GIT_ENV = {
  ...BARE_ENV,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_TEMPLATE_DIR: '',
  GIT_CONFIG_COUNT: String(GIT_SETTINGS.length),
  ...Object.fromEntries(
    GIT_SETTINGS.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ),
};

function run(folder, program, args, variables = {}) {
  const env = { ...GIT_ENV, ...variables };
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }).trim();
}

export function git(folder, ...args) {
  return run(folder, 'git', args);
}

/** Runs several git commands in one shell. To start a program from the large test process costs more than git does. */
export function gitScript(folder, script, variables = {}) {
  return run(folder, 'sh', ['-ec', script], variables);
}

/** Makes a folder a repository, with all its files committed on `main`. */
export function commitFolder(folder) {
  gitScript(folder, 'git init -q --initial-branch=main; git add .; git commit -q --message=Start');
}

/** A repository that others clone from, in a temporary folder that also holds its clones. */
export class Origin {
  scratch = mkdtempSync(path.join(tmpdir(), 'skilldelta-'));
  folder = path.join(this.scratch, 'acme', 'skills');
  url = pathToFileURL(this.folder).href;

  constructor() {
    // All that `git init` must write, without a process.
    for (const name of ['objects', 'refs']) mkdirSync(path.join(this.folder, '.git', name), { recursive: true });
    writeFileSync(path.join(this.folder, '.git/HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(path.join(this.folder, '.git/config'), '[core]\nrepositoryformatversion = 0\n');
  }

  git(...args) {
    return git(this.folder, ...args);
  }

  /** Commits on a branch, which starts from `main` if it is new. A null file or folder is deleted. */
  commit(branch, files = {}, variables = {}) {
    if (readFileSync(path.join(this.folder, '.git/HEAD'), 'utf8') !== `ref: refs/heads/${branch}\n`) {
      gitScript(this.folder, 'git switch -q --no-guess "$branch" || git switch -q --create "$branch" main', { branch });
    }
    for (const [file, content] of Object.entries(files)) {
      const target = path.join(this.folder, file);
      mkdirSync(path.dirname(target), { recursive: true });
      if (content === null) rmSync(target, { recursive: true });
      else writeFileSync(target, content);
    }
    const script = 'git add --all; git commit -q --allow-empty --message "Change $branch"; git rev-parse HEAD';
    return gitScript(this.folder, script, { branch, ...variables });
  }

  /** Merges without moving a branch, as GitHub does for `refs/pull/N/merge` and for a merge queue. */
  merge(base, head, ref) {
    const script = `
      git switch -q --detach "$base"
      git merge -q --no-ff --no-edit "$head" >&2
      git update-ref "$ref" HEAD
      git rev-parse HEAD`;
    return gitScript(this.folder, script, { base, head, ref });
  }

  newFolder(prefix) {
    return mkdtempSync(path.join(this.scratch, `${prefix}-`));
  }

  /** What actions/checkout leaves: one commit, detached. A depth of 0 fetches every branch whole. */
  checkOut(revision, { depth = 1, fetchOptions = [] } = {}) {
    const clone = this.newFolder('clone');
    const options = [...(depth === 0 ? [] : [`--depth=${depth}`]), ...fetchOptions].join(' ');
    const script = `
      git init -q
      git remote add origin "$url"
      ${depth === 0 ? 'git fetch -q origin' : ''}
      git fetch -q $options origin "$revision"
      git checkout -q --detach FETCH_HEAD`;
    gitScript(clone, script, { url: this.url, options, revision });
    return clone;
  }

  /** A quicker checkout, which reads the origin's objects in place. It has every commit, so nothing must be fetched. */
  checkOutShared(commit) {
    const clone = this.newFolder('clone');
    const script = `
      git init -q
      git remote add origin "$url"
      echo "$objects" > .git/objects/info/alternates
      git checkout -q --detach "$commit"`;
    gitScript(clone, script, { url: this.url, objects: path.join(this.folder, '.git/objects'), commit });
    return clone;
  }

  remove() {
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
