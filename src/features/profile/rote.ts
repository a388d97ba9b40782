// The fixed tasks are public, so a model may have been trained on their answers. The probes cannot have been seen.
import type { TaskResult } from '../../report/profile.js';
import { LEAST_FOR_C } from './score.js';
import { passesPhrase, pool } from './tally.js';
import { COLLAPSED, RECHECK_RUNS } from './trend.js';

/** An agent that knows the answers may still slip on a few. */
const LEAST_RECITED = 0.9;
/** A strong agent may fail one problem every time. */
const FEWEST_PROBES = 2;

/** The most that such an agent gets, in points, when its score is turned into a grade. */
export const ROTE_CAP = LEAST_FOR_C;

/** The probes to run again, if nearly every fixed task passed and no probe did. */
export function suspectProbes(results: readonly TaskResult[]): TaskResult[] {
  const [probes, fixed] = [ofKind(results, 'probe'), ofKind(results, 'task')];
  if (fixed.length === 0 || probes.length < FEWEST_PROBES) return [];
  return passRate(fixed) >= LEAST_RECITED && passRate(probes) === 0 ? probes : [];
}

/** Why the grade is capped, or null. As for an alert, only the fresh runs count, and a lost one counts as passed. */
export function whyRote(results: readonly TaskResult[], rechecks: readonly TaskResult[]): string | null {
  const suspected = suspectProbes(results);
  const again = rechecks.filter(({ id }) => suspected.some((probe) => probe.id === id));
  const { passed, runs } = pool(again);
  const planned = suspected.length * RECHECK_RUNS;
  if (planned === 0 || (passed + planned - runs) / planned > COLLAPSED) return null;
  const fixed = passesPhrase(ofKind(results, 'task'));
  return `It passed ${fixed} runs of the fixed tasks, whose answers are public, and ${passesPhrase(again)} further runs of the probes, which are made anew.`;
}

function ofKind(results: readonly TaskResult[], wanted: TaskResult['kind']): TaskResult[] {
  return results.filter(({ kind, runs }) => kind === wanted && runs > 0);
}

function passRate(tasks: readonly TaskResult[]): number {
  const { passed, runs } = pool(tasks);
  return passed / runs;
}
