import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { code } from '../common/text.js';
import { totalTokens } from '../model/model.js';
import type { Arm } from '../report/benchmark.js';
import type { Agent, InstalledSkill, User } from './agent/agent.js';
import { OUTPUTS_FOLDER, placeFiles } from './files.js';
import { grade, type Graders, type Grading } from './grade/grade.js';
import type { RunRecord, Stopped } from './record.js';
import { collectOutputs, removeWorkspace } from './sandbox/workspace.js';
import type { Case } from './suite/suite.js';

export interface InstalledArm {
  readonly arm: Arm;
  readonly skill: InstalledSkill | null;
}

/** Has an agent do one case in a fresh workspace, and grades what it did. */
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
    // A reply is cut off by a limit in the settings, which is not the skill's doing.
    if (ending.kind === 'error' || ending.kind === 'cut-off') return { arm, status: 'error', reason: ending.reason };

    const { files: outputs, skipped } = await collectOutputs(workspace, OUTPUTS_FOLDER);
    const notes = skipped.map((output) => `The output ${code(output.path)} ${output.reason}, so it was left out.`);
    const grading: Grading =
      ending.kind === 'failed'
        ? { kind: 'graded', marks: testCase.checks.map(() => ({ passed: false, evidence: ending.reason })) }
        : await grade(testCase, { ...run, outputs }, graders);
    if (grading.kind !== 'graded') return { arm, status: grading.kind, reason: grading.reason };
    return {
      arm,
      status: 'graded',
      checks: grading.marks.map((mark, index) => ({ text: testCase.checks[index]?.text ?? '', ...mark })),
      seconds: run.durationMs / 1000,
      tokens: totalTokens(run.usage),
      reply: run.reply,
      transcript: [...run.transcript],
      outputs: [...outputs],
      notes: ending.kind === 'failed' ? [ending.reason, ...notes] : notes,
      skillLoaded: run.skillLoaded,
    };
  } finally {
    await removeWorkspace(workspace);
  }
}

function userOf({ turns, user }: Case): User | undefined {
  if (user) return { kind: 'simulated', persona: user.description, facts: user.facts, maxTurns: user.mostTurns };
  return turns.length > 0 ? { kind: 'scripted', turns } : undefined;
}
