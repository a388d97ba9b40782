// Passes the shards' results to the merge job, as artifacts of the run.
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import { memoize } from '../../common/collections.js';
import { messageOf, UsageError } from '../../common/errors.js';
import { formatBytes } from '../../common/limits.js';
import { writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import { type Artifact, downloadArtifact, filesBelow, listArtifacts, uploadArtifact } from '../../github/artifact.js';
import { uniqueNames } from '../../harness/suite/case-list.js';
import type { Job } from '../job.js';
import { newOutputFolder } from '../outputs.js';
import type { ShardResults } from './merge.js';
import { parseShard, SHARD_FILE, type ShardContent, type ShardStamp, type UnusableShard } from './shard-file.js';
import { MAX_SHARDS, type Shard } from './share.js';

/** An archive can hold the outputs of every benchmark, so its timeout is this many times `api-timeout`. */
const TRANSFER_TIMEOUT_FACTOR = 15;
const MAX_PARALLEL_DOWNLOADS = 4;
const MAX_RESULT_BYTES = 256 * 1024 * 1024;
/** Long enough to re-run a failed job. The merge job uploads everything that should be kept longer. */
const RETENTION_DAYS = 7;
const NONE_FOUND = `No shard left a result. The modes ${code('shard')} and ${code('merge')} need the same ${code('paths')}, ${code('config')} and ${code('artifact-name')}.`;

interface ShardArtifact extends Shard {
  readonly attempt: number;
  readonly artifact: Artifact;
}

/** Parses an entry of the matrix, such as `2/4`. */
export function parseMatrixEntry(entry: string): Shard | null {
  const [number = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(entry)?.slice(1).map(Number) ?? [];
  return number >= 1 && number <= count && count <= MAX_SHARDS ? { number, count } : null;
}

export async function sendShard(job: Job, { number, count }: Shard, folder: string): Promise<void> {
  // Artifact names are unique within a run, and that includes its re-runs.
  const name = `${prefixOf(job)}${number}-of-${count}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}`;
  const files = await filesBelow(folder);
  try {
    await uploadArtifact({ name, folder, files, retentionDays: RETENTION_DAYS, timeoutSeconds: timeoutSecondsOf(job) });
  } catch (error) {
    throw new UsageError(
      `The result could not be uploaded as ${code(name)}, so the merge will fail. ${messageOf(error)}`,
    );
  }
}

/** Reads the latest result of each shard, and copies the workspaces that came with it into `folder`. */
export async function collectShards(job: Job, stamp: ShardStamp, folder: string): Promise<ShardResults> {
  let found: ShardArtifact[];
  try {
    found = await findShards(job);
  } catch (error) {
    return { shards: [], problems: [`The shards' results could not be listed: ${code(messageOf(error))}.`] };
  }
  const count = found[0]?.count;
  if (count === undefined) return { shards: [], problems: [NONE_FOUND] };

  const latest = Array.from({ length: count }, (_, index) =>
    found.find((shard) => shard.count === count && shard.number === index + 1),
  );
  const outcomes = await pMap(latest, (shard) => receive(job, shard, stamp), { concurrency: MAX_PARALLEL_DOWNLOADS });
  const received = outcomes.filter((outcome) => 'content' in outcome);
  await gatherWorkspaces(
    received.map((outcome) => outcome.folder),
    folder,
  );
  return {
    shards: received.map(({ content }) => content),
    problems: outcomes.flatMap((outcome, index) =>
      'content' in outcome ? [] : [`Shard ${index + 1} of ${count} ${outcome.problem}.`],
    ),
  };
}

/** The latest attempt comes first. */
async function findShards(job: Job): Promise<ShardArtifact[]> {
  const prefix = prefixOf(job);
  const shards = (await listArtifacts(timeoutSecondsOf(job))).flatMap((artifact) => {
    const rest = artifact.name.startsWith(prefix) ? artifact.name.slice(prefix.length) : '';
    const [, number = '', count = '', attempt] = /^(\d+)-of-(\d+)-attempt-(\d+)$/.exec(rest) ?? [];
    const shard = parseMatrixEntry(`${number}/${count}`);
    return shard ? [{ ...shard, attempt: Number(attempt), artifact }] : [];
  });
  return shards.sort((a, b) => b.attempt - a.attempt);
}

async function receive(
  job: Job,
  shard: ShardArtifact | undefined,
  stamp: ShardStamp,
): Promise<{ content: ShardContent; folder: string } | UnusableShard> {
  if (!shard) return { problem: 'left no result' };
  try {
    const folder = await newOutputFolder();
    await downloadArtifact(shard.artifact, folder, timeoutSecondsOf(job));
    const file = path.join(folder, SHARD_FILE);
    if ((await stat(file)).size > MAX_RESULT_BYTES) {
      return { problem: `left a result of over ${formatBytes(MAX_RESULT_BYTES)}, so use more shards` };
    }
    const content = parseShard(await readFile(file, 'utf8'), shard, stamp);
    return 'skills' in content ? { content, folder } : content;
  } catch (error) {
    return { problem: `left a result that could not be fetched: ${code(messageOf(error))}` };
  }
}

/** Workspaces are named after their skills. Two shards can have skills of the same name, so names are made unique. */
async function gatherWorkspaces(sources: readonly string[], target: string): Promise<void> {
  const namerFor = memoize<string, (name: string) => string>(() => uniqueNames());
  for (const source of sources) {
    const kinds = (await readdir(source, { withFileTypes: true })).filter((entry) => entry.isDirectory());
    for (const { name: kind } of kinds) {
      for (const name of await readdir(path.join(source, kind))) {
        const [from, to] = [path.join(source, kind, name), path.join(target, kind, namerFor(kind)(name))];
        for (const file of (await stat(from)).isDirectory() ? await filesBelow(from) : [from]) {
          await writeOutput(path.join(to, path.relative(from, file)), await readFile(file));
        }
      }
    }
  }
}

function prefixOf({ inputs, key }: Job): string {
  return `${inputs.artifactName ?? key}-shard-`;
}

function timeoutSecondsOf({ inputs }: Job): number {
  return inputs.apiTimeoutSeconds * TRANSFER_TIMEOUT_FACTOR;
}
