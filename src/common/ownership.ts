// Decides which files in a folder of the user's are skilldelta's own. No other is replaced or removed.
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
export const RECORD = '.skilldelta-files';
const RECORD_HEADING = '# skilldelta wrote these files, and replaces them only while they are unchanged.\n';
const RECORD_LINE = /^([0-9a-f]{16}) (.+)$/gm;
const FILES_AT_ONCE = 16;
const MOST_NAMED = 5;
const OTHER_FOLDER = 'Name another folder with `--out`';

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
 * Knows skilldelta's own file by its text, whose line ends are plain. It is asked about a file that the record does not
 * list: the first release kept no record, and a copy of a folder often lacks it.
 */
export type Recogniser = (text: string, name: string) => boolean;

/** Throws a `UsageError` unless each name, a path below `folder` with `/`, is free or holds skilldelta's own file. */
export async function requireOwnFiles(folder: string, names: readonly string[], recognise: Recogniser): Promise<void> {
  await requireFolders(folder, names.map(parentOf));
  const isOwn: Recogniser = (text, name) => (name === RECORD ? text.includes(RECORD_HEADING) : recognise(text, name));
  for (;;) {
    const record = await readRecord(folder);
    const obstacles = await obstaclesAt(folder, [...names, RECORD], record, isOwn);
    // Another command may be writing to this folder. It changes the record before it changes a file.
    if (obstacles.length === 0 || record === (await readRecord(folder))) {
      refuse(obstacles, OTHER_FOLDER);
      return;
    }
  }
}

/** The same for a file that is only added to, and that the user may edit. No record is kept of it. */
export async function requireAppendable(
  folder: string,
  name: string,
  recognise: Recogniser,
  otherwise: string,
): Promise<void> {
  await requireFolders(folder, [parentOf(name)], otherwise);
  refuse(await obstaclesAt(folder, [name], '', recognise), otherwise);
}

/** Throws a `UsageError` where a file or a link stands on the way to one of these folders. `folder` may be a link. */
export async function requireFolders(
  folder: string,
  names: readonly string[],
  otherwise: string = OTHER_FOLDER,
): Promise<void> {
  const obstacles = await Promise.all([...new Set(names)].map((name) => obstacleOnWay(folder, name)));
  refuse(
    obstacles.filter((obstacle) => obstacle !== null),
    otherwise,
  );
}

/** For a command that pays for its results before it writes them. It makes nothing. */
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
  const recordFile = path.join(folder, RECORD);
  await requireOwnFiles(folder, [...files.keys()], recognise);
  await removeOwnFiles(folder, stale, recognise);

  // Their old hashes go first, or what an interrupted command had written would count as edited.
  const gone = new Set(stale);
  const kept = linesOf(await readRecord(folder)).filter(({ name }) => !files.has(name) && !gone.has(name));
  await writeOutput(recordFile, RECORD_HEADING + textOf(kept));
  const write = async ([name, render]: [string, () => string | Uint8Array]): Promise<RecordLine> => {
    const written = await writeOutput(path.join(folder, name), render());
    return { name, hash: fileHashOf(written ?? '') };
  };
  // Appended, so that two commands at once keep each other's lines.
  await writeOutput(recordFile, textOf(await pMap(files, write, { concurrency: FILES_AT_ONCE })), 'append');
}

async function removeOwnFiles(folder: string, names: readonly string[], recognise: Recogniser): Promise<void> {
  const obstacles = await obstaclesAt(folder, names, await readRecord(folder), recognise);
  const kept = new Set(obstacles.map(({ file }) => file));
  const remove = async (name: string): Promise<void> => {
    const file = path.join(folder, name);
    if (!kept.has(file) && !(await obstacleOnWay(folder, parentOf(name)))) await removeOutput(file);
  };
  await pMap(names, remove, { concurrency: FILES_AT_ONCE });
}

async function obstaclesAt(
  folder: string,
  names: readonly string[],
  record: string,
  recognise: Recogniser,
): Promise<Obstacle[]> {
  const recorded = groupBy(linesOf(record), ({ name }) => name);
  const inspect = async (name: string): Promise<Obstacle[]> => {
    const file = path.join(folder, name);
    // The disk is asked and not a listing, so `Site.CSS` is found where the file system ignores letter case.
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
  return (await pMap(names, inspect, { concurrency: FILES_AT_ONCE })).flat();
}

async function obstacleOnWay(folder: string, name: string): Promise<Obstacle | null> {
  let file = folder;
  for (const part of name.split('/').filter((part) => part !== '.')) {
    file = path.join(file, part);
    const stats = await lstat(file).catch(() => null);
    if (!stats) return null;
    if (!stats.isDirectory()) return { file, reason: stats.isSymbolicLink() ? 'link' : 'not-folder' };
  }
  return null;
}

function refuse(obstacles: readonly Obstacle[], otherwise: string): void {
  const named = [...new Set(obstacles.map(({ file, reason }) => `${code(file, Infinity)} (${REASONS[reason]})`))];
  if (named.length === 0) return;
  const [verb, them] = named.length === 1 ? ['is', 'it'] : ['are', 'them'];
  throw new UsageError(`${listOf(named, MOST_NAMED)} ${verb} in the way. ${otherwise}, or move ${them} away.`);
}

async function readRecord(folder: string): Promise<string> {
  const file = path.join(folder, RECORD);
  return (await lstat(file).catch(() => null))?.isFile() ? readFile(file, 'utf8') : '';
}

function linesOf(record: string): RecordLine[] {
  return Array.from(record.matchAll(RECORD_LINE), ([, hash = '', name = '']) => ({ hash, name }));
}

function textOf(lines: readonly RecordLine[]): string {
  return lines.map(({ hash, name }) => `${hash} ${name}\n`).join('');
}

/** Git may give a committed file other line ends, which is no edit. */
export function fileHashOf(content: string | Uint8Array): string {
  const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
}

function parentOf(name: string): string {
  return path.posix.dirname(name);
}
