import { messageOf, UsageError } from '../common/errors.js';
import { WriteError } from '../common/output.js';
import { keepProgramsOutOf } from '../common/programs.js';
import { GitError } from '../tree/git.js';
import { readJob } from './job.js';
import { log } from './log.js';
import { runMode } from './modes/index.js';
import { recordFailure, requireRecorded } from './record.js';

const EXIT = { passed: 0, failed: 1, unwritten: 3 };
/** Their messages say all that there is to know. */
const EXPLAINED = [UsageError, GitError, WriteError];

/** Runs the Action and returns its exit code. */
export async function main(): Promise<number> {
  // The cache client starts tar and zstd by name, so programs from the checkout must not be on the PATH.
  keepProgramsOutOf(process.env.GITHUB_WORKSPACE ?? '.');
  try {
    const passed = await runMode(readJob());
    requireRecorded();
    return passed ? EXIT.passed : EXIT.failed;
  } catch (error) {
    await recordFailure(messageOf(error));
    const stack = error instanceof Error && !EXPLAINED.some((kind) => error instanceof kind) ? error.stack : undefined;
    for (const line of stack?.split('\n') ?? []) log.info(line);
    return error instanceof WriteError ? EXIT.unwritten : EXIT.failed;
  }
}
