// Gets the graded runs of a case and round: from the cache where it has them, and otherwise from the agent.
import { digestOf } from '../../common/digest.js';
import { type KeptSlot, withGrades } from '../../harness/cache/slots.js';
import { taskDigest } from '../../harness/cache/usage.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import { checkKey } from '../../harness/grade/grade.js';
import type { CaseToGrade } from '../../harness/grade/packages.js';
import {
  type Attempt,
  attemptCase,
  canGradeAgain,
  gradeAgain,
  type InstalledArm,
  type KeptRun,
  type RunRecord,
  sharedFailuresAsErrors,
  type Stopped,
} from '../../harness/run-case.js';
import type { Slot } from '../../harness/stats/runs.js';
import type { ListedCase } from '../../harness/suite/case-list.js';
import type { Case } from '../../harness/suite/suite.js';
import type { Plan } from './plan.js';

export type SlotResult =
  { readonly status: 'done'; readonly records: readonly RunRecord[]; readonly cached: boolean } | Stopped;

/** How a comparison ended, which decides what a later call must do again. */
export type Ending = 'verdict' | 'no-verdict' | 'hidden-by-limits' | 'all-failed';

/** The part of a plan that shapes its runs. One arm is enough. */
export interface CasesAndArms extends Pick<Plan, 'cases'> {
  readonly arms: readonly [Plan['arms'][0], ...Plan['arms'][1][]];
}

/** Serves one skill on one model. */
export class SlotSource {
  private readonly caseKeys: ReadonlyMap<string, string>;
  /** Stands for all that the runs are graded by. */
  private readonly checksDigest: string;
  private readonly used = new Set<string>();
  private readonly pastLimit = new Set<string>();
  /** Errors are cached only once there is a verdict. */
  private readonly withErrors = new Map<string, KeptSlot>();

  constructor(
    private readonly plan: CasesAndArms,
    private readonly model: string,
    private readonly arms: readonly InstalledArm[],
    private readonly runner: CaseRunner,
  ) {
    this.caseKeys = caseKeysOf(plan, model, runner);
    const cases = plan.cases.map((listed) => toGrade(listed, plan));
    const checks = cases.map((one) => [one.digest, one.checks.map((check) => checkKey(check, one))]);
    this.checksDigest = digestOf([runner.graders.judge.name, checks]);
  }

  /** `batch` is all the cases that start now. None is run if one of them needs a judge that cannot answer. */
  get(slot: Slot, listed: ListedCase, batch: readonly Case[]): Promise<SlotResult> {
    const { cache, runtime } = this.runner;
    const key = digestOf([this.caseKeys.get(listed.id), slot.round, slot.recheck]);
    const testCase = toGrade(listed, this.plan);
    return cache.exclusively(key, async () => {
      const cached = await runtime.pace(() => this.fromCache(key, testCase));
      return cached ?? (await this.runner.tryJudge(batch)) ?? this.fromAgent(key, slot, testCase);
    });
  }

  /** A verdict must not change on a second call, so its errors are cached too. Without a verdict, they are retried. */
  async finish(ending: Ending): Promise<void> {
    const { cache } = this.runner;
    for (const [key, slot] of this.withErrors) {
      if (ending === 'verdict') await cache.put(key, slot);
      else if (slot.runs.every(isLasting)) await cache.put(key, withoutErrors(slot));
      else await cache.forget(key);
    }
    // A reply may have been cut off by the endpoint's own limit.
    if (ending === 'hidden-by-limits') for (const key of this.pastLimit) await cache.forget(key);
    if (ending !== 'all-failed') return;
    // If the checks are then corrected, these runs serve again. Any other fix, such as a new program, changes no key.
    for (const key of this.used) {
      const slot = await cache.get(key);
      if (slot) await cache.put(key, { runs: withGrades(slot.runs, () => false), allFailedBy: this.checksDigest });
    }
  }

  private async fromCache(key: string, testCase: CaseToGrade): Promise<SlotResult | null> {
    const slot = this.withErrors.get(key) ?? (await this.runner.cache.get(key));
    if (!slot || slot.allFailedBy === this.checksDigest) return null;
    const pairs = this.arms.flatMap((arm) => {
      const run = slot.runs.find((one) => one.arm === arm.arm);
      return run && canGradeAgain(testCase, run) ? { arm, run } : [];
    });
    if (pairs.length < this.arms.length) return null;
    const attempts = await Promise.all(
      pairs.map(({ arm, run }) => gradeAgain(testCase, run, arm, this.runner.graders)),
    );
    return this.keep(key, attempts, slot);
  }

  private async fromAgent(key: string, { round }: Slot, testCase: CaseToGrade): Promise<SlotResult> {
    const { runtime, graders } = this.runner;
    // The arms are next to each other in the queue, and take turns to be first.
    const arms = round % 2 === 1 ? this.arms : this.arms.toReversed();
    const agent = this.runner.agentFor(this.model);
    const attempt = async (arm: InstalledArm): Promise<Attempt> => {
      const halt = this.halted();
      return halt ? { kept: null, result: halt } : attemptCase(testCase, arm, agent, graders);
    };
    return this.keep(key, await Promise.all(arms.map((arm) => runtime.pace(() => attempt(arm)))), null);
  }

  private async keep(key: string, attempts: readonly Attempt[], earlier: KeptSlot | null): Promise<SlotResult> {
    const runs = attempts.flatMap(({ kept }) => kept ?? []);
    const results = attempts.map(({ result }) => result);
    const records = results.filter((result) => result.status !== 'stopped');
    const isNew = earlier === null || gradeCount(runs) > gradeCount(earlier.runs);
    // A command that Ctrl-C ended is not a failed check.
    const isInterrupted = isNew && this.runner.graders.signal?.aborted === true;
    // Whether runs are kept never depends on their grades, or a retry could favour one arm.
    if (isNew && !isInterrupted && runs.length === attempts.length && runs.every(isLasting)) {
      await this.runner.cache.put(key, withoutErrors({ runs }));
    }

    // An error during an outage counts as the outage.
    const mayBeHalted = isInterrupted || (isNew && records.some(isError));
    const stop = results.find((result) => result.status === 'stopped') ?? (mayBeHalted ? this.halted() : null);
    if (stop) return stop;
    const final = sharedFailuresAsErrors(records);
    this.used.add(key);
    if (final.some((record) => record.status === 'graded' && record.failure)) this.pastLimit.add(key);
    if (final.some(isError) || this.withErrors.has(key)) this.withErrors.set(key, { runs });
    return { status: 'done', records: final, cached: earlier !== null };
  }

  private halted(): Stopped | null {
    const halt = this.runner.runtime.halted();
    return halt && { status: 'stopped', reason: halt.reason };
  }
}

/** A checker's packages go by the case's commit, and never by the arm. */
function toGrade({ case: testCase, change }: ListedCase, { arms }: CasesAndArms): CaseToGrade {
  const [head, base] = [arms[0].skill, arms[1]?.skill ?? null];
  const [own, other] = base && change === null ? [base, head] : [head, base];
  const digest = digestOf([own, other].map((skill) => skill?.packages && skill.digest));
  return { ...testCase, packages: { own: own.packages, other: other?.packages, digest } };
}

/** Each case has keys of its own, so that adding a case to a suite only runs that case. Its checks are in none. */
function caseKeysOf(plan: CasesAndArms, model: string, runner: CaseRunner): Map<string, string> {
  const arms = plan.arms.map(({ arm, skill }) => [arm, skill?.name, skill?.digest]);
  const counts = new Map<string, number>();
  return new Map(
    plan.cases.map(({ id, change, case: testCase }) => {
      const task = taskDigest(testCase);
      // A task that is written twice must be run twice, or one run would count as two. An edited case can share the
      // runs of the base's version, since only one of the two decides the verdict.
      const counted = `${task} ${change === 'edited'}`;
      const repeat = counts.get(counted) ?? 0;
      counts.set(counted, repeat + 1);
      const userModel = testCase.user && runner.graders.judge.name;
      return [id, digestOf(['runs', runner.conditions, model, userModel, arms, task, repeat])];
    }),
  );
}

function isError({ status }: RunRecord): boolean {
  return status === 'error';
}

/** The endpoint's speed and context size are not in the cache key, so a cached run would outlast a fix of them. */
function isLasting(run: KeptRun): boolean {
  return run.status === 'done' && run.failure?.cause !== 'out-of-time' && run.failure?.cause !== 'overflow';
}

function withoutErrors({ runs }: KeptSlot): KeptSlot {
  return { runs: withGrades(runs, ({ kind }) => kind !== 'error') };
}

function gradeCount(runs: readonly KeptRun[]): number {
  return runs.flatMap((run) => (run.status === 'done' ? Object.keys(run.grades) : [])).length;
}
