import path from 'node:path';
import { writeOutput } from '../common/output.js';

export const USUAL_OUT = 'skilldelta-out';

/** The user did not ask for this folder, so it must not turn up in a commit or in the next comparison. */
export async function keepOutOfGit(out: string): Promise<void> {
  await writeOutput(path.join(out, '.gitignore'), '*\n', 'create');
}
