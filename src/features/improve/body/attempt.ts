// One rewrite on its way through the tests, cheapest first: its text, the training cases, the held-out cases.
import { code, listOf } from '../../../common/text.js';
import type { Benchmark, Measured } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import type { ReviewSettings } from '../../../review/settings.js';
import type { Skill } from '../../../skill/skill.js';
import type { Plan } from '../../benchmark/index.js';
import { compareFindings } from '../findings.js';
import { bodyOf, revise, withBody } from '../revision.js';
import { pastedAnswers } from './answers.js';
import { ruleOnHeldOut, ruleOnTraining, type Ruling } from './outcome.js';
import { type Bench, runTrial, type Trial, type TrialDesign } from './trial.js';

const MOST_NAMED = 3;
const QUOTATION = 60;

/** A version of the skill, with what the training cases showed of it. */
export interface Version {
  readonly skill: Skill;
  readonly findings: readonly Finding[];
  readonly trial: Trial;
}

/** What every rewrite of one skill is put through. */
export interface Course {
  readonly original: Skill;
  readonly policy: ReviewSettings;
  readonly training: TrialDesign;
  readonly heldOut: TrialDesign;
  readonly bench: Bench;
  planAgainstOriginal(rewrite: Skill): Promise<Plan | Benchmark>;
}

export interface Tested extends Ruling {
  /** Null for a rewrite that was thrown out. */
  readonly version: Version | null;
  readonly heldOut: Measured | null;
}

/** `known` holds the bodies that there is no sense in testing again. */
export async function testRewrite(body: string, known: ReadonlySet<string>, course: Course): Promise<Tested> {
  const { original, training, heldOut, bench } = course;
  const thrownOut = (reason: string): Tested => ({ outcome: 'thrown-out', reason, version: null, heldOut: null });
  if (known.has(body)) return thrownOut('It is the same as an earlier version.');
  const skill = await revise(original, withBody(original, body));
  if (!skill) return thrownOut('It cannot be read as a skill.');

  const { added, fixed, standing } = await compareFindings(original, skill, course.policy);
  if (added.length > 0) return thrownOut(`It adds ${namesOf(added)}. ${added[0]?.message ?? ''}`);
  const pasted = pastedAnswers({
    original: original.entry.text,
    rewrite: bodyOf(skill),
    training: training.cases.map((listed) => listed.case),
    heldOut: heldOut.cases.map((listed) => listed.case),
  }).map((answer) => code(answer, QUOTATION));
  if (pasted.length > 0) return thrownOut(`It pastes the suite's answers: ${listOf(pasted, MOST_NAMED)}.`);

  const plan = await course.planAgainstOriginal(skill);
  if ('verdict' in plan) return thrownOut(`It cannot be run. ${plan.reason}`);
  if (plan.cases.length < training.cases.length + heldOut.cases.length) {
    return thrownOut('It needs commands, and there is no sandbox.');
  }
  const version = { skill, findings: standing, trial: await runTrial(plan, training, bench) };
  const early = ruleOnTraining(version.trial.result);
  if (early) return { ...early, version, heldOut: null };
  const { result } = await runTrial(plan, heldOut, bench);
  return { ...ruleOnHeldOut(version.trial.result, result, fixed), version, heldOut: result };
}

function namesOf(findings: readonly Finding[]): string {
  return listOf([...new Set(findings.map(({ priority, rule }) => `the ${priority} ${code(rule)}`))], MOST_NAMED);
}
