import { sum } from '../../common/collections.js';
import { UnfinishedError } from '../../common/errors.js';
import { code, plural } from '../../common/text.js';
import {
  loadedNoSkill,
  type MeasuredTriggers,
  type SiblingResult,
  type TriggerFigures,
  type TriggerResult,
} from '../../report/triggers.js';
import type { Listing } from './listing.js';
import type { SkipReason, TriggerPlan } from './plan.js';
import type { QuerySet } from './query-set.js';
import type { TriggerRunner } from './runner.js';
import { testSibling } from './siblings.js';
import { compareSides, figuresOf, measureSide, type SideComparison } from './compare.js';

interface TestSetup {
  readonly runner: TriggerRunner;
  readonly model: string;
  readonly runs: number;
  readonly comparisons: number;
}

/** How many verdicts the plans can give. Each test counts twice, since a false gain is as misleading as a false loss. */
export function comparisonsIn(plans: readonly TriggerPlan[]): number {
  return 2 * sum(plans.map(({ own, before, siblings }) => ('set' in own && before ? 2 : 0) + siblings.length));
}

/** The runs of a plan's first rounds. An unclear result takes more. */
export function runsIn({ own, before, siblings }: TriggerPlan, runs: number): number {
  const ownRuns = 'set' in own ? own.set.queries.length * (before ? 2 : 1) : 0;
  return runs * (ownRuns + 2 * sum(siblings.map(({ queries }) => queries.length)));
}

export async function testSkill(plan: TriggerPlan, setup: TestSetup): Promise<TriggerResult> {
  const { own, file, head } = plan;
  const common = { model: setup.model, file, listed: Math.max(0, head.length - 1) };
  try {
    const figures = 'set' in own ? await testOwn(own.listing, own.set, plan, setup) : own;
    const { siblings, lost } = await testSiblings(plan, setup);
    const gaps = [...ownGaps(figures), ...lost];
    const rest = { ...common, siblings, ...(gaps.length > 0 && { gaps }) };
    const notes = [...plan.notes, ...lost];
    if ('reason' in figures) return { status: 'skipped', reason: figures.reason, ...rest, notes };
    return { status: 'measured', ...figures, ...rest, notes: [...notesOn(figures, setup.runs), ...notes] };
  } catch (error) {
    if (!(error instanceof UnfinishedError)) throw error;
    return { status: 'incomplete', reason: error.message, ...common, siblings: [], notes: [] };
  }
}

function ownGaps(figures: TriggerFigures | SkipReason): string[] {
  if ('reason' in figures) return figures.isMalformed ? ['Its query set is malformed.'] : [];
  const unanswered = figures.queries.filter(({ fired }) => fired === null).length;
  return unanswered === 0 ? [] : [`Errors ended every run of ${plural(unanswered, 'query', 'queries')}.`];
}

async function testOwn(
  listing: Listing,
  { queries }: QuerySet,
  plan: TriggerPlan,
  { runner, runs, comparisons }: TestSetup,
): Promise<TriggerFigures & Pick<MeasuredTriggers, 'base'>> {
  const head = { catalog: plan.head, watched: listing.name };
  if (!plan.base || !plan.before)
    return { ...figuresOf(await measureSide({ runner, queries, runs }, head)), base: null };

  // The labels are tested apart: a greedier description gains on one what it loses on the other.
  const base = { catalog: plan.base, watched: plan.before.name };
  const compareOn = (label: boolean): Promise<SideComparison> => {
    const labelled = queries.filter((one) => one.shouldTrigger === label);
    return compareSides({ runner, runs, queries: labelled }, head, base, comparisons);
  };
  const [positives, nearMisses] = [await compareOn(true), await compareOn(false)];
  return {
    ...figuresOf([...positives.head, ...nearMisses.head]),
    base: {
      ...figuresOf([...positives.base, ...nearMisses.base]),
      recallShift: positives.shift,
      nearMissShift: nearMisses.shift,
    },
  };
}

async function testSiblings(
  plan: TriggerPlan,
  setup: TestSetup,
): Promise<{ siblings: SiblingResult[]; lost: string[] }> {
  const [siblings, lost]: [SiblingResult[], string[]] = [[], []];
  for (const set of plan.siblings) {
    try {
      siblings.push(await testSibling(set, { ...setup, head: plan.head, base: plan.base ?? [] }));
    } catch (error) {
      if (!(error instanceof UnfinishedError) || setup.runner.halted() !== null) throw error;
      lost.push(`The queries of ${code(set.sibling.name)} gave no result. ${error.message}`);
    }
  }
  return { siblings, lost };
}

function notesOn({ queries, base }: Pick<MeasuredTriggers, 'queries' | 'base'>, runs: number): string[] {
  const notes: string[] = [];
  const lost = sum(queries.map((result) => Math.max(0, runs - result.runs)));
  const unanswered = queries.filter(({ fired }) => fired === null).length;
  if (lost > 0) {
    const whole = unanswered === 0 ? '' : `, and with them ${plural(unanswered, 'query', 'queries')}`;
    notes.push(`The figures leave out ${plural(lost, 'run')} that met errors${whole}.`);
  }
  if (loadedNoSkill([...queries, ...(base?.queries ?? [])])) {
    notes.push(
      'No query loaded any skill. Before you blame the description, check that the model can call ' +
        'tools on this endpoint, and that the queries are too hard to answer without a skill.',
    );
  }
  return notes;
}
