import { z } from 'zod';
import { uniqueBy } from '../../common/collections.js';
import { parseSettings } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import { type BodyAttempt, isSuccess, type Problem } from '../../report/improvement.js';
import { type ImproveSettings, type Strategy, strategySchema } from './settings.js';
import type { StoredOutcome } from '../../history/knowledge.js';

const SHIPPED = 'templates/improve/strategies.yml';

/** What an outcome is about. */
export type Situation = Pick<StoredOutcome, 'skill' | 'body' | 'model'>;

export function allStrategies(settings: ImproveSettings): Strategy[] {
  const { strategies } = parseSettings(
    SHIPPED,
    readShipped(SHIPPED),
    z.object({ strategies: z.array(strategySchema) }),
  );
  return uniqueBy([...settings.strategies, ...strategies], ({ id }) => id);
}

/** The strategies whose last measured attempt on this very text, with this model, failed. */
export function failedBefore(stored: readonly StoredOutcome[], { skill, body, model }: Situation): Set<string> {
  const same = stored.filter((one) => one.skill === skill && one.body === body && one.model === model);
  const latest = new Map(same.filter(isMeasured).map(({ strategy, outcome }) => [strategy, outcome]));
  return new Set([...latest].filter(([, outcome]) => !isSuccess(outcome)).map(([strategy]) => strategy));
}

/** Best first: by their record on this skill, then by their record on any skill, then as they are listed. */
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
 * The first that treats one of the problems and is not yet tried. One that was measured and failed is not repeated.
 * One that worked, or whose rewrite was thrown out unmeasured, gets a second turn when no other is left.
 */
export function nextStrategy(
  ranked: readonly Strategy[],
  problems: readonly Problem[],
  attempts: readonly Pick<BodyAttempt, 'strategy' | 'outcome'>[],
): Strategy | null {
  const fitting = ranked.filter(({ treats }) => treats.some((problem) => problems.includes(problem)));
  const outcomesOf = ({ id }: Strategy): BodyAttempt['outcome'][] =>
    attempts.filter(({ strategy }) => strategy === id).map(({ outcome }) => outcome);
  const hasSecondTurn = (strategy: Strategy): boolean => {
    const [first, second] = outcomesOf(strategy);
    return second === undefined && first !== 'no-gain' && first !== 'worse';
  };
  return fitting.find((strategy) => outcomesOf(strategy).length === 0) ?? fitting.find(hasSecondTurn) ?? null;
}

/** A rewrite that was thrown out says nothing of its strategy. */
function isMeasured({ outcome }: StoredOutcome): boolean {
  return outcome !== 'thrown-out';
}

/** With one success and one failure added, so that an untried strategy stands at a half. */
function successRate({ id }: Strategy, stored: readonly StoredOutcome[]): number {
  const tries = stored.filter((one) => one.strategy === id && isMeasured(one));
  return (tries.filter(({ outcome }) => isSuccess(outcome)).length + 1) / (tries.length + 2);
}
