import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { removeWorkspace } from '../../src/harness/sandbox/workspace.js';

const made: string[] = [];

export async function removeScratchFolders(): Promise<void> {
  await Promise.all(made.splice(0).map(removeWorkspace));
}

/**
 * Makes a temporary folder with these files, which is removed after the test file. A name that ends in `/` is a folder.
 * Returns a function that turns a path in the folder into an absolute path.
 */
export function scratch(files: Record<string, string | Buffer> = {}): (relative?: string) => string {
  const root = mkdtempSync(path.join(tmpdir(), 'skilldelta-test-'));
  made.push(root);
  for (const [name, content] of Object.entries(files)) {
    const isFolder = name.endsWith('/');
    mkdirSync(path.join(root, isFolder ? name : path.dirname(name)), { recursive: true });
    if (!isFolder) writeFileSync(path.join(root, name), content);
  }
  return (relative = '') => path.join(root, relative);
}

/** Everything below a folder, with each file's text, to show that a command left it as it was. */
export function contentsOf(folder: string): Record<string, string | null> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    entries.map((entry) => {
      const file = path.join(entry.parentPath, entry.name);
      return [path.relative(folder, file), entry.isFile() ? readFileSync(file, 'latin1') : null];
    }),
  );
}
