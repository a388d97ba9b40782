// The knowledge file stores the outcomes of `improve`. It has one line of JSON for each, so that branches merge easily.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { UsageError } from '../common/errors.js';
import { parseJson } from '../common/json.js';
import { writeOutput } from '../common/output.js';
import { requireAppendable } from '../common/ownership.js';
import { code, listOf } from '../common/text.js';
import { isSuccess, OUTCOMES } from '../report/improvement.js';
import { readText, type Tree } from '../tree/tree.js';

const MAX_LISTED = 3;
const MAX_STRATEGY_LENGTH = 40;

/** Later releases may add keys. A change of meaning needs a new version, and version 1 must stay readable. */
const storedOutcomeSchema = z.object({
  version: z.literal(1),
  date: z.string(),
  skill: z.string(),
  /** A hash of the original body, to recognize a later attempt on the same text. */
  body: z.string(),
  model: z.string(),
  problems: z.array(z.string()),
  strategy: z.string(),
  outcome: z.enum(OUTCOMES),
  /** The change of the held-out pass rate, from -1 to 1. Null if those cases were not run. */
  delta: z.number().nullable(),
  tokenRatio: z.number().nullable(),
});
export type StoredOutcome = z.infer<typeof storedOutcomeSchema>;

export interface Knowledge {
  /** Oldest first. */
  readonly outcomes: readonly StoredOutcome[];
  readonly warnings: readonly string[];
}

/** Throws a `UsageError` for a file that cannot be read at all. A malformed line is skipped, with a warning. */
export async function readKnowledge(tree: Tree, file: string): Promise<Knowledge> {
  const text = (await readText(tree, file.replaceAll('\\', '/'))) ?? '';
  if (text.includes('\0')) throw new UsageError(`${code(file)} is not UTF-8 text. Save it as UTF-8.`);
  const outcomes: StoredOutcome[] = [];
  const [damaged, later]: [string[], string[]] = [[], []];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const value = parseJson(line);
    const { data } = storedOutcomeSchema.safeParse(value);
    if (data) outcomes.push(data);
    else (isOfLaterVersion(value) ? later : damaged).push(String(index + 1));
  }
  const skipped = (lines: readonly string[], why: string): string[] =>
    lines.length === 0 ? [] : [`${code(file)} has ${why}, which was skipped: line ${listOf(lines, MAX_LISTED)}.`];
  return {
    outcomes,
    warnings: [
      ...skipped(damaged, 'text that is not an outcome on one line'),
      ...skipped(later, 'text from a later release of skilldelta'),
    ],
  };
}

function isOfLaterVersion(value: unknown): boolean {
  return z.object({ version: z.number().gt(1) }).safeParse(value).success;
}

export function outcomeLines(outcomes: readonly StoredOutcome[]): string {
  return outcomes.map((outcome) => `${JSON.stringify(outcome)}\n`).join('');
}

/** Throws a `UsageError` if `file`, a path below `root`, holds something other than outcomes. */
export async function requireKnowledgeFile(root: string, file: string): Promise<void> {
  // A damaged outcome counts too, since people merge and edit this file.
  const holdsOutcomes = (text: string): boolean =>
    text.trim() === '' || ['version', 'strategy', 'outcome'].every((key) => text.includes(`"${key}"`));
  const otherwise = `Set ${code('improve.knowledge')} to another path, add ${code('--no-record')}`;
  await requireAppendable(path.relative('.', root), file.replaceAll('\\', '/'), holdsOutcomes, otherwise);
}

/** Never changes the lines that are already there. */
export async function appendOutcomes(file: string, outcomes: readonly StoredOutcome[]): Promise<void> {
  if (outcomes.length === 0) return;
  const before = await readFile(file, 'utf8').catch(() => '');
  await writeOutput(file, (before === '' || before.endsWith('\n') ? '' : '\n') + outcomeLines(outcomes), 'append');
}

/** The notes that a benchmark shows about earlier attempts to improve a skill. `skillPath` is as a report gives it. */
export async function knowledgeNotes(tree: Tree, file: string, skillPath: string): Promise<string[]> {
  try {
    const { outcomes } = await readKnowledge(tree, file);
    return notesOn(outcomes.filter(({ skill, outcome }) => skill === skillPath && outcome !== 'thrown-out'));
  } catch (error) {
    // The file is advice, so it must not stop a benchmark.
    if (error instanceof UsageError) return [error.message];
    throw error;
  }
}

function notesOn(outcomes: readonly StoredOutcome[]): string[] {
  const latest = [...new Map(outcomes.map((one) => [one.strategy, one])).values()];
  const clause = (verb: string, applies: (outcome: StoredOutcome['outcome']) => boolean): string[] => {
    const names = latest
      .filter(({ outcome }) => applies(outcome))
      .map(({ strategy }) => code(strategy, MAX_STRATEGY_LENGTH));
    return names.length === 0 ? [] : [`${listOf(names, MAX_LISTED)} ${verb}`];
  };
  const clauses = [
    ...clause('worked', isSuccess),
    ...clause('showed no gain', (outcome) => outcome === 'no-gain'),
    ...clause('did worse', (outcome) => outcome === 'worse'),
  ];
  return clauses.length === 0 ? [] : [`In earlier attempts to improve this skill, ${clauses.join('; ')}.`];
}
