import { groupBy } from '../../../common/collections.js';
import { digestOf } from '../../../common/digest.js';
import { UsageError } from '../../../common/errors.js';
import { compareText, plural } from '../../../common/text.js';
import type { ListedCase } from '../../../harness/suite/case-list.js';
import type { Case } from '../../../harness/suite/suite.js';

const MIN_HELD_OUT_TASKS = 2;

/** A shorter prompt can appear in a skill by chance. */
const MIN_QUOTED_PROMPT_LENGTH = 20;

interface CaseSplit {
  readonly training: readonly ListedCase[];
  readonly heldOut: readonly ListedCase[];
}

interface SplitOptions {
  readonly seed: number;
  /** The rewriter reads this, so a case that it quotes cannot be held out. */
  readonly skillText: string;
  /** The prompts of cases with reviewer comments. They go to training first, so that the rewriter can read those. */
  readonly reviewed: ReadonlySet<string>;
}

/** Holds out half of the tasks, rounded up. Throws a `UsageError` if there are too few. */
export function splitCases(cases: readonly ListedCase[], { seed, skillText, reviewed }: SplitOptions): CaseSplit {
  const skill = normalize(skillText);
  const tasks = [...groupBy(cases, (listed) => taskOf(listed.case))].map(([task, taskCases]) => {
    const prompts = taskCases.map((listed) => listed.case.prompt);
    return {
      taskCases,
      isQuoted: prompts
        .map(normalize)
        .some((prompt) => prompt.length >= MIN_QUOTED_PROMPT_LENGTH && skill.includes(prompt)),
      isReviewed: prompts.some((prompt) => reviewed.has(prompt)),
      sortKey: digestOf([seed, task]),
    };
  });
  tasks.sort((a, b) => +b.isQuoted - +a.isQuoted || +b.isReviewed - +a.isReviewed || compareText(a.sortKey, b.sortKey));

  const quoted = tasks.filter(({ isQuoted }) => isQuoted).length;
  const trainingCount = Math.max(1, quoted, Math.floor(tasks.length / 2));
  if (tasks.length - trainingCount < MIN_HELD_OUT_TASKS) {
    const examples = quoted > 0 ? `, and the skill itself quotes ${quoted}` : '';
    throw new UsageError(
      `The suite is too small to split: it has ${plural(tasks.length, 'different task')}${examples}. ` +
        `The rewriter needs one to learn from, and the proof needs ${MIN_HELD_OUT_TASKS} that it never sees.`,
    );
  }
  const training = new Set(tasks.slice(0, trainingCount).flatMap(({ taskCases }) => taskCases));
  return {
    training: cases.filter((listed) => training.has(listed)),
    heldOut: cases.filter((listed) => !training.has(listed)),
  };
}

/** Equal for cases with the same prompt and inputs. They stay together, because showing one reveals them all. */
export function taskOf({ prompt, inputs }: Case): string {
  return digestOf([normalize(prompt), inputs.map(({ content }) => content)]);
}

function normalize(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').trim();
}
