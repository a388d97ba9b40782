import path from 'node:path';
import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { code, plural } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import type { Scope } from '../../features/evaluation.js';
import type { EvaluationName } from '../../features/evaluations.js';
import { evaluate, evaluationsFor } from '../evaluate.js';
import { readText, wrongValue } from '../inputs.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { SHARD_FILE, shardText, stampOf } from '../matrix/shard-file.js';
import { parseEntry, sendShard } from '../matrix/shards.js';
import { type Shard, shareOf, withBudgetPart } from '../matrix/share.js';
import { readModelInputs } from '../model-inputs.js';
import { newOutputFolder, reviewEvent } from '../review.js';

/** Reviews one share of the skills and uploads the result. It passes whatever it finds: the verdict is the merge's. */
export async function run(job: Job): Promise<boolean> {
  const shard = readShard();
  let part = 1;
  const review = await reviewEvent(job, async (due, scope) => {
    const share = await shareOf(shard, due, scope, plannedEvaluations(job, scope));
    log.info(`This shard checks ${share.subjects.length} of ${plural(due.length, 'skill')}.`);
    part = share.part;
    return share.subjects;
  });
  const folder = await newOutputFolder();
  const { report } = await evaluate(job, { ...review, config: withBudgetPart(review.config, part) }, folder);
  await writeOutput(path.join(folder, SHARD_FILE), shardText(shard, stampOf(review, job.runUrl), report));
  await sendShard(job, shard, folder);
  log.info('The merge job has the verdict.');
  return true;
}

function plannedEvaluations(job: Job, scope: Scope<Config>): EvaluationName[] {
  const { endpoint, settings } = readModelInputs(job, scope.config.benchmark);
  return endpoint ? evaluationsFor({ ...scope, config: { ...scope.config, benchmark: settings } }) : [];
}

function readShard(): Shard {
  const advice = ` Give one entry of the plan's ${code('matrix')}, such as ${code('2/4')}.`;
  const given = readText('shard');
  if (given === null) throw new UsageError(`The mode ${code('shard')} needs the input ${code('shard')}.${advice}`);
  const shard = parseEntry(given);
  if (shard) return shard;
  throw wrongValue('shard', given, advice);
}
