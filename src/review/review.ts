import pMap from 'p-map';
import { packageVersion } from '../common/shipped.js';
import { code, compareText, listOf } from '../common/text.js';
import type { Notice, Report } from '../report/report.js';
import type { CommitTree } from '../tree/git-tree.js';
import type { Tree } from '../tree/tree.js';
import { compactCopier } from './compact.js';
import { decideGate } from './gate.js';
import type { Helper, StartHelper } from './helping.js';
import { reviewerOf, SKILLS_AT_ONCE, type Terms } from './reviewer.js';
import { surveySide } from './side.js';
import type { Subject } from './subject.js';
import { allSubjects, touchedSubjects } from './touched.js';

/** The text of this many skills takes little memory, and compacting their reports would only take time. */
const MOST_KEPT_WHOLE = 1000;
const PLACES_NAMED = 5;

export interface ReviewRequest extends Terms {
  readonly head: { readonly tree: Tree; readonly commit: string | null };
  /** Null to check every skill. */
  readonly base: { readonly tree: CommitTree; readonly ref: string } | null;
  /** What the caller has to say about the base and the policy. */
  readonly notices: readonly Notice[];
  /** Picks those to review from all that are due, which come in the order of their paths. Both trees are still seen whole. */
  readonly choose?: (subjects: readonly Subject[]) => Promise<readonly Subject[]>;
  readonly startHelper?: StartHelper;
}

export async function reviewTrees(request: ReviewRequest): Promise<Report> {
  const { settings } = request;
  const head = await surveySide(request.head.tree, settings);
  const base = request.base && (await surveySide(request.base.tree, settings));
  const subjects = base ? await touchedSubjects(base, head, settings) : allSubjects(head, settings);
  subjects.sort((a, b) => compareText(a.path, b.path));
  const chosen = (await request.choose?.(subjects)) ?? subjects;
  const keep = chosen.length > MOST_KEPT_WHOLE ? compactCopier() : <Data>(data: Data): Data => data;
  const review = reviewerOf(head, base, request);
  const helper = helperFor(chosen, request);
  const reviews = await pMap(chosen, async (subject) => keep(helper?.take(subject.path) ?? (await review(subject))), {
    concurrency: SKILLS_AT_ONCE,
  }).finally(() => helper?.stop());

  const skills = reviews.map(({ skill }) => skill);
  const notices = [
    ...request.notices,
    ...reviews.flatMap((one) => one.notices),
    ...unopenedNotice(head.discovery.unopened),
  ];
  return {
    schemaVersion: 1,
    tool: { name: 'skilldelta', version: packageVersion() },
    head: { commit: request.head.commit },
    base: request.base && { commit: request.base.tree.commit, ref: request.base.ref },
    gate: decideGate(skills, notices, settings.gate),
    notices,
    excluded: head.discovery.excluded.toSorted((a, b) => compareText(a.path, b.path)),
    skills,
  };
}

function helperFor(subjects: readonly Subject[], request: ReviewRequest): Helper | null {
  const { base, trusted, settings, rubric, proposedRubric, proposedWaivers, withoutTraits } = request;
  if (base !== null || trusted !== null) return null;
  return request.startHelper?.({ subjects, settings, rubric, proposedRubric, proposedWaivers, withoutTraits }) ?? null;
}

function unopenedNotice(paths: readonly string[]): Notice[] {
  if (paths.length === 0) return [];
  const places = paths.map((path) => code(path));
  const message = `Submodules and outward links were not searched for skills: ${listOf(places, PLACES_NAMED)}.`;
  return [{ kind: 'not-inspected', message }];
}
