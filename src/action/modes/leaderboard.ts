import { fetchHistory, type History, HistoryError, localHistory } from '../../history/store.js';
import { renderLeaderboard } from '../../output/leaderboard.js';
import { message, paragraphs } from '../../output/markdown.js';
import { type Collection, mayRecord, NOT_RECORDED, reviewCollection, updateHistory } from '../history.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { setOutput, writeSummary } from '../record.js';
import { buildSite } from '../site.js';

const ROWS_IN_SUMMARY = 100;

/** Adds this commit's results to the history, and builds the site. It is no gate: a broken skill is ranked, low. */
export async function run(job: Job): Promise<boolean> {
  const collection = await reviewCollection(job);
  // A fault here ends the job, or a site without its benchmarks would replace the one that has them.
  const fetched = await fetchHistory(collection.repository, collection.config.history);
  const { history, summary } = await update(job, collection, fetched);
  const leaderboard = await buildSite(job, collection, history);
  setOutput('passed', true);
  await writeSummary(
    paragraphs(renderLeaderboard(leaderboard, { mostRows: ROWS_IN_SUMMARY }), '## This run', ...summary),
  );
  return true;
}

async function update(
  job: Job,
  collection: Collection,
  history: History,
): Promise<{ history: History; summary: string[] }> {
  if (!mayRecord(job)) {
    log.info(NOT_RECORDED);
    return { history, summary: [NOT_RECORDED] };
  }
  try {
    return await updateHistory(job, collection, history);
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    log.warning(error.message);
    return { history: await localHistory(history.repository, history), summary: [message(error.message)] };
  }
}
