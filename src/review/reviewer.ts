import { messageOf } from '../common/errors.js';
import type { Notice, SkillReport } from '../report/report.js';
import type { Rubric } from '../score/index.js';
import type { CommitTree } from '../tree/git-tree.js';
import type { Tree } from '../tree/tree.js';
import { assess, type Assessor } from './assess.js';
import { ruleSettingsByPath } from './findings.js';
import type { ConfigWaiver, ReviewSettings } from './settings.js';
import { sheetInForce } from './review-sheets.js';
import type { Side } from './side.js';
import { reportFailure, reportSkill, reportTraits } from './skill-report.js';
import type { DueSkill } from './due-skill.js';
import { configWaivers } from './waivers.js';

/** Enough to keep git busy while a skill is parsed, and few enough to keep memory flat. */
export const SKILLS_AT_ONCE = 3;

/** What skills are judged by. */
export interface Terms {
  /** The side whose waivers and reviewers' scores count: the base, if there is one. Null trusts the head. */
  readonly trusted: Tree | null;
  readonly settings: ReviewSettings & { readonly benchmark: { readonly suites: readonly string[] } };
  readonly rubric: Rubric;
  /** The rubric of the head's config. */
  readonly proposedRubric: Rubric;
  /** The head's config, which applies after the merge. */
  readonly proposed: ReviewSettings;
  /** Which of the waivers that the change adds a maintainer has approved: all, those of one commit, or none. */
  readonly approval: 'all' | { readonly tree: Tree; readonly waivers: readonly ConfigWaiver[] } | null;
  /** Leaves capabilities, host verdicts and token costs empty, for an output that shows none. */
  readonly withoutTraits?: boolean;
}

export interface SubjectReview {
  readonly skill: SkillReport;
  readonly notices: readonly Notice[];
}

/** Returns the function that reviews one skill. It reports a failure as that skill's, and never throws. */
export function reviewerOf(
  head: Side,
  base: Side<CommitTree> | null,
  terms: Terms,
): (subject: DueSkill) => Promise<SubjectReview> {
  const { settings, rubric } = terms;
  const assessor: Assessor = {
    head,
    base,
    hosts: settings.hosts,
    suites: settings.benchmark.suites,
    ruleSettings: ruleSettingsByPath(settings),
    policyWaivers: configWaivers(settings.waivers),
    proposedRuleSettings: ruleSettingsByPath(terms.proposed),
    proposedWaivers: configWaivers(terms.proposed.waivers),
    approvals: approvalsOf(terms, base !== null),
  };
  return async (subject) => {
    try {
      const assessment = await assess(subject, assessor);
      const { sheet, notices } = await sheetInForce(assessment.head.skill, assessment.base?.skill ?? null, terms);
      const traits = terms.withoutTraits ? {} : reportTraits(subject, assessment);
      return { skill: Object.assign(reportSkill(subject, assessment, rubric, sheet), traits), notices };
    } catch (error) {
      return { skill: reportFailure(subject, rubric, messageOf(error)), notices: [] };
    }
  };
}

function approvalsOf({ approval, trusted, settings }: Terms, isCompared: boolean): Assessor['approvals'] {
  if (approval === 'all' || trusted === null) return 'all';
  // With nothing compared, no finding has a counterpart that shows it to be waived already.
  const merged = isCompared ? [] : [{ tree: trusted, waivers: settings.waivers }];
  return [...merged, ...(approval ? [approval] : [])].map(({ tree, waivers }) => ({
    tree,
    waivers: configWaivers(waivers),
  }));
}
