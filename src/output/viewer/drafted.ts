// What an iteration of drafted cases has, beyond skill-creator's layout.
import path from 'node:path';
import { z } from 'zod';
import { isRecord } from '../../common/json.js';
import { draftSchema } from '../../report/draft.js';
import { readJson } from './disk.js';

/** `edits` has the cases of edited instructions, `test` gives the verdict, and `screening` has the base alone. */
export const STAGES = ['edits', 'test', 'screening'] as const;
export type Stage = (typeof STAGES)[number];

/** skill-creator's aggregator counts the cases at the top of an iteration, and no others. */
export const STAGE_FOLDERS: Readonly<Record<Stage, string>> = { edits: 'edits', test: '', screening: 'screening' };

/** It marks the iteration. */
export const DRAFT_FILE = 'drafted.json';

/** A note for other tools' viewers. */
export const DRAFTED = 'A model drafted these cases from the text of the skill. They count towards no score.';

const storedSchema = z.object({
  skill_name: z.string(),
  /** Null until all runs have ended. */
  draft: draftSchema.nullable(),
  /** A regression fails the gate. */
  blocking: z.boolean().optional(),
});
export type StoredDraft = z.infer<typeof storedSchema>;

const { change, label, file, line, quote, gradedBy } = draftSchema.shape.instructions.element.shape;

/** Under `drafted`, in a case's `eval_metadata.json`. */
export const draftedMetadataSchema = z.object({
  change: change.optional(),
  files: z.array(z.object({ path: z.string(), content: z.string() })),
  checks: z.array(z.object({ text: z.string(), gradedBy, isCounted: z.boolean(), label, file, line, quote })),
});
export type DraftedMetadata = z.infer<typeof draftedMetadataSchema>;

/** Null for the benchmark of a suite. */
export function readDraft(iteration: string): Promise<StoredDraft | null> {
  return readJson(path.join(iteration, DRAFT_FILE), storedSchema);
}

/** Any folder may be asked, and another tool's file of that name is no error. */
export async function isDrafted(folder: string): Promise<boolean> {
  const stored = await readJson(path.join(folder, DRAFT_FILE), z.unknown()).catch(() => null);
  return isRecord(stored) && 'skill_name' in stored && 'draft' in stored;
}
