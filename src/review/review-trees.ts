import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { packageVersion } from '../common/shipped.js';
import { code, compareText, listOf } from '../common/text.js';
import type { Notice, Report } from '../report/report.js';
import { discoverSkills, type Selection } from '../skill/discover.js';
import { findEntry } from '../skill/layout.js';
import type { CommitTree } from '../tree/git-tree.js';
import type { Tree } from '../tree/tree.js';
import { compactCopier } from './compact.js';
import { decideGate } from './gate.js';
import { leftOutSkills } from './left-out.js';
import { reviewerOf, SKILLS_AT_ONCE, type Terms } from './reviewer.js';
import { type Side, surveySide } from './side.js';
import type { DueSkill } from './due-skill.js';
import { allSubjects, touchedSubjects } from './touched.js';

/** The text of this many skills takes little memory, and compacting their reports would only take time. */
const MOST_KEPT_WHOLE = 1000;
const PLACES_NAMED = 5;

export interface ReviewRequest extends Terms {
  readonly head: { readonly tree: Tree; readonly commit: string | null };
  /** Null to check every skill. */
  readonly base: { readonly tree: CommitTree; readonly ref: string } | null;
  /** The paths that the base's own check took in, where they are not those of `settings`. */
  readonly formerPaths?: readonly string[];
  /** Whether the report also names the skills outside the paths. */
  readonly namesOutside?: boolean;
  /** What the caller has to say about the base and the policy. */
  readonly notices: readonly Notice[];
  /** Picks those to review from all that are due, which come in the order of their paths. Both trees are still seen whole. */
  readonly choose?: (subjects: readonly DueSkill[]) => Promise<readonly DueSkill[]>;
}

export async function reviewTrees(request: ReviewRequest): Promise<Report> {
  const { settings, proposed, formerPaths } = request;
  // What the change's own config takes in is read now, since after the merge it would count as checked.
  const head = await surveySide(request.head.tree, settings, ...(selectsAlike(settings, proposed) ? [] : [proposed]));
  const base = request.base && (await surveySide(request.base.tree, settings));
  const checked =
    base && formerPaths ? await discoverSkills(base.tree, { ...settings, paths: formerPaths }) : base?.discovery;
  const subjects = base
    ? await touchedSubjects(base, head, settings, new Set(checked?.skills))
    : allSubjects(head, settings);
  subjects.sort((a, b) => compareText(a.path, b.path));
  const chosen = (await request.choose?.(subjects)) ?? subjects;
  const keep = chosen.length > MOST_KEPT_WHOLE ? compactCopier() : <Data>(data: Data): Data => data;
  const review = reviewerOf(head, base, request);
  const reviews = await pMap(chosen, async (subject) => keep(await review(subject)), { concurrency: SKILLS_AT_ONCE });

  const skills = reviews.map(({ skill }) => skill);
  const notices = [
    ...request.notices,
    ...reviews.flatMap((one) => one.notices),
    ...newlyCheckedNotice(subjects, base),
    ...unopenedNotice(head.discovery.unopened),
  ];
  return {
    schemaVersion: 1,
    tool: { name: 'skilldelta', version: packageVersion() },
    head: { commit: request.head.commit },
    base: request.base && { commit: request.base.tree.commit, ref: request.base.ref },
    gate: decideGate(skills, notices, settings.gate),
    notices,
    excluded: await leftOutSkills(
      { head, base },
      subjects,
      request.namesOutside === true && !settings.paths.includes('.'),
    ),
    skills,
  };
}

function selectsAlike(a: Selection, b: Selection): boolean {
  return isDeepStrictEqual([a.paths, a.exclude], [b.paths, b.exclude]);
}

/** The diff may show nothing of such a skill, so its reader needs to be told why it is new. */
function newlyCheckedNotice(subjects: readonly DueSkill[], base: Side | null): Notice[] {
  const entering = subjects.filter(
    ({ path, change, basePath }) => change === 'added' && basePath === null && base && findEntry(base.tree, path),
  );
  if (entering.length === 0) return [];
  const names = listOf(
    entering.map(({ path }) => code(path || '.')),
    PLACES_NAMED,
  );
  return [{ kind: 'info', message: `This change brings ${names} into the check, so every finding there is new.` }];
}

function unopenedNotice(paths: readonly string[]): Notice[] {
  if (paths.length === 0) return [];
  const places = paths.map((path) => code(path));
  const message = `Submodules and outward links were not searched for skills: ${listOf(places, PLACES_NAMED)}.`;
  return [{ kind: 'not-inspected', message }];
}
