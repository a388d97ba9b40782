// The search loop: diagnose, pick a strategy, rewrite, test, and continue from the best version so far.
import { estimateTokenCount } from 'tokenx';
import { digestOf } from '../../../common/digest.js';
import { UnfinishedError } from '../../../common/errors.js';
import { code, plural } from '../../../common/text.js';
import { whyAllFailed } from '../../../harness/stats/all-failed.js';
import { ROUNDING } from '../../../harness/stats/moments.js';
import type { MeasuredModelResult } from '../../../report/benchmark.js';
import { type BodyAttempt, type Diagnosis, isSuccess } from '../../../report/improvement.js';
import { bodyOf } from '../revision.js';
import type { Strategy } from '../settings.js';
import { allStrategies, failedBefore, nextStrategy, type OutcomeKey, rankStrategies } from '../strategies.js';
import { type BodyVersion, type TestedRewrite, testRewrite } from './attempt.js';
import { diagnose, type DiagnosisInput } from './diagnose.js';
import { beatsBest, tokenRatio } from './outcome.js';
import type { BodySearchPlan } from './plan.js';
import { askForRewrite } from './rewrite.js';
import { runSubset } from './subset.js';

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

  /** Returns why it stopped. Throws `Unfinished`. */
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
    this.attempts.push({
      iteration,
      ...facts,
      summary,
      bodyTokens: estimateTokenCount(body),
      reason,
      training,
      heldOut,
    });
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
