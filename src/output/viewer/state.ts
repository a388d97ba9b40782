// What a page's script is told: which benchmark its notes belong to, and the notes that are saved.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { sizeOf } from './disk.js';
import { type Feedback, readFeedback } from './feedback.js';
import type { ShownIteration } from './iteration.js';

const ENTITIES: Record<string, string> = { '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>', '&amp;': '&' };

/** URLs and run ids repeat from one benchmark to the next. A note belongs where its key and fingerprint match. */
export interface IterationIdentity {
  /** Hashes of the folder and the benchmark's date. New notes get the first. */
  readonly keys: readonly string[];
  /** A fingerprint of what each run shows, by run id. */
  readonly runs: Readonly<Record<string, string>>;
}

interface PageState extends IterationIdentity {
  readonly isServed: boolean;
  readonly folderId: string;
  /** The browser storage key of a page that 0.1.0 wrote. Its unsaved notes may still be there. */
  readonly storageKey: string | undefined;
  readonly feedback: Feedback;
  readonly readAt: string;
}

const writtenSchema = z.object({
  isServed: z.boolean(),
  storageKey: z.string().startsWith('skilldelta:').optional(),
  feedback: z.unknown(),
});

export const folderIdOf = (folder: string): string => base64HashOf(path.resolve(folder));

export const viewerFile = (folder: string): string => path.join(folder, 'viewer.html');

export function identityOf(folder: string, { name, timestamp, cases }: ShownIteration): IterationIdentity {
  // A benchmark gets its date when it ends, and a reviewer may have started before that.
  const keys = [timestamp, null].map(
    (date) => `skilldelta:${base64HashOf(JSON.stringify([path.resolve(folder), date]))}`,
  );
  const runs = cases.flatMap(({ prompt, rounds }) =>
    rounds
      .flatMap((round) => round.runs)
      .map(({ id, outputs, transcript, timing }): [string, string] => [
        id,
        base64HashOf(JSON.stringify([name, prompt, outputs, transcript, timing])),
      ]),
  );
  return { keys, runs: Object.fromEntries(runs) };
}

export async function stateOf(folder: string, iteration: ShownIteration, isServed: boolean): Promise<PageState> {
  return {
    ...identityOf(folder, iteration),
    isServed,
    folderId: folderIdOf(folder),
    storageKey: isServed ? undefined : (await readWrittenState(folder))?.storageKey,
    feedback: await readFeedback(folder),
    readAt: new Date().toISOString(),
  };
}

/** The state in the folder's `viewer.html`. Null if there is no such file, or it is another tool's. */
export async function readWrittenState(folder: string): Promise<z.infer<typeof writtenSchema> | null> {
  const file = viewerFile(folder);
  if ((await sizeOf(file)) === null) return null;
  try {
    const [, escaped = ''] = /<body data-state="([^"]*)">/.exec(await readFile(file, 'utf8')) ?? [];
    return writtenSchema.parse(JSON.parse(escaped.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity)));
  } catch {
    return null;
  }
}

export function base64HashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}
