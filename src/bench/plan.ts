import { UsageError } from '../common/errors.js';
import { code, listOf } from '../common/text.js';
import { type Arm, type Benchmark, notMeasured } from '../report/benchmark.js';
import type { Finding } from '../report/finding.js';
import { findSuite } from '../skill/find-suite.js';
import type { Skill } from '../skill/skill.js';
import { childOf, isWithin } from '../tree/tree.js';
import { type ListedCase, listCases } from './case-list.js';
import { classify, missingDependencies, needsCommands, phantomTooling, type SkillKind } from './preflight.js';
import type { SandboxProbe } from './sandbox/sandbox.js';
import type { BenchmarkSettings } from './settings.js';
import { type AnswerKey, type Snapshot, takeSnapshot } from './snapshot.js';
import { loadSuite } from './suite/load.js';
import type { Suite } from './suite/suite.js';

/** A skill to benchmark. */
export interface Subject {
  readonly head: Skill;
  /** Null runs the head against no skill. */
  readonly base: Skill | null;
  readonly findings: readonly Finding[];
}

export interface PlannedArm {
  readonly arm: Arm;
  readonly skill: Snapshot | null;
}

/** All that one skill's benchmark runs, on any model. */
export interface Plan {
  readonly path: string;
  readonly kind: SkillKind;
  /** The candidate, the baseline, and perhaps no skill as a third. */
  readonly arms: readonly [PlannedArm & { readonly skill: Snapshot }, PlannedArm, ...PlannedArm[]];
  readonly cases: readonly ListedCase[];
  readonly notRun: { name: string; reason: string }[];
  /** What a reader should know about the set-up. */
  readonly remarks: readonly string[];
  /** How many candidates the caller may test on these cases. They share the error rate. */
  readonly tries?: number;
}

export interface Planning {
  readonly settings: BenchmarkSettings;
  /** Set where no model may be asked. It is the result for each skill that has something to run. */
  readonly withheld?: Benchmark;
  /** Called only for a skill that has something to run. */
  probeSandbox(): Promise<SandboxProbe>;
  /** Is told what is wrong with a head's suite, and may throw it. */
  onMalformed(error: UsageError): void;
}

export function isPlan(planned: Plan | Benchmark): planned is Plan {
  return 'arms' in planned;
}

/** Says what to run for a skill, or gives the reason to run nothing. No model is asked. */
export async function planBenchmark(subject: Subject, planning: Planning): Promise<Plan | Benchmark> {
  const { head, base, findings } = subject;
  const { settings } = planning;
  const [headSuite, baseSuite] = [await readSuite(head, settings), await readSuite(base, settings)];
  if (headSuite.error) planning.onMalformed(headSuite.error);
  const remarks = suiteRemarks(headSuite, baseSuite);
  const unmeasured = (benchmark: Benchmark): Benchmark => ({
    ...benchmark,
    notes: remarks.map((message) => ({ kind: 'set-up', message })),
  });

  const phantom = phantomTooling(findings);
  if (phantom === 'open') return unmeasured(notMeasured('skipped', 'A script is missing.'));
  const listed = listCases(headSuite.suite?.cases ?? [], base && (baseSuite.suite?.cases ?? []));
  if (listed.length === 0) {
    if (headSuite.error) return unmeasured(notMeasured('incomplete', 'Its suite is malformed.'));
    return notMeasured('skipped', `It has no suite at ${code('evals/evals.json')}.`);
  }

  const snapshotOf = (skill: Skill): Promise<Snapshot> =>
    takeSnapshot(skill, answerKeyFor(skill, [headSuite, baseSuite]), settings);
  const [candidate, old] = [await snapshotOf(head), base && (await snapshotOf(base))];
  if (candidate.digest === old?.digest) {
    return unmeasured(notMeasured('skipped', 'The instructions and files that the agent gets have not changed.'));
  }

  if (planning.withheld) return unmeasured(planning.withheld);
  const probe = await planning.probeSandbox();
  const gated = await missingDependencies(head, probe.kind === 'ready' ? probe.sandbox : null);
  if (gated) return unmeasured(gated);
  const versions = base ? [head, base] : [head];
  const blocked = listed.filter((one) => probe.kind !== 'ready' && needsCommands(one.case, versions));
  if (blocked.length === listed.length) {
    return unmeasured(notMeasured('dependency-gated', 'Its cases need commands, and there is no sandbox.'));
  }

  if (phantom === 'waived') remarks.push('A missing script is waived, so the runs show only what works without it.');
  const leftOut = candidate.leftOut.map((path) => code(path));
  if (leftOut.length > 0) remarks.push(`The runs lack ${listOf(leftOut, 3)}: too large, or not in the repository.`);
  return {
    path: head.path,
    kind: classify(head),
    arms: armsOf(candidate, old, settings),
    cases: listed.filter((one) => !blocked.includes(one)),
    notRun: blocked.map(({ name }) => ({ name, reason: 'It needs commands, and there is no sandbox.' })),
    remarks,
  };
}

function armsOf(candidate: Snapshot, old: Snapshot | null, settings: BenchmarkSettings): Plan['arms'] {
  const noSkill: PlannedArm = { arm: 'without_skill', skill: null };
  if (!old) return [{ arm: 'with_skill', skill: candidate }, noSkill];
  const third = settings['three-arms'] ? [noSkill] : [];
  return [{ arm: 'new_skill', skill: candidate }, { arm: 'old_skill', skill: old }, ...third];
}

interface SuiteReading {
  readonly skillPath: string;
  /** Known for a malformed suite too, whose checks can be read all the same. */
  readonly file: string | null;
  readonly suite: Suite | null;
  readonly error: UsageError | null;
}

async function readSuite(skill: Skill | null, { suites }: BenchmarkSettings): Promise<SuiteReading> {
  const place = { skillPath: skill?.path ?? '', file: skill && findSuite(skill.tree, skill.path, suites) };
  try {
    return { ...place, suite: skill && (await loadSuite(skill.tree, skill.path, suites)), error: null };
  } catch (error) {
    if (error instanceof UsageError) return { ...place, suite: null, error };
    throw error;
  }
}

function suiteRemarks(head: SuiteReading, base: SuiteReading): string[] {
  const remarks = [...(head.suite?.warnings ?? [])];
  if (base.error && head.suite) remarks.push("The base's suite is malformed, so the head's cases decide.");
  if (base.suite && !head.suite) remarks.push("The head has no suite that can be run, so only the base's cases count.");
  return remarks;
}

/** Both suites' files, at the paths that they would have in this version if the skill was moved. */
function answerKeyFor(skill: Skill, readings: readonly SuiteReading[]): AnswerKey {
  const moved = (skillPath: string, path: string): string =>
    isWithin(skillPath, path) ? childOf(skill.path, path.slice(skillPath.length).replace(/^\//, '')) : path;
  const checkers = readings.flatMap(({ skillPath, suite }) =>
    [...(suite?.answerKey ?? [])].map((path) => moved(skillPath, path)),
  );
  return {
    suites: readings.flatMap(({ skillPath, file }) => (file === null ? [] : moved(skillPath, file))),
    checkers: new Set(checkers),
  };
}
