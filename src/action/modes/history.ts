import { fetchHistory } from '../../history/store.js';
import { paragraphs } from '../../output/markdown.js';
import { mayRecord, NOT_RECORDED, reviewCollection, updateHistory } from '../history.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { setOutput, writeSummary } from '../record.js';

/** Adds this commit's results to the history. It is no gate: only failing to record them fails the job. */
export async function run(job: Job): Promise<boolean> {
  const summary = mayRecord(job) ? await record(job) : null;
  if (!summary) log.warning(NOT_RECORDED);
  setOutput('passed', true);
  await writeSummary(paragraphs('## Skill history', ...(summary ?? [NOT_RECORDED])));
  return true;
}

async function record(job: Job): Promise<string[]> {
  const collection = await reviewCollection(job);
  const history = await fetchHistory(collection.repository, collection.config.history);
  return (await updateHistory(job, collection, history)).summary;
}
