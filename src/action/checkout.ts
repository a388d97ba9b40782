import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setSecret } from '@actions/core';
import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import {
  type Fetched,
  fetchRevisions,
  findCheckoutRoot,
  findCommit,
  findRepository,
  openTrustedRepository,
  type Repository,
} from '../tree/git.js';
import { GitError, runGit } from '../tree/git-process.js';
import type { Job } from './job.js';

/** Opens the clone that an earlier step made, and lets git fetch with the job's token. */
export async function openCheckout({ inputs, serverUrl }: Job): Promise<Repository> {
  const workspace = path.resolve(process.env.GITHUB_WORKSPACE ?? '.');
  const folder = path.resolve(workspace, inputs.workingDirectory);
  if (inputs.token !== '') authorizeGit(serverUrl, inputs.token);
  const root = existsSync(folder) ? findCheckoutRoot(folder) : null;
  // In a container, the checkout belongs to another user, so git must be told to trust it. A repository above the
  // workspace is not trusted.
  if (root !== null && (root === folder || root.length >= workspace.length)) return openTrustedRepository(root);
  const repository = root === null ? null : await findRepository(folder);
  if (repository) return repository;
  throw new UsageError(
    `There is no git repository in ${code(folder)}. Run \`actions/checkout\` before this step, on a runner that has git. If that step has a \`path\`, give the same as \`working-directory\`.`,
  );
}

/** A shallow clone of the default branch. No file is checked out, because the job's token may have write access. */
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

/** Fetches a commit unless the clone has it. `commit` is a full id. */
export async function ensureCommit(repository: Repository, commit: string): Promise<Fetched> {
  if ((await findCommit(repository, commit)) !== null) return { commit };
  return fetchCommit(repository, commit);
}

/** Fetches the commit that `revision` names on GitHub, without its history. */
export function fetchCommit(repository: Repository, revision: string): Promise<Fetched> {
  return fetchRevisions(repository, { remote: 'origin', revisions: [revision], extent: '--depth=1' });
}

/** Reads the commit object itself, because `HEAD^` does not resolve at the edge of a shallow clone. */
export async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  const [header = ''] = (await repository.git(['cat-file', 'commit', commit])).split('\n\n', 1);
  return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
}

function authorizeGit(serverUrl: string, token: string): void {
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  setSecret(credentials);
  const setting = `http.${serverUrl}/.extraHeader`;
  // The empty value clears any header that the checkout stored. GitHub rejects a request with two.
  configureGit(setting, '');
  configureGit(setting, `Authorization: Basic ${credentials}`);
}

/**
 * Sets an option for every git process that we start, without putting it in a file or on a command line. Setting it for
 * each fetch is not enough, because git fetches by itself in a partial clone.
 */
function configureGit(key: string, value: string): void {
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  process.env[`GIT_CONFIG_KEY_${index}`] = key;
  process.env[`GIT_CONFIG_VALUE_${index}`] = value;
  process.env.GIT_CONFIG_COUNT = String(index + 1);
}
