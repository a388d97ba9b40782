import picomatch from 'picomatch';
import { textOf } from '../../common/decode.js';
import type { Fault } from '../../model/model.js';
import type { AgentRun } from '../agent/agent.js';
import { type OutputFile, OUTPUTS_FOLDER } from '../files.js';

/** What a run did. It does not say which arm did it. */
export interface Work extends Omit<AgentRun, 'ending'> {
  readonly outputs: readonly OutputFile[];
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

export interface Text {
  /** Such as "the reply" or "outputs/report.md". */
  readonly place: string;
  readonly text: string;
}

/** The outputs that a name or a glob picks. One without a folder matches at any depth. */
export function outputsMatching(work: Work, glob: string): OutputFile[] {
  const pattern = glob.replace(new RegExp(`^(\\./)?(${OUTPUTS_FOLDER}/)?`), '').replace(/(^|\/)$/, '$1**');
  const matches = picomatch(pattern.includes('/') ? pattern : `**/${pattern}`, { dot: true, nonegate: true });
  return work.outputs.filter(({ path }) => path === pattern || matches(path));
}

/** The text files that a check names, or else the final reply and every text file. */
export function textsOf(work: Work, file: string | null): Text[] {
  const files = (file === null ? work.outputs : outputsMatching(work, file)).flatMap(({ path, bytes }) => {
    const text = textOf(bytes);
    return text === null ? [] : { place: `${OUTPUTS_FOLDER}/${path}`, text };
  });
  return file === null ? [{ place: 'the reply', text: work.reply }, ...files] : files;
}
