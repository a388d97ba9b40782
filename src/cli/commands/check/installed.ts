import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { UsageError } from '../../../common/errors.js';
import { code, listOf } from '../../../common/text.js';
import { toPosix } from '../../../tree/folder-tree.js';
import { commonFolder, openPlainFolder, type Workspace } from '../../workspace.js';

const HOST_FOLDERS = [
  '.claude/skills',
  '.agents/skills',
  '.codex/skills',
  '.copilot/skills',
  '.cursor/skills',
  '.gemini/skills',
  '.config/opencode/skills',
  '.openclaw/skills',
  '.openclaw/workspace/skills',
];

/** The hosts' skill folders in the user's home. */
export function openInstalled(): Workspace {
  const home = realpathSync(homedir());
  const present = HOST_FOLDERS.map((folder) => path.join(home, folder)).filter(isFolder);
  if (present.length === 0) {
    const searched = listOf(HOST_FOLDERS.map((folder) => code(`~/${folder}`)));
    throw new UsageError(`No skills are installed. These folders are not there: ${searched}.`);
  }
  // Installers symlink skills from anywhere on the disk, so the tree must include the targets of the links.
  const linked = present
    .flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name)))
    .filter(isFolder);
  const real = (folders: readonly string[]): string[] => folders.map((folder) => realpathSync(folder));
  const workspace = openPlainFolder(commonFolder([home, ...real(present), ...real(linked)]), real(present));
  const display = (treePath: string): string => {
    const file = path.join(workspace.root, treePath);
    return toPosix(file.startsWith(home + path.sep) ? `~${file.slice(home.length)}` : file);
  };
  return { ...workspace, display };
}

function isFolder(file: string): boolean {
  return existsSync(file) && statSync(file).isDirectory();
}
