// Writes a benchmark in the layout that skill-creator's aggregator and viewer read. The names in snake case are theirs.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UsageError } from '../../common/errors.js';
import { makeFolder, writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import { folderName } from '../../harness/files.js';
import type { RunRecord } from '../../harness/run-case.js';
import { type ListedCase, uniqueNames } from '../../harness/suite/case-list.js';
import { toJson } from '../../output/review-files.js';
import { ARMS, isMeasured, type MeasuredModelResult, type ModelResult, type Spread } from '../../report/benchmark.js';
import type { Plan } from './plan.js';
import { rounded, type RunEntry, writeRound } from './run-files.js';

export class Iteration {
  private readonly entries: RunEntry[] = [];
  private readonly caseFolders: ReadonlyMap<string, string>;
  private readonly hasNumericIds: boolean;

  private constructor(
    readonly folder: string,
    private readonly plan: Plan,
  ) {
    const unique = uniqueNames();
    this.caseFolders = new Map(
      plan.cases.map((one) => [one.id, unique(`eval-${folderName(one.case.name ?? one.id)}`)]),
    );
    // skill-creator sorts by id, which fails on a mix of numbers and strings.
    this.hasNumericIds = plan.cases.every(({ id }) => /^(0|[1-9]\d{0,8})$/.test(id));
  }

  static async start(workspace: string, plan: Plan): Promise<Iteration> {
    return new Iteration(await nextIteration(workspace), plan);
  }

  async addRuns(listed: ListedCase, round: number, records: readonly RunRecord[]): Promise<void> {
    const folder = path.join(this.folder, this.caseFolders.get(listed.id) ?? '');
    const id = this.hasNumericIds ? Number(listed.id) : listed.id;
    const position = this.plan.cases.findIndex((one) => one.id === listed.id) + 1;
    const compared = this.plan.arms.slice(0, 2).map(({ arm }) => arm);
    this.entries.push(...(await writeRound({ folder, listed, id, metadata: { position } }, round, records, compared)));
  }

  finish(result: ModelResult, judge: string): Promise<void> {
    const { arms, path: skillPath, kind, cases, notes } = this.plan;
    const skill = { name: arms[0].skill.name, path: skillPath, kind };
    const caseIds = cases.map(({ id }) => id);
    return finishIteration(this.folder, { skill, result, judge, caseIds, runs: this.entries, notes });
  }
}

/** Takes the next free `iteration-N`, so that earlier results and their feedback are never overwritten. */
export async function nextIteration(workspace: string): Promise<string> {
  try {
    await makeFolder(workspace);
    const taken = (await readdir(workspace)).map((name) => Number(/^iteration-(\d{1,9})$/.exec(name)?.[1] ?? 0));
    // Another command may take a number at the same moment.
    for (let number = Math.max(0, ...taken) + 1; ; number++) {
      const folder = path.join(workspace, `iteration-${number}`);
      if (await makeFolder(folder)) return folder;
    }
  } catch (error) {
    throw new UsageError(`The results cannot be written to ${code(workspace)}: ${messageOf(error)}`);
  }
}

interface Summary {
  readonly skill: { readonly name: string; readonly path: string; readonly kind?: Plan['kind'] };
  readonly result: ModelResult;
  readonly judge: string;
  /** In the order of the suite. */
  readonly caseIds: readonly string[];
  readonly runs: readonly RunEntry[];
  readonly notes: readonly string[];
}

export async function finishIteration(folder: string, summary: Summary): Promise<void> {
  const { caseIds } = summary;
  const arms: readonly string[] = ARMS;
  const runs = summary.runs.toSorted(
    (a, b) =>
      caseIds.indexOf(String(a.eval_id)) - caseIds.indexOf(String(b.eval_id)) ||
      arms.indexOf(a.configuration) - arms.indexOf(b.configuration) ||
      a.run_number - b.run_number,
  );
  await writeOutput(path.join(folder, 'benchmark.json'), toJson(benchmarkJson({ ...summary, runs })));
  // A reviewer may have started on the first runs already.
  await writeOutput(path.join(folder, 'feedback.json'), toJson({ reviews: [], status: 'in_progress' }), 'create');
}

/** A benchmark with no verdict lists its runs, and has no summary: a part of the runs would mislead. */
function benchmarkJson({ skill, result, judge, runs, notes }: Summary): object {
  const measured = isMeasured(result) ? result : null;
  return {
    metadata: {
      skill_name: skill.name,
      skill_path: skill.path,
      skill_kind: skill.kind,
      executor_model: result.model,
      analyzer_model: judge,
      timestamp: new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
      evals_run: [...new Set(runs.map((run) => run.eval_id))],
      runs_per_configuration: measured?.rounds ?? Math.max(0, ...runs.map((run) => run.run_number)),
    },
    runs,
    run_summary: measured ? runSummary(measured) : {},
    notes: [result.reason, ...(measured?.notes ?? []).map(({ message }) => message), ...notes],
    skilldelta: result,
  };
}

function runSummary({ candidate, baseline, noSkill, delta }: MeasuredModelResult): object {
  const show = (spread: Spread | null): object | undefined =>
    spread ? Object.fromEntries(Object.entries(spread).map(([name, value]) => [name, rounded(value)])) : undefined;
  const difference = (measure: 'seconds' | 'tokens', digits: number): string | undefined => {
    const [own, other] = [candidate[measure], baseline[measure]];
    return own && other ? signed(own.mean - other.mean, digits) : undefined;
  };
  const arms = [candidate, baseline, ...(noSkill ? [noSkill] : [])].map(
    ({ arm, passRate, seconds, tokens }): [string, object] => [
      arm,
      { pass_rate: show(passRate), time_seconds: show(seconds), tokens: show(tokens) },
    ],
  );
  return {
    ...Object.fromEntries(arms),
    delta: {
      pass_rate: signed(delta.mean, 2),
      time_seconds: difference('seconds', 1),
      tokens: difference('tokens', 0),
    },
  };
}

function signed(value: number, digits: number): string {
  const shown = Number(value.toFixed(digits));
  return `${shown < 0 ? '-' : '+'}${Math.abs(shown).toFixed(digits)}`;
}
