// Writes every run of a skill's drafted cases, for the viewer.
import type { RunRecord } from '../../harness/run-case.js';
import type { ListedCase } from '../../harness/suite/case-list.js';
import type { BenchmarkResult } from '../../report/benchmark.js';
import type { DraftResult } from '../../report/draft.js';
import type { DraftedCase } from './write/cases.js';

/** `screening` has the base alone. `test` gives the verdict, and `edits` has the cases of edited instructions. */
export type Stage = 'screening' | 'test' | 'edits';

/** The two have the same checks, in one order. */
export interface StagedCase extends ListedCase {
  readonly drafted: DraftedCase;
}

export interface DraftWorkspace {
  addRuns(stage: Stage, one: StagedCase, round: number, records: readonly RunRecord[]): Promise<void>;
  /** `benchmark` is null where there is no result from drafted cases. */
  finish(draft: DraftResult, benchmark: BenchmarkResult | null): Promise<void>;
}

/** One for each skill. It throws a `UsageError` if one could not be written, and writes nothing before a first run. */
export function openWorkspaces(
  out: string,
  skills: readonly { readonly name: string; readonly path: string }[],
): Promise<DraftWorkspace[]> {
  throw new Error('UNBUILT openWorkspaces');
}
