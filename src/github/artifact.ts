import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ArtifactClient } from '@actions/artifact';
import { messageOf } from '../common/errors.js';
import { code, plural } from '../common/text.js';

interface Upload {
  readonly name: string;
  readonly folder: string;
  readonly files: readonly string[];
  /** By default, the repository's setting. */
  readonly retentionDays?: number;
  readonly timeoutSeconds: number;
}

export interface Artifact {
  readonly id: number;
  readonly name: string;
  readonly digest?: string;
}

/** Uploads files as one artifact of the run, and gives its id. */
export async function uploadArtifact(upload: Upload): Promise<number | undefined> {
  const { name, folder, files, retentionDays, timeoutSeconds } = upload;
  const send = (client: ArtifactClient): ReturnType<ArtifactClient['uploadArtifact']> =>
    client.uploadArtifact(name, [...files], folder, { retentionDays });
  return (await withClient(timeoutSeconds, send)).id;
}

/** The artifacts of this run, those of its earlier attempts included. It needs no permission. */
export async function listArtifacts(timeoutSeconds: number): Promise<Artifact[]> {
  return (await withClient(timeoutSeconds, (client) => client.listArtifacts())).artifacts;
}

export async function downloadArtifact(
  { id, digest }: Artifact,
  folder: string,
  timeoutSeconds: number,
): Promise<void> {
  const { digestMismatch } = await withClient(timeoutSeconds, (client) =>
    client.downloadArtifact(id, { path: folder, expectedHash: digest }),
  );
  if (digestMismatch) throw new Error('what was downloaded is not what was uploaded');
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

export function explainUploadFailure(error: unknown, name: string): string {
  const message = messageOf(error);
  if (message.includes('(409)')) {
    return `This run already has an artifact named ${code(name)}. Give each invocation its own \`artifact-name\`.`;
  }
  if (error instanceof Error && error.name === 'GHESNotSupportedError') {
    return 'Enterprise Server does not take it. Set `artifact: false`, and upload the folder of the `report` output in a later step.';
  }
  return `The upload failed (${message}). The files are in the folder of the \`report\` output.`;
}
