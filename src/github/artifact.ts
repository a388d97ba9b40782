import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../common/errors.js';
import { code, plural } from '../common/text.js';

interface Upload {
  readonly name: string;
  readonly folder: string;
  readonly files: readonly string[];
  readonly timeoutSeconds: number;
}

/** Uploads files as one artifact of the run, and gives its id. */
export async function uploadArtifact({ name, folder, files, timeoutSeconds }: Upload): Promise<number | undefined> {
  const { default: client } = await import('@actions/artifact');
  // The client cannot be cancelled. What it leaves running ends with the process.
  const silence = setTimeout(timeoutSeconds * 1000, null, { ref: false });
  const uploaded = await Promise.race([client.uploadArtifact(name, [...files], folder), silence]);
  if (uploaded === null) throw new Error(`no answer in ${plural(timeoutSeconds, 'second')}`);
  return uploaded.id;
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
