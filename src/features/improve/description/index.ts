// Searches for a description that triggers better, and confirms the gain on fresh queries.
import { UnfinishedError, UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type {
  Confirmation,
  DescriptionAttempt,
  DescriptionResult,
  DescriptionScore,
} from '../../../report/improvement.js';
import { isRight, isWrong, losesQueries, type QueryResult, type SiblingResult } from '../../../report/triggers.js';
import {
  compareSides,
  figuresOf,
  foldQuery,
  minPerLabel,
  openTriggerRunner,
  siblingSets,
  testSibling,
  type TriggerRunner,
  writeQueries,
} from '../../triggers/index.js';
import { type DescriptionRequest, type DescriptionSearchPlan, planDescriptionSearch } from './plan.js';
import {
  bestOf,
  type DescriptionVersion,
  type DescriptionVersions,
  passesAllTraining,
  searchDescriptions,
} from './search.js';

const MIN_FRESH_QUERIES_PER_LABEL = 4;

type SearchConclusion = Pick<DescriptionResult, 'status' | 'reason'> & Partial<DescriptionResult>;

/** Writes no file. A skipped search spends nothing. */
export async function improveDescription(request: DescriptionRequest): Promise<DescriptionResult> {
  const empty = {
    model: request.model,
    seed: request.config.improve.seed,
    attempts: [],
    confirmation: null,
    proposal: null,
    notes: [],
  };
  let plan: DescriptionSearchPlan;
  try {
    plan = await planDescriptionSearch(request);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { status: 'skipped', reason: error.message, ...empty };
  }
  const runner = await openTriggerRunner(request.runtime, request.model);
  try {
    const versions = await searchDescriptions(plan, runner);
    return { ...empty, attempts: versions.map(attemptOf), ...(await conclude(versions, plan, runner)) };
  } catch (error) {
    if (!(error instanceof UnfinishedError)) throw error;
    return { status: 'incomplete', reason: error.message, ...empty };
  }
}

async function conclude(
  versions: DescriptionVersions,
  plan: DescriptionSearchPlan,
  runner: TriggerRunner,
): Promise<SearchConclusion> {
  const best = bestOf(versions);
  if (!best) return { status: 'nothing-better', reason: whyNoneWon(versions) };

  const confirmation = await confirmOnFreshQueries(best, plan, runner);
  const { verdict } = confirmation.shift;
  const won = `Attempt ${best.iteration} beat the original on the held-out queries`;
  if (verdict !== 'better' && verdict !== 'mixed') {
    return { status: 'nothing-better', reason: `${won}, but fresh queries did not confirm it.`, confirmation };
  }
  const { harmed, notes } = await findHarmedSibling(best, plan, runner);
  if (harmed) {
    return { status: 'nothing-better', reason: `${won}, but takes queries from ${code(harmed.name)}.`, confirmation };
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

function whyNoneWon([original, ...rewrites]: DescriptionVersions): string {
  if (passesAllTraining(original)) {
    return original.heldOut.some(isWrong)
      ? 'The description gets every training query right, so a rewriter has nothing to learn from. Add harder queries.'
      : 'The description already gets every query right.';
  }
  if (rewrites.every(({ thrownOut }) => thrownOut !== null)) return 'Every rewrite of the description was thrown out.';
  return 'No rewrite of the description beat the original on the held-out queries.';
}

function attemptOf({ iteration, description, thrownOut, train, heldOut }: DescriptionVersion): DescriptionAttempt {
  if (thrownOut !== null) return { iteration, description, thrownOut, train: null, heldOut: null };
  return { iteration, description, thrownOut, train: scoreOf(train), heldOut: scoreOf(heldOut) };
}

/**
 * The held-out queries chose the best version, so they overstate its gain. Only new queries can confirm it. The model
 * that writes them sees the original and the training queries, but not the rewrite. Throws `UnfinishedError`.
 */
async function confirmOnFreshQueries(
  best: DescriptionVersion,
  plan: DescriptionSearchPlan,
  runner: TriggerRunner,
): Promise<Confirmation> {
  const { skill, runtime } = plan;
  runtime.progress.say(`Confirming attempt ${best.iteration} on fresh queries.`);
  const writer = runtime.model(plan.rewriter);
  const drafted = await writeQueries(writer, { skill, siblings: plan.siblings, taken: plan.train });
  if (drafted.kind !== 'ok') throw new UnfinishedError(`No fresh queries could be drafted. ${drafted.reason}`);
  const known = new Set([...plan.train, ...plan.heldOut].map(({ query }) => foldQuery(query)));
  const queries = drafted.value.filter(({ query }) => !known.has(foldQuery(query)));
  if (minPerLabel(queries) < MIN_FRESH_QUERIES_PER_LABEL) {
    throw new UnfinishedError(
      `Too few of the drafted queries are new, so no rewrite could be confirmed. Try another ${code('improve.rewriter-model')}.`,
    );
  }
  const test = { runner, queries, runs: plan.config.triggers.runs };
  const [rewrite, original] = [plan.sideWith(best.skillText), plan.sideWith(skill.entry.text)];
  const { head, base, shift } = await compareSides(test, rewrite, original, 1);
  return { iteration: best.iteration, original: scoreOf(base), rewrite: scoreOf(head), shift, queries };
}

/** The first sibling that would lose its own queries to the rewrite. Throws `UnfinishedError`. */
async function findHarmedSibling(
  best: DescriptionVersion,
  plan: DescriptionSearchPlan,
  runner: TriggerRunner,
): Promise<{ harmed: SiblingResult | null; notes: string[] }> {
  const { skill, config } = plan;
  const { sets, notes } = await siblingSets(skill.tree, plan.siblings, config.triggers);
  const [head, base] = [plan.sideWith(best.skillText).catalog, plan.sideWith(skill.entry.text).catalog];
  for (const set of sets) {
    const result = await testSibling(set, { runner, head, base, runs: config.triggers.runs, comparisons: sets.length });
    if (losesQueries(result.shift)) return { harmed: result, notes };
  }
  return { harmed: null, notes };
}

function scoreOf(results: readonly QueryResult[]): DescriptionScore {
  const { precision, recall } = figuresOf(results);
  const total = results.filter(({ fired }) => fired !== null).length;
  return { right: results.filter(isRight).length, total, precision, recall };
}
