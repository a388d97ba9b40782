import { Unfinished, UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type { DescriptionAttempt, DescriptionResult } from '../../../report/description.js';
import { isWrong } from '../../../report/triggers.js';
import { openTriggerRunner, type TriggerRunner } from '../../triggers/index.js';
import { confirmOnFreshQueries, findLoser } from './confirm.js';
import type { DescriptionRequest } from './request.js';
import { bestOf, leavesNothingToLearn, search, type Try } from './search.js';
import { prepareStudy, scoreOf, type Study } from './study.js';

export type { DescriptionRequest } from './request.js';

type Verdict = Pick<DescriptionResult, 'status' | 'reason'> & Partial<DescriptionResult>;

/** Looks for a description that triggers better, and proves it. It writes no file, and spends nothing if it skips. */
export async function improveDescription(request: DescriptionRequest): Promise<DescriptionResult> {
  const blank = {
    model: request.model,
    seed: request.seed,
    attempts: [],
    confirmation: null,
    proposal: null,
    notes: [],
  };
  let study: Study;
  try {
    study = await prepareStudy(request);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { status: 'skipped', reason: error.message, ...blank };
  }
  const rig = await openTriggerRunner(request.runtime, request.model);
  try {
    const tries = await search(study, rig, request);
    return { ...blank, attempts: tries.map(attemptOf), ...(await conclude(tries, study, rig, request)) };
  } catch (error) {
    if (!(error instanceof Unfinished)) throw error;
    return { status: 'incomplete', reason: error.message, ...blank };
  }
}

async function conclude(
  tries: [Try, ...Try[]],
  study: Study,
  rig: TriggerRunner,
  request: DescriptionRequest,
): Promise<Verdict> {
  const best = bestOf(tries);
  if (!best) return { status: 'nothing-better', reason: whyNoneWon(tries) };

  const confirmation = await confirmOnFreshQueries(best, study, rig, request);
  const { verdict } = confirmation.shift;
  const won = `Attempt ${best.iteration} beat the original on the held-out queries`;
  if (verdict !== 'better' && verdict !== 'mixed') {
    return { status: 'nothing-better', reason: `${won}, but fresh queries did not confirm it.`, confirmation };
  }
  const { loser, notes } = await findLoser(best, study, rig, request);
  if (loser) {
    return { status: 'nothing-better', reason: `${won}, but takes queries from ${code(loser.name)}.`, confirmation };
  }
  return {
    status: 'improved',
    reason: `${won}, and fresh queries confirmed it.`,
    confirmation,
    proposal: { description: best.description, skillText: best.skillText },
    notes:
      verdict === 'mixed'
        ? ['The new description gets wrong a fresh query that the original gets right.', ...notes]
        : notes,
  };
}

function whyNoneWon([original, ...rewrites]: readonly [Try, ...Try[]]): string {
  if (leavesNothingToLearn(original)) {
    return original.heldOut.some(isWrong)
      ? 'The description gets every training query right, so a rewriter has nothing to learn from. Add harder queries.'
      : 'The description already gets every query right.';
  }
  if (rewrites.every(({ thrownOut }) => thrownOut !== null)) return 'Every rewrite of the description was thrown out.';
  return 'No rewrite of the description beat the original on the held-out queries.';
}

function attemptOf({ iteration, description, thrownOut, train, heldOut }: Try): DescriptionAttempt {
  if (thrownOut !== null) return { iteration, description, thrownOut, train: null, heldOut: null };
  return { iteration, description, thrownOut, train: scoreOf(train), heldOut: scoreOf(heldOut) };
}
