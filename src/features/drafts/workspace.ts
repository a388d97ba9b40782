// Writes every run of a skill's drafted cases, for the viewer. Only the runs of the test lie where an aggregator looks.
import path from 'node:path';
import { memoize, once } from '../../common/collections.js';
import { writeOutput } from '../../common/output.js';
import { requireFolders, requireWritable } from '../../common/ownership.js';
import { folderName } from '../../harness/files.js';
import type { RunRecord } from '../../harness/run-case.js';
import { type ListedCase, uniqueNames } from '../../harness/suite/case-list.js';
import { isJudged } from '../../harness/suite/suite.js';
import { toJson } from '../../output/review-files.js';
import { byName } from '../../output/viewer/disk.js';
import { DRAFT_FILE, DRAFTED, type DraftedMetadata, type Stage, STAGE_FOLDERS } from '../../output/viewer/drafted.js';
import { writeViewer } from '../../output/viewer/index.js';
import type { BenchmarkResult, ModelResult } from '../../report/benchmark.js';
import type { DraftResult } from '../../report/draft.js';
import { type CaseFolder, finishIteration, nextIteration, type RunEntry, writeRound } from '../benchmark/index.js';
import { DRAFTS_FOLDER } from './settings.js';
import type { DraftedCase, EditCase } from './write/cases.js';

export type { Stage };

/** The two have the same checks, in one order. */
export interface StagedCase extends ListedCase {
  readonly drafted: DraftedCase;
}

export interface DraftWorkspace {
  addRuns(stage: Stage, one: StagedCase, round: number, records: readonly RunRecord[]): Promise<void>;
  /** `benchmark` is null where there is no result from drafted cases. */
  finish(draft: DraftResult, benchmark: BenchmarkResult | null): Promise<void>;
}

interface NamedSkill {
  readonly name: string;
  readonly path: string;
}

/** One for each skill. It throws a `UsageError` if one could not be written, and writes nothing before a first run. */
export async function openWorkspaces(out: string, skills: readonly NamedSkill[]): Promise<DraftWorkspace[]> {
  const unique = uniqueNames();
  const named = skills.map((skill) => ({ skill, name: `${DRAFTS_FOLDER}/${unique(folderName(skill.name))}` }));
  await requireFolders(
    out,
    named.map(({ name }) => name),
  );
  for (const { name } of named) await requireWritable(path.join(out, name));
  return named.map(({ skill, name }) => openWorkspace(path.join(out, name), skill));
}

function openWorkspace(workspace: string, skill: NamedSkill): DraftWorkspace {
  const cases = new Map<string, Omit<CaseFolder, 'folder'> & { readonly name: string }>();
  const namerFor = memoize<Stage, (name: string) => string>(() => uniqueNames());
  const tested: RunEntry[] = [];

  const writeDraft = (folder: string, draft: DraftResult | null, blocking?: boolean): Promise<unknown> =>
    writeOutput(path.join(folder, DRAFT_FILE), toJson({ skill_name: skill.name, draft, blocking }));
  // The mark comes first, so that not even an interrupted iteration passes for that of a suite.
  const start = once(async () => {
    const folder = await nextIteration(workspace);
    await writeDraft(folder, null);
    return folder;
  });

  return {
    async addRuns(stage, one, round, records) {
      const key = `${stage}/${one.id}`;
      const known = cases.get(key) ?? {
        name: namerFor(stage)(`eval-${folderName(one.name)}`),
        listed: one,
        id: one.id,
        metadata: { drafted: metadataOf(one) },
      };
      cases.set(key, known);
      const folder = path.join(await start(), STAGE_FOLDERS[stage], known.name);
      const arms = records.map(({ arm }) => arm);
      const entries = await writeRound({ ...known, folder }, round, records, arms);
      if (stage === 'test') tested.push(...entries);
    },

    async finish(draft, benchmark) {
      if (cases.size === 0 && draft.queries?.status !== 'measured') return;
      const folder = await start();
      await writeDraft(folder, draft, benchmark?.blocking);
      const result = benchmark && (benchmark.models[0] ?? withoutRuns(benchmark, draft.model));
      if (result) {
        const caseIds = [...new Set(tested.map(({ eval_id: id }) => String(id)))].sort(byName.compare);
        const notes = [DRAFTED, ...benchmark.notes.map(({ message }) => message)];
        await finishIteration(folder, { skill, result, judge: draft.drafter, caseIds, runs: tested, notes });
      }
      await writeViewer(folder);
    },
  };
}

function withoutRuns({ verdict, reason }: BenchmarkResult, model: string): ModelResult {
  return { model, verdict: verdict === 'skipped' || verdict === 'dependency-gated' ? verdict : 'incomplete', reason };
}

function metadataOf({ drafted, uncountedChecks = [] }: StagedCase): DraftedMetadata {
  const checks = drafted.checks.map(({ check, label, quotation: { file, line, text } }, index) => ({
    text: check.text,
    gradedBy: isJudged(check.test) ? ('judge' as const) : ('code' as const),
    isCounted: !uncountedChecks.includes(index),
    label,
    file,
    line,
    quote: text,
  }));
  const change = 'change' in drafted ? (drafted as EditCase).change : undefined;
  return { change, files: [...drafted.files], checks };
}
