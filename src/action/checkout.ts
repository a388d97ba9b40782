import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setSecret } from '@actions/core';
import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import { type Fetched, fetchRevisions } from '../tree/fetch.js';
import { runGit } from '../tree/git-process.js';
import {
  findCheckoutRoot,
  findCommit,
  findRepository,
  GitError,
  openTrustedRepository,
  type Repository,
} from '../tree/git.js';
import type { Job } from './job.js';

/** The clone that an earlier step made, ready to fetch from. */
export async function openCheckout({ inputs, serverUrl }: Job): Promise<Repository> {
  const workspace = path.resolve(process.env.GITHUB_WORKSPACE ?? '.');
  const folder = path.resolve(workspace, inputs.workingDirectory);
  if (inputs.token !== '') authorizeGit(serverUrl, inputs.token);
  const root = existsSync(folder) ? findCheckoutRoot(folder) : null;
  // In a container the checkout belongs to another user. What lies above the workspace is not the job's to trust.
  if (root !== null && (root === folder || root.length >= workspace.length)) return openTrustedRepository(root);
  const repository = root === null ? null : await findRepository(folder);
  if (repository) return repository;
  throw new UsageError(
    `There is no git repository in ${code(folder)}. Run \`actions/checkout\` before this step, on a runner that has git. If that step has a \`path\`, give the same as \`working-directory\`.`,
  );
}

/** A shallow clone of the default branch with no file checked out, for a job that has a token that may write. */
export async function cloneObjects({ inputs, serverUrl, repositoryUrl }: Job): Promise<Repository> {
  const folder = await mkdtemp(path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'skilldelta-objects-'));
  if (inputs.token !== '') authorizeGit(serverUrl, inputs.token);
  try {
    await runGit(folder, ['clone', '--quiet', '--no-checkout', '--no-tags', '--depth=1', '--', repositoryUrl, '.']);
  } catch (error) {
    if (!(error instanceof GitError) || error.exitCode === null) throw error;
    throw new UsageError(`The repository could not be fetched: ${error.reason}. The job needs \`contents: read\`.`);
  }
  return openTrustedRepository(folder);
}

/** Makes sure that the clone has a commit, by its whole id. */
export async function obtainCommit(repository: Repository, commit: string): Promise<Fetched> {
  if ((await findCommit(repository, commit)) !== null) return { commit };
  return fetchRevisions(repository, { remote: 'origin', revisions: [commit], extent: '--depth=1' });
}

/** Read from the object itself, since at the edge of a shallow clone `HEAD^` names nothing. */
export async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ''] = (await repository.git(['cat-file', 'commit', commit])).split('\n\n', 1);
  return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
}

function authorizeGit(serverUrl: string, token: string): void {
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  setSecret(credentials);
  const setting = `http.${serverUrl}/.extraHeader`;
  // The empty value drops a header that the checkout stored, as GitHub refuses a request that has two.
  configureGit(setting, '');
  configureGit(setting, `Authorization: Basic ${credentials}`);
}

/**
 * Sets an option for every git that this process starts, in no file and on no command line. It cannot be left to each
 * fetch: in a partial clone, git may fetch by itself.
 */
function configureGit(key: string, value: string): void {
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  process.env[`GIT_CONFIG_KEY_${index}`] = key;
  process.env[`GIT_CONFIG_VALUE_${index}`] = value;
  process.env.GIT_CONFIG_COUNT = String(index + 1);
}
