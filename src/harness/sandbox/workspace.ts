import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { encodingOf } from '../../common/decode.js';
import { formatBytes, LIMITS } from '../../common/limits.js';
import { findProgram } from '../../common/programs.js';
import { plural } from '../../common/text.js';
import { type OutputFile, OUTPUTS_FOLDER, type SkippedOutput } from '../files.js';
import { IS_MISSING, IS_NO_FOLDER, listInside, PathError, readInside } from './files.js';

/** As much as git reads to tell text from binary. */
const SAMPLE_BYTES = 8000;

interface CollectedOutputs {
  readonly files: readonly OutputFile[];
  readonly skipped: readonly SkippedOutput[];
}

/** Reads what a run left in its outputs folder, within the limits. It follows no link. */
export async function collectOutputs(workspace: string): Promise<CollectedOutputs> {
  const files: OutputFile[] = [];
  const skipped: SkippedOutput[] = [];
  const orSkip = async (name: string, collect: () => Promise<void>): Promise<void> => {
    try {
      await collect();
    } catch (error) {
      if (!(error instanceof PathError)) throw error;
      // If the run removed the folder, there is nothing to skip.
      if (![IS_MISSING, IS_NO_FOLDER].includes(error.message) || name !== '.')
        skipped.push({ path: name, reason: error.message });
    }
  };

  let bytesLeft: number = LIMITS.outputBytes;
  await orSkip('.', async () => {
    const { entries, complete } = await listInside(workspace, OUTPUTS_FOLDER, LIMITS.outputFiles);
    for (const entry of entries) {
      const name = path.posix.relative(OUTPUTS_FOLDER, entry.path);
      await orSkip(name, async () => {
        if (entry.problem !== null) throw new PathError(entry.problem);
        const { bytes: sample, size } = await readInside(workspace, entry.path, SAMPLE_BYTES);
        const reason = whyTooLarge(size, bytesLeft);
        if (reason !== null) {
          skipped.push({ path: name, reason, file: { size, isBinary: encodingOf(sample) === null } });
          return;
        }
        bytesLeft -= size;
        files.push({ path: name, bytes: (await readInside(workspace, entry.path, LIMITS.fileBytes)).bytes });
      });
    }
    if (!complete) throw new PathError(`holds more than ${plural(LIMITS.outputFiles, 'file')} and folders`);
  });
  return { files, skipped };
}

function whyTooLarge(size: number, bytesLeft: number): string | null {
  if (size > LIMITS.fileBytes) return `is over the limit of ${formatBytes(LIMITS.fileBytes)}`;
  return size > bytesLeft ? `is past the limit of ${formatBytes(LIMITS.outputBytes)} for all outputs` : null;
}

/** Gives `work` a new, empty folder, and removes it afterwards. `purpose` goes into the folder's name. */
export async function withTempFolder<Result>(
  purpose: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(tmpdir(), `skilldelta-${purpose}-`));
  try {
    return await work(folder);
  } finally {
    await removeWorkspace(folder);
  }
}

/** Removes a workspace, whatever a run did to it. It follows no link. */
export async function removeWorkspace(workspace: string): Promise<void> {
  try {
    await rm(workspace, { recursive: true, force: true });
  } catch (error) {
    // A command can leave folders that are read-only, or nested past the longest path that Node can name.
    const [chmod, remove] = [findProgram('chmod', process.env), findProgram('rm', process.env)];
    if (chmod === undefined || remove === undefined) throw error;
    const run = promisify(execFile);
    await run(chmod, ['-R', 'u+rwX', path.resolve(workspace)]).catch(() => undefined);
    await run(remove, ['-rf', path.resolve(workspace)]);
  }
}
