import type { Agent, InstalledSkill } from '../../harness/agent/agent.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import { excuseSharedFaults, runCase } from '../../harness/run-case.js';
import { mean } from '../../harness/stats/moments.js';
import type { GradedRun } from '../../harness/stats/runs.js';
import type { Gap, TaskResult } from '../../report/profile.js';
import { toTenths } from './interval.js';
import { gapOf, type ProfileTask } from './tasks.js';
import { whyUnmeasurable } from './unmeasurable.js';

/** The agent under test. */
export interface Subject {
  readonly lab: CaseRunner;
  readonly model: string;
  readonly skills: InstalledSkill | null;
}

export interface Attempt extends GradedRun {
  /** Null if it passed. It must pass every check, as doing nothing would pass those that forbid something. */
  readonly failure: string | null;
  readonly reply: string;
}

export interface Attempts {
  readonly task: ProfileTask;
  readonly graded: readonly Attempt[];
  /** Why each of the other runs has no grade. */
  readonly lost: readonly string[];
  /** Set where the agent does not show what the task's checks need. Then none of its runs counts. */
  readonly unmeasurable: string | null;
}

export interface Rounds {
  readonly first: number;
  readonly count: number;
  readonly recheck: boolean;
}

export function attempt(
  tasks: readonly ProfileTask[],
  rounds: Rounds,
  subject: Subject,
  onRun: () => void,
): Promise<Attempts[]> {
  return Promise.all(
    tasks.map(async (task) => {
      const own = subject.lab.agentFor(subject.model);
      let unmeasurable: string | null = null;
      const agent: Agent = {
        ...own,
        async run(work) {
          const run = await own.run(work);
          unmeasurable ??= whyUnmeasurable(task.caseFor(rounds.first), run);
          return run;
        },
      };
      const results = await Promise.all(
        Array.from({ length: rounds.count }, (_, index) =>
          subject.lab.pace(() => runOnce(task, rounds.first + index, rounds.recheck, agent, subject).finally(onRun)),
        ),
      );
      const graded = results.filter((result) => typeof result !== 'string');
      return { task, graded, lost: results.filter((result) => typeof result === 'string'), unmeasurable };
    }),
  );
}

/** The graded run, or why there is none. */
async function runOnce(
  task: ProfileTask,
  round: number,
  recheck: boolean,
  agent: Agent,
  { lab, skills }: Subject,
): Promise<Attempt | string> {
  const halt = lab.client.halted();
  if (halt) return halt.reason;
  const arm = skills ? 'with_skill' : 'without_skill';
  const result = await runCase(task.caseFor(round), { arm, skill: skills }, agent, lab.graders);
  if (result.status === 'stopped') return result.reason;
  const [record = result] = excuseSharedFaults([result]);
  if (record.status !== 'graded') return record.reason;
  // Ctrl-C may have ended a command, which is no failed check.
  if (lab.graders.signal?.aborted) return 'The run was interrupted.';
  const { status, checks, seconds, tokens, reply } = record;
  const failed = checks.find(({ passed }) => !passed);
  const failure = failed ? `${failed.text.replace(/\.$/, '')}: not met. ${failed.evidence}` : null;
  return { caseId: task.id, round, recheck, arm, status, checks, seconds, tokens, reply, failure };
}

export function hasPassed({ failure }: Attempt): boolean {
  return failure === null;
}

export function resultOf({ task: { id, dimension, kind, digest }, graded, lost }: Attempts): TaskResult {
  const times = graded.filter(hasPassed).flatMap(({ seconds }) => seconds ?? []);
  return {
    id,
    dimension,
    kind,
    digest,
    passed: graded.filter(hasPassed).length,
    runs: graded.length,
    seconds: times.length === 0 ? undefined : toTenths(mean(times)),
    failure: graded.find((run) => !hasPassed(run))?.failure ?? null,
    error: lost[0] ?? null,
  };
}

/** What a task's runs leave unmeasured. */
export function gapsOf({ task, graded, lost, unmeasurable }: Attempts): Gap[] {
  if (unmeasurable !== null) return [gapOf(task, unmeasurable)];
  const share = graded.length === 0 ? 'No run' : 'Not every run';
  return lost[0] === undefined ? [] : [gapOf(task, `${share} was graded. ${lost[0]}`)];
}
