import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';

export const USUAL_OUT = 'skilldelta-out';

/** The user did not ask for this folder, so it must not turn up in a commit or in the next comparison. */
export async function keepOutOfGit(out: string): Promise<void> {
  const file = path.join(out, '.gitignore');
  if (!existsSync(file)) await writeFile(file, '*\n');
}
