// Says what a skill's benchmark will cost, so that the Action can balance its shards. It asks no model.
import { withListing } from '../../harness/snapshot.js';
import { testsChoice } from '../../harness/suite/suite.js';
import type { DueSkill } from '../../review/touched.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import { fallbackUnlessGitError } from '../../tree/git.js';
import type { Tree } from '../../tree/tree.js';
import type { Scope, Workload } from '../evaluation.js';
import type { BenchmarkConfig, BenchmarkSettings } from './settings.js';
import { loadSuites, type SkillPair, takeSnapshots } from './suites.js';

/** The cases that a skill's benchmark will run, or null for none. Copies of a skill get the same key. */
export async function workloadOf(due: DueSkill, scope: Scope<BenchmarkConfig>): Promise<Workload | null> {
  const skills = await loadDueVersions(due, scope);
  // What cannot be read is reported by the shard that gets the skill.
  return skills && measure(skills, scope.config.benchmark).catch(fallbackUnlessGitError(null));
}

/** Null for a copy, and for a skill that the head does not have in a readable form. */
export async function loadDueVersions(due: DueSkill, scope: Scope<unknown>): Promise<SkillPair | null> {
  const { path, basePath, change, exists } = due;
  const isCopy = change === 'added' && basePath !== null;
  const head = exists && !isCopy ? await parsedSkill(scope.head, path) : null;
  return head && { head, base: scope.base && basePath !== null ? await parsedSkill(scope.base, basePath) : null };
}

async function measure(skills: SkillPair, settings: BenchmarkSettings): Promise<Workload | null> {
  const suites = await loadSuites(skills, settings);
  const cases = Math.max(...suites.map(({ suite }) => suite?.cases.length ?? 0));
  if (cases === 0) return null;
  const isListed = suites.some(({ suite }) => suite?.cases.some(testsChoice));
  const [now, then] = (await takeSnapshots(skills, suites, settings)).map(
    (version) => version && (isListed ? withListing(version.snapshot) : version.snapshot).digest,
  );
  return now && now !== then ? { cases, key: now } : null;
}

async function parsedSkill(tree: Tree, path: string): Promise<Skill | null> {
  const skill = await loadSkill(tree, path).catch(fallbackUnlessGitError(null));
  return skill && isParsed(skill) ? skill : null;
}
