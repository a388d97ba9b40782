import pMap from 'p-map';
import { NO_CACHE, openStore } from '../../model/cache.js';
import { packageVersion } from '../../common/shipped.js';
import { code, plural } from '../../common/text.js';
import { replySchema } from './ask.js';
import { createJudge, type Judge } from './judge.js';
import type { ModelClient } from '../../model/model.js';
import type { ModelSettings } from '../../model/settings.js';
import { isOpen } from '../../report/finding.js';
import type { Notice, SkillReport } from '../../report/report.js';
import type { Judging } from '../../report/scores.js';
import { type Assessment, withAssessments } from '../../score/rubric/assessments.js';
import { isMeasured, type RubricCriterion } from '../../score/rubric/rubric-file.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import { loadVersions } from '../../review/versions.js';

export interface JudgeRequest {
  /** Shared with the benchmark and the trigger tests, so that one budget covers them all. */
  readonly client: ModelClient;
  readonly model: string;
  readonly settings: ModelSettings;
  /** The endpoint's address, which the cache's keys include. */
  readonly baseUrl: string | undefined;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  say(message: string): void;
  readonly signal?: AbortSignal;
}

/** Has a model score the criteria that files cannot settle, on each side by itself. The gate stays as it is. */
export async function judgeReview(review: Review<Config>, request: JudgeRequest): Promise<Review<Config>> {
  const { client, model, settings, cacheFolder, signal } = request;
  const due = review.report.skills.filter((skill) => criteriaFor(skill, review).length > 0);
  if (due.length === 0) return review;
  request.say(`Judging ${plural(due.length, 'skill')} with ${code(model)}.`);
  const judge = createJudge({
    model: client.model(model),
    characters: review.config.judge.characters,
    cache: cacheFolder === null ? NO_CACHE : await openStore(cacheFolder, replySchema),
    conditions: [packageVersion(), request.baseUrl, settings.temperature],
    signal,
  });
  const skills = await pMap(review.report.skills, (skill) => judgeSkill(skill, review, judge, model), {
    concurrency: settings.concurrency,
  });
  return withSkills(review, skills, skills.flatMap(noticesOn));
}

/** Says why no judge was asked. `isGap` is false where that is as it should be. */
export function withoutJudge(
  review: Review<Config>,
  reason: string,
  { isGap }: { readonly isGap: boolean },
): Review<Config> {
  const isDue = (skill: SkillReport): boolean => criteriaFor(skill, review).length > 0;
  if (!review.report.skills.some(isDue)) return review;
  const skipped: Judging = { status: 'skipped', reason, ...(isGap && { gaps: [reason] }) };
  const skills = review.report.skills.map((skill) => (isDue(skill) ? withJudging(skill, skipped) : skill));
  return withSkills(review, skills, [{ kind: 'info', message: `The judge was not asked. ${reason}` }]);
}

/** Those that neither files nor a reviewer have settled. A skill that cannot be read has none. */
function criteriaFor({ scores }: SkillReport, { rubric }: Review<Config>): RubricCriterion[] {
  const open = new Set(scores.rubric.criteria.filter(({ source }) => source === 'unscored').map(({ id }) => id));
  return rubric.criteria.filter((one) => open.has(one.id) && !isMeasured(one) && one.levels.length > 0);
}

async function judgeSkill(
  skill: SkillReport,
  review: Review<Config>,
  judge: Judge,
  model: string,
): Promise<SkillReport> {
  const criteria = criteriaFor(skill, review);
  if (criteria.length === 0) return skill;
  const { head, base } = await loadVersions(skill, review);
  if (!head) return skill;
  const onBase = skill.findings.filter(({ status }) => status === 'existing' || status === 'fixed');
  const [after, before] = await Promise.all([
    judge({ skill: head, findings: skill.findings.filter(isOpen), sheet: null }, criteria),
    base && judge({ skill: base, findings: onBase, sheet: null }, criteria),
  ]);
  if ('failure' in after) return withJudging(skill, { status: 'incomplete', reason: after.failure });

  // A base that cannot be judged, perhaps for the very length that this change cuts, costs only the comparison.
  const earlier = before && 'ratings' in before ? before.ratings : null;
  const assessments = criteria.flatMap(({ id }): Assessment[] => {
    const rating = after.ratings.get(id);
    return rating ? [{ id, ...rating, base: rating.score === null ? null : (earlier?.get(id)?.score ?? null) }] : [];
  });
  return withJudging(withAssessments(skill, assessments), { status: 'judged', model });
}

function noticesOn({ name, scores }: SkillReport): Notice[] {
  const { judge } = scores.rubric;
  if (judge?.status !== 'incomplete') return [];
  return [{ kind: 'info', message: `The judge gave ${code(name)} no scores. ${judge.reason}` }];
}

function withJudging(skill: SkillReport, judge: Judging): SkillReport {
  return { ...skill, scores: { ...skill.scores, rubric: { ...skill.scores.rubric, judge } } };
}

function withSkills(review: Review<Config>, skills: SkillReport[], notices: readonly Notice[]): Review<Config> {
  return { ...review, report: { ...review.report, skills, notices: [...review.report.notices, ...notices] } };
}
