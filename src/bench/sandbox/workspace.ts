import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { formatBytes, LIMITS } from '../../common/limits.js';
import { findProgram } from '../../common/programs.js';
import { plural } from '../../common/text.js';
import { listInside, PathError, readInside } from './files.js';

export interface Outputs {
  /** Paths are relative to the collected folder, with `/`. */
  readonly files: readonly { readonly path: string; readonly bytes: Buffer }[];
  /** What was there and was not collected. Each reason follows its path in a sentence. */
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
}

/** Reads what a run left in a folder of its workspace, within the limits. It follows no link. */
export async function collectOutputs(workspace: string, folder: string = 'outputs'): Promise<Outputs> {
  const files: { path: string; bytes: Buffer }[] = [];
  const skipped: { path: string; reason: string }[] = [];
  const orSkip = async (name: string, collect: () => Promise<void>): Promise<void> => {
    try {
      await collect();
    } catch (error) {
      if (!(error instanceof PathError)) throw error;
      skipped.push({ path: name, reason: error.message });
    }
  };

  let room: number = LIMITS.outputBytes;
  await orSkip('.', async () => {
    const { entries, complete } = await listInside(workspace, folder, LIMITS.outputFiles);
    for (const entry of entries) {
      const name = path.posix.relative(folder, entry.path);
      await orSkip(name, async () => {
        if (entry.problem !== null) throw new PathError(entry.problem);
        const bytes = await readWhole(workspace, entry.path, room);
        room -= bytes.length;
        files.push({ path: name, bytes });
      });
    }
    if (!complete) throw new PathError(`holds more than ${plural(LIMITS.outputFiles, 'file')} and folders`);
  });
  return { files, skipped };
}

async function readWhole(workspace: string, file: string, room: number): Promise<Buffer> {
  const { size } = await readInside(workspace, file, 1);
  if (size > LIMITS.fileBytes) throw new PathError(`is over the limit of ${formatBytes(LIMITS.fileBytes)}`);
  if (size > room) throw new PathError(`is past the limit of ${formatBytes(LIMITS.outputBytes)} for all outputs`);
  return (await readInside(workspace, file, LIMITS.fileBytes)).bytes;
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
