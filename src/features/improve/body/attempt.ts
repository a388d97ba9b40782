// Tests one rewrite, cheapest test first: its text, then the training cases, then the held-out cases.
import { code, listOf } from '../../../common/text.js';
import type { MeasuredModelResult } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import type { Skill } from '../../../skill/skill.js';
import { isPlan } from '../../benchmark/index.js';
import { compareFindings } from '../findings.js';
import { bodyOf, revise, withBody } from '../revision.js';
import { pastedAnswers } from './answers.js';
import { decideOnHeldOut, decideOnTraining, type RewriteDecision } from './outcome.js';
import type { BodySearchPlan } from './plan.js';
import { runSubset, type SubsetResult } from './subset.js';

const MAX_LISTED = 3;
const MAX_QUOTE_LENGTH = 60;

/** A version of the skill, with its results on the training cases. */
export interface BodyVersion {
  readonly skill: Skill;
  readonly findings: readonly Finding[];
  readonly training: SubsetResult;
}

export interface TestedRewrite extends RewriteDecision {
  /** Null for a rewrite that was rejected before any run. */
  readonly version: BodyVersion | null;
  readonly heldOut: MeasuredModelResult | null;
}

/** `seen` holds the bodies that were already tested. */
export async function testRewrite(
  body: string,
  seen: ReadonlySet<string>,
  plan: BodySearchPlan,
): Promise<TestedRewrite> {
  const { skill: original, training, heldOut } = plan;
  const rejected = (reason: string): TestedRewrite => ({ outcome: 'thrown-out', reason, version: null, heldOut: null });
  if (seen.has(body)) return rejected('It is the same as an earlier version.');
  const skill = await revise(original, withBody(original, body));
  if (!skill) return rejected('It cannot be read as a skill.');

  const { added, fixed, open } = await compareFindings(original, skill, plan.config);
  if (added.length > 0) return rejected(`It adds ${describeFindings(added)}. ${added[0]?.message ?? ''}`);
  const pasted = pastedAnswers({
    original: original.entry.text,
    rewrite: bodyOf(skill),
    training: training.cases.map((listed) => listed.case),
    heldOut: heldOut.cases.map((listed) => listed.case),
  }).map((answer) => code(answer, MAX_QUOTE_LENGTH));
  if (pasted.length > 0) return rejected(`It pastes the suite's answers: ${listOf(pasted, MAX_LISTED)}.`);

  const benchmark = await plan.planAgainstOriginal(skill);
  if (!isPlan(benchmark)) return rejected(`It cannot be run. ${benchmark.reason}`);
  if (benchmark.cases.length < training.cases.length + heldOut.cases.length) {
    return rejected('It needs commands, and there is no sandbox.');
  }
  const version = { skill, findings: open, training: await runSubset(benchmark, training, plan) };
  const early = decideOnTraining(version.training.result);
  if (early) return { ...early, version, heldOut: null };
  const { result } = await runSubset(benchmark, heldOut, plan);
  return { ...decideOnHeldOut(version.training.result, result, fixed), version, heldOut: result };
}

function describeFindings(findings: readonly Finding[]): string {
  return listOf([...new Set(findings.map(({ priority, rule }) => `the ${priority} ${code(rule)}`))], MAX_LISTED);
}
