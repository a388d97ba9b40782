import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ArtifactClient, FindOptions } from '@actions/artifact';
import { messageOf } from '../common/errors.js';
import { writeOutput } from '../common/output.js';
import { code, plural } from '../common/text.js';
import type { GitHub } from './client.js';
import { workflowFileOf } from './workflow-runs.js';

const MAX_RUN_LOOKUPS = 5;

interface ArtifactUpload {
  readonly name: string;
  readonly folder: string;
  /** By default, the repository's setting. */
  readonly retentionDays?: number;
  /** Deletes an artifact of the same name first. Names are unique within a run, and that includes its re-runs. */
  readonly replace?: boolean;
  readonly timeoutSeconds: number;
}

export interface Artifact {
  readonly id: number;
  readonly name: string;
  readonly digest?: string;
}

/** Uploads a folder as one artifact of this run, and returns its id. */
export async function uploadArtifact(upload: ArtifactUpload): Promise<number | undefined> {
  const { name, folder, retentionDays, replace, timeoutSeconds } = upload;
  const files = await filesBelow(folder);
  const send = async (client: ArtifactClient): ReturnType<ArtifactClient['uploadArtifact']> => {
    // The client throws if there is nothing to delete.
    if (replace) await client.deleteArtifact(name).catch(() => null);
    return client.uploadArtifact(name, files, folder, { retentionDays });
  };
  return (await withClient(timeoutSeconds, send)).id;
}

/** The artifacts of this run, including its earlier attempts. Needs no permission. */
export async function listArtifacts(timeoutSeconds: number): Promise<Artifact[]> {
  return (await withClient(timeoutSeconds, (client) => client.listArtifacts())).artifacts;
}

/** Pass `findBy` for an artifact of another run. */
export async function downloadArtifact(
  { id, digest }: Artifact,
  folder: string,
  timeoutSeconds: number,
  findBy?: FindOptions['findBy'],
): Promise<void> {
  const { digestMismatch } = await withClient(timeoutSeconds, (client) =>
    client.downloadArtifact(id, { path: folder, expectedHash: digest, findBy }),
  );
  if (digestMismatch) throw new Error('what was downloaded is not what was uploaded');
}

/**
 * The newest artifact with this name from a run of the given workflow and event. Any run can use any name, even a run
 * from a fork, so the origin is checked against GitHub's record of the run.
 */
export async function findEarlierArtifact(
  { api, repository }: GitHub,
  name: string,
  origin: { readonly event: string; readonly workflowFile: string },
): Promise<(Artifact & { readonly runId: number }) | null> {
  const { data } = await api.actions.listArtifactsForRepo({ ...repository, name, per_page: 100 });
  const candidates = data.artifacts
    .filter(({ expired, workflow_run: run }) => !expired && run?.head_repository_id === run?.repository_id)
    .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? ''));
  for (const { id, digest, workflow_run } of candidates.slice(0, MAX_RUN_LOOKUPS)) {
    if (workflow_run?.id === undefined) continue;
    const { data: run } = await api.actions.getWorkflowRun({ ...repository, run_id: workflow_run.id });
    if (run.event === origin.event && workflowFileOf(run) === origin.workflowFile) {
      return { id, name, digest: digest ?? undefined, runId: run.id };
    }
  }
  return null;
}

export async function filesBelow(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
}

/** Copies a downloaded file or folder. It goes through `writeOutput`, so secrets are masked. */
export async function copyDownload(from: string, to: string): Promise<void> {
  for (const file of (await stat(from)).isDirectory() ? await filesBelow(from) : [from]) {
    await writeOutput(path.join(to, path.relative(from, file)), await readFile(file));
  }
}

async function withClient<Result>(
  timeoutSeconds: number,
  use: (client: ArtifactClient) => Promise<Result>,
): Promise<Result> {
  const { default: client } = await import('@actions/artifact');
  return withTimeout(timeoutSeconds, use(client));
}

/** GitHub's artifact and cache clients cannot be cancelled. After a timeout, `transfer` runs until the process ends. */
export function withTimeout<Result>(seconds: number, transfer: Promise<Result>): Promise<Result> {
  const timeout = setTimeout(seconds * 1000, null, { ref: false }).then(() => {
    throw new Error(`no answer in ${plural(seconds, 'second')}`);
  });
  return Promise.race([transfer, timeout]);
}

export function isUnsupportedOnEnterprise(error: unknown): boolean {
  return error instanceof Error && error.name === 'GHESNotSupportedError';
}

export function explainUploadFailure(error: unknown, name: string): string {
  const message = messageOf(error);
  if (message.includes('(409)')) {
    return `This run already has an artifact named ${code(name)}. Give each use of the Action its own \`artifact-name\`.`;
  }
  if (isUnsupportedOnEnterprise(error)) {
    return 'Enterprise Server does not support it. Set `artifact: false`, and upload the folder of the `report` output in a later step.';
  }
  return `The upload failed (${message}). The files are in the folder of the \`report\` output.`;
}
