import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from '@jest/globals';
import { removeWorkspace } from '../../src/harness/sandbox/workspace.js';

const made: string[] = [];
afterAll(() => Promise.all(made.map(removeWorkspace)));

/** A temporary folder with these files, and a function from a path in it to the whole path. A final `/` makes a folder. */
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
