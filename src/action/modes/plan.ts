import { plural } from '../../common/text.js';
import { MOST_SHARDS } from '../matrix/share.js';
import { readText, wrongValue } from '../inputs.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { setOutput } from '../record.js';
import { surveyEvent } from '../matrix/survey.js';

const DEFAULT_SHARDS = 4;

/** Sets `matrix` to one entry for each shard. It decides nothing, so an invalid policy is left to the merge. */
export async function run(job: Job): Promise<boolean> {
  const most = readShards();
  const { due } = await surveyEvent(job);
  const count = Math.min(most, due.length);
  setOutput(
    'matrix',
    Array.from({ length: count }, (_, index) => `${index + 1}/${count}`),
  );
  log.info(`${plural(due.length, 'skill')} to check, in ${plural(count, 'shard')}.`);
  return true;
}

function readShards(): number {
  const given = readText('shards');
  if (given === null) return DEFAULT_SHARDS;
  const most = Number(given);
  if (Number.isInteger(most) && most >= 1 && most <= MOST_SHARDS) return most;
  throw wrongValue('shards', given, ` Give a whole number from 1 to ${MOST_SHARDS}, which is GitHub's limit.`);
}
