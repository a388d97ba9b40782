import { existsSync } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { writeOutput } from '../common/output.js';

export const DEFAULT_OUT = 'skilldelta-out';
const IGNORE_FILE = '.gitignore';
const IGNORE_ALL = '*\n';

/**
 * Runs `work`, and keeps its default output folder out of commits and later comparisons. A `.gitignore` is written to
 * the first of `folders`. If it would hide an existing file there, it goes to each of the others where it would not.
 */
export async function withGitIgnore<Result>(folders: readonly string[], work: () => Promise<Result>): Promise<Result> {
  const free: string[] = [];
  for (const folder of folders) if (await hasNothingToHide(folder)) free.push(folder);
  const chosen = free[0] === folders[0] ? free.slice(0, 1) : free;
  try {
    return await work();
  } finally {
    for (const folder of chosen) {
      if (existsSync(folder)) await writeOutput(path.join(folder, IGNORE_FILE), IGNORE_ALL, 'create');
    }
  }
}

async function hasNothingToHide(folder: string): Promise<boolean> {
  const stats = await lstat(folder).catch(() => null);
  if (!stats?.isDirectory()) return stats === null;
  if ((await readFile(path.join(folder, IGNORE_FILE), 'utf8').catch(() => null)) === IGNORE_ALL) return true;
  for (const name of await readdir(folder)) {
    if (!(await hasNothingToHide(path.join(folder, name)))) return false;
  }
  return true;
}
