// Keeps the parts of a drafter's reply that code can verify. A bad check or case is dropped alone.
import type { z } from 'zod';
import { sum } from '../../../common/collections.js';
import { isRecord } from '../../../common/json.js';
import { code, truncate, visible } from '../../../common/text.js';
import { MAX_BASE_CASES, MAX_EDIT_CASES } from '../design.js';
import type { Edits } from '../text/edits.js';
import { findQuotation, type Instructions, type Quotation } from '../text/instructions.js';
import type { Abilities, DraftedCase, DraftedCheck, EditCase } from './cases.js';
import { DraftError, literalsOf, testOf } from './checks.js';
import { refusedInput } from './paths.js';
import {
  baseCaseSchema,
  baseCheckSchema,
  type checkSchema,
  editCaseSchema,
  MAX_CHECKS,
  type taskSchema,
} from './replies.js';

const MAX_LABEL_LENGTH = 80;

export interface Verified<One> {
  readonly cases: readonly One[];
  /** How many checks the reply has. */
  readonly written: number;
  /** A sentence for each check or case that was dropped. */
  readonly problems: readonly string[];
}

export function verifyBaseCases(
  written: readonly unknown[],
  base: Instructions,
  abilities: Abilities,
): Verified<DraftedCase> {
  const problems: string[] = [];
  const cases = keep<DraftedCase>(written, MAX_BASE_CASES, problems, (one, earlier) => {
    const given = parse(baseCaseSchema, one);
    const checks = keep<DraftedCheck>(checksIn(one), MAX_CHECKS, problems, (check, others) =>
      baseCheck(parse(baseCheckSchema, check), others, base, abilities),
    );
    if (!checks[0]) return null;
    const task = taskOf(given, checks, abilities);
    // Runs are cached by their case, so a copy would count the same runs twice.
    if (earlier.some(({ prompt, files }) => isSame([prompt, files], [task.prompt, task.files]))) {
      throw new DraftError(`Two cases have the request ${code(task.prompt)}.`);
    }
    return { name: labelOf(given.name) || checks[0].label, ...task };
  });
  return { cases, written: sum(written.map((one) => checksIn(one).length)), problems };
}

function checksIn(written: unknown): unknown[] {
  return isRecord(written) && Array.isArray(written.checks) ? written.checks : [];
}

function baseCheck(
  given: z.infer<typeof baseCheckSchema>,
  others: readonly DraftedCheck[],
  base: Instructions,
  abilities: Abilities,
): DraftedCheck {
  const quotation = findQuotation(base, given.quote);
  if (!quotation) throw new DraftError(`The quotation ${code(given.quote)} is not an instruction of the skill.`);
  const drafted = checkOf(given, given.label, quotation, abilities);
  const { text, test } = drafted.check;
  if (others.some(({ check }) => check.text === text || isSame(check.test, test))) {
    throw new DraftError(`A case has the check ${code(text)} twice.`);
  }
  return drafted;
}

export function verifyEditCases(written: readonly unknown[], edits: Edits, abilities: Abilities): Verified<EditCase> {
  const problems: string[] = [];
  const cases = keep<EditCase>(written, MAX_EDIT_CASES, problems, (one, earlier) => {
    const given = parse(editCaseSchema, one);
    const { change, side, quotation } = editOf(given, edits);
    if (earlier.some(({ checks }) => isSame(checks[0]?.quotation, quotation))) {
      throw new DraftError(`Two cases quote ${code(quotation.text)}.`);
    }
    const check = checkOf(given.check, given.label, quotation, abilities);
    return { name: check.label, ...taskOf(given, [check], abilities), change, side };
  });
  return { cases, written: written.length, problems };
}

/** The diff decides what kind of edit it is. The drafter only says whether the meaning stays. */
function editOf(
  { before, after, same_meaning }: z.infer<typeof editCaseSchema>,
  edits: Edits,
): Pick<EditCase, 'change' | 'side'> & { quotation: Quotation } {
  const old = before === '' ? null : edits.find('base', before);
  const fresh = after === '' ? null : edits.find('head', after);
  if (old && fresh) return { change: same_meaning ? 'reworded' : 'edited', side: 'head', quotation: fresh };
  if (fresh) return { change: 'added', side: 'head', quotation: fresh };
  // With any other `after`, the check is of a text that was not found.
  if (old && (after === '' || after === before)) {
    const change = edits.fateOf(old, []) === 'removed' ? 'removed' : 'edited';
    return { change, side: 'base', quotation: old };
  }
  throw new DraftError(`The quotation ${code(after || before)} is not an instruction that the change edits.`);
}

function checkOf(
  given: z.infer<typeof checkSchema>,
  label: string,
  quotation: Quotation,
  abilities: Abilities,
): DraftedCheck {
  const statement = oneLine(given.statement);
  const test = testOf({ ...given, statement }, abilities);
  const check = { text: statement, category: null, test };
  return { check, label: labelOf(label) || labelOf(quotation.text), quotation, literals: literalsOf(test) };
}

function taskOf(
  given: z.infer<typeof taskSchema>,
  checks: readonly DraftedCheck[],
  abilities: Abilities,
): Omit<DraftedCase, 'name'> {
  const files = given.files.map(({ path, content }) => ({ path: path.replace(/^(\/workspace|\.)\//, ''), content }));
  const refused = refusedInput(files.map(({ path }) => path));
  if (refused !== undefined) throw new DraftError(`An input file cannot have the path ${code(refused)}.`);
  const needsCommands = given.needs_commands || checks.some(({ check }) => check.test.kind === 'tools');
  return { prompt: given.prompt, files, needsCommands: abilities.commands && needsCommands, checks };
}

/** The first `max` items that `verify` returns. What it throws is added to `problems`. */
function keep<Item>(
  written: readonly unknown[],
  max: number,
  problems: string[],
  verify: (one: unknown, earlier: readonly Item[]) => Item | null,
): Item[] {
  const kept: Item[] = [];
  // Twice the number leaves room for bad ones, and bounds the searches that one reply can cause.
  for (const one of written.slice(0, 2 * max)) {
    if (kept.length === max) break;
    try {
      const item = verify(one, kept);
      if (item !== null) kept.push(item);
    } catch (error) {
      if (!(error instanceof DraftError)) throw error;
      problems.push(error.message);
    }
  }
  return kept;
}

function parse<Value>(schema: z.ZodType<Value>, written: unknown): Value {
  const result = schema.safeParse(written);
  if (result.success) return result.data;
  const { path = [], code: kind } = result.error.issues[0] ?? {};
  const field = path.length > 0 ? `The field ${code(path.join('.'))}` : 'A case or a check';
  throw new DraftError(`${field} ${kind === 'too_big' ? 'is too long' : 'is missing or malformed'}.`);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function oneLine(text: string): string {
  return visible(text.replace(/\s+/g, ' ').trim());
}

function labelOf(text: string): string {
  return truncate(oneLine(text), MAX_LABEL_LENGTH);
}
