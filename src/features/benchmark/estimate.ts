// What a benchmark will cost, from earlier runs where there are some, and otherwise from the sizes of its texts.
import { estimateTokenCount } from 'tokenx';
import { memoize, sum } from '../../common/collections.js';
import { earlierUsage, type RunUsage } from '../../harness/cache/usage.js';
import type { HarnessSettings } from '../../harness/settings.js';
import type { SkillSnapshot } from '../../harness/snapshot.js';
import { checkpoints, recheckRuns, roundLimit } from '../../harness/stats/error-budget.js';
import { casesInRound, type Design } from '../../harness/stats/runs.js';
import { type Case, isJudged } from '../../harness/suite/suite.js';
import { moneyFor } from '../../model/budget.js';
import type { Cache } from '../../model/cache.js';
import type { Usage } from '../../model/model.js';
import type { Estimate, Range } from '../../report/dry-run.js';
import { SKILL_FILE } from '../../skill/layout.js';
import type { Plan } from './plan.js';

/** How a run goes. Every step is a request that repeats the conversation so far. */
interface RunShape {
  readonly stepsPerMessage: number;
  /** The tokens that the model writes in a step, and that a tool gives back. */
  readonly written: number;
  readonly returned: number;
  /** The most tokens that it reads of the inputs, and again of the skill's other files. */
  readonly read: number;
  /** Against the mean of earlier runs. */
  readonly factor: number;
}

const SHAPES = {
  low: { stepsPerMessage: 1, written: 200, returned: 0, read: 0, factor: 0.8 },
  typical: { stepsPerMessage: 6, written: 300, returned: 300, read: 3000, factor: 1 },
  high: { stepsPerMessage: 10, written: 300, returned: 300, read: 8000, factor: 1.25 },
} satisfies Record<string, RunShape>;
type Scenario = keyof typeof SHAPES;

/** A drafted case is one small job. Typically the agent reads a file, writes one, and replies. */
const DRAFTED_SHAPES: Shapes = {
  low: SHAPES.low,
  typical: { ...SHAPES.typical, stepsPerMessage: 3, read: 2000 },
  high: { ...SHAPES.high, stepsPerMessage: 5, read: 5000 },
};
type Shapes = Readonly<Record<Scenario, RunShape>>;
export type Counts = Readonly<Record<Scenario, number>>;

/** The system prompt, with the tools' definitions. */
const PROMPT_TOKENS = { builtIn: 700, agentCli: 15_000, judge: 500 };
const VERDICT_TOKENS = 100;
export const BYTES_PER_TOKEN = 4;

export interface Comparison {
  readonly plan: Plan;
  readonly model: string;
  readonly design: Design;
}

export interface EstimateBasis {
  readonly settings: HarnessSettings;
  readonly judge: string;
  readonly usage: Cache<RunUsage>;
}

interface Charge extends Usage {
  readonly model: string;
}

/** The runs of one case in one arm, or other requests of one kind. */
export interface CostItem {
  readonly runs: Counts;
  /** Only these count as runs in the total. */
  readonly isAgentRun: boolean;
  /** Of one run. */
  charges(scenario: Scenario): Charge[];
  readonly isMeasured: boolean;
}

/** It does not subtract what the cache holds. */
export async function estimateCost(comparisons: readonly Comparison[], basis: EstimateBasis): Promise<Estimate> {
  const items: CostItem[] = [];
  for (const comparison of comparisons) items.push(...(await itemsOf(comparison, basis)));
  return totalCost(items, basis.settings, SHAPES);
}

export function draftingCost(items: readonly CostItem[], settings: HarnessSettings): Estimate {
  return totalCost(items, settings, DRAFTED_SHAPES);
}

function totalCost(items: readonly CostItem[], settings: HarnessSettings, shapes: Shapes): Estimate {
  const total = (scenario: Scenario, costOf: (charge: Charge) => number): number =>
    sum(items.map((item) => item.runs[scenario] * sum(item.charges(scenario).map(costOf))));
  const runs = (scenario: Scenario): number => sum(items.map((item) => (item.isAgentRun ? item.runs[scenario] : 0)));
  const tokens = (scenario: Scenario): number =>
    Math.round(total(scenario, (one) => one.inputTokens + one.outputTokens));
  const priceOf = (charge: Charge): number | null => moneyFor(settings, charge.model, charge);
  const isPriced =
    items.length > 0 && items.every((item) => item.charges('high').every((one) => priceOf(one) !== null));
  const money = (scenario: Scenario): number => total(scenario, (charge) => priceOf(charge) ?? 0);
  const steps = (scenario: Scenario): number => stepsOf(shapes[scenario], settings);
  const range = (figure: (scenario: Scenario) => number): Range => [figure('low'), figure('high')];
  const measured = items.filter(({ isMeasured }) => isMeasured).length;
  return {
    runs: range(runs),
    tokens: range(tokens),
    money: isPriced ? range(money) : null,
    steps: range(steps),
    typical: {
      runs: runs('typical'),
      tokens: tokens('typical'),
      money: isPriced ? money('typical') : null,
      steps: steps('typical'),
    },
    basis: measured === 0 ? 'assumed' : measured === items.length ? 'earlier-runs' : 'mixed',
  };
}

export function addEstimates(a: Estimate | null, b: Estimate | null): Estimate | null {
  if (!a || !b) return a ?? b;
  const add = (one: Range, other: Range): Range => [one[0] + other[0], one[1] + other[1]];
  return {
    runs: add(a.runs, b.runs),
    tokens: add(a.tokens, b.tokens),
    money: a.money && b.money && add(a.money, b.money),
    steps: a.steps,
    typical: {
      runs: a.typical.runs + b.typical.runs,
      tokens: a.typical.tokens + b.typical.tokens,
      money: a.typical.money === null || b.typical.money === null ? null : a.typical.money + b.typical.money,
      steps: a.typical.steps,
    },
    basis: a.basis === b.basis ? a.basis : 'mixed',
  };
}

/** Runs of a drafted case that is not written yet. `judged` is how many of its checks need the judge. */
export function assumedRuns(
  runs: Counts,
  { tokens, judged }: { readonly tokens: Counts; readonly judged: Counts },
  skill: SkillSnapshot | null,
  { model, judge, settings }: Omit<EstimateBasis, 'usage'> & { readonly model: string },
): CostItem {
  const charges = (scenario: Scenario): Charge[] => {
    const size = { asked: tokens[scenario], messages: 1, answers: 0, judged: judged[scenario] };
    const usage = assumedUsage(size, skill, DRAFTED_SHAPES[scenario], settings);
    return [{ model, ...usage.agent }, ...(usage.judge ? [{ model: judge, ...usage.judge }] : [])];
  };
  return { runs, charges, isMeasured: false, isAgentRun: true };
}

async function itemsOf({ plan, model, design }: Comparison, basis: EstimateBasis): Promise<CostItem[]> {
  const runsUpTo = (last: number, id: string): number =>
    Array.from({ length: last }, (_, index) => casesInRound(index + 1, design)).filter((cases) =>
      cases.some((one) => one.id === id),
    ).length;
  const items: CostItem[] = [];
  for (const [index, { id, case: testCase }] of plan.cases.entries()) {
    const earlier = await earlierUsage(basis.usage, { model, settings: basis.settings, testCase });
    // One case may be run again, and it is not known which.
    const recheck = index === 0 ? recheckRuns(design) : 0;
    const runs = {
      low: runsUpTo(checkpoints(design)[0] ?? 1, id),
      typical: runsUpTo(design.rounds, id),
      high: runsUpTo(roundLimit(design), id) + recheck,
    };
    for (const { skill } of plan.arms) {
      const charges = memoize((scenario: Scenario): Charge[] => {
        const shape = SHAPES[scenario];
        const assumed = assumedUsage(sizeOf(testCase, shape, basis.settings), skill, shape, basis.settings);
        const agent = earlier ? scaledUsage(earlier, skill, shape) : assumed.agent;
        const judge = assumed.judge && (earlier?.judge ? times(earlier.judge, shape.factor) : assumed.judge);
        return [{ model, ...agent }, ...(judge ? [{ model: basis.judge, ...judge }] : [])];
      });
      items.push({ runs, charges, isMeasured: earlier !== null, isAgentRun: true });
    }
  }
  return items;
}

/** Earlier runs may have had a skill of another size, which is sent at every step. */
function scaledUsage({ agent, steps, skillTokens }: RunUsage, skill: SkillSnapshot | null, shape: RunShape): Usage {
  const growth = steps * ((skill?.bodyTokens ?? 0) - skillTokens);
  return times({ ...agent, inputTokens: Math.max(0, agent.inputTokens + growth) }, shape.factor);
}

function times({ inputTokens, outputTokens }: Usage, factor: number): Usage {
  return { inputTokens: inputTokens * factor, outputTokens: outputTokens * factor };
}

interface TaskSize {
  /** The tokens of its messages, and of what the agent reads of its inputs. */
  readonly asked: number;
  readonly messages: number;
  /** Those of a simulated user, which are mostly met in one step each. */
  readonly answers: number;
  /** The checks that the judge grades. */
  readonly judged: number;
}

function sizeOf({ prompt, turns, user, inputs, checks }: Case, shape: RunShape, settings: HarnessSettings): TaskSize {
  return {
    asked: estimateTokenCount([prompt, ...turns].join('\n')) + tokensRead(inputs, shape),
    messages: 1 + turns.length,
    answers: user ? Math.min(shape.stepsPerMessage, user.mostTurns ?? settings.agent['user-turns']) : 0,
    judged: checks.filter(({ test }) => isJudged(test)).length,
  };
}

function tokensRead(files: readonly { content: string | Buffer }[], { read }: RunShape): number {
  return Math.min(read, sum(files.map(({ content }) => content.length)) / BYTES_PER_TOKEN);
}

function assumedUsage(
  { asked, messages, answers, judged }: TaskSize,
  skill: SkillSnapshot | null,
  shape: RunShape,
  settings: HarnessSettings,
): { agent: Usage; judge: Usage | null } {
  const references = [...(skill?.files ?? []), ...(skill?.linked ?? [])].filter(({ path }) => path !== SKILL_FILE);
  const given =
    PROMPT_TOKENS[settings.agentCli ? 'agentCli' : 'builtIn'] +
    (skill?.bodyTokens ?? 0) +
    tokensRead(references, shape);
  const steps = stepsOf(shape, settings) * messages + answers;
  const conversation = steps * (shape.written + shape.returned);
  const soFarOnAverage = ((steps - 1) / 2) * (shape.written + shape.returned);
  const judge = { inputTokens: PROMPT_TOKENS.judge + asked + conversation, outputTokens: judged * VERDICT_TOKENS };
  return {
    agent: { inputTokens: steps * (given + asked + soFarOnAverage), outputTokens: steps * shape.written },
    judge: judged > 0 ? judge : null,
  };
}

function stepsOf({ stepsPerMessage }: RunShape, { agent }: HarnessSettings): number {
  return Math.min(stepsPerMessage, agent.steps);
}
