// Writes drafted cases as a suite that an author can commit.
import type { DraftedCase } from './write/cases.js';

export interface SuiteFile {
  /** Gives the path of its `evals.json` below the output folder. */
  write(cases: readonly DraftedCase[]): Promise<string>;
}

/** One for each skill. It throws a `UsageError` if one could not be written, and writes nothing yet. */
export function openSuiteFiles(
  out: string,
  skills: readonly { readonly name: string; readonly path: string }[],
): Promise<SuiteFile[]> {
  throw new Error('UNBUILT openSuiteFiles');
}
