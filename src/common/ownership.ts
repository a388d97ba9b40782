// Decides which files in a user's folder were written by skilldelta. Only those are ever replaced or removed.
import { createHash } from 'node:crypto';
import { constants } from 'node:fs';
import { access, lstat, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import { groupBy } from './collections.js';
import { UsageError } from './errors.js';
import { removeOutput, WriteError, writeOutput } from './output.js';
import { code, listOf } from './text.js';

/** Lists a hash and a name for each file that was written into its folder. */
export const OWN_FILES_RECORD = '.skilldelta-files';
const RECORD_HEADING = '# skilldelta wrote these files, and replaces them only while they are unchanged.\n';
const RECORD_LINE = /^([0-9a-f]{16}) (.+)$/gm;
const CONCURRENCY = 16;
const MAX_FILES_NAMED = 5;
const USE_ANOTHER_FOLDER = 'Name another folder with `--out`';

const REASONS = {
  foreign: 'not written by skilldelta',
  edited: 'changed since skilldelta wrote it',
  link: 'a symbolic link',
  'not-file': 'not a plain file',
  'not-folder': 'not a folder',
};

interface Obstacle {
  readonly file: string;
  readonly reason: keyof typeof REASONS;
}

interface RecordLine {
  readonly hash: string;
  readonly name: string;
}

/**
 * Tells from a file's text, with LF line ends, whether skilldelta wrote it. Used for files that the record does not list:
 * the first release kept no record, and a copied folder often has none.
 */
type Recogniser = (text: string, name: string) => boolean;

/** Throws a `UsageError` unless each name is unused or is skilldelta's own file. Names are POSIX paths in `folder`. */
export async function requireOwnFiles(folder: string, names: readonly string[], recognise: Recogniser): Promise<void> {
  await requireFolders(folder, names.map(parentOf));
  const isOwn: Recogniser = (text, name) =>
    name === OWN_FILES_RECORD ? text.includes(RECORD_HEADING) : recognise(text, name);
  for (;;) {
    const record = await readRecord(folder);
    const obstacles = await obstaclesAt(folder, [...names, OWN_FILES_RECORD], record, isOwn);
    // Another command may be writing to this folder. It changes the record before it changes a file.
    if (obstacles.length === 0 || record === (await readRecord(folder))) {
      throwIfAny(obstacles, USE_ANOTHER_FOLDER);
      return;
    }
  }
}

/** The same for a file that is only added to, and that the user may edit. No record is kept of it. */
export async function requireAppendable(
  folder: string,
  name: string,
  recognise: Recogniser,
  advice: string,
): Promise<void> {
  await requireFolders(folder, [parentOf(name)], advice);
  throwIfAny(await obstaclesAt(folder, [name], '', recognise), advice);
}

/** Throws a `UsageError` if a file or a link blocks the path to one of these folders. `folder` itself may be a link. */
export async function requireFolders(
  folder: string,
  names: readonly string[],
  advice: string = USE_ANOTHER_FOLDER,
): Promise<void> {
  const obstacles = await Promise.all([...new Set(names)].map((name) => obstacleOnPath(folder, name)));
  throwIfAny(
    obstacles.filter((obstacle) => obstacle !== null),
    advice,
  );
}

/** Lets a command fail before it spends money on results that it could not write. Creates nothing. */
export async function requireWritable(folder: string): Promise<void> {
  let nearest = path.resolve(folder);
  while (nearest !== path.dirname(nearest) && !(await lstat(nearest).catch(() => null))) {
    nearest = path.dirname(nearest);
  }
  const shown = path.relative('.', nearest) || '.';
  if (!(await stat(nearest).catch(() => null))?.isDirectory()) {
    const reason = `${code(shown, Infinity)} is not a folder`;
    throw new UsageError(`The results cannot be written to ${code(folder, Infinity)}: ${reason}.`);
  }
  await access(nearest, constants.W_OK).catch((error: unknown) => Promise.reject(new WriteError(shown, error)));
}

/**
 * Writes the files, or none if one of the user's is in the way. Each is rendered only as it is written, so that memory
 * does not grow with their number. Of the `stale` names, it removes those that hold skilldelta's own file.
 */
export async function writeOwnFiles(
  folder: string,
  files: ReadonlyMap<string, () => string | Uint8Array>,
  recognise: Recogniser,
  stale: readonly string[] = [],
): Promise<void> {
  const recordFile = path.join(folder, OWN_FILES_RECORD);
  await requireOwnFiles(folder, [...files.keys()], recognise);
  await removeOwnFiles(folder, stale, recognise);

  // Remove the old hashes first. Otherwise files written by an interrupted command would count as edited.
  const gone = new Set(stale);
  const kept = parseRecord(await readRecord(folder)).filter(({ name }) => !files.has(name) && !gone.has(name));
  await writeOutput(recordFile, RECORD_HEADING + formatRecord(kept));
  const write = async ([name, render]: [string, () => string | Uint8Array]): Promise<RecordLine> => {
    const written = await writeOutput(path.join(folder, name), render());
    return { name, hash: fileHashOf(written ?? '') };
  };
  // Appended, so that two commands at once keep each other's lines.
  await writeOutput(recordFile, formatRecord(await pMap(files, write, { concurrency: CONCURRENCY })), 'append');
}

async function removeOwnFiles(folder: string, names: readonly string[], recognise: Recogniser): Promise<void> {
  const obstacles = await obstaclesAt(folder, names, await readRecord(folder), recognise);
  const kept = new Set(obstacles.map(({ file }) => file));
  const remove = async (name: string): Promise<void> => {
    const file = path.join(folder, name);
    if (!kept.has(file) && !(await obstacleOnPath(folder, parentOf(name)))) await removeOutput(file);
  };
  await pMap(names, remove, { concurrency: CONCURRENCY });
}

async function obstaclesAt(
  folder: string,
  names: readonly string[],
  record: string,
  recognise: Recogniser,
): Promise<Obstacle[]> {
  const recorded = groupBy(parseRecord(record), ({ name }) => name);
  const inspect = async (name: string): Promise<Obstacle[]> => {
    const file = path.join(folder, name);
    // `lstat`, unlike a directory listing, finds `Site.CSS` on a file system that ignores letter case.
    const stats = await lstat(file).catch(() => null);
    if (!stats) return [];
    if (!stats.isFile()) return [{ file, reason: stats.isSymbolicLink() ? 'link' : 'not-file' }];
    const bytes = await readFile(file).catch(() => null);
    const lines = recorded.get(name);
    if (bytes && lines) {
      const found = fileHashOf(bytes);
      return lines.some(({ hash }) => hash === found) ? [] : [{ file, reason: 'edited' }];
    }
    return bytes && recognise(bytes.toString().replaceAll('\r\n', '\n'), name) ? [] : [{ file, reason: 'foreign' }];
  };
  return (await pMap(names, inspect, { concurrency: CONCURRENCY })).flat();
}

async function obstacleOnPath(folder: string, name: string): Promise<Obstacle | null> {
  let file = folder;
  for (const part of name.split('/').filter((part) => part !== '.')) {
    file = path.join(file, part);
    const stats = await lstat(file).catch(() => null);
    if (!stats) return null;
    if (!stats.isDirectory()) return { file, reason: stats.isSymbolicLink() ? 'link' : 'not-folder' };
  }
  return null;
}

function throwIfAny(obstacles: readonly Obstacle[], advice: string): void {
  const named = [...new Set(obstacles.map(({ file, reason }) => `${code(file, Infinity)} (${REASONS[reason]})`))];
  if (named.length === 0) return;
  const [verb, them] = named.length === 1 ? ['is', 'it'] : ['are', 'them'];
  throw new UsageError(`${listOf(named, MAX_FILES_NAMED)} ${verb} in the way. ${advice}, or move ${them} away.`);
}

async function readRecord(folder: string): Promise<string> {
  const file = path.join(folder, OWN_FILES_RECORD);
  return (await lstat(file).catch(() => null))?.isFile() ? readFile(file, 'utf8') : '';
}

function parseRecord(record: string): RecordLine[] {
  return Array.from(record.matchAll(RECORD_LINE), ([, hash = '', name = '']) => ({ hash, name }));
}

function formatRecord(lines: readonly RecordLine[]): string {
  return lines.map(({ hash, name }) => `${hash} ${name}\n`).join('');
}

/** Ignores line ends, because git may change them on checkout. */
export function fileHashOf(content: string | Uint8Array): string {
  const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
}

function parentOf(name: string): string {
  return path.posix.dirname(name);
}
