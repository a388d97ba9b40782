import { UsageError } from '../../common/errors.js';
import { code, plural } from '../../common/text.js';
import type { Report, SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { DueSkill } from '../../review/touched.js';
import type { Evaluation, NoEndpoint, RunRequest, Scope, Workload } from '../evaluation.js';
import { isListing, isSameListing, readListing } from './listing.js';
import { planReview, planTriggers } from './plan.js';
import { findQuerySet } from './query-set.js';
import { openTriggerRunner } from './runner.js';
import type { TriggersConfig } from './settings.js';
import { comparisonsIn, runsIn, testSkill } from './test-skill.js';

const CASES_PER_TEST = 3;

export const evaluation: Evaluation<TriggersConfig> = { run, skip, workload };

/**
 * Sets `triggers` on each skill whose description the change touches or adds. Without a base, on each with a query set.
 * The gate stays as it is.
 */
async function run(review: Review<TriggersConfig>, request: RunRequest): Promise<Report> {
  const { report, config } = review;
  const { own: plans, all } = await planReview(review, config.triggers);
  if (plans.length === 0) return report;
  const errors = plans.flatMap(({ own }) => ('reason' in own && own.isMalformed ? [own.reason] : []));
  if (errors.length > 0 && request.onMalformed === 'throw') throw new UsageError(errors.join('\n'));

  const { model } = request;
  const { runs } = config.triggers;
  const runtime = await request.runtime();
  const runner = await openTriggerRunner(runtime, model);
  const setup = { runner, model, runs, comparisons: comparisonsIn(all) };
  const tested = new Map<SkillReport, SkillReport>();
  for (const plan of plans) {
    const { skill } = plan;
    const count = runsIn(plan, runs);
    if (count > 0)
      runtime.progress.say(`Testing the triggers of ${code(skill.name)} on ${code(model)}: ${plural(count, 'run')}.`);
    tested.set(skill, { ...skill, triggers: await testSkill(plan, setup) });
  }
  return { ...report, skills: report.skills.map((skill) => tested.get(skill) ?? skill) };
}

/** Says why no model was asked, on each skill that had queries to run. */
async function skip(review: Review<TriggersConfig>, { reason, isIntended }: NoEndpoint): Promise<Report> {
  const { report, config, head, base } = review;
  if (isIntended) return report;
  const plans = await planTriggers({ skills: report.skills, head, base }, config.triggers);
  const skills = report.skills.map((skill): SkillReport => {
    const plan = plans.find((one) => one.skill === skill);
    if (!plan || runsIn(plan, config.triggers.runs) === 0) return skill;
    const nothing = { model: config.benchmark.models[0] ?? '', file: plan.file, listed: 0, siblings: [], notes: [] };
    return { ...skill, triggers: { status: 'skipped', reason, gaps: [reason], ...nothing } };
  });
  return { ...report, skills };
}

async function workload(skill: DueSkill, scope: Scope<TriggersConfig>): Promise<Workload | null> {
  return (await isDue(skill, scope)) ? { cases: CASES_PER_TEST } : null;
}

/** A new description is tested even with no query set of its own, against those of its siblings. */
async function isDue({ path, basePath }: DueSkill, { head, base, config }: Scope<TriggersConfig>): Promise<boolean> {
  if (!base) return (await findQuerySet(head, path, config.triggers.sets)) !== null;
  const [now, then] = [await readListing(head, path), basePath === null ? null : await readListing(base, basePath)];
  return isListing(now) && !isSameListing(now, then);
}
