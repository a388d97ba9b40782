import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { digestOf } from '../common/digest.js';
import { messageOf } from '../common/errors.js';
import { makeFolder } from '../common/output.js';
import {
  copyDownload,
  downloadArtifact,
  findEarlierArtifact,
  isUnsupportedOnEnterprise,
  uploadArtifact,
  withTimeout,
} from '../github/artifact.js';
import { readSwitch, readText } from './inputs.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { newOutputFolder } from './outputs.js';

/** A transfer takes several requests and an archive, so its timeout is this many times `api-timeout`. */
const TRANSFER_TIMEOUT_FACTOR = 6;
/** The same time that GitHub's cache keeps an unused entry. */
const RETENTION_DAYS = 7;

/**
 * Runs `work` with a cache folder that GitHub keeps between jobs. The folder is fetched when `work` first asks for it,
 * and stored even if `work` throws. It is null if the input `cache` is false. The cache only saves money, so its errors
 * are warnings.
 */
export async function withRunCache<Result>(
  job: Job,
  work: (cacheFolder: () => Promise<string | null>) => Promise<Result>,
): Promise<Result> {
  if (readSwitch('cache') === false) return work(() => Promise.resolve(null));
  // The path is part of a cache's identity, so it must be the same in every job.
  const folder = path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'skilldelta-cache');
  const sharedPrefix = `${job.key}-runs-`;
  const ownPrefix = `${sharedPrefix}${digestOf([job.mode, readText('shard')]).slice(0, 8)}-`;
  // GitHub never replaces an entry. Each job stores a new one, and the next job fetches the latest with the prefix.
  const key = ownPrefix + randomUUID();
  // A command's job can read GitHub's cache but not write to it, so it stores its runs in an artifact.
  const artifact =
    job.mode === 'command' && job.event.kind === 'pull-request'
      ? `${sharedPrefix}${job.event.pull_request.number}`
      : null;

  const restore = async (): Promise<string> => {
    await makeFolder(folder);
    await tryOrWarn('fetched', () =>
      transfer(job, 'fetched', (cache) => cache.restoreCache([folder], key, [ownPrefix, sharedPrefix])),
    );
    if (artifact !== null) await tryOrWarn('fetched', () => fetchArtifact(job, artifact, folder));
    return listingOf(folder);
  };
  let restored: Promise<string> | undefined;
  try {
    return await work(async () => {
      await (restored ??= restore());
      return folder;
    });
  } finally {
    if (restored && (await restored) !== (await listingOf(folder))) {
      await tryOrWarn('stored', async () => {
        if (artifact !== null && (await storeArtifact(job, artifact, folder))) return;
        await transfer(job, 'stored', (cache) => cache.saveCache([folder], key));
      });
    }
  }
}

/** File names are hashes of the requests, so comparing the names shows whether anything was added. */
async function listingOf(folder: string): Promise<string> {
  return (await readdir(folder, { recursive: true })).sort().join('\n');
}

async function transfer(
  job: Job,
  verb: 'fetched' | 'stored',
  move: (cache: typeof import('@actions/cache')) => Promise<unknown>,
): Promise<void> {
  const cache = await import('@actions/cache');
  if (cache.isFeatureAvailable()) await withTimeout(timeoutSecondsOf(job), move(cache));
  else log.info(`This runner has no cache service, so no runs are ${verb}.`);
}

/** Trusts only runs of this workflow on `issue_comment`, because GitHub always runs those from the default branch. */
async function fetchArtifact(job: Job, name: string, folder: string): Promise<void> {
  const { github, inputs, workflowFile } = job;
  const artifact = await findEarlierArtifact(github, name, { event: 'issue_comment', workflowFile });
  if (!artifact) return;
  const { owner: repositoryOwner, repo: repositoryName } = github.repository;
  const findBy = { token: inputs.token, workflowRunId: artifact.runId, repositoryOwner, repositoryName };
  // Download to another folder first, so that no part of a damaged download is used.
  const download = await newOutputFolder();
  await downloadArtifact(artifact, download, timeoutSecondsOf(job), findBy);
  await copyDownload(download, folder);
}

/** Returns false on Enterprise Server, which does not support these artifacts. */
async function storeArtifact(job: Job, name: string, folder: string): Promise<boolean> {
  const upload = { name, folder, retentionDays: RETENTION_DAYS };
  try {
    await uploadArtifact({ ...upload, replace: job.run.isRerun, timeoutSeconds: timeoutSecondsOf(job) });
    return true;
  } catch (error) {
    if (isUnsupportedOnEnterprise(error)) return false;
    throw error;
  }
}

async function tryOrWarn(verb: 'fetched' | 'stored', move: () => Promise<void>): Promise<void> {
  try {
    await move();
  } catch (error) {
    log.warning(`The cache of finished runs could not be ${verb} (${messageOf(error)}). The results are not affected.`);
  }
}

function timeoutSecondsOf({ inputs }: Job): number {
  return inputs.apiTimeoutSeconds * TRANSFER_TIMEOUT_FACTOR;
}
