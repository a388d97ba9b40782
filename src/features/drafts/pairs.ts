// What is remembered of a drafted case's runs, and the row of one instruction that is made from that.
import { textOf } from '../../common/decode.js';
import { maskSecrets } from '../../common/secrets/mask.js';
import { truncate } from '../../common/text.js';
import type { GradedRecord, RunRecord } from '../../harness/run-case.js';
import type { Slot } from '../../harness/stats/runs.js';
import { isJudged } from '../../harness/suite/suite.js';
import type { InstructionResult, PassCount, ReplyPair } from '../../report/draft.js';
import { readingOf } from './design.js';
import type { DraftedCase, DraftedCheck } from './write/cases.js';

const MAX_REPLY_LENGTH = 1500;

interface SeenRun {
  /** One for each check. */
  readonly passed: readonly boolean[];
  readonly reply: string;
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
export function pairOf(slot: Slot, records: readonly RunRecord[]): Pair | null {
  const graded = records.filter((record) => record.status === 'graded');
  const after = graded.find(({ arm }) => arm === 'new_skill' || arm === 'with_skill');
  const before = graded.find((record) => record !== after);
  if (!before || !after) return null;
  return { ...slot, before: seen(before), after: seen(after), isPastLimit: Boolean(before.failure ?? after.failure) };
}

function seen({ checks, reply, outputs, failure }: GradedRecord): SeenRun {
  const files = outputs.flatMap(({ path, bytes }) => {
    const text = textOf(bytes);
    return text === null ? [] : `--- ${path}\n${text.trim()}`;
  });
  const whole = [reply.trim(), ...files, failure ? `[${failure.reason}]` : ''].filter(Boolean).join('\n\n');
  // Mask first, because a truncated secret would no longer be recognised.
  return { passed: checks.map(({ passed }) => passed), reply: truncate(maskSecrets(whole), MAX_REPLY_LENGTH) };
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
  return {
    check,
    result: {
      ...{ change, label: check.label, side, file, line, quote, prompt: drafted.prompt, check: check.check.text },
      gradedBy: isJudged(check.check.test) ? 'judge' : 'code',
      before,
      after,
      reading: change === 'none' ? 'side-effect' : readingOf(change, before, after),
    },
    replies: { before: typical('before', before, after), after: typical('after', after, before) },
  };
}

/** From -1 to 1. */
export function moveOf({ result: { before, after } }: Row): number {
  return after.passed / after.runs - before.passed / before.runs;
}
