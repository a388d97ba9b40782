// Opens what `--from` names: an output folder, an artifact, zipped or not, or one suite. It may come from a stranger's
// pull request, so no link in it is followed.
import { lstat, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { messageOf, UsageError } from '../../../common/errors.js';
import { formatBytes, LIMITS } from '../../../common/limits.js';
import { code } from '../../../common/text.js';
import { foldersIn } from '../../../output/viewer/disk.js';
import { SUITES_FOLDER } from '../settings.js';
import { SUITE_NAME } from '../suite-format.js';

export interface Source {
  /** The paths of the files that may be drafted suites. */
  readonly suites: readonly string[];
  /** Null for anything but a plain file. */
  read(file: string): Promise<Uint8Array | null>;
  /** Its path for messages. */
  pathOf(file: string): string;
}

/** `gh run download` puts each artifact in a folder of its own. */
const IN_ARTIFACT = new RegExp(`^(?:[^/]+/)?${SUITES_FOLDER}/[^/]+/(.+)$`);

export async function openSource(from: string): Promise<Source> {
  const stats = await stat(from).catch(() => null);
  if (stats?.isDirectory()) return onDisk(from, await suitesBelow(from));
  if (!stats?.isFile()) throw new UsageError(`There is no file or folder at ${code(from, Infinity)}.`);
  if (/\.zip$/i.test(from)) return inZip(from, stats.size);
  const file = (await lstat(from)).isSymbolicLink() ? await realpath(from) : from;
  return onDisk(path.dirname(file), [path.basename(file)]);
}

async function suitesBelow(root: string): Promise<string[]> {
  const below = async (folder: string, pattern?: RegExp): Promise<string[]> => {
    const names = await foldersIn(path.join(root, folder), pattern).catch(() => []);
    return names.map((name) => path.posix.join(folder, name));
  };
  const parents = path.basename(path.resolve(root)) === SUITES_FOLDER ? ['.'] : [];
  for (const folder of ['.', ...(await below('.'))])
    parents.push(...(await below(folder, new RegExp(`^${SUITES_FOLDER}$`))));
  const folders = ['.'];
  for (const parent of parents) folders.push(...(await below(parent)));
  return folders.map((folder) => path.posix.join(folder, SUITE_NAME));
}

function onDisk(root: string, suites: readonly string[]): Source {
  const pathOf = (file: string): string => path.join(root, file);
  const show = (file: string): string => code(pathOf(file), Infinity);
  return {
    suites,
    pathOf,
    async read(file) {
      for (let up = path.posix.dirname(file); up !== '.'; up = path.posix.dirname(up)) {
        if (!(await lstat(path.join(root, up)).catch(() => null))?.isDirectory()) return null;
      }
      const stats = await lstat(path.join(root, file)).catch(() => null);
      if (!stats?.isFile()) return null;
      if (stats.size > LIMITS.fileBytes) throw overLimit(show(file), LIMITS.fileBytes);
      return readFile(path.join(root, file)).catch((error: unknown) => {
        throw new UsageError(`${show(file)} cannot be read: ${code(messageOf(error))}.`);
      });
    },
  };
}

async function inZip(zip: string, bytes: number): Promise<Source> {
  const shown = code(zip, Infinity);
  const advice = ' Unzip it, and name the folder.';
  if (bytes > LIMITS.skillBytes) throw overLimit(shown, LIMITS.skillBytes, advice);
  let unpacked = 0;
  let files: Map<string, Uint8Array>;
  try {
    const entries = unzipSync(await readFile(zip), {
      filter({ name, size, originalSize }) {
        if (!IN_ARTIFACT.test(name)) return false;
        // fflate never unpacks more than the size that an entry states.
        unpacked += Math.max(size, originalSize);
        if (unpacked > LIMITS.skillBytes) throw overLimit(`What ${shown} holds`, LIMITS.skillBytes, advice);
        return true;
      },
    });
    files = new Map(Object.entries(entries));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${shown} cannot be read as a zip file: ${code(messageOf(error))}. Download it again.`);
  }
  return {
    suites: [...files.keys()].filter((name) => IN_ARTIFACT.exec(name)?.[1] === SUITE_NAME),
    read: (file) => Promise.resolve(files.get(file) ?? null),
    pathOf: (file) => path.join(zip, file),
  };
}

function overLimit(what: string, limit: number, advice: string = ''): UsageError {
  return new UsageError(`${what} is over the limit of ${formatBytes(limit)}.${advice}`);
}
