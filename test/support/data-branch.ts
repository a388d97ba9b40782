import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { findRepository } from '../../src/tree/git.js';
import { git, Origin } from './origin.js';

export const SETTINGS = { branch: 'skilldelta-history' };

/** An origin whose clones talk to a bare repository, as they would on GitHub. */
export class BareOrigin extends Origin {
  bare = path.join(this.scratch, 'bare.git');
  url = pathToFileURL(this.bare).href;
  #seconds = 1_700_000_000;

  constructor() {
    super();
    git(this.scratch, 'init', '--quiet', '--bare', '--initial-branch=main', this.bare);
    mkdirSync(path.join(this.bare, 'hooks'));
  }

  /** Commits are a minute apart, so that their dates tell their order. */
  commit(branch, files) {
    const commit = super.commit(branch, files, { GIT_COMMITTER_DATE: `@${(this.#seconds += 60)} +0000` });
    this.git('push', '--quiet', this.url, branch);
    return commit;
  }

  /** A new shallow clone, as the product opens it. */
  open(options) {
    return findRepository(this.checkOut('main', options));
  }

  /** The files on the data branch, within a folder. */
  stored(folder = '.') {
    if (git(this.bare, 'branch', '--list', SETTINGS.branch) === '') return [];
    return git(this.bare, 'ls-tree', '-r', '--name-only', SETTINGS.branch, folder).split('\n').filter(Boolean);
  }

  /** Changes the data branch by hand. */
  editHistory(files) {
    this.git('fetch', '--quiet', this.url, `+${SETTINGS.branch}:${SETTINGS.branch}`);
    this.commit(SETTINGS.branch, files);
    this.git('switch', '--quiet', 'main');
  }
}

/** Returns a function that makes an origin with these files on `main`, which is removed after the test. */
export function useBareOrigins() {
  const made = [];
  afterEach(() => made.splice(0).forEach((origin) => origin.remove()));
  return (files = { 'README.md': '# Skills\n' }) => {
    const origin = new BareOrigin();
    made.push(origin);
    origin.commit('main', files);
    return origin;
  };
}
