import { unfinishedIn } from '../output/evaluations/index.js';
import { policyErrors } from '../report/notices.js';
import type { Report } from '../report/report.js';

export const EXIT = { passed: 0, failed: 1, usage: 2, unfinished: 3 } as const;

export function exitCodeOf({ gate, notices, skills }: Report): number {
  if (policyErrors(notices).length > 0) return EXIT.usage;
  const hasMissingResult = skills.some((skill) => unfinishedIn(skill).length > 0);
  if (gate.passed) return hasMissingResult ? EXIT.unfinished : EXIT.passed;
  return gate.complete ? EXIT.failed : EXIT.unfinished;
}
