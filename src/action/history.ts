import { context } from '@actions/github';
import { plural } from '../common/text.js';
import { appendEntries } from '../history/append.js';
import { hashOf, newEntry } from '../history/entry.js';
import { type Past, readPast } from '../history/past.js';
import { changedScores } from '../history/record.js';
import { RUNS } from '../history/scores.js';
import { describeDamages, type History, readEntries } from '../history/store.js';
import { requirePolicy } from '../report/notices.js';
import type { Report } from '../report/report.js';
import { reviewCommits } from '../config/review-commits.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import type { Repository } from '../tree/git.js';
import { openCheckout } from './checkout.js';
import { alertOnDrops } from './deliver/drop-alert.js';
import { refreshBenchmarks } from './history-benchmarks.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { findSides } from './sides.js';

/** The static review of every skill at one commit. */
export interface Collection extends Review<Config> {
  readonly repository: Repository;
  readonly commit: string;
}

export const NOT_RECORDED = 'Only a push, a schedule or a manual run on the default branch may add to the history.';

export async function reviewCollection(job: Job): Promise<Collection> {
  const { paths, configPath } = job.inputs;
  const repository = await openCheckout(job);
  const { head } = await findSides(repository, { ...job, inputs: { ...job.inputs, mode: 'all' } });
  const options = { repository, head, base: null, paths, configPath, reportOnly: null, approved: null };
  const review = await reviewCommits(options);
  requirePolicy(review.report.notices);
  return { ...review, repository, commit: head };
}

/** The publish gate trusts the history, so it takes nothing that has not been merged. */
export function mayRecord({ event }: Job): boolean {
  // A schedule runs on the default branch, and its payload may not name that.
  if (context.eventName === 'schedule') return true;
  if (!['push', 'workflow_dispatch', 'repository_dispatch'].includes(context.eventName)) return false;
  const trunk: unknown = context.payload.repository?.default_branch;
  const ref = event.kind === 'push' ? event.ref : (process.env.GITHUB_REF ?? (context.payload.ref as unknown));
  return typeof trunk === 'string' && ref === `refs/heads/${trunk}`;
}

/**
 * Records the scores, benchmarks what is due, and brings the drop alert up to date. The scores go first, so that a job
 * that may not push finds out before it spends anything. Throws `HistoryError`.
 */
export async function updateHistory(
  job: Job,
  collection: Collection,
  opened: History,
): Promise<{ history: History; summary: string[] }> {
  const { commit, report } = collection;
  const now = new Date();
  const committedAt = await commitTime(collection, now);
  const [before, runs] = [await readPast(opened), await readEntries(opened, RUNS, [job.key])];
  for (const message of describeDamages([...before.damaged, ...runs.damaged])) log.warning(message);

  const snapshot = { commit, committedAt, scale: scaleOf(collection), tree: collection.head, skills: report.skills };
  const scores = changedScores(before, snapshot, now);
  const data = { committedAt, skills: report.skills.length, changed: scores.length };
  const run = newEntry(RUNS, { subject: job.key, commit, data, now });
  const saved = await appendEntries(opened, [...scores, run], `Record the scores of ${commit.slice(0, 7)}`);
  const recorded = recordedPhrase(report, scores.length);
  log.info(recorded);

  const past: Past = { ...before, scores: [...before.scores, ...scores] };
  const { history, added, summary } = await refreshBenchmarks(job, collection, past, saved);
  if (runs.entries.some((other) => other.data.committedAt > committedAt)) {
    log.info('A later commit has been recorded, so the drop alert is left as it is.');
  } else {
    summary.push(...(await alertOnDrops(job, collection, { ...past, benchmarks: [...past.benchmarks, ...added] })));
  }
  return { history, summary: [recorded, ...summary] };
}

function recordedPhrase({ skills }: Report, changed: number): string {
  const failed = skills.filter(({ error }) => error !== null).length;
  const rest = failed > 0 ? ` The analysis of ${plural(failed, 'skill')} could not finish, and was not recorded.` : '';
  return `Checked ${plural(skills.length, 'skill')}, and recorded new results for ${changed.toLocaleString('en-US')}.${rest}`;
}

/** Never in the future, or one wrong clock would make every later commit look old. */
async function commitTime({ repository, commit }: Collection, now: Date): Promise<string> {
  const seconds = Number(await repository.git(['log', '-1', '--no-show-signature', '--format=%ct', commit, '--']));
  return new Date(Math.min(seconds * 1000, now.getTime())).toISOString();
}

function scaleOf({ report, config: { hosts, rules, overrides, waivers }, rubric }: Review<Config>): string {
  return hashOf(JSON.stringify([report.tool.version, hosts, rules, overrides, waivers, rubric]), 12);
}
