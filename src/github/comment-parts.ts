import type { Run } from './workflow-runs.js';

/** The check writes `review`, and `/skilldelta bench` writes `benchmark`. A part that nobody has written is empty. */
export interface Parts {
  readonly review: string;
  readonly benchmark: string;
}

/** In characters. With the markers they stay under GitHub's 65,536, so neither part can crowd the other out. */
export const ROOM: Readonly<Record<keyof Parts, number>> = { review: 45_000, benchmark: 20_000 };

// A skill's text cannot hold this, since `<!--` is broken up wherever we quote one.
const DIVIDER = '\n<!-- skilldelta: benchmark -->\n';

const STAMP = /\n\n<!-- skilldelta: (run|re-run) (\d+) at (\d+) of (\w+) -->\s*$/;

/** Who wrote a part. It ends the part, so that a slower and older run can see that it has been overtaken. */
export interface Stamp {
  readonly run: Run;
  readonly headCommit: string;
}

/** How the comment begins. `key` tells it from those of other invocations on the same pull request. */
export function markerOf(key: string): string {
  return `<!-- ${key} -->`;
}

export function joinParts(key: string, { review, benchmark }: Parts): string {
  return `${markerOf(key)}\n${review}${benchmark && DIVIDER + benchmark}`;
}

export function splitParts(key: string, body: string): Parts {
  // An edit in the browser turns the line ends into CRLF.
  const content = body.replaceAll('\r\n', '\n').slice(markerOf(key).length + 1);
  const [review = '', benchmark = ''] = content.split(DIVIDER);
  return { review, benchmark };
}

export function withStamp(text: string, { run, headCommit }: Stamp): string {
  return `${text}\n\n<!-- skilldelta: ${run.isRerun ? 're-run' : 'run'} ${run.id} at ${run.startedAt} of ${headCommit} -->`;
}

export function withoutStamp(part: string): string {
  return part.replace(STAMP, '');
}

export function stampOf(part: string): Stamp | null {
  const [, kind, id, startedAt, headCommit] = STAMP.exec(part) ?? [];
  if (headCommit === undefined) return null;
  return { run: { id: Number(id), isRerun: kind === 're-run', startedAt: Number(startedAt) }, headCommit };
}
