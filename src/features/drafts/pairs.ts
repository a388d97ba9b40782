// What is remembered of a drafted case's runs, and the row of one instruction that is made from that.
import { posix } from 'node:path';
import { groupBy, uniqueBy } from '../../common/collections.js';
import { textOf } from '../../common/decode.js';
import { maskSecrets } from '../../common/secrets/mask.js';
import { truncate } from '../../common/text.js';
import type { GradedRecord, RunRecord } from '../../harness/run-case.js';
import type { Slot } from '../../harness/stats/runs.js';
import { isJudged } from '../../harness/suite/suite.js';
import type { InstructionResult, PassCount, ReplyPair, UneditedInstruction } from '../../report/draft.js';
import { SKILL_FILE } from '../../skill/layout.js';
import { readingOf } from './design.js';
import type { DraftedCase, DraftedCheck } from './write/cases.js';

const MAX_REPLY_LENGTH = 1500;

interface SeenRun {
  /** One for each check. */
  readonly passed: readonly boolean[];
  readonly reply: string;
  /** For each check, whether the agent read its instruction's file. Null if the agent hides its tools. */
  readonly opened: readonly boolean[] | null;
}

export interface Pair extends Slot {
  readonly before: SeenRun;
  readonly after: SeenRun;
  /** A run went past a limit, and so failed every check. The test counts that, but it says nothing of one instruction. */
  readonly isPastLimit: boolean;
}

export interface Row {
  readonly result: InstructionResult;
  readonly check: DraftedCheck;
  /** The pair that shows the counts best. */
  readonly replies: Omit<ReplyPair, 'instruction'>;
}

/** Null after an error. */
export function pairOf(slot: Slot, { checks }: DraftedCase, records: readonly RunRecord[]): Pair | null {
  const graded = records.filter((record) => record.status === 'graded');
  const after = graded.find(({ arm }) => arm === 'new_skill' || arm === 'with_skill');
  const before = graded.find((record) => record !== after);
  if (!before || !after) return null;
  const isPastLimit = Boolean(before.failure ?? after.failure);
  return { ...slot, before: seen(before, checks), after: seen(after, checks), isPastLimit };
}

function seen(record: GradedRecord, drafted: readonly DraftedCheck[]): SeenRun {
  const { checks, reply, outputs, failure, hidesTools } = record;
  const files = outputs.flatMap(({ path, bytes }) => {
    const text = textOf(bytes);
    return text === null ? [] : `--- ${path}\n${text.trim()}`;
  });
  const whole = [reply.trim(), ...files, failure ? `[${failure.reason}]` : ''].filter(Boolean).join('\n\n');
  return {
    passed: checks.map(({ passed }) => passed),
    // Mask first, because a truncated secret would no longer be recognised.
    reply: truncate(maskSecrets(whole), MAX_REPLY_LENGTH),
    opened: hidesTools ? null : drafted.map((check) => hasOpened(record, check)),
  };
}

/** A call that names the file counts. So does a search or a command that prints a line of the instruction. */
function hasOpened({ transcript }: GradedRecord, { quotation: { file, text } }: DraftedCheck): boolean {
  const [longestLine = text] = text
    .split('\n')
    .map((line) => line.trim())
    .sort((a, b) => b.length - a.length);
  return transcript.some(
    (entry) =>
      entry.kind === 'tool' &&
      ((!entry.failed && entry.arguments.includes(posix.basename(file))) || entry.result.includes(longestLine)),
  );
}

/** `side` is the version that the check quotes. The reading of one that is not edited is for the caller to confirm. */
export function rowOf(
  drafted: DraftedCase,
  check: DraftedCheck,
  pairs: readonly Pair[],
  { change, side }: Pick<InstructionResult, 'change' | 'side'>,
): Row {
  const position = drafted.checks.indexOf(check);
  const passes = (pair: Pair, when: 'before' | 'after'): boolean => pair[when].passed[position] === true;
  const count = (when: 'before' | 'after'): PassCount => ({
    passed: pairs.filter((pair) => passes(pair, when)).length,
    runs: pairs.length,
  });
  const [before, after] = [count('before'), count('after')];
  const typical = (when: 'before' | 'after', own: PassCount, other: PassCount): string => {
    const wanted = own.passed === other.passed ? 2 * own.passed >= own.runs : own.passed > other.passed;
    const ordered = pairs.toSorted((a, b) => a.round - b.round);
    return (ordered.find((pair) => passes(pair, when) === wanted) ?? ordered[0])?.[when].reply ?? '';
  };
  const { file, line, text: quote } = check.quotation;
  const isReference = side === 'head' && file.toLowerCase() !== SKILL_FILE.toLowerCase();
  const isKnown = isReference && pairs.every((pair) => pair.after.opened !== null);
  return {
    check,
    result: {
      ...{ change, label: check.label, side, file, line, quote, prompt: drafted.prompt },
      ...checkOf(check),
      before,
      after,
      ...(isKnown && { opened: pairs.filter((pair) => pair.after.opened?.[position]).length }),
      reading: change === 'none' ? 'side-effect' : readingOf(change, before, after),
    },
    replies: { before: typical('before', before, after), after: typical('after', after, before) },
  };
}

export interface TestedCheck {
  readonly drafted: DraftedCase;
  readonly check: DraftedCheck;
  readonly pairs: readonly Pair[];
}

/** One for each instruction, and those that fell most first. A run follows one if it passes all its checks of it. */
export function byInstruction(tested: readonly TestedCheck[]): UneditedInstruction[] {
  const withRuns = tested.filter(({ pairs }) => pairs.length > 0);
  const rows = [...groupBy(withRuns, ({ check }) => check.quotation.text).values()].flatMap((alike) => {
    const pairs = uniqueBy(alike, ({ drafted }) => drafted).flatMap((one) => one.pairs);
    const count = (when: 'before' | 'after'): PassCount => {
      const failed = alike.flatMap(({ drafted, check, pairs: own }) =>
        own.filter((pair) => !pair[when].passed[drafted.checks.indexOf(check)]),
      );
      return { passed: pairs.length - new Set(failed).size, runs: pairs.length };
    };
    const checks = uniqueBy(alike, ({ check }) => check.check.text).map(({ check }) => checkOf(check));
    return alike.slice(0, 1).map(({ check: { label, quotation } }) => ({
      ...{ label, file: quotation.file, line: quotation.line, quote: quotation.text },
      ...{ checks, before: count('before'), after: count('after') },
    }));
  });
  return rows.sort((a, b) => moveOf({ result: a }) - moveOf({ result: b }));
}

function checkOf({ check }: DraftedCheck): Pick<InstructionResult, 'check' | 'gradedBy'> {
  return { check: check.text, gradedBy: isJudged(check.test) ? 'judge' : 'code' };
}

/** From -1 to 1. */
export function moveOf({ result }: { readonly result: Pick<InstructionResult, 'before' | 'after'> }): number {
  const { before, after } = result;
  return after.passed / after.runs - before.passed / before.runs;
}
