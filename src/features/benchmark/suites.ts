// Reads the suites of both versions of a skill, and takes each version's snapshot without them.
import { posix } from 'node:path';
import { UsageError } from '../../common/errors.js';
import type { AnswerKey } from '../../harness/answer-key.js';
import { takeSnapshot } from '../../harness/snapshot.js';
import { findSuite } from '../../harness/suite/find.js';
import { loadSuite } from '../../harness/suite/load.js';
import type { Suite } from '../../harness/suite/suite.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, isWithin, resolvePath } from '../../tree/tree.js';
import type { BenchmarkSettings } from './settings.js';
import type { SkillVersion } from './unavailable-files.js';

export interface LoadedSuite {
  readonly skillPath: string;
  /** Set for a malformed suite too, since the agent could still read its checks. */
  readonly file: string | null;
  readonly suite: Suite | null;
  readonly error: UsageError | null;
}

/** A version of a skill, and the one that it is compared with. */
export interface SkillPair {
  readonly head: Skill;
  readonly base: Skill | null;
}

/** The head's, and then the base's. */
export async function loadSuites(
  { head, base }: SkillPair,
  settings: BenchmarkSettings,
): Promise<[LoadedSuite, LoadedSuite]> {
  return [await suiteOf(head, settings), await suiteOf(base, settings)];
}

async function suiteOf(skill: Skill | null, { suites, sandbox }: BenchmarkSettings): Promise<LoadedSuite> {
  const place = { skillPath: skill?.path ?? '', file: skill && findSuite(skill.tree, skill.path, suites) };
  try {
    const suite = skill && (await loadSuite(skill.tree, skill.path, suites, sandbox.network));
    return { ...place, file: suite?.file ?? place.file, suite, error: null };
  } catch (error) {
    if (error instanceof UsageError) return { ...place, suite: null, error };
    throw error;
  }
}

export function suiteNotes(head: LoadedSuite, base: LoadedSuite): string[] {
  const notes: string[] = [];
  if (base.error && head.suite) notes.push("The base's suite is malformed, so the head's cases decide.");
  if (base.suite?.cases.length && !head.suite?.cases.length) {
    notes.push("The head has no suite that can be run, so only the base's cases count.");
  }
  return notes;
}

/** The head, and the base if there is one. */
export async function takeSnapshots(
  { head, base }: SkillPair,
  [headSuite, baseSuite]: readonly [LoadedSuite, LoadedSuite],
  settings: BenchmarkSettings,
): Promise<[SkillVersion, SkillVersion | null]> {
  const old = base && { skill: base, snapshot: await takeSnapshot(base, answerKeyFor(base, [baseSuite]), settings) };
  const answerKey = { ...answerKeyFor(head, [headSuite, baseSuite]), alwaysShown: filesOfBaseArm(old, head) };
  return [{ skill: head, snapshot: await takeSnapshot(head, answerKey, settings) }, old];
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
  const paths = [...base.snapshot.files, ...base.snapshot.linked].flatMap((file) => {
    const path = posix.join(root, file.path);
    const source = resolvePath(tree, path);
    return source.kind === 'file' ? [path, source.path] : [path];
  });
  return new Set(paths.map((path) => moved(path, root, head.path)));
}

function moved(path: string, from: string, to: string): string {
  return isWithin(from, path) ? childOf(to, path.slice(from.length).replace(/^\//, '')) : path;
}
