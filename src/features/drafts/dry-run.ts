// Says what drafting would run and cost. The cases are not written yet, so it assumes their number and size.
import { estimateTokenCount } from 'tokenx';
import { sum } from '../../common/collections.js';
import { type HarnessSettings, judgeModelOf } from '../../harness/settings.js';
import type { SkillSnapshot } from '../../harness/snapshot.js';
import { checkpoints } from '../../harness/stats/error-budget.js';
import type { Design } from '../../harness/stats/runs.js';
import { estimatePhrase, typicalSentence } from '../../output/results/dry-run.js';
import type { DraftDryRun, DraftStep, DryRun, Estimate } from '../../report/dry-run.js';
import type { SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import {
  addEstimates,
  assumedRuns,
  BYTES_PER_TOKEN,
  type CostItem,
  type Counts,
  draftingCost,
  dryRun,
} from '../benchmark/index.js';
import type { BenchmarkConfig } from '../benchmark/settings.js';
import type { TriggersConfig } from '../triggers/settings.js';
import { batchesForEdits, designFor, EDIT_ROUNDS, MAX_BASE_CASES, MAX_EDIT_CASES } from './design.js';
import { runsForQueries, runsForTest, SCREENING_RUNS } from './design.js';
import { type DraftPlan, type NothingToDraft, planDrafts } from './plan.js';
import { planQueries, type QueryPlan, queryWork } from './queries/index.js';
import { MAX_DRAFT_REQUESTS, REPLY_TOKENS } from './write/drafter.js';
import { baseMaterial, editsMaterial, type Material, ROOM } from './write/material.js';
import { systemPrompt } from './write/prompts.js';
import type { Question } from './write/replies.js';

/** A drafted case's request with its input files, and how many of its checks need the judge. As in real drafts. */
const TASK = { tokens: { low: 20, typical: 130, high: 350 }, judged: { low: 0, typical: 2, high: 3 } };
/** How much of its room a drafter's reply takes. */
const REPLY_SHARE = { low: 0.02, typical: 0.25, high: 1 };
const QUERY_TOKENS = { draft: 600, reply: 50 };
const QUERY_REQUESTS = { low: 1, typical: 1.5, high: 2 };
const ONCE: Counts = { low: 1, typical: 1, high: 1 };

interface Work {
  readonly step: DraftStep;
  readonly item: CostItem;
}

type Plans = ReadonlyMap<SkillReport, DraftPlan | NothingToDraft>;
type QueryPlans = ReadonlyMap<SkillReport, QueryPlan>;

/** The benchmark's dry run, with what drafting adds to it. */
export async function dryRunWithDrafts(
  review: Review<BenchmarkConfig & TriggersConfig>,
  cacheFolder: string | null,
): Promise<DryRun> {
  const settings = review.config.benchmark;
  const ofSuites = await dryRun(review, cacheFolder);
  const all = workOnSkills(await planDrafts(review), await planQueries(review), settings);
  const skills = ofSuites.skills.map((skill) => {
    const own = all.get(skill.path);
    const draft: DraftDryRun | undefined = own && {
      steps: stepsOf(own.work),
      reason: own.reason,
      estimate: costOf(own.work, settings),
    };
    return { ...skill, draft };
  });
  const estimate = costOf(
    [...all.values()].flatMap(({ work }) => work),
    settings,
  );
  return { ...ofSuites, skills, estimate: addEstimates(ofSuites.estimate, estimate) };
}

/** For a real run to say before it spends. The figures are those of the dry run. */
export function estimateMessage(plans: Plans, queryPlans: QueryPlans, settings: HarnessSettings): string {
  const items = [...workOnSkills(plans, queryPlans, settings).values()].flatMap(({ work }) =>
    work.map(({ item }) => item),
  );
  const estimate = draftingCost(items, settings);
  return `Estimate for drafting: ${estimatePhrase(estimate)}, less what the cache holds. ${typicalSentence(estimate)}`;
}

/** By each skill's path. `reason` says why it has no cases of its own. */
function workOnSkills(
  plans: Plans,
  queryPlans: QueryPlans,
  settings: HarnessSettings,
): Map<string, { work: Work[]; reason: string | null }> {
  const counted = new Set<string>();
  const entries = [...plans].map(([skill, plan]) => {
    const queryPlan = queryPlans.get(skill);
    const isShared = plan.kind === 'due' && counted.has(plan.key);
    if (plan.kind === 'due') counted.add(plan.key);
    const ofCases = plan.kind === 'due' && !isShared ? workOnCases(plan, queryPlan !== undefined, settings) : [];
    const work = [...ofCases, ...(queryPlan ? workOnQueries(queryPlan, mostRuns(ofCases), settings) : [])];
    const reason = plan.kind === 'skipped' ? plan.reason : isShared ? 'It shares those of an identical skill.' : null;
    return [skill.path, { work, reason }] as const;
  });
  return new Map(entries);
}

function mostRuns(work: readonly Work[]): number {
  return sum(work.map(({ step, item }) => (step === 'drafting' ? 0 : item.runs.high)));
}

function costOf(work: readonly Work[], settings: HarnessSettings): Estimate | null {
  const items = work.map(({ item }) => item);
  return items.length === 0 ? null : draftingCost(items, settings);
}

function stepsOf(work: readonly Work[]): DraftDryRun['steps'] {
  const ordered: readonly DraftStep[] = ['drafting', 'screening', 'test', 'edits', 'queries'];
  return ordered.flatMap((name) => {
    const counts = work.flatMap(({ step, item }) => (step === name ? item.runs : []));
    const count = [sum(counts.map(({ low }) => low)), sum(counts.map(({ high }) => high))] as const;
    return counts.length === 0 ? [] : { name, count };
  });
}

function workOnCases(plan: DraftPlan, hasQueries: boolean, settings: HarnessSettings): Work[] {
  const { base, head, edits, versions } = plan;
  const [model, judge] = [settings.models[0] ?? '', judgeModelOf(settings) ?? ''];
  const [now, then] = [versions[0].snapshot, versions[1]?.snapshot ?? null];
  const inArms = (step: DraftStep, runs: Counts, skills: readonly (SkillSnapshot | null)[]): Work[] =>
    skills.map((skill) => ({ step, item: assumedRuns(runs, TASK, skill, { model, judge, settings }) }));
  const work: Work[] = [];
  if (base && plan.testsBase) {
    const screening = SCREENING_RUNS * MAX_BASE_CASES;
    work.push(
      drafting('base', baseMaterial(base, ROOM.usual), judge),
      ...inArms('screening', { low: SCREENING_RUNS, typical: screening, high: screening }, [then]),
      ...inArms('test', pairsOfTest(plan, hasQueries, settings), [now, then]),
    );
  }
  if (edits) {
    const material = base ? editsMaterial(head, edits.diff, ROOM.usual) : baseMaterial(head, ROOM.usual);
    // Each case may be run twice over. A change may also turn out to edit no instruction.
    const batches = Math.min(2 * MAX_EDIT_CASES, batchesForEdits(mostRuns(work), hasQueries));
    const typical = Math.min(MAX_EDIT_CASES, batches) * EDIT_ROUNDS;
    const pairs = { low: base ? 0 : EDIT_ROUNDS, typical, high: batches * EDIT_ROUNDS };
    work.push(drafting(base ? 'edits' : 'new', material, judge), ...inArms('edits', pairs, [now, then]));
  }
  return work;
}

function pairsOfTest({ edits }: DraftPlan, hasQueries: boolean, { rounds }: HarnessSettings): Counts {
  const designOf = (count: number): Design =>
    designFor(
      Array.from({ length: count }, (_, index) => ({ id: String(index), name: '', change: null })),
      {
        runs: runsForTest(SCREENING_RUNS * count, { hasEdits: edits !== null, hasQueries }),
        rounds,
        comparisons: 1,
      },
    );
  const full = designOf(MAX_BASE_CASES);
  const all = Array.from({ length: MAX_BASE_CASES }, (_, index) => designOf(index + 1));
  return {
    low: Math.min(...all.map((design) => design.cases.length * (checkpoints(design)[0] ?? 1))),
    typical: full.cases.length * full.rounds,
    high: full.drafted?.maxPairs ?? 0,
  };
}

function drafting(question: Question, { shown }: Material, model: string): Work {
  const prompt = systemPrompt(question, { commands: true, network: false }) + JSON.stringify(shown);
  const inputTokens = estimateTokenCount(prompt);
  return requests('drafting', { ...ONCE, high: MAX_DRAFT_REQUESTS }, (scenario) => [
    { model, inputTokens, outputTokens: REPLY_TOKENS[question] * REPLY_SHARE[scenario] },
  ]);
}

function workOnQueries(plan: QueryPlan, used: number, settings: HarnessSettings): Work[] {
  const { draftCharacters, minRuns, runCharacters } = queryWork(plan);
  const maxRuns = runsForQueries(used);
  const [model, drafter] = [settings.models[0] ?? '', judgeModelOf(settings) ?? ''];
  return [
    requests('drafting', ONCE, () => [
      { model: drafter, inputTokens: draftCharacters / BYTES_PER_TOKEN, outputTokens: QUERY_TOKENS.draft },
    ]),
    requests('queries', { low: minRuns, typical: (minRuns + maxRuns) / 2, high: maxRuns }, (scenario) => {
      const count = QUERY_REQUESTS[scenario];
      return [
        { model, inputTokens: (count * runCharacters) / BYTES_PER_TOKEN, outputTokens: count * QUERY_TOKENS.reply },
      ];
    }),
  ];
}

function requests(step: DraftStep, runs: Counts, charges: CostItem['charges']): Work {
  return { step, item: { runs, charges, isMeasured: false, isAgentRun: step === 'queries' } };
}
