// The fixed tasks are public, so a model may have been trained on their answers. The probes cannot have been seen.
import { sum } from '../common/collections.js';
import type { TaskResult } from '../report/profile.js';
import { COLLAPSED } from './trend.js';

/** An agent that knows the answers may still slip on a few. */
const LEAST_RECITED = 0.9;
/** A strong agent may fail one problem every time. */
const FEWEST_PROBES = 2;

/** The most that such an agent gets, in points, when its score is turned into a grade. It is a C. */
export const ROTE_CAP = 64;

/** The probes to run again, if nearly every fixed task passed and no probe did. */
export function suspectProbes(results: readonly TaskResult[]): TaskResult[] {
  const [probes, fixed] = [ofKind(results, 'probe'), ofKind(results, 'task')];
  if (fixed.length === 0 || probes.length < FEWEST_PROBES) return [];
  return passRate(fixed) >= LEAST_RECITED && passRate(probes) === 0 ? probes : [];
}

/** Why the grade is capped, or null. */
export function whyRote(results: readonly TaskResult[], rechecks: readonly TaskResult[]): string | null {
  const suspected = suspectProbes(results);
  const probes = [...suspected, ...ofKind(rechecks, 'probe')];
  if (suspected.length === 0 || passRate(probes) > COLLAPSED) return null;
  const rate = (tasks: readonly TaskResult[]): string => `${total(tasks, 'passed')} of ${total(tasks, 'runs')}`;
  return `It passed ${rate(ofKind(results, 'task'))} runs of the fixed tasks, whose answers are public, and ${rate(probes)} of the probes, which are made anew.`;
}

function ofKind(results: readonly TaskResult[], wanted: TaskResult['kind']): TaskResult[] {
  return results.filter(({ kind, runs }) => kind === wanted && runs > 0);
}

function total(tasks: readonly TaskResult[], key: 'passed' | 'runs'): number {
  return sum(tasks.map((task) => task[key]));
}

function passRate(tasks: readonly TaskResult[]): number {
  return total(tasks, 'passed') / total(tasks, 'runs');
}
