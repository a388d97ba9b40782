import { z } from 'zod';
import { uniqueBy } from '../../common/collections.js';
import { parseSettings } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import type { StoredOutcome } from '../../history/knowledge.js';
import { type BodyAttempt, type BodyProblem, isSuccess } from '../../report/improvement.js';
import { type ImproveSettings, type Strategy, strategySchema } from './settings.js';

const BUILT_IN_FILE = 'templates/improve/strategies.yml';

/** The text and the model that an outcome applies to. */
export type OutcomeKey = Pick<StoredOutcome, 'skill' | 'body' | 'model'>;

export function allStrategies(settings: ImproveSettings): Strategy[] {
  const { strategies } = parseSettings(
    BUILT_IN_FILE,
    readShipped(BUILT_IN_FILE),
    z.object({ strategies: z.array(strategySchema) }),
  );
  return uniqueBy([...settings.strategies, ...strategies], ({ id }) => id);
}

/** The strategies whose last measured attempt on this same text, with this model, failed. */
export function failedBefore(stored: readonly StoredOutcome[], { skill, body, model }: OutcomeKey): Set<string> {
  const same = stored.filter((one) => one.skill === skill && one.body === body && one.model === model);
  const latest = new Map(same.filter(isMeasured).map(({ strategy, outcome }) => [strategy, outcome]));
  return new Set([...latest].filter(([, outcome]) => !isSuccess(outcome)).map(([strategy]) => strategy));
}

/** Best first: by success rate on this skill, then by success rate on all skills, then in listed order. */
export function rankStrategies(
  strategies: readonly Strategy[],
  stored: readonly StoredOutcome[],
  skill: string,
): Strategy[] {
  const own = stored.filter((one) => one.skill === skill);
  const advantage = (a: Strategy, b: Strategy, outcomes: readonly StoredOutcome[]): number =>
    successRate(b, outcomes) - successRate(a, outcomes);
  return strategies.toSorted((a, b) => advantage(a, b, own) || advantage(a, b, stored));
}

/**
 * The first untried strategy that treats one of the problems. When none is left, a strategy gets a second try if it
 * worked, or if its rewrite was rejected before any run.
 */
export function nextStrategy(
  ranked: readonly Strategy[],
  problems: readonly BodyProblem[],
  attempts: readonly Pick<BodyAttempt, 'strategy' | 'outcome'>[],
): Strategy | null {
  const matching = ranked.filter(({ treats }) => treats.some((problem) => problems.includes(problem)));
  const outcomesOf = ({ id }: Strategy): BodyAttempt['outcome'][] =>
    attempts.filter(({ strategy }) => strategy === id).map(({ outcome }) => outcome);
  const mayTryAgain = (strategy: Strategy): boolean => {
    const [first, second] = outcomesOf(strategy);
    return second === undefined && first !== 'no-gain' && first !== 'worse';
  };
  return matching.find((strategy) => outcomesOf(strategy).length === 0) ?? matching.find(mayTryAgain) ?? null;
}

/** `thrown-out` is the stored word for a rewrite that was rejected before any run. */
function isMeasured({ outcome }: StoredOutcome): boolean {
  return outcome !== 'thrown-out';
}

/** Adds one success and one failure, so that an untried strategy has a rate of 0.5. */
function successRate({ id }: Strategy, stored: readonly StoredOutcome[]): number {
  const tries = stored.filter((one) => one.strategy === id && isMeasured(one));
  return (tries.filter(({ outcome }) => isSuccess(outcome)).length + 1) / (tries.length + 2);
}
