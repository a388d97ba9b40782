import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { git } from './origin.js';
import { PROJECT_ROOT } from './environment.js';

/** Copies what a clone of the project would hold if the working tree were committed, and so no node_modules. */
export function copyProject(folder) {
  const files = git(PROJECT_ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of [...files, 'dist']) {
    const source = path.join(PROJECT_ROOT, file);
    if (file !== '' && existsSync(source)) cpSync(source, path.join(folder, file), { recursive: true });
  }
  return folder;
}
