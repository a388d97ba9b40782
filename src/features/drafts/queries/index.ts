// Which requests a new description gains, loses, or takes from a sibling.
import { memoizeWeakly } from '../../../common/collections.js';
import { digestOf } from '../../../common/digest.js';
import { UnfinishedError } from '../../../common/errors.js';
import { code, escapeRegExp, plural } from '../../../common/text.js';
import { MIN_COVERAGE } from '../../../harness/stats/decide.js';
import type { ModelRuntime } from '../../../model/runtime.js';
import type { DraftedQueries } from '../../../report/draft.js';
import { type SkillReport, toTreePath } from '../../../report/report.js';
import { loadVersions, type Review } from '../../../review/review.js';
import { metadataOf } from '../../../skill/header/frontmatter.js';
import type { Skill } from '../../../skill/skill.js';
import {
  type Catalog,
  type Listing,
  openTriggerRunner,
  planReview,
  promptLength,
  sharedLimit,
  siblingsOf,
  type TriggerRunner,
} from '../../triggers/index.js';
import type { TriggersConfig } from '../../triggers/settings.js';
import { type DescriptionChange, draftQueries, queryPrompt } from './drafter.js';
import { findMoves, type Loads, type Moves, QUERIES, type QueryTrial } from './moves.js';

const NO_SKILL_LOADED =
  'No drafted request loaded any skill, so they show nothing about the description. ' +
  'Check that the model can call tools on this endpoint.';

export interface QueryPlan extends DescriptionChange {
  readonly skill: SkillReport;
  readonly head: Catalog;
  /** The skills as the base has them, under the paths that they have at the head. */
  readonly base: Catalog;
}

/** For each skill whose name or description the change adds or rewords. It asks no model. */
export async function planQueries(review: Review<TriggersConfig>): Promise<Map<SkillReport, QueryPlan>> {
  const plans = new Map<SkillReport, QueryPlan>();
  if (!review.base) return plans;
  const { own } = await planReview(review, { ...review.config.triggers, 'sibling-sets': 0 });
  for (const { skill, head, base, before } of own) {
    const after = head.find(({ path }) => path === toTreePath(skill.path));
    if (!after || !base) continue;
    if (before) {
      const versions = await loadVersions(skill, review);
      if (wordingOf(before, versions.base) === wordingOf(after, versions.head)) continue;
    }
    // A sibling that the change removes is here too, since its requests must go somewhere.
    const removed = base.filter((old) => !head.some(({ path }) => path === old.path));
    plans.set(skill, { skill, before, after, siblings: siblingsOf(after, [...head, ...removed]), head, base });
  }
  return plans;
}

/** Without whitespace, and without the skill's own version number. Any other number may matter, as in "Python 3.12". */
function wordingOf({ name, description }: Listing, skill: Skill | null): string {
  const stated = skill && (skill.frontmatter.fields.get('version')?.text ?? metadataOf(skill.frontmatter)?.version);
  const version = typeof stated === 'string' ? /\d+(?:\.\d+)+\S*/.exec(stated)?.[0] : undefined;
  const rest = version
    ? description.replace(new RegExp(`(?<![\\d.])${escapeRegExp(version)}(?!\\.?\\d)`, 'g'), '\0')
    : description;
  return `${name}\n${rest.replace(/\s+/g, '')}`;
}

interface QueryWork {
  readonly drafts: number;
  readonly draftCharacters: number;
  /** A run is one or two requests, each with a prompt of about `runCharacters`. */
  readonly minRuns: number;
  readonly runCharacters: number;
}

/** What `testQueries` asks of the models, with an empty cache. */
export function queryWork(plan: QueryPlan): QueryWork {
  const { system, content } = queryPrompt(plan);
  return {
    drafts: 1,
    draftCharacters: system.length + content.length,
    minRuns: QUERIES * (plan.base.length > 0 ? 2 : 1),
    runCharacters: promptLength(plan.head),
  };
}

interface QuerySetup {
  readonly model: string;
  readonly drafter: string;
  readonly maxRuns: number;
}

const testedOn = memoizeWeakly<ModelRuntime, Map<string, Promise<DraftedQueries>>>(() => new Map());

/** Copies of a skill among the same siblings, as in each host's folder, share one result. */
export function testQueries(plan: QueryPlan, runtime: ModelRuntime, setup: QuerySetup): Promise<DraftedQueries> {
  const shown = [plan.head, plan.base, [plan.after], plan.before ? [plan.before] : []].map((listings) =>
    listings.map(({ name, description }) => [name, description]),
  );
  const key = digestOf([setup, shown]);
  const result = testedOn(runtime).get(key) ?? draftAndRun(plan, runtime, setup);
  testedOn(runtime).set(key, result);
  return result;
}

async function draftAndRun(
  plan: QueryPlan,
  runtime: ModelRuntime,
  { model, drafter, maxRuns }: QuerySetup,
): Promise<DraftedQueries> {
  runtime.progress.say(
    `Testing the description of ${code(plan.skill.name)} with drafted requests: at most ${maxRuns} short runs.`,
  );
  const drafted = await draftQueries(plan, runtime, drafter);
  if (drafted.kind !== 'ok') return { status: 'incomplete', reason: `No requests were drafted. ${drafted.reason}` };
  try {
    const trial = trialOf(plan, await openTriggerRunner(runtime, model));
    return resultOf(await findMoves(drafted.value, trial, maxRuns), plan);
  } catch (error) {
    if (!(error instanceof UnfinishedError)) throw error;
    return { status: 'incomplete', reason: error.message };
  }
}

/** Its runs throw `UnfinishedError` at a cap, an outage or Ctrl-C. */
function trialOf({ before, after, head, base }: QueryPlan, runner: TriggerRunner): QueryTrial {
  const hasSiblings = base.some(({ path }) => path !== after.path);
  const loadsOf = (names: readonly string[], catalog: Catalog): Loads => {
    const paths = catalog.filter(({ name }) => names.includes(name)).map(({ path }) => path);
    // A sibling may have another name on each side.
    const nameOf = (path: string): string => [...head, ...base].find((one) => one.path === path)?.name ?? path;
    return { skill: paths.includes(after.path), siblings: paths.filter((path) => path !== after.path).map(nameOf) };
  };
  return {
    base: { hasSkill: before !== null, hasSiblings },
    async run(query, round, withBase) {
      // A run that ends when the skill is loaded would miss a sibling that is loaded next, and call its request taken.
      const watch = (listing: Listing | null): string | null =>
        round > 1 && withBase && hasSiblings ? null : (listing?.name ?? null);
      const onBase = withBase ? [{ catalog: base, query, watched: watch(before) }] : [];
      const answers = await runner.run([{ catalog: head, query, watched: watch(after) }, ...onBase], round);
      const loaded: (readonly string[])[] = [];
      for (const answer of answers) {
        if (answer.kind === 'answered') {
          loaded.push(answer.loaded);
          continue;
        }
        const halt = runner.halted() ?? (answer.kind === 'stopped' ? answer.reason : null);
        if (halt !== null) throw new UnfinishedError(halt);
        return { kind: 'error', reason: answer.reason };
      }
      const limit = sharedLimit(answers);
      if (limit !== null) return { kind: 'error', reason: limit };
      const [now = [], then] = loaded;
      return { kind: 'answered', after: loadsOf(now, head), before: then ? loadsOf(then, base) : null };
    },
  };
}

function resultOf({ queries, runs, errors, loadedAnySkill }: Moves, { before }: QueryPlan): DraftedQueries {
  const all = plural(queries.length, 'drafted request');
  const lost = `Errors left ${errors.length} of ${all} without a result. The last one: ${errors.at(-1) ?? ''}`;
  if (queries.length - errors.length < MIN_COVERAGE * queries.length) return { status: 'incomplete', reason: lost };
  const gaps = [...(errors.length > 0 ? [lost] : []), ...(loadedAnySkill ? [] : [NO_SKILL_LOADED])];
  return { status: 'measured', isNew: before === null, queries, runs, ...(gaps.length > 0 && { gaps }) };
}
