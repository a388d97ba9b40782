// The files that go into a run's folders, and those that come out of them.
import { isUtf8 } from 'node:buffer';
import { chmod, lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { formatBytes, LIMITS } from '../common/limits.js';
import { code, compareText, plural } from '../common/text.js';
import { childOf, decodeText } from '../tree/tree.js';
import type { PlacedFile } from './suite/suite.js';

export const OUTPUTS_FOLDER = 'outputs';

export interface OutputFile {
  /** Relative to `outputs/`. */
  readonly path: string;
  readonly bytes: Buffer;
}

export function textOf(bytes: Buffer): string | null {
  return bytes.includes(0) || !isUtf8(bytes) ? null : decodeText(bytes);
}

/** Writes into a folder that no run has touched, so that it holds no links. */
export async function placeFiles(folder: string, files: readonly PlacedFile[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const file of files) {
    const target = path.join(folder, file.path);
    // Git can store a name such as `..`, though it never checks one out.
    if (!target.startsWith(path.join(folder, path.sep))) throw new Error(`${code(file.path)} leaves its folder.`);
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, file.content, { mode: file.executable ? 0o755 : 0o644 });
  }
}

export function asPlaced(outputs: readonly OutputFile[]): PlacedFile[] {
  return outputs.map((file) => ({ path: `${OUTPUTS_FOLDER}/${file.path}`, content: file.bytes, executable: false }));
}

/** Reads the plain files that a run left in `outputs/`. Links and pipes are never opened. */
export async function collectOutputs(workspace: string): Promise<{ outputs: OutputFile[]; notes: string[] }> {
  const outputs: OutputFile[] = [];
  const notes = new Set<string>();
  let bytes = 0;
  const pending = [''];
  for (let next = pending.shift(); next !== undefined; next = pending.shift()) {
    const onDisk = path.join(workspace, OUTPUTS_FOLDER, next);
    try {
      const stats = await lstat(onDisk);
      if (stats.isDirectory()) {
        for (const name of (await readdir(onDisk)).sort(compareText)) pending.push(childOf(next, name));
      } else if (!stats.isFile() || next === '') {
        notes.add('Links and special files in the outputs were left out.');
      } else if (outputs.length >= LIMITS.outputFiles) {
        notes.add(`Outputs past the limit of ${plural(LIMITS.outputFiles, 'file')} were left out.`);
        break;
      } else if (bytes + stats.size > LIMITS.outputBytes) {
        notes.add(`Outputs past the limit of ${formatBytes(LIMITS.outputBytes)} were left out.`);
      } else {
        bytes += stats.size;
        outputs.push({ path: next, bytes: await readFile(onDisk) });
      }
    } catch {
      notes.add(`${code(childOf(OUTPUTS_FOLDER, next))} could not be read.`);
    }
  }
  return { outputs, notes: [...notes] };
}

/** Removes a folder in which a run may have taken its own permissions away, as Go's module cache does. */
export async function removeRunFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  // A leftover in the temporary folder is no reason to lose a result that was paid for.
  await remove()
    .catch(() => unlock(folder).then(remove))
    .catch(() => undefined);
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await unlock(path.join(folder, entry.name));
  }
}
