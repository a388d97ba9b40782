// An error drops its pair, which is fair only while errors strike at random. A skill can also bring them about.
import { groupBy, sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { choose } from './moments.js';
import { decidingCases, type Design, type PairedCase, type Run } from './runs.js';

/** Limits on the chance that even-handed errors would fall so heavily on the candidate. */
const CLEARLY_ONE_SIDED = 0.05;
const PERHAPS_ONE_SIDED = 0.25;
const MOST_NAMED = 3;

export interface Losses {
  /** Whether more rounds are worth running before anything is cleared. */
  readonly areSuspect: boolean;
  /** Why the graded pairs cannot clear the candidate, or null if they can. */
  readonly objection: string | null;
}

export function lossesOf(runs: readonly Run[], paired: readonly PairedCase[], design: Design): Losses {
  const deciding = decidingCases(design);
  const errors = runs
    .filter((run) => run.status === 'error')
    .filter(
      ({ arm, caseId }) =>
        [design.candidate, design.baseline].includes(arm) && deciding.some(({ id }) => id === caseId),
    );
  const lastOf = (some: typeof errors): string => `The last one: ${some.at(-1)?.reason ?? 'unknown.'}`;

  const ungraded = deciding.filter((one) => !paired.some(({ planned }) => planned === one));
  if (ungraded.length > 0) {
    const names = listOf(
      ungraded.map(({ name }) => code(name)),
      MOST_NAMED,
    );
    const own = errors.filter(({ caseId }) => ungraded.some(({ id }) => id === caseId));
    return { areSuspect: true, objection: `Errors left ${names} with no graded pair of runs. ${lastOf(own)}` };
  }

  const bySlot = groupBy(errors, ({ caseId, round }) => `${round} ${caseId}`);
  const lone = [...bySlot.values()].filter(({ length }) => length === 1).flat();
  const own = lone.filter(({ arm }) => arm === design.candidate);
  const chance = chanceOfAtLeast(own.length, lone.length);
  const counts = `${plural(own.length, 'run')} of the version under test alone, and ${lone.length - own.length} of the other arm alone`;
  return {
    areSuspect: chance <= PERHAPS_ONE_SIDED,
    objection: chance <= CLEARLY_ONE_SIDED ? `Errors ended ${counts}. ${lastOf(own)}` : null,
  };
}

function chanceOfAtLeast(heads: number, tosses: number): number {
  return sum(Array.from({ length: tosses - heads + 1 }, (_, tails) => choose(tosses, tails))) / 2 ** tosses;
}
