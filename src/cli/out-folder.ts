import { existsSync } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { writeOutput } from '../common/output.js';

export const DEFAULT_OUT = 'skilldelta-out';
const IGNORE_FILE = '.gitignore';
const IGNORE_ALL = '*\n';

/**
 * Runs `work`, and keeps its default output folder out of commits and later comparisons. A `.gitignore` is written to
 * the first of `folders` in which it would hide no existing file.
 */
export async function withGitIgnore<Result>(folders: readonly string[], work: () => Promise<Result>): Promise<Result> {
  let chosen: string | undefined;
  for (const folder of folders) chosen ??= (await hasNothingToHide(folder)) ? folder : undefined;
  try {
    return await work();
  } finally {
    if (chosen !== undefined && existsSync(chosen)) {
      await writeOutput(path.join(chosen, IGNORE_FILE), IGNORE_ALL, 'create');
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
