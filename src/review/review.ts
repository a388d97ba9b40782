import pMap from 'p-map';
import { messageOf } from '../common/errors.js';
import { packageVersion } from '../common/shipped.js';
import { code, compareText, listOf } from '../common/text.js';
import type { Notice, Report, SkillReport } from '../report/report.js';
import type { Rubric } from '../score/index.js';
import type { CommitTree } from '../tree/git-tree.js';
import type { Tree } from '../tree/tree.js';
import { assess, type Assessor } from './assess.js';
import { compactCopier } from './compact.js';
import { ruleSettingsByPath } from './findings.js';
import { decideGate } from './gate.js';
import type { ConfigWaiver, ReviewSettings } from './policy.js';
import { sheetInForce } from './review-sheets.js';
import { surveySide } from './side.js';
import { reportFailure, reportSkill, reportTraits } from './skill-report.js';
import type { Subject } from './subject.js';
import { allSubjects, touchedSubjects } from './touched.js';
import { configWaivers } from './waivers.js';

/** Enough to keep git busy while a skill is parsed, and few enough to keep memory flat. */
const SKILLS_AT_ONCE = 3;
/** The text of this many skills takes little memory, and compacting their reports would only take time. */
const MOST_KEPT_WHOLE = 1000;
const PLACES_NAMED = 5;

export interface ReviewRequest {
  readonly head: { readonly tree: Tree; readonly commit: string | null };
  /** Null to check every skill. */
  readonly base: { readonly tree: CommitTree; readonly ref: string } | null;
  /** The side whose waivers and reviewers' scores count: the base, if there is one. Null trusts the head. */
  readonly trusted: Tree | null;
  readonly settings: ReviewSettings & { readonly benchmark: { readonly suites: readonly string[] } };
  readonly rubric: Rubric;
  /** The rubric of the head's config. */
  readonly proposedRubric: Rubric;
  /** The waivers in the head's config. */
  readonly proposedWaivers: readonly ConfigWaiver[];
  /** Which of the waivers that the change adds a maintainer has approved: all, those of one commit, or none. */
  readonly approval: 'all' | { readonly tree: Tree; readonly waivers: readonly ConfigWaiver[] } | null;
  /** What the caller has to say about the base and the policy. */
  readonly notices: readonly Notice[];
  /** Leaves capabilities, host verdicts and token costs empty, for an output that shows none. */
  readonly withoutTraits?: boolean;
  /** Picks those to review from all that are due, which come in the order of their paths. Both trees are still seen whole. */
  readonly choose?: (subjects: readonly Subject[]) => Promise<readonly Subject[]>;
}

export async function reviewTrees(request: ReviewRequest): Promise<Report> {
  const { settings } = request;
  const head = await surveySide(request.head.tree, settings);
  const base = request.base && (await surveySide(request.base.tree, settings));
  const subjects = base ? await touchedSubjects(base, head, settings) : allSubjects(head, settings);
  const assessor: Assessor = {
    head,
    base,
    hosts: settings.hosts,
    suites: settings.benchmark.suites,
    ruleSettings: ruleSettingsByPath(settings),
    policyWaivers: configWaivers(settings.waivers),
    proposedWaivers: configWaivers(request.proposedWaivers),
    approvals: approvalsOf(request),
  };
  subjects.sort((a, b) => compareText(a.path, b.path));
  const chosen = (await request.choose?.(subjects)) ?? subjects;
  const keep = chosen.length > MOST_KEPT_WHOLE ? compactCopier() : <Data>(data: Data): Data => data;
  const reviews = await pMap(chosen, async (subject) => keep(await reviewSubject(subject, assessor, request)), {
    concurrency: SKILLS_AT_ONCE,
  });

  const skills = reviews.map(({ skill }) => skill);
  const notices = [
    ...request.notices,
    ...reviews.flatMap((review) => review.notices),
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

function approvalsOf({ approval, trusted, base, settings }: ReviewRequest): Assessor['approvals'] {
  if (approval === 'all' || trusted === null) return 'all';
  // With nothing compared, no finding has a counterpart that shows it to be waived already.
  const merged = base ? [] : [{ tree: trusted, waivers: settings.waivers }];
  return [...merged, ...(approval ? [approval] : [])].map(({ tree, waivers }) => ({
    tree,
    waivers: configWaivers(waivers),
  }));
}

async function reviewSubject(
  subject: Subject,
  assessor: Assessor,
  request: ReviewRequest,
): Promise<{ skill: SkillReport; notices: Notice[] }> {
  const { rubric } = request;
  try {
    const assessment = await assess(subject, assessor);
    const { head, base } = assessment;
    const { sheet, notices } = await sheetInForce(head.skill, base?.skill ?? null, request);
    const traits = request.withoutTraits ? {} : reportTraits(subject, assessment);
    return { skill: { ...reportSkill(subject, assessment, rubric, sheet), ...traits }, notices };
  } catch (error) {
    return { skill: reportFailure(subject, rubric, messageOf(error)), notices: [] };
  }
}

function unopenedNotice(paths: readonly string[]): Notice[] {
  if (paths.length === 0) return [];
  const places = paths.map((path) => code(path));
  const message = `Submodules and outward links were not searched for skills: ${listOf(places, PLACES_NAMED)}.`;
  return [{ kind: 'not-inspected', message }];
}
