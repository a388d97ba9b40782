import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { code } from '../../common/text.js';
import { asPlaced, OUTPUTS_FOLDER, placeFiles } from '../files.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { removeWorkspace } from '../sandbox/workspace.js';
import type { Case } from '../suite/suite.js';
import { type Mark, refuseUnread, Ungraded, type Work } from './work.js';

const LONGEST_EVIDENCE = 600;
/** What a shell exits with when it cannot start a program. */
const NOT_STARTED = [126, 127];

/**
 * Runs the suite's own checker, which passes by exiting with 0. It gets a folder of its own, built from the collected
 * outputs, so nothing that the agent left in its workspace can stand in for the checker or for a module of it.
 */
export async function markCommand(
  command: string,
  testCase: Case,
  work: Work,
  { sandbox, signal }: { readonly sandbox: Sandbox | null; readonly signal?: AbortSignal },
): Promise<Mark> {
  if (!sandbox) throw new Ungraded(`${code(command)} needs a sandbox, and there is none.`);
  // The checker would find them missing, and nothing tells which files it looks for.
  refuseUnread(work.skipped ?? []);
  const workspace = await mkdtemp(path.join(tmpdir(), 'skilldelta-check-'));
  try {
    await placeFiles(path.join(workspace, OUTPUTS_FOLDER), []);
    await placeFiles(workspace, [
      ...testCase.inputs.filter((input) => !input.path.startsWith(`${OUTPUTS_FOLDER}/`)),
      ...testCase.checkerFiles,
      ...asPlaced(work.outputs),
      { path: 'reply.txt', content: work.reply, executable: false },
      { path: 'transcript.json', content: JSON.stringify(work.transcript), executable: false },
    ]);
    const outcome = await sandbox.run({
      workspace,
      skill: null,
      script: command,
      env: { CASE_ID: testCase.id },
      signal,
    });
    if (outcome.kind === 'aborted') throw new Ungraded('The checker was stopped.', 'stopped');
    if (outcome.kind === 'error') throw new Ungraded(outcome.reason);
    if (outcome.kind === 'timed-out') throw new Ungraded(`The checker ${code(command)} ran out of time.`);

    const printed = `${outcome.stdout}\n${outcome.stderr}`.trim().slice(-LONGEST_EVIDENCE);
    if (NOT_STARTED.includes(outcome.exitCode)) throw new Ungraded(`The checker could not start: ${code(printed)}.`);
    return { passed: outcome.exitCode === 0, evidence: `It exited with ${outcome.exitCode}. ${printed}`.trim() };
  } finally {
    await removeWorkspace(workspace);
  }
}
