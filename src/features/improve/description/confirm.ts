// The held-out queries picked the best try, so they flatter it. Only queries that played no part can confirm it.
import { Unfinished } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type { Confirmation } from '../../../report/description.js';
import { losesQueries, type SiblingResult } from '../../../report/triggers.js';
import {
  compare,
  fewestOfALabel,
  foldQuery,
  siblingSets,
  testSibling,
  type TriggerRunner,
  writeQueries,
} from '../../triggers/index.js';
import type { DescriptionRequest } from './request.js';
import type { Try } from './search.js';
import { scoreOf, type Study } from './study.js';

const FEWEST_FRESH = 4;

/** Their writer sees the original and the training queries, and neither the rewrite nor a held-out query. Throws `Unfinished`. */
export async function confirmOnFreshQueries(
  best: Try,
  study: Study,
  rig: TriggerRunner,
  request: DescriptionRequest,
): Promise<Confirmation> {
  const { skill, runtime } = request;
  runtime.progress.say(`Confirming attempt ${best.iteration} on fresh queries.`);
  const writer = runtime.model(request.rewriter ?? request.model);
  const drafted = await writeQueries(writer, {
    skill,
    siblings: study.siblings,
    taken: study.train,
    signal: runtime.interruption,
  });
  if (drafted.kind !== 'ok') throw new Unfinished(`No fresh queries could be drafted. ${drafted.reason}`);
  const known = new Set([...study.train, ...study.heldOut].map(({ query }) => foldQuery(query)));
  const queries = drafted.value.filter(({ query }) => !known.has(foldQuery(query)));
  if (fewestOfALabel(queries) < FEWEST_FRESH) {
    throw new Unfinished(
      `Too few of the drafted queries are new, so no rewrite could be confirmed. Try another ${code('improve.rewriter-model')}.`,
    );
  }
  const trial = { rig, queries, runs: request.config.triggers.runs };
  const { head, base, shift } = await compare(
    trial,
    study.sideWith(best.skillText),
    study.sideWith(skill.entry.text),
    1,
  );
  return { iteration: best.iteration, original: scoreOf(base), rewrite: scoreOf(head), shift, queries };
}

/** The first sibling that would lose its own queries to the rewrite. Throws `Unfinished`. */
export async function findLoser(
  best: Try,
  study: Study,
  rig: TriggerRunner,
  { skill, config }: DescriptionRequest,
): Promise<{ loser: SiblingResult | null; notes: string[] }> {
  const { sets, notes } = await siblingSets(skill.tree, study.siblings, config.triggers);
  const [head, base] = [study.sideWith(best.skillText).catalog, study.sideWith(skill.entry.text).catalog];
  for (const set of sets) {
    const result = await testSibling(set, { rig, head, base, runs: config.triggers.runs, comparisons: sets.length });
    if (losesQueries(result.shift)) return { loser: result, notes };
  }
  return { loser: null, notes };
}
