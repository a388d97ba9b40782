import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import { sizeOf } from './disk.js';
import { renderViewer } from './page.js';
import { readWrittenState, viewerFile } from './state.js';

/** Writes the viewer into an `iteration-N` folder, and returns the file's path. */
export async function writeViewer(iteration: string): Promise<string> {
  const file = viewerFile(iteration);
  await writeOutput(file, await renderViewer(iteration));
  return file;
}

export async function refuseForeignViewer(iteration: string): Promise<void> {
  const file = viewerFile(iteration);
  if (!(await sizeOf(file)) || (await readWrittenState(iteration))) return;
  throw new UsageError(`${code(file, Infinity)} was not written by skilldelta, so nothing was written. Move it first.`);
}
