import type { Model } from '../../model/model.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import { type Case, isJudged, type JudgedTest, type Test } from '../suite/suite.js';
import { markCommand } from './checker.js';
import { judge } from './judge.js';
import { markCeiling, markFiles, markTools } from './run-checks.js';
import { markText } from './text-checks.js';
import { type Mark, Ungraded, Unread, type Work } from './work.js';

export interface Graders {
  readonly judge: Model;
  readonly sandbox: Sandbox | null;
  readonly signal?: AbortSignal;
}

export type Grading =
  /** One mark for each of the case's checks, in their order. `Material` explains the other two. */
  | {
      readonly kind: 'graded';
      readonly marks: readonly Mark[];
      readonly abridged?: boolean;
      readonly workAbridged?: boolean;
    }
  | { readonly kind: 'error' | 'stopped'; readonly reason: string; readonly isUnread?: true };

/** Grades every check or none: a share of some of them could not be compared with another run's. */
export async function grade(testCase: Case, work: Work, graders: Graders): Promise<Grading> {
  const tests = testCase.checks.map(({ test }) => test);
  try {
    // Code goes first, so that a fault there costs no request.
    const marks = new Map<Test, Mark | undefined>();
    for (const test of tests) if (!isJudged(test)) marks.set(test, await markByCode(test, testCase, work, graders));

    const judged = tests.filter(isJudged);
    const verdicts = judged.length === 0 ? null : await judge(judged, testCase, work, graders);
    judged.forEach((test, index) => marks.set(test, verdicts?.marks[index]));
    return { kind: 'graded', ...verdicts, marks: tests.flatMap((test) => marks.get(test) ?? []) };
  } catch (error) {
    if (error instanceof Unread) return { kind: 'error', reason: error.message, isUnread: true };
    if (error instanceof Ungraded) return { kind: error.kind, reason: error.message };
    throw error;
  }
}

async function markByCode(
  test: Exclude<Test, JudgedTest>,
  testCase: Case,
  work: Work,
  graders: Graders,
): Promise<Mark> {
  switch (test.kind) {
    case 'command':
      return markCommand(test.command, testCase, work, graders);
    case 'file-exists':
      return markFiles(test, work);
    case 'tools':
      return markTools(test, work);
    case 'ceiling':
      return markCeiling(test, work);
    default:
      return markText(test, work);
  }
}
