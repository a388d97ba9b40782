import { groupBy } from '../../common/collections.js';
import { code, listOf } from '../../common/text.js';
import { orderNotices } from '../../report/notices.js';
import type { Notice, Report } from '../../report/report.js';
import { decideGate } from '../../review/gate.js';
import { reportFailure } from '../../review/skill-report.js';
import type { DueSkill } from '../../review/due-skill.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import type { ShardContent } from './shard-file.js';

const SKILLS_NAMED = 3;
const ADVICE = "Look at the shard jobs' logs, and then re-run all jobs.";

export interface Collected {
  readonly shards: readonly ShardContent[];
  /** A sentence for each shard that cannot be used. */
  readonly faults: readonly string[];
}

/**
 * Fills a review of no skill with the shards' results. `due` is the merge's own finding, so that no plan and no shard
 * can shorten it. A gap fails the gate even where that is report-only: nobody has seen what would be reported.
 */
export function mergeShards(frame: Review<Config>, due: readonly DueSkill[], collected: Collected): Report {
  const results = groupBy(
    collected.shards.flatMap(({ skills }) => skills),
    ({ path }) => path,
  );
  const paths = new Set(due.map(({ path }) => path || '.'));
  const surplus = [...results].filter(([path, copies]) => copies.length > 1 || !paths.has(path)).map(([path]) => path);
  const lacking = [...paths].filter((path) => !results.has(path));
  const faults = [...collected.faults];
  if (surplus.length > 0) faults.push(`The shards do not fit together, since ${named(surplus)} came once too often.`);
  if (lacking.length > 0 && faults.length === 0) faults.push(`No shard has a result for ${named(lacking)}.`);

  const skills = due.map(
    (subject) =>
      results.get(subject.path || '.')?.[0] ?? reportFailure(subject, frame.rubric, 'no result from its shard'),
  );
  const advice: Notice[] = faults.length > 0 ? [{ kind: 'info', message: ADVICE }] : [];
  const notices = orderNotices([frame.report, ...collected.shards].flatMap((part) => part.notices).concat(advice));
  const received = skills.filter(({ path }) => results.has(path));
  const gate = decideGate(received, notices, frame.config.gate);
  if (faults.length === 0) return { ...frame.report, gate, notices, skills };

  const [reasons, unmet] = [faults.concat(gate.reasons), faults.concat(gate.unmet)];
  const failed = { ...gate, passed: false, complete: false, reportOnly: false, reasons, unmet };
  return { ...frame.report, gate: failed, notices, skills };
}

function named(paths: readonly string[]): string {
  return listOf(
    paths.map((path) => code(path)),
    SKILLS_NAMED,
  );
}
