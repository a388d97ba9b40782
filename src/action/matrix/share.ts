// Which skills fall to a shard. Every shard works this out for itself, from the same commits and the same policy.
import pMap from 'p-map';
import { type Snapshot, takeSnapshot } from '../../harness/snapshot.js';
import { loadSuite } from '../../harness/suite/load.js';
import type { Suite } from '../../harness/suite/suite.js';
import { groupBy, sum } from '../../common/collections.js';
import type { Config } from '../../config/schema.js';
import type { DueSkill } from '../../review/due-skill.js';
import { loadSkill } from '../../skill/load.js';
import { listOwnFiles } from '../../skill/own-files.js';
import { isParsed } from '../../skill/skill.js';
import { unlessGit } from '../../tree/git.js';
import type { Tree } from '../../tree/tree.js';
import { isListing, readListing } from '../../features/triggers/listing.js';
import { findQuerySet } from '../../features/triggers/query-set.js';
import type { Scope } from '../../config/run-review.js';
import { balance } from './balance.js';

/** GitHub's limit on the jobs of a matrix. */
export const MOST_SHARDS = 256;

/** Rough times, in files read. A case that asks a model outweighs any static analysis. */
const TIME = { skill: 3, case: 5000 } as const;
/** Rough spending, in requests: a skill may be judged, and a case runs in two arms for several rounds. */
const SPENDING = { skill: 1, case: 30 } as const;
const CASES_A_TRIGGER_TEST = 3;
const SKILLS_AT_ONCE = 8;

export interface Shard {
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

export interface Share {
  readonly subjects: readonly DueSkill[];
  /** The part of the budget that goes with them, from 0 to 1. */
  readonly part: number;
}

interface Workload {
  readonly cases: number;
  /** Equal for mirrors. They stay in one shard, where one benchmark serves them all. */
  readonly digest: string;
}

/** What a model will be asked for. */
export interface ModelWork {
  readonly benchmark: boolean;
  readonly triggers: boolean;
}

interface Weighed {
  readonly subject: DueSkill;
  readonly workload: Workload | null;
  readonly testsTriggers: boolean;
}

export async function shareOf(shard: Shard, due: readonly DueSkill[], scope: Scope, work: ModelWork): Promise<Share> {
  const weigh = async (subject: DueSkill): Promise<Weighed> => ({
    subject,
    workload: work.benchmark ? await workloadOf(subject, scope) : null,
    testsTriggers: work.triggers && (await isDueForTriggers(subject, scope)),
  });
  const weighed = await pMap(due, weigh, { concurrency: SKILLS_AT_ONCE });
  const mirrors = groupBy(weighed, ({ subject, workload }) => workload?.digest ?? subject);
  const bundles = Array.from(mirrors.values(), (group) => {
    const subjects = group.map(({ subject }) => subject);
    const cases =
      Math.max(...group.map(({ workload }) => workload?.cases ?? 0)) +
      CASES_A_TRIGGER_TEST * group.filter(({ testsTriggers }) => testsTriggers).length;
    const files = sum(subjects.map(({ path }) => listOwnFiles(scope.head, path).files.length));
    return {
      subjects,
      time: files + TIME.skill * subjects.length + TIME.case * cases,
      spending: SPENDING.skill * subjects.length + SPENDING.case * cases,
    };
  });
  const own = balance(bundles, shard.count, ({ time }) => time)[shard.number - 1] ?? [];
  const chosen = new Set(own.flatMap(({ subjects }) => subjects));
  const spendingOf = (some: typeof bundles): number => sum(some.map(({ spending }) => spending));
  return { subjects: due.filter((subject) => chosen.has(subject)), part: spendingOf(own) / (spendingOf(bundles) || 1) };
}

/** The budget is for the whole run, so a matrix must not multiply it. Time is not shared, as shards run side by side. */
export function withBudgetPart(config: Config, part: number): Config {
  const { tokens, money, minutes } = config.benchmark.budget;
  const budget = {
    tokens: Math.max(1, Math.floor(tokens * part)),
    money: money === undefined ? undefined : Number((money * part).toPrecision(4)),
    minutes,
  };
  return { ...config, benchmark: { ...config.benchmark, budget } };
}

/** Null for a skill that has nothing to run. */
async function workloadOf({ path, basePath, change, exists }: DueSkill, scope: Scope): Promise<Workload | null> {
  const isCopy = change === 'added' && basePath !== null;
  if (!exists || isCopy) return null;
  const { head, base, config } = scope;
  const old = base && basePath !== null ? { tree: base, path: basePath } : null;
  // A suite that cannot be read is reported by the shard that gets the skill.
  const suiteOf = (tree: Tree, skillPath: string): Promise<Suite | null> =>
    loadSuite(tree, skillPath, config.benchmark.suites).catch(unlessGit(null));
  const [suite, oldSuite] = [await suiteOf(head, path), old && (await suiteOf(old.tree, old.path))];
  const cases = Math.max(suite?.cases.length ?? 0, oldSuite?.cases.length ?? 0);
  if (cases === 0) return null;
  const [now, then] = [
    await snapshotOf(head, path, suite, config),
    old && (await snapshotOf(old.tree, old.path, oldSuite, config)),
  ];
  return now && now.digest !== then?.digest ? { cases, digest: now.digest } : null;
}

async function snapshotOf(tree: Tree, path: string, suite: Suite | null, config: Config): Promise<Snapshot | null> {
  const skill = await loadSkill(tree, path).catch(unlessGit(null));
  if (!skill || !isParsed(skill)) return null;
  return takeSnapshot(
    skill,
    { suites: suite ? [suite.file] : [], checkers: suite?.answerKey ?? new Set() },
    config.benchmark,
  );
}

/** A new description is tested even with no query set of its own, against those of its siblings. */
async function isDueForTriggers({ path, basePath }: DueSkill, { head, base, config }: Scope): Promise<boolean> {
  if (!base) return findQuerySet(head, path, config.triggers.sets) !== null;
  const [now, then] = [await readListing(head, path), basePath === null ? null : await readListing(base, basePath)];
  return isListing(now) && !(isListing(then) && then.name === now.name && then.description === now.description);
}
