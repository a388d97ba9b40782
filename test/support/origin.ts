import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];

export function git(folder, ...args) {
  const options = { cwd: folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity };
  return execFileSync('git', [...IDENTITY, ...args], options).trim();
}

/** A repository that others clone from, in a temporary folder that also holds its clones. */
export class Origin {
  scratch = mkdtempSync(path.join(tmpdir(), 'skilldelta-'));
  folder = path.join(this.scratch, 'acme', 'skills');
  url = pathToFileURL(this.folder).href;

  constructor() {
    mkdirSync(this.folder, { recursive: true });
    this.git('init', '--quiet', '--initial-branch=main');
  }

  git(...args) {
    return git(this.folder, ...args);
  }

  /** Commits on a branch, which starts from `main` if it is new. A null file or folder is deleted. */
  commit(branch, files = {}) {
    if (this.git('for-each-ref', 'refs/heads') !== '') {
      const exists = this.git('branch', '--list', branch) !== '';
      this.git('switch', '--quiet', ...(exists ? [branch] : ['--create', branch, 'main']));
    }
    for (const [file, content] of Object.entries(files)) {
      const target = path.join(this.folder, file);
      mkdirSync(path.dirname(target), { recursive: true });
      if (content === null) rmSync(target, { recursive: true });
      else writeFileSync(target, content);
    }
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', `Change ${branch}`);
    return this.git('rev-parse', 'HEAD');
  }

  /** Merges without moving a branch, as GitHub does for `refs/pull/N/merge` and for a merge queue. */
  merge(base, head, ref) {
    this.git('switch', '--quiet', '--detach', base);
    this.git('merge', '--quiet', '--no-ff', '--no-edit', head);
    this.git('update-ref', ref, 'HEAD');
    return this.git('rev-parse', 'HEAD');
  }

  newFolder(prefix) {
    return mkdtempSync(path.join(this.scratch, `${prefix}-`));
  }

  /** What actions/checkout leaves: one commit, detached. A depth of 0 fetches every branch whole. */
  checkOut(revision, { depth = 1, fetchOptions = [] } = {}) {
    const clone = this.newFolder('clone');
    git(clone, 'init', '--quiet');
    git(clone, 'remote', 'add', 'origin', this.url);
    if (depth === 0) git(clone, 'fetch', '--quiet', 'origin');
    git(clone, 'fetch', '--quiet', ...(depth === 0 ? [] : [`--depth=${depth}`]), ...fetchOptions, 'origin', revision);
    git(clone, 'checkout', '--quiet', '--detach', 'FETCH_HEAD');
    return clone;
  }

  remove() {
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
