import { posix } from 'node:path';
import picomatch from 'picomatch';
import { encodingOf, textOf } from '../../common/decode.js';
import { code } from '../../common/text.js';
import type { AgentRun } from '../agent/agent.js';
import { type OutputFile, OUTPUTS_FOLDER, type SkippedOutput } from '../files.js';

export const MAX_EVIDENCE_LENGTH = 600;

/** What a run did. It does not say which arm did it. */
export interface Work extends Omit<AgentRun, 'ending'> {
  readonly outputs: readonly OutputFile[];
  readonly skipped?: readonly SkippedOutput[];
}

export interface CheckGrade {
  readonly passed: boolean;
  readonly evidence: string;
}

/** Grading could not be done, which says nothing about the work. */
export class GradingError extends Error {
  constructor(
    reason: string,
    readonly kind: 'error' | 'stopped' = 'error',
  ) {
    super(reason);
  }
}

/** A grade depends on work that was not read. Unlike other errors, this one is not random. */
export class UnreadWorkError extends GradingError {}

export interface OutputText {
  /** Such as "the reply" or "outputs/report.md". */
  readonly place: string;
  readonly text: string;
}

/** Such a file is meant to be text, even with a NUL byte in it. Text checks ignore all other binary files. */
const TEXT_NAME = /\.(?:txt|md|[ct]sv|jsonl?|ya?ml|xml|html?|log)$/i;

/** The outputs that match a name or a glob. A glob without a folder matches at any depth. */
export function matching<Output extends { readonly path: string }>(outputs: readonly Output[], glob: string): Output[] {
  const pattern = glob.replace(new RegExp(`^(\\./)?(${OUTPUTS_FOLDER}/)?`), '').replace(/(^|\/)$/, '$1**');
  const matches = picomatch(pattern.includes('/') ? pattern : `**/${pattern}`, { dot: true, nonegate: true });
  return outputs.filter(({ path }) => path === pattern || matches(path));
}

/** The text files that a check names, or else the final reply and every text file. */
export function textsOf(work: Work, file: string | null): OutputText[] {
  const files = (file === null ? work.outputs : matching(work.outputs, file)).flatMap(({ path, bytes }) => {
    const text = textOf(bytes);
    return text === null ? [] : { place: `${OUTPUTS_FOLDER}/${path}`, text };
  });
  return file === null ? [{ place: 'the reply', text: work.reply }, ...files] : files;
}

/** The outputs that `textsOf` could not read. In an unknown encoding, only ASCII can be read. */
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

/** Call it when an unread output could change a grade. */
export function throwIfUnread(unread: readonly SkippedOutput[]): void {
  const [first] = unread;
  if (first) throw new UnreadWorkError(`${describeSkipped(first)}, so a check could not be graded.`);
}

export function describeSkipped({ path, reason }: SkippedOutput): string {
  return `${code(posix.join(OUTPUTS_FOLDER, path))} ${reason}`;
}
