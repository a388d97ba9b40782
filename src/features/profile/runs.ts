// Runs a profile's tasks, and sums up the runs of each.
import { plural } from '../../common/text.js';
import type { Agent, AgentRun, InstalledSkill } from '../../harness/agent/agent.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import { runCase, sharedFailuresAsErrors } from '../../harness/run-case.js';
import type { RunFigures } from '../../harness/stats/arms.js';
import { mean } from '../../harness/stats/moments.js';
import type { Case } from '../../harness/suite/suite.js';
import type { TaskResult, UnmeasuredTask } from '../../report/profile.js';
import { toTenths } from './interval.js';
import { gapOf, type ProfileTask } from './tasks.js';

export interface ProfiledAgent {
  readonly runner: CaseRunner;
  readonly model: string;
  readonly skills: InstalledSkill | null;
}

interface TaskRun extends RunFigures {
  readonly round: number;
  /** Null if it passed. All checks must pass, because doing nothing passes those that forbid something. */
  readonly failure: string | null;
  readonly reply: string;
}

export interface TaskRuns {
  readonly task: ProfileTask;
  readonly graded: readonly TaskRun[];
  /** Why each of the other runs has no grade. */
  readonly errors: readonly string[];
  /** Set if the agent does not report what the task's checks need. Then none of the task's runs count. */
  readonly unmeasurable: string | null;
}

type RunOutcome =
  { readonly kind: 'graded'; readonly run: TaskRun } | { readonly kind: 'error'; readonly reason: string };

/** Runs each task `count` times, in rounds that are numbered from `first`. */
export function runTasks(
  tasks: readonly ProfileTask[],
  first: number,
  count: number,
  profiled: ProfiledAgent,
): Promise<TaskRuns[]> {
  const { pace, progress } = profiled.runner.runtime;
  let done = 0;
  const onRun = (): void => progress.status?.(`${++done} of ${plural(tasks.length * count, 'run')}`);
  return Promise.all(
    tasks.map(async (task) => {
      const inner = profiled.runner.agentFor(profiled.model);
      let unmeasurable: string | null = null;
      const agent: Agent = {
        ...inner,
        async run(work) {
          const run = await inner.run(work);
          unmeasurable ??= whyUnmeasurable(task.caseFor(first), run);
          return run;
        },
      };
      const results = await Promise.all(
        Array.from({ length: count }, (_, index) =>
          pace(() => runOnce(task, first + index, agent, profiled).finally(onRun)),
        ),
      );
      const graded = results.flatMap((result) => (result.kind === 'graded' ? result.run : []));
      const errors = results.flatMap((result) => (result.kind === 'error' ? result.reason : []));
      return { task, graded, errors, unmeasurable };
    }),
  );
}

async function runOnce(
  task: ProfileTask,
  round: number,
  agent: Agent,
  { runner, skills }: ProfiledAgent,
): Promise<RunOutcome> {
  const halt = runner.runtime.halted();
  if (halt) return { kind: 'error', reason: halt.reason };
  const arm = skills ? 'with_skill' : 'without_skill';
  const result = await runCase(task.caseFor(round), { arm, skill: skills }, agent, runner.graders);
  if (result.status === 'stopped') return { kind: 'error', reason: result.reason };
  const [record = result] = sharedFailuresAsErrors([result]);
  if (record.status !== 'graded') return { kind: 'error', reason: record.reason };
  // Ctrl-C may have ended a command. That is not a failed check.
  if (runner.graders.signal?.aborted) return { kind: 'error', reason: 'The run was interrupted.' };
  const { checks, seconds, tokens, reply } = record;
  const failed = checks.find(({ passed }) => !passed);
  const failure = failed ? `${failed.text.replace(/\.$/, '')}: not met. ${failed.evidence}` : null;
  return { kind: 'graded', run: { round, checks, seconds, tokens, reply, failure } };
}

export function hasPassed({ failure }: TaskRun): boolean {
  return failure === null;
}

export function resultOf({ task: { id, dimension, kind, digest }, graded, errors }: TaskRuns): TaskResult {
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
    error: errors[0] ?? null,
  };
}

/** What the report lists as not measured for this task. */
export function gapsOf({ task, graded, errors, unmeasurable }: TaskRuns): UnmeasuredTask[] {
  if (unmeasurable !== null) return [gapOf(task, unmeasurable)];
  const share = graded.length === 0 ? 'No run' : 'Not every run';
  return errors[0] === undefined ? [] : [gapOf(task, `${share} was graded. ${errors[0]}`)];
}

/**
 * Why this agent cannot be graded on this case, or null. The agent's limit is the same in every profile, so unlike an
 * error it does not make the profile incomplete.
 */
function whyUnmeasurable({ checks }: Case, { ending, hidesTools, usage }: AgentRun): string | null {
  // A run that was cut short had no chance to report its tool calls or tokens.
  if (ending.kind !== 'finished' && (ending.kind !== 'failed' || ending.cause === 'out-of-time')) return null;
  const needed = checks.map(({ test }) => (test.kind === 'ceiling' ? test.measure : test.kind));
  if (hidesTools && (needed.includes('tools') || needed.includes('tool calls'))) {
    return 'The agent does not show its tool calls.';
  }
  return usage === null && needed.includes('tokens') ? 'The agent does not report its tokens.' : null;
}
