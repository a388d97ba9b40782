import path from 'node:path';
import { writeOutput } from '../../common/output.js';
import { renderViewer } from './page.js';

/** Writes the viewer into an `iteration-N` folder, and returns the file's path. */
export async function writeViewer(iteration: string): Promise<string> {
  const file = path.join(iteration, 'viewer.html');
  await writeOutput(file, await renderViewer(iteration));
  return file;
}
