import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { totalTokens } from '../model/model.js';
import type { Arm } from '../report/benchmark.js';
import type { Agent, InstalledSkill, TaskUser } from './agent/agent.js';
import { OUTPUTS_FOLDER, placeFiles } from './files.js';
import { grade, type Graders, type Grading } from './grade/grade.js';
import { describeSkipped } from './grade/work.js';
import type { RunRecord, Stopped } from './record.js';
import { collectOutputs, removeWorkspace } from './sandbox/workspace.js';
import type { Case } from './suite/suite.js';

export interface InstalledArm {
  readonly arm: Arm;
  readonly skill: InstalledSkill | null;
}

/** Runs an agent on one case in a fresh workspace, and grades what it did. */
export async function runCase(
  testCase: Case,
  { arm, skill }: InstalledArm,
  agent: Agent,
  graders: Graders,
): Promise<RunRecord | Stopped> {
  const workspace = await mkdtemp(path.join(tmpdir(), 'skilldelta-run-'));
  try {
    await placeFiles(path.join(workspace, OUTPUTS_FOLDER), []);
    await placeFiles(workspace, testCase.inputs);
    const task = { workspace, skill, prompt: testCase.prompt, user: userOf(testCase), signal: graders.signal };
    const { ending, ...run } = await agent.run(task);
    if (ending.kind === 'stopped') return { status: 'stopped', reason: ending.reason };
    if (ending.kind === 'error') return { arm, status: 'error', reason: ending.reason };

    const { files: outputs, skipped } = await collectOutputs(workspace, OUTPUTS_FOLDER);
    const unread = skipped.map((output) => `${describeSkipped(output)}, so it was left out.`);
    const notes = [...unread];
    const grading: Grading =
      ending.kind === 'failed'
        ? { kind: 'graded', grades: testCase.checks.map(() => ({ passed: false, evidence: ending.reason })) }
        : await grade(testCase, { ...run, outputs, skipped }, graders);
    if (grading.kind !== 'graded')
      return { arm, status: grading.kind, reason: grading.reason, isUnread: grading.isUnread };
    if (grading.abridged) notes.push('The judge was not shown the middle of the longest texts.');
    const hasBegun = run.reply !== '' || run.toolCalls.length > 0;
    return {
      arm,
      status: 'graded',
      checks: grading.grades.map((result, index) => ({ text: testCase.checks[index]?.text ?? '', ...result })),
      seconds: run.durationMs / 1000,
      tokens: totalTokens(run.usage),
      reply: run.reply,
      transcript: [...run.transcript],
      outputs: [...outputs],
      notes: ending.kind === 'failed' ? [ending.reason, ...notes] : notes,
      skillLoaded: run.skillLoaded,
      abridged: grading.abridged,
      workAbridged: grading.workAbridged,
      unread,
      failure: ending.kind === 'failed' ? { cause: ending.cause, reason: ending.reason } : undefined,
      neverFitted: ending.kind === 'failed' && ending.cause === 'overflow' && !hasBegun ? ending.reason : undefined,
    };
  } finally {
    await removeWorkspace(workspace);
  }
}

/**
 * Takes the runs of one case in all its arms. The set-up or the endpoint can also cause a timeout, or a first request
 * that is too long. So these count as errors, unless another arm shows that the case can be done.
 */
export function sharedFailuresAsErrors(records: readonly RunRecord[]): RunRecord[] {
  const asErrors = records.map((record): RunRecord => {
    if (record.status === 'error') return record;
    const reason = record.failure?.cause === 'out-of-time' ? record.failure.reason : record.neverFitted;
    return reason === undefined ? record : { arm: record.arm, status: 'error', reason };
  });
  return asErrors.every(({ status }) => status === 'error') ? asErrors : [...records];
}

function userOf({ turns, user }: Case): TaskUser | undefined {
  if (user) return { kind: 'simulated', persona: user.description, facts: user.facts, maxTurns: user.mostTurns };
  return turns.length > 0 ? { kind: 'scripted', turns } : undefined;
}
