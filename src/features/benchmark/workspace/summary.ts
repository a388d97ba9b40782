// `benchmark.json`. The names in snake case are skill-creator's.
import {
  type ArmResult,
  isMeasured,
  type MeasuredModelResult,
  type ModelResult,
  type Spread,
} from '../../../report/benchmark.js';
import type { Plan } from '../plan.js';
import type { GradedRecord } from '../../../harness/record.js';

interface CaseNames {
  readonly eval_id: string | number;
  readonly eval_name: string;
}

export interface RunEntry extends CaseNames {
  readonly configuration: string;
  readonly run_number: number;
  readonly result: Record<
    'pass_rate' | 'passed' | 'failed' | 'total' | 'time_seconds' | 'tool_calls' | 'errors',
    number
  > & {
    readonly tokens: number | null;
  };
  readonly expectations: GradedRecord['checks'];
  readonly notes: readonly string[];
}

export function runEntry(names: CaseNames, round: number, record: GradedRecord): RunEntry {
  const { arm, checks, seconds, tokens, transcript, notes } = record;
  const passed = checks.filter((check) => check.passed).length;
  const toolUses = transcript.filter((entry) => entry.kind === 'tool');
  const result = {
    pass_rate: rounded(passed / checks.length),
    passed,
    failed: checks.length - passed,
    total: checks.length,
    time_seconds: rounded(seconds),
    tokens,
    tool_calls: toolUses.length,
    errors: toolUses.filter(({ failed }) => failed).length,
  };
  return { ...names, configuration: arm, run_number: round, result, expectations: checks, notes };
}

/** A benchmark with no verdict lists its runs, and has no summary: a part of the runs would mislead. */
export function benchmarkJson(plan: Plan, result: ModelResult, judge: string, runs: readonly RunEntry[]): object {
  const measured = isMeasured(result) ? result : null;
  return {
    metadata: {
      skill_name: plan.arms[0].skill.name,
      skill_path: plan.path,
      skill_kind: plan.kind,
      executor_model: result.model,
      analyzer_model: judge,
      timestamp: new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
      evals_run: [...new Set(runs.map((run) => run.eval_id))],
      runs_per_configuration: measured?.rounds ?? Math.max(0, ...runs.map((run) => run.run_number)),
    },
    runs,
    run_summary: measured ? runSummary(measured) : {},
    notes: notesOf(plan, result),
    skilldelta: result,
  };
}

function armsOf({ candidate, baseline, noSkill }: MeasuredModelResult): ArmResult[] {
  return noSkill ? [candidate, baseline, noSkill] : [candidate, baseline];
}

function notesOf(plan: Plan, result: ModelResult): string[] {
  return [result.reason, ...(isMeasured(result) ? result.notes.map(({ message }) => message) : []), ...plan.notes];
}

function runSummary(measured: MeasuredModelResult): object {
  const { candidate, baseline, delta } = measured;
  const show = (spread: Spread | null): object | undefined =>
    spread ? Object.fromEntries(Object.entries(spread).map(([name, value]) => [name, rounded(value)])) : undefined;
  const difference = (measure: 'seconds' | 'tokens', digits: number): string | undefined => {
    const [own, other] = [candidate[measure], baseline[measure]];
    return own && other ? signed(own.mean - other.mean, digits) : undefined;
  };
  const arms = armsOf(measured).map(({ arm, passRate, seconds, tokens }): [string, object] => [
    arm,
    { pass_rate: show(passRate), time_seconds: show(seconds), tokens: show(tokens) },
  ]);
  return {
    ...Object.fromEntries(arms),
    delta: {
      pass_rate: signed(delta.mean, 2),
      time_seconds: difference('seconds', 1),
      tokens: difference('tokens', 0),
    },
  };
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

function signed(value: number, digits: number): string {
  const shown = Number(value.toFixed(digits));
  return `${shown < 0 ? '-' : '+'}${Math.abs(shown).toFixed(digits)}`;
}
