import { mergeShards } from '../matrix/merge.js';
import { stampOf } from '../matrix/shard-file.js';
import { conclude } from '../conclude.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { newOutputFolder } from '../review.js';
import { collectShards } from '../matrix/shards.js';
import { surveyEvent } from '../matrix/survey.js';

/** Puts the shards' results together, and ends as a single job would. */
export async function run(job: Job): Promise<boolean> {
  const folder = await newOutputFolder();
  const { frame, due } = await surveyEvent(job);
  const collected =
    due.length === 0 ? { shards: [], faults: [] } : await collectShards(job, stampOf(frame, job.runUrl), folder);
  for (const fault of collected.faults) log.info(fault);
  return conclude(job, { ...frame, report: mergeShards(frame, due, collected) }, folder);
}
