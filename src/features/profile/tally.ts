import { sum } from '../../common/collections.js';
import type { Tally } from '../../report/profile.js';

export type Passes = Pick<Tally, 'passed' | 'runs'>;

export function pool(tallies: readonly Passes[]): Passes {
  return { passed: sum(tallies.map(({ passed }) => passed)), runs: sum(tallies.map(({ runs }) => runs)) };
}

export function passesPhrase(tallies: readonly Passes[]): string {
  const { passed, runs } = pool(tallies);
  return `${passed} of ${runs}`;
}
