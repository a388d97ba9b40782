// Finds other programs. The working folder is often an untrusted checkout, so no program may come from there.
import { accessSync, constants, statSync } from 'node:fs';
import { devNull } from 'node:os';
import path from 'node:path';

/** What the C library searches where `PATH` is not set. */
const DEFAULT_PATH = '/usr/bin:/bin';
/** `npx` and `npm run` add the working folder's `node_modules/.bin` to the `PATH`. */
const PACKAGE_PROGRAMS = /[\\/]node_modules[\\/]\.bin[\\/]?$/i;

interface ProgramSearch {
  /** Also looks among the programs of npm packages. Only for a program that will run in a sandbox. */
  readonly inPackages?: boolean;
  readonly platform?: NodeJS.Platform;
}

/**
 * A program's absolute path. Always start a child process with it. Given a bare name, Windows looks in the child's
 * working folder first, and so does the `which` package.
 */
export function findProgram(name: string, env: NodeJS.ProcessEnv, search: ProgramSearch = {}): string | undefined {
  const files = (search.platform ?? process.platform) === 'win32' ? [`${name}.com`, `${name}.exe`] : [name];
  return foldersOn(env, search)
    .flatMap((folder) => files.map((file) => path.join(folder, file)))
    .find(isProgram);
}

/** The `PATH` for a child that starts programs of its own, as git starts ssh. */
export function childPath(env: NodeJS.ProcessEnv): string {
  return joinPath(foldersOn(env));
}

/** Stops this process, and the libraries in it, from finding programs in a checkout. */
export function keepProgramsOutOf(checkout: string, env: NodeJS.ProcessEnv = process.env): void {
  const isOutside = (folder: string): boolean => {
    const relative = path.relative(checkout, folder);
    return relative.split(path.sep)[0] === '..' || path.isAbsolute(relative);
  };
  env.PATH = joinPath(foldersOn(env, { inPackages: true }).filter(isOutside));
  env.NoDefaultCurrentDirectoryInExePath = '1';
}

/** An empty or relative entry is a place in the working folder. */
function foldersOn(env: NodeJS.ProcessEnv, { inPackages = false }: ProgramSearch = {}): string[] {
  return (env.PATH ?? DEFAULT_PATH)
    .split(path.delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => path.isAbsolute(folder) && (inPackages || !PACKAGE_PROGRAMS.test(folder)));
}

/** An empty `PATH` would mean the working folder too. */
function joinPath(folders: readonly string[]): string {
  return folders.join(path.delimiter) || devNull;
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
