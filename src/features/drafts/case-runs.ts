// Runs one skill's drafted cases. Every run goes through here, so that each is counted and reaches the workspace.
import { code, plural } from '../../common/text.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import type { Installer } from '../../harness/dependencies/index.js';
import { withInstalledArms } from '../../harness/install.js';
import type { RunRecord } from '../../harness/run-case.js';
import type { Slot } from '../../harness/stats/runs.js';
import { describeSpending } from '../../model/runtime.js';
import { type CasesAndArms, checkNeeds, type Plan, SlotSource } from '../benchmark/index.js';
import type { DraftPlan } from './plan.js';
import type { DraftWorkspace, Stage, StagedCase } from './workspace.js';
import { type DraftedCase, toCase } from './write/cases.js';

export interface SlotRuns {
  readonly slot: Slot;
  readonly one: StagedCase;
  readonly records: readonly RunRecord[];
}

export interface RunnableCases {
  readonly cases: readonly StagedCase[];
  readonly notRun: Plan['notRun'];
  /** The names of what the others lack. */
  readonly missing: string[];
  /** Some of the others could run with the base alone. */
  readonly isLostAtHead: boolean;
  /** The head, and then the base or no skill. */
  readonly arms: readonly [Plan['arms'][0], Plan['arms'][1]];
  readonly notes: readonly string[];
}

export function staged(drafted: DraftedCase, id: string): StagedCase {
  return { id, name: drafted.name, change: null, case: toCase(drafted, id), drafted };
}

export interface SkillToRun {
  readonly plan: DraftPlan;
  /** Drafted queries then need a share of its runs. */
  readonly hasQueries: boolean;
  /** Undefined where nothing is written. */
  readonly workspace: DraftWorkspace | undefined;
}

export class CaseRuns {
  /** Those from the cache included, so that a second push takes the same decisions. */
  count: number = 0;
  readonly plan: DraftPlan;
  readonly hasQueries: boolean;
  private readonly workspace: DraftWorkspace | undefined;

  constructor(
    skill: SkillToRun,
    readonly model: string,
    readonly runner: CaseRunner,
    private readonly installer: Installer,
  ) {
    ({ plan: this.plan, hasQueries: this.hasQueries, workspace: this.workspace } = skill);
  }

  say(doing: string): void {
    const { runtime } = this.runner;
    runtime.progress.say(`${code(this.plan.head.name)}: ${doing}. So far ${describeSpending(runtime.spent())}.`);
  }

  /** Leaves out the cases that lack a program, a variable, a package or a file. */
  async runnable(all: readonly StagedCase[]): Promise<RunnableCases> {
    const { sandbox: probe, settings } = this.runner;
    const sandbox = probe.kind === 'ready' ? probe.sandbox : null;
    const conditions = { sandbox, settings: settings.sandbox, installer: this.installer };
    const { gates, lost, snapshots, notes } = await checkNeeds(all, this.plan.versions, conditions);
    const [head, base] = snapshots;
    return {
      cases: all.filter((one) => !gates.has(one)),
      notRun: [...gates].map(([{ name }, { reason }]) => ({ name, reason })),
      missing: [...new Set([...gates.values()].flatMap(({ names }) => names))],
      isLostAtHead: lost.length > 0,
      arms: [
        { arm: base ? 'new_skill' : 'with_skill', skill: head },
        { arm: base ? 'old_skill' : 'without_skill', skill: base },
      ],
      notes,
    };
  }

  async add(stage: Stage, { slot, one, records }: SlotRuns): Promise<void> {
    this.count += records.length;
    this.runner.runtime.progress.status?.(`${code(this.plan.head.name)}: ${plural(this.count, 'run')}`);
    await this.workspace?.addRuns(stage, one, slot.round, records);
  }

  /** Runs these rounds of every case, with no test. Gives the reason if a cap, an outage or Ctrl-C came first. */
  rounds(
    stage: Stage,
    { cases, arms }: Pick<CasesAndArms, 'arms'> & { readonly cases: readonly StagedCase[] },
    [first, last]: readonly [number, number],
    onRuns: (runs: SlotRuns) => void,
  ): Promise<string | null> {
    return withInstalledArms(arms, async (installed) => {
      const source = new SlotSource({ cases, arms }, this.model, installed, this.runner);
      const batch = cases.map((one) => one.case);
      const rounds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      const jobs = rounds.flatMap((round) =>
        cases.map(async (one) => {
          const slot = { caseId: one.id, round, recheck: false };
          const result = await source.get(slot, one, batch);
          if (result.status === 'stopped') return result.reason;
          const runs = { slot, one, records: result.records };
          await this.add(stage, runs);
          onRuns(runs);
          return null;
        }),
      );
      const stops = await Promise.all(jobs);
      // Runs that ended in an error are tried again by a later call.
      await source.finish('no-verdict');
      return stops.find((reason) => reason !== null) ?? null;
    });
  }
}
