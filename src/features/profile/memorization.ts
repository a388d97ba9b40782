// Detects an agent that memorized the answers. The fixed tasks are public, so a model may have been trained on them,
// but not on the probes. Reports store the finding under the word `rote`.
import type { TaskResult } from '../../report/profile.js';
import { MIN_SCORE_FOR_C } from './score.js';
import { describePasses, MAX_BROKEN_PASS_RATE, RECHECK_RUNS, sumPasses } from './trend.js';

/** An agent that knows the answers may still fail a few tasks. */
const MIN_FIXED_PASS_RATE = 0.9;
/** Even a good agent may always fail one kind of probe. */
const MIN_PROBES = 2;

/** The grade of such an agent is worked out from at most this score. */
export const MAX_MEMORIZED_SCORE = MIN_SCORE_FOR_C;

/** The probes to run again, if nearly every fixed task passed and no probe did. */
export function probesToRecheck(results: readonly TaskResult[]): TaskResult[] {
  const [probes, fixed] = [ofKind(results, 'probe'), ofKind(results, 'task')];
  if (fixed.length === 0 || probes.length < MIN_PROBES) return [];
  return passRate(fixed) >= MIN_FIXED_PASS_RATE && passRate(probes) === 0 ? probes : [];
}

/** Why the grade is capped, or null. As for an alert, only the rechecks count, and an error counts as a pass. */
export function whyMemorized(results: readonly TaskResult[], rechecks: readonly TaskResult[]): string | null {
  const suspected = probesToRecheck(results);
  const again = rechecks.filter(({ id }) => suspected.some((probe) => probe.id === id));
  const { passed, runs } = sumPasses(again);
  const planned = suspected.length * RECHECK_RUNS;
  if (planned === 0 || (passed + planned - runs) / planned > MAX_BROKEN_PASS_RATE) return null;
  const fixed = describePasses(ofKind(results, 'task'));
  return `It passed ${fixed} runs of the fixed tasks, whose answers are public, and ${describePasses(again)} further runs of the probes, which are generated for each run.`;
}

function ofKind(results: readonly TaskResult[], wanted: TaskResult['kind']): TaskResult[] {
  return results.filter(({ kind, runs }) => kind === wanted && runs > 0);
}

function passRate(tasks: readonly TaskResult[]): number {
  const { passed, runs } = sumPasses(tasks);
  return passed / runs;
}
