import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { digestOf } from '../common/digest.js';
import { messageOf } from '../common/errors.js';
import { makeFolder, writeOutput } from '../common/output.js';
import { plural } from '../common/text.js';
import {
  downloadArtifact,
  filesBelow,
  findEarlierArtifact,
  isEnterpriseRefusal,
  uploadArtifact,
} from '../github/artifact.js';
import { readSwitch, readText } from './inputs.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { newOutputFolder } from './review.js';

/** A transfer is several requests and an archive, so it gets this many times `api-timeout`. */
const TIMEOUTS_A_TRANSFER = 6;
/** As long as GitHub's cache keeps an entry that is not used. */
const RETENTION_DAYS = 7;

/**
 * Lends `work` a folder that GitHub keeps between jobs. It is fetched when `work` first asks for it, and stored even if
 * `work` throws. The folder is null where the input `cache` is false. A cache only saves money, so a fault only warns.
 */
export async function withRunCache<Result>(
  job: Job,
  work: (cacheFolder: () => Promise<string | null>) => Promise<Result>,
): Promise<Result> {
  if (readSwitch('cache') === false) return work(() => Promise.resolve(null));
  // The service tells caches apart by their paths too, so this one must be the same in every job.
  const folder = path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'skilldelta-cache');
  const family = `${job.key}-runs-`;
  const own = `${family}${digestOf([job.mode, readText('shard')]).slice(0, 8)}-`;
  // An entry can never be replaced. Each job stores a new one, and the next takes the latest that has the prefix.
  const key = own + randomUUID();
  // GitHub lets a command's job read the cache, but not write it. So its runs go into an artifact.
  const artifact =
    job.mode === 'command' && job.event.kind === 'pull-request' ? `${family}${job.event.pull_request.number}` : null;

  const restore = async (): Promise<string> => {
    await makeFolder(folder);
    await attempt('fetched', () =>
      transfer(job, 'fetched', (cache) => cache.restoreCache([folder], key, [own, family])),
    );
    if (artifact !== null) await attempt('fetched', () => fetchArtifact(job, artifact, folder));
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
      await attempt('stored', async () => {
        if (artifact !== null && (await storeArtifact(job, artifact, folder))) return;
        await transfer(job, 'stored', (cache) => cache.saveCache([folder], key));
      });
    }
  }
}

/** Entries are named by a hash of what they answer, so the names tell whether anything was added. */
async function listingOf(folder: string): Promise<string> {
  return (await readdir(folder, { recursive: true })).sort().join('\n');
}

async function transfer(
  job: Job,
  verb: 'fetched' | 'stored',
  move: (cache: typeof import('@actions/cache')) => Promise<unknown>,
): Promise<void> {
  const seconds = secondsFor(job);
  const cache = await import('@actions/cache');
  if (!cache.isFeatureAvailable()) {
    log.info(`This runner has no cache service, so no runs are ${verb}.`);
    return;
  }
  // The client cannot be cancelled. What it leaves running ends with the process.
  const silence = setTimeout(seconds * 1000, 'silence', { ref: false });
  if ((await Promise.race([move(cache), silence])) === 'silence') {
    throw new Error(`no answer in ${plural(seconds, 'second')}`);
  }
}

/** Only from this workflow on `issue_comment`, which GitHub always takes from the default branch. */
async function fetchArtifact(job: Job, name: string, folder: string): Promise<void> {
  const { github, inputs, workflowFile } = job;
  const artifact = await findEarlierArtifact(github, name, { event: 'issue_comment', workflowFile });
  if (!artifact) return;
  const { owner: repositoryOwner, repo: repositoryName } = github.repository;
  const findBy = { token: inputs.token, workflowRunId: artifact.runId, repositoryOwner, repositoryName };
  // Elsewhere at first, so that nothing of a damaged download is used.
  const download = await newOutputFolder();
  await downloadArtifact(artifact, download, secondsFor(job), findBy);
  for (const file of await filesBelow(download)) {
    await writeOutput(path.join(folder, path.relative(download, file)), await readFile(file));
  }
}

/** False on Enterprise Server, which takes no such artifact. */
async function storeArtifact(job: Job, name: string, folder: string): Promise<boolean> {
  const upload = { name, folder, files: await filesBelow(folder), retentionDays: RETENTION_DAYS };
  try {
    await uploadArtifact({ ...upload, replace: job.run.isRerun, timeoutSeconds: secondsFor(job) });
    return true;
  } catch (error) {
    if (isEnterpriseRefusal(error)) return false;
    throw error;
  }
}

async function attempt(verb: 'fetched' | 'stored', move: () => Promise<void>): Promise<void> {
  try {
    await move();
  } catch (error) {
    log.warning(`The cache of finished runs could not be ${verb} (${messageOf(error)}). The results are not affected.`);
  }
}

function secondsFor({ inputs }: Job): number {
  return inputs.apiTimeoutSeconds * TIMEOUTS_A_TRANSFER;
}
