// The loop: diagnose, pick a strategy, rewrite, test, and go on from the best version so far.
import { estimateTokenCount } from 'tokenx';
import { digestOf } from '../../../common/digest.js';
import { whyAtFloor } from '../../../harness/stats/all-failed.js';
import { ROUNDING } from '../../../harness/stats/moments.js';
import { Unfinished } from '../../../common/errors.js';
import { code, plural } from '../../../common/text.js';
import type { Model } from '../../../model/model.js';
import type { Measured } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import { type BodyAttempt, type Diagnosis, isSuccess } from '../../../report/improvement.js';
import type { StoredOutcome } from '../../../history/knowledge.js';
import { allStrategies, failedBefore, nextStrategy, rankStrategies, type Situation } from '../strategies.js';
import { bodyOf } from '../revision.js';
import type { ImproveSettings, Strategy } from '../settings.js';
import { type Tested, testRewrite, type Version } from './attempt.js';
import type { PlannedCourse } from './course.js';
import { type Comment, diagnose, type Symptoms } from './diagnose.js';
import { surpasses, tokenRatio } from './outcome.js';
import { askForRewrite } from './rewrite.js';
import { runTrial } from './trial.js';

export interface SearchRequest {
  readonly course: PlannedCourse;
  readonly settings: ImproveSettings;
  readonly rewriter: Model;
  /** The original's open findings. */
  readonly findings: readonly Finding[];
  /** Those on training cases only. */
  readonly comments: readonly Comment[];
  readonly stored: readonly StoredOutcome[];
  /** Is tried whatever the diagnosis and the stored outcomes say, and no other. */
  readonly strategy: Strategy | null;
  say(message: string): void;
  /** Is given each attempt as it ends, so that a later outage does not lose it. */
  record(outcome: StoredOutcome): Promise<void>;
}

export interface Best {
  readonly iteration: number;
  readonly version: Version;
  readonly heldOut: Measured;
}

/** Its fields hold what is known so far, also after `run` has thrown. */
export class Search {
  /** Of the original. */
  diagnosis: readonly Diagnosis[] = [];
  readonly attempts: BodyAttempt[] = [];
  /** The strategies that fitted, and were left out because they failed on the same text before. */
  readonly passedOver = new Set<string>();
  best: Best | null = null;
  /** Set until a check passes in some run. Till then, a broken suite cannot be told from a skill that fails it. */
  floor: string | null = null;
  private readonly known: Set<string>;

  constructor(private readonly request: SearchRequest) {
    this.known = new Set([bodyOf(request.course.original)]);
  }

  /** Gives the reason why it stopped. Throws `Unfinished`. */
  async run(): Promise<string> {
    const { course, findings } = this.request;
    this.request.say(`Running ${plural(course.training.cases.length, 'training case')}, with the skill and without.`);
    const trial = await runTrial(course.alone, course.training, course.bench);
    const original: Version = { skill: course.original, findings, trial };
    this.diagnosis = diagnose(this.symptomsOf(original));
    const failed = trial.failures.flatMap((failure) => failure.failed);
    if (!hasPass(trial.result)) {
      this.floor = whyAtFloor(failed.map(({ check, evidence }) => ({ text: check.text, passed: false, evidence })));
    }
    const ending = await this.improveOn(original);
    if (this.floor !== null) throw new Unfinished(this.floor);
    return ending;
  }

  private async improveOn(original: Version): Promise<string> {
    const { settings } = this.request;
    while (this.attempts.length < settings.attempts) {
      const start = this.best?.version ?? original;
      const diagnosis = diagnose(this.symptomsOf(start));
      const strategy = this.choose(start, diagnosis);
      if (!strategy) return diagnosis.length === 0 ? 'No problem is left to work on.' : 'No strategy is left to try.';
      await this.attempt(start, diagnosis, strategy);
      const passRate = this.best?.heldOut.candidate.passRate.mean;
      if (passRate !== undefined && passRate + ROUNDING >= settings.target / 100) {
        return `That meets the target of ${settings.target}%.`;
      }
    }
    return `The budget of ${plural(settings.attempts, 'attempt')} is used up.`;
  }

  private symptomsOf({ skill, findings, trial }: Version): Symptoms {
    // A finding in another file is beyond a rewrite, and one in the suite may quote a held-out case.
    const inEntry = findings.filter(
      ({ file, line }) => file === skill.entry.path && line >= skill.frontmatter.bodyLine,
    );
    return { skill, findings: inEntry, trial, comments: this.request.comments };
  }

  private situationOf({ skill }: Version): Situation {
    const [model = ''] = this.request.course.bench.lab.models;
    return { skill: skill.path || '.', body: digestOf(bodyOf(skill)).slice(0, 12), model };
  }

  private choose(start: Version, diagnosis: readonly Diagnosis[]): Strategy | null {
    const { settings, stored, strategy } = this.request;
    if (strategy) return nextStrategy([strategy], strategy.treats, this.attempts);
    const situation = this.situationOf(start);
    const problems = diagnosis.map(({ problem }) => problem);
    const failed = failedBefore(stored, situation);
    const ranked = rankStrategies(allStrategies(settings), stored, situation.skill);
    for (const { id, treats } of ranked) {
      if (failed.has(id) && treats.some((problem) => problems.includes(problem))) this.passedOver.add(id);
    }
    const allowed = ranked.filter(({ id }) => !failed.has(id));
    return nextStrategy(allowed, problems, this.attempts);
  }

  private async attempt(start: Version, diagnosis: readonly Diagnosis[], strategy: Strategy): Promise<void> {
    const { course, rewriter, settings } = this.request;
    const iteration = this.attempts.length + 1;
    this.request.say(`Attempt ${iteration} of at most ${settings.attempts}: ${code(strategy.id)}.`);
    const files = course.alone.arms[0].skill.files.map(({ path }) => path);
    const brief = { ...this.symptomsOf(start), strategy, diagnosis, files, earlier: this.attempts };
    const { body, summary } = await askForRewrite(rewriter, brief);
    const { outcome, reason, version, heldOut } = this.againstBest(await testRewrite(body, this.known, course));
    this.known.add(body);
    if (isSuccess(outcome) && version && heldOut) this.best = { iteration, version, heldOut };

    const facts = { problems: diagnosis.map(({ problem }) => problem), strategy: strategy.id, outcome };
    const training = version?.trial.result ?? null;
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
    if (results.some(hasPass)) this.floor = null;
    // Runs in which nothing passes are no evidence against a strategy.
    else if (results.length > 0) return;
    await this.request.record({
      version: 1,
      date: new Date().toISOString().slice(0, 10),
      ...this.situationOf(start),
      ...facts,
      delta: hundredths(heldOut?.delta.mean ?? null),
      tokenRatio: hundredths(heldOut && tokenRatio(heldOut)),
    });
  }

  /** A rewrite of the best version inherits its lead over the original, which is no merit of the new strategy. */
  private againstBest(tested: Tested): Tested {
    const { best } = this;
    if (!best || !isSuccess(tested.outcome) || (tested.heldOut && surpasses(tested.heldOut, best.heldOut)))
      return tested;
    return { ...tested, outcome: 'no-gain', reason: `It is no better than attempt ${best.iteration}.` };
  }
}

function hasPass({ candidate, baseline }: Measured): boolean {
  return candidate.passRate.max > 0 || baseline.passRate.max > 0;
}

function hundredths(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}
