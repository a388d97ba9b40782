import { groupBy } from '../../common/collections.js';
import { code, listOf } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { orderNotices } from '../../report/notices.js';
import type { Notice, Report } from '../../report/report.js';
import { decideGate } from '../../review/gate.js';
import type { Review } from '../../review/review.js';
import { reportFailure } from '../../review/skill-report.js';
import type { DueSkill } from '../../review/touched.js';
import type { ShardResults } from './artifacts.js';

const MAX_NAMED_SKILLS = 3;
const ADVICE = "Look at the shard jobs' logs, and then re-run all jobs.";

/**
 * Adds the shards' results to a review that has no skills yet.
 *
 * The merge job recomputes which skills are `due`. It does not trust the plan job or the shards. A missing result fails
 * the gate even in report-only mode, because its findings were never reported.
 */
export function mergeShards(emptyReview: Review<Config>, due: readonly DueSkill[], collected: ShardResults): Report {
  const results = groupBy(
    collected.shards.flatMap(({ skills }) => skills),
    ({ path }) => path,
  );
  const paths = new Set(due.map(({ path }) => path || '.'));
  const unexpected = [...results]
    .filter(([path, copies]) => copies.length > 1 || !paths.has(path))
    .map(([path]) => path);
  const missing = [...paths].filter((path) => !results.has(path));
  const problems = [...collected.problems];
  if (unexpected.length > 0)
    problems.push(`The shards have duplicate or unexpected results for ${listPaths(unexpected)}.`);
  if (missing.length > 0 && problems.length === 0) problems.push(`No shard has a result for ${listPaths(missing)}.`);

  const skills = due.map(
    (skill) =>
      results.get(skill.path || '.')?.[0] ?? reportFailure(skill, emptyReview.rubric, 'no result from its shard'),
  );
  const advice: Notice[] = problems.length > 0 ? [{ kind: 'info', message: ADVICE }] : [];
  const notices = orderNotices(
    [emptyReview.report, ...collected.shards].flatMap((part) => part.notices).concat(advice),
  );
  const received = skills.filter(({ path }) => results.has(path));
  const gate = decideGate(received, notices, emptyReview.config.gate);
  if (problems.length === 0) return { ...emptyReview.report, gate, notices, skills };

  const [reasons, unmet] = [problems.concat(gate.reasons), problems.concat(gate.unmet)];
  const failed = { ...gate, passed: false, complete: false, reportOnly: false, reasons, unmet };
  return { ...emptyReview.report, gate: failed, notices, skills };
}

function listPaths(paths: readonly string[]): string {
  return listOf(
    paths.map((path) => code(path)),
    MAX_NAMED_SKILLS,
  );
}
