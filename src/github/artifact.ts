import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ArtifactClient, FindOptions } from '@actions/artifact';
import { messageOf } from '../common/errors.js';
import { code, plural } from '../common/text.js';
import type { GitHub } from './client.js';
import { workflowFileOf } from './workflow-runs.js';

const MAX_RUNS_LOOKED_UP = 5;

interface Upload {
  readonly name: string;
  readonly folder: string;
  readonly files: readonly string[];
  /** By default, the repository's setting. */
  readonly retentionDays?: number;
  /** A name can be used only once in a run, and a re-run is the same run. */
  readonly replace?: boolean;
  readonly timeoutSeconds: number;
}

export interface Artifact {
  readonly id: number;
  readonly name: string;
  readonly digest?: string;
}

/** Uploads files as one artifact of the run, and gives its id. */
export async function uploadArtifact(upload: Upload): Promise<number | undefined> {
  const { name, folder, files, retentionDays, replace, timeoutSeconds } = upload;
  const send = async (client: ArtifactClient): ReturnType<ArtifactClient['uploadArtifact']> => {
    // It throws if there is none.
    if (replace) await client.deleteArtifact(name).catch(() => null);
    return client.uploadArtifact(name, [...files], folder, { retentionDays });
  };
  return (await withClient(timeoutSeconds, send)).id;
}

/** The artifacts of this run, those of its earlier attempts included. It needs no permission. */
export async function listArtifacts(timeoutSeconds: number): Promise<Artifact[]> {
  return (await withClient(timeoutSeconds, (client) => client.listArtifacts())).artifacts;
}

/** `findBy` names the run, if that is not this one. */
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
 * The newest artifact of this name that an earlier run of this workflow left, on this event. Any run can use any name,
 * even a fork's, so GitHub's own record of the run decides.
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
  for (const { id, digest, workflow_run } of candidates.slice(0, MAX_RUNS_LOOKED_UP)) {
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

async function withClient<Result extends object>(
  timeoutSeconds: number,
  use: (client: ArtifactClient) => Promise<Result>,
): Promise<Result> {
  const { default: client } = await import('@actions/artifact');
  // The client cannot be cancelled. What it leaves running ends with the process.
  const silence = setTimeout(timeoutSeconds * 1000, null, { ref: false });
  const result = await Promise.race([use(client), silence]);
  if (result === null) throw new Error(`no answer in ${plural(timeoutSeconds, 'second')}`);
  return result;
}

export function isEnterpriseRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'GHESNotSupportedError';
}

export function explainUploadFailure(error: unknown, name: string): string {
  const message = messageOf(error);
  if (message.includes('(409)')) {
    return `This run already has an artifact named ${code(name)}. Give each invocation its own \`artifact-name\`.`;
  }
  if (isEnterpriseRefusal(error)) {
    return 'Enterprise Server does not take it. Set `artifact: false`, and upload the folder of the `report` output in a later step.';
  }
  return `The upload failed (${message}). The files are in the folder of the \`report\` output.`;
}
