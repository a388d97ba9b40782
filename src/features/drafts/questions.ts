// Asks both questions about each skill, and writes the cases that held up as a suite.
import { openCaseRunner } from '../../harness/case-runner.js';
import type { Installer } from '../../harness/dependencies/index.js';
import type { SandboxProbe } from '../../harness/sandbox/sandbox.js';
import type { ModelRuntime } from '../../model/runtime.js';
import type { BenchmarkSettings } from '../benchmark/settings.js';
import { CaseRuns, type SkillToRun } from './case-runs.js';
import { type EditTest, testEdits } from './effects.js';
import { isRequired, modelsOf } from './plan.js';
import { type BaseTest, testBase } from './side-effects.js';
import type { SuiteFile } from './suite-file.js';
import type { DraftedCase, DraftedCheck } from './write/cases.js';
import { openDrafter } from './write/drafter.js';

/** A check that the head passes less often would only add noise to a suite. */
const MIN_PASS_RATE = 0.8;

interface SkillToAsk extends SkillToRun {
  /** Undefined where nothing is written. */
  readonly suiteFile: SuiteFile | undefined;
}

interface QuestionSetup {
  readonly runtime: ModelRuntime;
  readonly settings: BenchmarkSettings;
  readonly probe: SandboxProbe;
  readonly installer: Installer;
  /** How many verdicts share the error rate. */
  readonly comparisons: number;
}

export interface Answers {
  /** Undefined for a skill that is new or has a suite. */
  readonly ofBase: BaseTest | undefined;
  readonly ofEdits: EditTest;
  readonly runs: number;
  readonly suiteFile: string | undefined;
}

/** The answers are under the keys of the plans. */
export async function askQuestions(skills: readonly SkillToAsk[], setup: QuestionSetup): Promise<Map<string, Answers>> {
  const { runtime, settings, probe, installer, comparisons } = setup;
  const models = modelsOf(settings);
  const runner = await openCaseRunner(runtime, { ...settings, models: [models.model] }, probe);
  const commands = probe.kind === 'ready';
  const drafter = await openDrafter(runtime, models.drafter, {
    commands,
    network: commands && settings.sandbox.network,
  });

  // All verdicts come first. The head has a say in the other drafts, and must not be able to use up their budget.
  const tested = await Promise.all(
    skills.map(async (skill) => {
      const { plan, suiteFile } = skill;
      const runs = new CaseRuns(skill, models.model, runner, installer);
      const test = { drafter, comparisons, isRequired: isRequired(settings) };
      return {
        runs,
        suiteFile,
        ofBase: plan.testsBase && plan.base ? await testBase(plan.base, runs, test) : undefined,
      };
    }),
  );
  const answers = tested.map(async ({ runs, suiteFile, ofBase }): Promise<[string, Answers]> => {
    const ofEdits = await testEdits(runs, drafter, ofBase?.moved ?? []);
    const kept = casesToKeep(ofBase, ofEdits);
    const written = kept.length > 0 ? await suiteFile?.write(kept) : undefined;
    return [runs.plan.key, { ofBase, ofEdits, runs: runs.count, suiteFile: written }];
  });
  return new Map(await Promise.all(answers));
}

/**
 * A suite for the head: the screened checks, and those of new or edited instructions that the head follows. A check that
 * a side effect breaks stays, since it is right.
 */
function casesToKeep(ofBase: BaseTest | undefined, { rows, cases }: EditTest): DraftedCase[] {
  const holds = (check: DraftedCheck): boolean =>
    rows.some(
      ({ check: own, result: { side, after } }) =>
        own === check && side === 'head' && after.passed >= MIN_PASS_RATE * after.runs,
    );
  const isMoved = (check: DraftedCheck): boolean => ofBase?.moved.some((own) => own.check === check) ?? false;
  return [
    ...(ofBase?.screened ?? []).map(({ drafted }) => ({
      ...drafted,
      checks: drafted.checks.filter((check) => !isMoved(check)),
    })),
    ...cases.map((one) => ({ ...one, checks: one.checks.filter(holds) })),
  ].filter(({ checks }) => checks.length > 0);
}
