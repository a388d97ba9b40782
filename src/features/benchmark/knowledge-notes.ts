import { UsageError } from '../../common/errors.js';
import { code, listOf } from '../../common/text.js';
import { readKnowledge, type StoredOutcome } from '../../history/knowledge.js';
import { isSuccess } from '../../report/improvement.js';
import type { Tree } from '../../tree/tree.js';

const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 40;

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
  const clause = (stored: readonly StoredOutcome[], verb: string): string[] => {
    const names = stored.map(({ strategy }) => code(strategy, MAX_NAME_LENGTH));
    return names.length === 0 ? [] : [`${listOf(names, MAX_NAMED)} ${verb}`];
  };
  const clauses = [
    ...clause(
      latest.filter(({ outcome }) => isSuccess(outcome)),
      'worked',
    ),
    ...clause(
      latest.filter(({ outcome }) => outcome === 'no-gain'),
      'showed no gain',
    ),
    ...clause(
      latest.filter(({ outcome }) => outcome === 'worse'),
      'did worse',
    ),
  ];
  return clauses.length === 0 ? [] : [`In earlier attempts to improve this skill, ${clauses.join('; ')}.`];
}
