import { posix } from 'node:path';
import picomatch from 'picomatch';
import { encodingOf, textOf } from '../../common/decode.js';
import { code } from '../../common/text.js';
import type { Fault } from '../../model/model.js';
import type { AgentRun } from '../agent/agent.js';
import { type OutputFile, OUTPUTS_FOLDER, type SkippedOutput } from '../files.js';

/** What a run did. It does not say which arm did it. */
export interface Work extends Omit<AgentRun, 'ending'> {
  readonly outputs: readonly OutputFile[];
  readonly skipped?: readonly SkippedOutput[];
}

export interface Mark {
  readonly passed: boolean;
  readonly evidence: string;
}

/** Grading could not be done, which says nothing about the work. */
export class Ungraded extends Error {
  constructor(
    reason: string,
    readonly kind: Extract<Fault['kind'], 'error' | 'stopped'> = 'error',
  ) {
    super(reason);
  }
}

/** A mark turns on work that was not read. Unlike other errors, this does not strike at random. */
export class Unread extends Ungraded {}

export interface Text {
  /** Such as "the reply" or "outputs/report.md". */
  readonly place: string;
  readonly text: string;
}

/** Such a file is meant to be text, even with a NUL byte in it. A check of text is about no other binary file. */
const TEXT_NAME = /\.(?:txt|md|[ct]sv|jsonl?|ya?ml|xml|html?|log)$/i;

/** The outputs that a name or a glob picks. One without a folder matches at any depth. */
export function matching<Output extends { readonly path: string }>(outputs: readonly Output[], glob: string): Output[] {
  const pattern = glob.replace(new RegExp(`^(\\./)?(${OUTPUTS_FOLDER}/)?`), '').replace(/(^|\/)$/, '$1**');
  const matches = picomatch(pattern.includes('/') ? pattern : `**/${pattern}`, { dot: true, nonegate: true });
  return outputs.filter(({ path }) => path === pattern || matches(path));
}

/** The text files that a check names, or else the final reply and every text file. */
export function textsOf(work: Work, file: string | null): Text[] {
  const files = (file === null ? work.outputs : matching(work.outputs, file)).flatMap(({ path, bytes }) => {
    const text = textOf(bytes);
    return text === null ? [] : { place: `${OUTPUTS_FOLDER}/${path}`, text };
  });
  return file === null ? [{ place: 'the reply', text: work.reply }, ...files] : files;
}

/** What `textsOf` should have given, and could not. Of text in an unknown encoding, only the ASCII can be read. */
export function unreadOf(work: Work, file: string | null, { isAscii }: { readonly isAscii: boolean }): SkippedOutput[] {
  const { outputs, skipped = [] } = work;
  const undecoded = outputs.flatMap(({ path, bytes }): SkippedOutput[] => {
    const { length: size } = bytes;
    if (textOf(bytes) === null) return [{ path, reason: 'has NUL bytes', file: { size, isBinary: true } }];
    const isLossy = !isAscii && encodingOf(bytes) === 'not-utf8';
    return isLossy ? [{ path, reason: 'is not in UTF-8', file: { size, isBinary: false } }] : [];
  });
  const all = [...skipped, ...undecoded];
  const picked = file === null ? all : all.filter((one) => !one.file || matching([one], file).length > 0);
  return picked.filter((one) => !one.file?.isBinary || TEXT_NAME.test(one.path));
}

/** Call it where what was not read could change a mark. */
export function refuseUnread(unread: readonly SkippedOutput[]): void {
  const [first] = unread;
  if (first) throw new Unread(`${describeSkipped(first)}, so a check could not be graded.`);
}

export function describeSkipped({ path, reason }: SkippedOutput): string {
  return `${code(posix.join(OUTPUTS_FOLDER, path))} ${reason}`;
}
