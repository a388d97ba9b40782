// The search loop: diagnose, pick a strategy, rewrite, test, and continue from the best version so far.
import { estimateTokenCount } from 'tokenx';
import { digestOf } from '../../../common/digest.js';
import { UnfinishedError } from '../../../common/errors.js';
import { code, listOf, plural } from '../../../common/text.js';
import { whyAllFailed } from '../../../harness/stats/all-failed.js';
import { ROUNDING } from '../../../harness/stats/moments.js';
import type { MeasuredModelResult } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import { type BodyAttempt, type Diagnosis, isSuccess } from '../../../report/improvement.js';
import type { Skill } from '../../../skill/skill.js';
import { isPlan } from '../../benchmark/index.js';
import { compareFindings } from '../findings.js';
import { bodyOf, revise, withBody } from '../revision.js';
import type { Strategy } from '../settings.js';
import { allStrategies, failedBefore, nextStrategy, type OutcomeKey, rankStrategies } from '../strategies.js';
import { pastedAnswers } from './answers.js';
import { diagnose, type DiagnosisInput } from './diagnose.js';
import { beatsBest, decideOnHeldOut, decideOnTraining, type RewriteDecision, tokenRatio } from './outcome.js';
import type { BodySearchPlan } from './plan.js';
import { askForRewrite } from './rewrite.js';
import { runSubset, type SubsetResult } from './subset.js';

const MAX_LISTED = 3;
const MAX_QUOTE_LENGTH = 60;

/** A version of the skill, with its results on the training cases. */
interface BodyVersion {
  readonly skill: Skill;
  readonly findings: readonly Finding[];
  readonly training: SubsetResult;
}

interface TestedRewrite extends RewriteDecision {
  /** Null for a rewrite that was rejected before any run. */
  readonly version: BodyVersion | null;
  readonly heldOut: MeasuredModelResult | null;
}

export interface BestRewrite {
  readonly iteration: number;
  readonly version: BodyVersion;
  readonly heldOut: MeasuredModelResult;
}

/** Its fields hold what is known so far, also after `run` has thrown. */
export class BodySearch {
  /** The original's diagnosis. */
  diagnosis: readonly Diagnosis[] = [];
  readonly attempts: BodyAttempt[] = [];
  /** Strategies that match the diagnosis, but were skipped because they failed on the same text before. */
  readonly skippedStrategies = new Set<string>();
  best: BestRewrite | null = null;
  /** Set until any check passes. Until then, a broken suite looks the same as a skill that fails every check. */
  allFailedReason: string | null = null;
  private readonly seenBodies: Set<string>;

  constructor(private readonly plan: BodySearchPlan) {
    this.seenBodies = new Set([bodyOf(plan.skill)]);
  }

  /** Returns why it stopped. Throws `UnfinishedError`. */
  async run(): Promise<string> {
    const { skill, findings, againstNoSkill, training: subset, runner } = this.plan;
    runner.runtime.progress.say(`Running ${plural(subset.cases.length, 'training case')}, with the skill and without.`);
    const training = await runSubset(againstNoSkill, subset, this.plan);
    const original: BodyVersion = { skill, findings, training };
    this.diagnosis = diagnose(this.diagnosisInput(original));
    const failed = training.failures.flatMap((failure) => failure.failed);
    if (!anyCheckPassed(training.result)) {
      this.allFailedReason = whyAllFailed(
        failed.map(({ check, evidence }) => ({ text: check.text, passed: false, evidence })),
      );
    }
    const stopReason = await this.improveOn(original);
    if (this.allFailedReason !== null) throw new UnfinishedError(this.allFailedReason);
    return stopReason;
  }

  private async improveOn(original: BodyVersion): Promise<string> {
    const settings = this.plan.config.improve;
    while (this.attempts.length < settings.attempts) {
      const start = this.best?.version ?? original;
      const diagnosis = diagnose(this.diagnosisInput(start));
      const strategy = this.chooseStrategy(start, diagnosis);
      if (!strategy) return diagnosis.length === 0 ? 'No problem is left to work on.' : 'No strategy is left to try.';
      await this.attempt(start, diagnosis, strategy);
      const passRate = this.best?.heldOut.candidate.passRate.mean;
      if (passRate !== undefined && passRate + ROUNDING >= settings.target / 100) {
        return `That meets the target of ${settings.target}%.`;
      }
    }
    return `The budget of ${plural(settings.attempts, 'attempt')} is used up.`;
  }

  private diagnosisInput({ skill, findings, training }: BodyVersion): DiagnosisInput {
    // A rewrite cannot fix a finding in another file, and a finding in the suite may quote a held-out case.
    const inBody = findings.filter(({ file, line }) => file === skill.entry.path && line >= skill.frontmatter.bodyLine);
    return { skill, findings: inBody, training, comments: this.plan.comments };
  }

  private outcomeKey({ skill }: BodyVersion): OutcomeKey {
    const [model = ''] = this.plan.runner.models;
    return { skill: skill.path || '.', body: digestOf(bodyOf(skill)).slice(0, 12), model };
  }

  private chooseStrategy(start: BodyVersion, diagnosis: readonly Diagnosis[]): Strategy | null {
    const { config, storedOutcomes, strategy } = this.plan;
    if (strategy) return nextStrategy([strategy], strategy.treats, this.attempts);
    const key = this.outcomeKey(start);
    const problems = diagnosis.map(({ problem }) => problem);
    const failed = failedBefore(storedOutcomes, key);
    const ranked = rankStrategies(allStrategies(config.improve), storedOutcomes, key.skill);
    for (const { id, treats } of ranked) {
      if (failed.has(id) && treats.some((problem) => problems.includes(problem))) this.skippedStrategies.add(id);
    }
    const allowed = ranked.filter(({ id }) => !failed.has(id));
    return nextStrategy(allowed, problems, this.attempts);
  }

  private async attempt(start: BodyVersion, diagnosis: readonly Diagnosis[], strategy: Strategy): Promise<void> {
    const { againstNoSkill, config, rewriter, runner } = this.plan;
    const iteration = this.attempts.length + 1;
    runner.runtime.progress.say(`Attempt ${iteration} of at most ${config.improve.attempts}: ${code(strategy.id)}.`);
    const files = againstNoSkill.arms[0].skill.files.map(({ path }) => path);
    const request = { ...this.diagnosisInput(start), strategy, diagnosis, files, earlier: this.attempts };
    const { body, summary } = await askForRewrite(rewriter, request);
    const { outcome, reason, version, heldOut } = this.compareWithBest(
      await testRewrite(body, this.seenBodies, this.plan),
    );
    this.seenBodies.add(body);
    if (isSuccess(outcome) && version && heldOut) this.best = { iteration, version, heldOut };

    const facts = { problems: diagnosis.map(({ problem }) => problem), strategy: strategy.id, outcome };
    const training = version?.training.result ?? null;
    const bodyTokens = estimateTokenCount(body);
    this.attempts.push({ iteration, ...facts, summary, bodyTokens, reason, training, heldOut });
    const results = [training, heldOut].filter((result) => result !== null);
    // Runs in which nothing passes say nothing about the strategy, so they are not recorded.
    if (results.length > 0 && !results.some(anyCheckPassed)) return;
    if (results.length > 0) this.allFailedReason = null;
    await this.plan.record({
      version: 1,
      date: new Date().toISOString().slice(0, 10),
      ...this.outcomeKey(start),
      ...facts,
      delta: hundredths(heldOut?.delta.mean ?? null),
      tokenRatio: hundredths(heldOut && tokenRatio(heldOut)),
    });
  }

  /** A rewrite of the best version inherits its lead over the original, so it must also beat that version. */
  private compareWithBest(tested: TestedRewrite): TestedRewrite {
    const { best } = this;
    if (!best || !isSuccess(tested.outcome) || (tested.heldOut && beatsBest(tested.heldOut, best.heldOut)))
      return tested;
    return { ...tested, outcome: 'no-gain', reason: `It is no better than attempt ${best.iteration}.` };
  }
}

function anyCheckPassed({ candidate, baseline }: MeasuredModelResult): boolean {
  return candidate.passRate.max > 0 || baseline.passRate.max > 0;
}

function hundredths(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}

/** Cheapest test first: the text, the training cases, the held-out cases. `seen` holds the bodies already tested. */
async function testRewrite(body: string, seen: ReadonlySet<string>, plan: BodySearchPlan): Promise<TestedRewrite> {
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
