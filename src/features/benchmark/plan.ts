import { UsageError } from '../../common/errors.js';
import { code, listOf } from '../../common/text.js';
import { listCases, type ListedCase } from '../../harness/suite/case-list.js';
import {
  classify,
  missingDependencies,
  needsCommands,
  phantomTooling,
  type SkillKind,
} from '../../harness/preflight.js';
import type { Sandbox, SandboxProbe } from '../../harness/sandbox/sandbox.js';
import { type AnswerKey, type SkillSnapshot, takeSnapshot } from '../../harness/snapshot.js';
import { findSuite, noSuiteReason } from '../../harness/suite/find.js';
import { loadSuite } from '../../harness/suite/load.js';
import type { Suite } from '../../harness/suite/suite.js';
import { unknownTools } from '../../harness/suite/tool-names.js';
import { type Arm, type BenchmarkResult, notMeasured, skippedWithGap } from '../../report/benchmark.js';
import type { Finding } from '../../report/finding.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, isWithin, resolvePath } from '../../tree/tree.js';
import type { BenchmarkSettings } from './settings.js';
import { neededFiles, type SkillVersion, targetsOf, unavailableReferences } from './unavailable-files.js';

const MAX_NAMED = 3;
const NO_SCRIPT = 'A script is missing.';
const NO_SANDBOX = notMeasured('dependency-gated', 'Its cases need commands, and there is no sandbox.');

/** A skill to benchmark. */
interface SkillToBenchmark {
  readonly head: Skill;
  /** Null runs the head against no skill. */
  readonly base: Skill | null;
  readonly findings: readonly Finding[];
}

interface PlannedArm {
  readonly arm: Arm;
  readonly skill: SkillSnapshot | null;
}

/** All that one skill's benchmark runs, on any model. */
export interface Plan {
  readonly path: string;
  readonly kind: SkillKind;
  /** The candidate, the baseline, and perhaps no skill as a third. */
  readonly arms: readonly [PlannedArm & { readonly skill: SkillSnapshot }, PlannedArm, ...PlannedArm[]];
  readonly cases: readonly ListedCase[];
  readonly notRun: { name: string; reason: string }[];
  /** What else was due and is not run, as sentences. */
  readonly gaps: readonly string[];
  /** Mistakes in the suite, which its author should see before anything is spent. */
  readonly warnings: readonly string[];
  /** What a reader should know about the set-up. */
  readonly notes: readonly string[];
  /** How many candidates the caller may test on these cases. They share the error rate. */
  readonly tries?: number;
  /** Gives figures even where no check passes, for a caller that sets out to change that. */
  readonly mayFailAll?: boolean;
}

export interface PlanOptions {
  readonly settings: BenchmarkSettings;
  /** Set where no model may be asked. It is the result for each skill that has something to run. */
  readonly notRun?: BenchmarkResult;
  /** Called only for a skill that has something to run. */
  probeSandbox(): Promise<SandboxProbe>;
  /** Is called with the error of a malformed suite at the head, and may throw it. */
  onMalformed(error: UsageError): void;
}

export function isPlan(planned: Plan | BenchmarkResult): planned is Plan {
  return 'arms' in planned;
}

/** Says what to run for a skill, or gives the reason to run nothing. No model is asked. */
export async function planBenchmark(skill: SkillToBenchmark, planning: PlanOptions): Promise<Plan | BenchmarkResult> {
  const { head, base, findings } = skill;
  const { settings } = planning;
  const [headSuite, baseSuite] = [await readSuite(head, settings), await readSuite(base, settings)];
  if (headSuite.error) planning.onMalformed(headSuite.error);
  const { suite } = headSuite;
  const warnings = suite ? [...suite.warnings, ...unknownTools(suite, Boolean(settings.agentCli))] : [];
  const notes = [...warnings, ...suiteNotes(headSuite, baseSuite)];
  const unmeasured = (benchmark: BenchmarkResult): BenchmarkResult => ({
    ...benchmark,
    notes: notes.map((message) => ({ kind: 'set-up', message })),
  });

  const phantom = phantomTooling(findings);
  const listed = listCases(headSuite.suite?.cases ?? [], base && (baseSuite.suite?.cases ?? []));
  if (phantom === 'open') {
    return unmeasured(listed.length > 0 ? skippedWithGap(NO_SCRIPT) : notMeasured('skipped', NO_SCRIPT));
  }
  if (listed.length === 0) {
    if (headSuite.error) return unmeasured(notMeasured('incomplete', 'Its suite is malformed.'));
    return notMeasured('skipped', noSuiteReason(head));
  }

  const old = base && { skill: base, snapshot: await takeSnapshot(base, answerKeyFor(base, [baseSuite]), settings) };
  const answerKey = { ...answerKeyFor(head, [headSuite, baseSuite]), alwaysShown: filesOfBaseArm(old, head) };
  const candidate = { skill: head, snapshot: await takeSnapshot(head, answerKey, settings) };
  if (candidate.snapshot.digest === old?.snapshot.digest) {
    return unmeasured(notMeasured('skipped', 'The instructions and files that the agent gets have not changed.'));
  }

  if (planning.notRun) return unmeasured(planning.notRun);
  const probe = await planning.probeSandbox();
  const sandbox = probe.kind === 'ready' ? probe.sandbox : null;
  const { gated, blocked } = await limitsOn(listed, candidate, old, sandbox);
  if (settings.required && old && (gated || blocked.length > 0)) {
    const baseCases = listed.filter(({ change }) => change === null);
    const before = await limitsOn(baseCases, old, null, sandbox);
    const lost = baseCases.filter((one) => (gated !== null || blocked.includes(one)) && !before.blocked.includes(one));
    if (!before.gated && lost.length > 0) return unmeasured({ ...(gated ?? NO_SANDBOX), baseCouldRun: true });
  }
  if (gated) return unmeasured(gated);

  if (phantom === 'waived') notes.push('A missing script is waived, so the runs show only what works without it.');
  const leftOut = [...new Set([...candidate.snapshot.leftOut, ...targetsOf(unavailableReferences(candidate))])];
  if (leftOut.length > 0)
    notes.push(`The runs do not get ${namesOf(leftOut)}: too large, or outside the skill's folder.`);
  return {
    path: head.path,
    kind: classify(head),
    arms: armsOf(candidate.snapshot, old?.snapshot ?? null, settings),
    cases: listed.filter((one) => !blocked.includes(one)),
    notRun: blocked.map(({ name }) => ({ name, reason: 'It needs commands, and there is no sandbox.' })),
    gaps: headSuite.error ? ["The head's suite is malformed, so only the base's cases ran."] : [],
    warnings,
    notes,
  };
}

interface RunLimits {
  /** The verdict, where nothing can be run. */
  readonly gated: BenchmarkResult | null;
  /** The cases that need commands, where there is no sandbox. */
  readonly blocked: readonly ListedCase[];
}

async function limitsOn(
  cases: readonly ListedCase[],
  head: SkillVersion,
  base: SkillVersion | null,
  sandbox: Sandbox | null,
): Promise<RunLimits> {
  const versions = base ? [head.skill, base.skill] : [head.skill];
  const blocked = cases.filter((one) => !sandbox && needsCommands(one.case, versions));
  const needed = neededFiles(head, base);
  const missingFiles =
    needed.length > 0
      ? notMeasured('dependency-gated', `It needs ${namesOf(needed)}, which a run does not get.`)
      : null;
  const undeclared = missingFiles ?? (blocked.length === cases.length ? NO_SANDBOX : null);
  return { gated: (await missingDependencies(head.skill, sandbox)) ?? undeclared, blocked };
}

function namesOf(paths: readonly string[]): string {
  const quoted = paths.map((path) => code(path));
  return listOf(quoted, MAX_NAMED);
}

function armsOf(candidate: SkillSnapshot, old: SkillSnapshot | null, settings: BenchmarkSettings): Plan['arms'] {
  const noSkill: PlannedArm = { arm: 'without_skill', skill: null };
  if (!old) return [{ arm: 'with_skill', skill: candidate }, noSkill];
  const third = settings['three-arms'] ? [noSkill] : [];
  return [{ arm: 'new_skill', skill: candidate }, { arm: 'old_skill', skill: old }, ...third];
}

interface LoadedSuite {
  readonly skillPath: string;
  /** Set for a malformed suite too, since the agent could still read its checks. */
  readonly file: string | null;
  readonly suite: Suite | null;
  readonly error: UsageError | null;
}

async function readSuite(skill: Skill | null, { suites }: BenchmarkSettings): Promise<LoadedSuite> {
  const place = { skillPath: skill?.path ?? '', file: skill && findSuite(skill.tree, skill.path, suites) };
  try {
    return { ...place, suite: skill && (await loadSuite(skill.tree, skill.path, suites)), error: null };
  } catch (error) {
    if (error instanceof UsageError) return { ...place, suite: null, error };
    throw error;
  }
}

function suiteNotes(head: LoadedSuite, base: LoadedSuite): string[] {
  const notes: string[] = [];
  if (base.error && head.suite) notes.push("The base's suite is malformed, so the head's cases decide.");
  if (base.suite && !head.suite) notes.push("The head has no suite that can be run, so only the base's cases count.");
  return notes;
}

/** The suites' files, at the paths that they would have in this version if the skill was moved. */
function answerKeyFor(skill: Skill, suites: readonly LoadedSuite[]): AnswerKey {
  const checkers = suites.flatMap(({ skillPath, suite }) =>
    [...(suite?.answerKey ?? [])].map((path) => moved(path, skillPath, skill.path)),
  );
  return {
    suites: suites.flatMap(({ skillPath, file }) => (file === null ? [] : moved(file, skillPath, skill.path))),
    checkers: new Set(checkers),
  };
}

/** The head's suite must not hide any of these from the agent, or it could hide a change to one. */
function filesOfBaseArm(base: SkillVersion | null, head: Skill): Set<string> {
  if (!base) return new Set();
  const { tree, path: root } = base.skill;
  const paths = base.snapshot.files.flatMap((file) => {
    const path = childOf(root, file.path);
    const source = resolvePath(tree, path);
    return source.kind === 'file' ? [path, source.path] : [path];
  });
  return new Set(paths.map((path) => moved(path, root, head.path)));
}

function moved(path: string, from: string, to: string): string {
  return isWithin(from, path) ? childOf(to, path.slice(from.length).replace(/^\//, '')) : path;
}
