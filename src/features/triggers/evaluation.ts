import { UsageError } from '../../common/errors.js';
import { code, plural } from '../../common/text.js';
import type { ModelClient } from '../../model/model.js';
import type { SkillReport } from '../../report/report.js';
import { planTriggers, type TriggerPlan } from './plan.js';
import { openTriggerRunner } from './runner.js';
import { comparisonsIn, runsIn, testSkill } from './test-skill.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';

export interface TriggerRequest {
  /** Shared with the benchmark and the judge, so that one budget covers them all. */
  readonly client: ModelClient;
  readonly model: string;
  /** The endpoint's address, which the cache's keys include. */
  readonly baseUrl: string | undefined;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  /** `throw` refuses a malformed set before anything is spent. By default it is that skill's reason for no result. */
  readonly malformedSet?: 'throw' | 'note';
  say(message: string): void;
  readonly signal?: AbortSignal;
}

/**
 * Sets `triggers` on each skill whose description the change touches or adds. Without a base, on each with a query set.
 * The gate stays as it is.
 */
export async function triggerReview(review: Review<Config>, request: TriggerRequest): Promise<Review<Config>> {
  const { report, config, head, base } = review;
  const planFor = (skills: readonly SkillReport[]): Promise<TriggerPlan[]> =>
    planTriggers({ skills, head, base }, config.triggers);
  const alone = await planFor(report.skills);
  if (alone.length === 0) return review;
  // In a shard, the other shards' skills share the error rate, and may be siblings that are moved or due.
  const peers = base ? ((await review.peers?.()) ?? []) : [];
  const all = peers.length === 0 ? alone : await planFor([...report.skills, ...peers]);
  const plans = all.filter(({ skill }) => report.skills.includes(skill));
  const faults = plans.flatMap(({ own }) => ('reason' in own && own.isMalformed ? [own.reason] : []));
  if (faults.length > 0 && request.malformedSet === 'throw') throw new UsageError(faults.join('\n'));

  const { model } = request;
  const { runs } = config.triggers;
  const rig = await openTriggerRunner({ ...request, settings: config.benchmark });
  const testing = { rig, model, runs, comparisons: comparisonsIn(all) };
  const tested = new Map<SkillReport, SkillReport>();
  for (const plan of plans) {
    const { skill } = plan;
    const count = runsIn(plan, runs);
    if (count > 0)
      request.say(`Testing the triggers of ${code(skill.name)} on ${code(model)}: ${plural(count, 'run')}.`);
    tested.set(skill, { ...skill, triggers: await testSkill(plan, testing) });
  }
  return { ...review, report: { ...report, skills: report.skills.map((skill) => tested.get(skill) ?? skill) } };
}

/** Says why no model was asked, on each skill that had queries to run. */
export async function withoutTriggers(
  review: Review<Config>,
  model: string | undefined,
  reason: string,
): Promise<Review<Config>> {
  const { report, config, head, base } = review;
  const plans = await planTriggers({ skills: report.skills, head, base }, config.triggers);
  const skills = report.skills.map((skill): SkillReport => {
    const plan = plans.find((one) => one.skill === skill);
    if (!plan || runsIn(plan, config.triggers.runs) === 0) return skill;
    const nothing = { model: model ?? '', file: plan.file, listed: 0, siblings: [], notes: [] };
    return { ...skill, triggers: { status: 'skipped', reason, gaps: [reason], ...nothing } };
  });
  return { ...review, report: { ...report, skills } };
}
