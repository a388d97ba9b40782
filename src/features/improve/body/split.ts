import type { ListedCase } from '../../../harness/case-list.js';
import { digestOf } from '../../../common/digest.js';
import type { Case } from '../../../harness/suite/suite.js';
import { groupBy } from '../../../common/collections.js';
import { UsageError } from '../../../common/errors.js';
import { compareText, plural } from '../../../common/text.js';

const FEWEST_HELD_OUT = 2;

/** A shorter prompt can stand in a skill by chance. */
const SHORTEST_QUOTED = 20;

export interface Split {
  readonly training: readonly ListedCase[];
  readonly heldOut: readonly ListedCase[];
}

export interface Splitting {
  readonly seed: number;
  /** The rewriter reads this, so a case that it quotes cannot be held out. */
  readonly skillText: string;
  /** The prompts of cases that have feedback. They go to training while there is room, so that it can be used. */
  readonly reviewed: ReadonlySet<string>;
}

/** Holds out half of the tasks, rounded up. Throws a `UsageError` where there are too few. */
export function splitCases(cases: readonly ListedCase[], { seed, skillText, reviewed }: Splitting): Split {
  const skill = folded(skillText);
  const tasks = [...groupBy(cases, (listed) => taskOf(listed.case))].map(([task, members]) => {
    const prompts = members.map((listed) => listed.case.prompt);
    return {
      members,
      isQuoted: prompts.map(folded).some((prompt) => prompt.length >= SHORTEST_QUOTED && skill.includes(prompt)),
      isReviewed: prompts.some((prompt) => reviewed.has(prompt)),
      lot: digestOf([seed, task]),
    };
  });
  tasks.sort((a, b) => +b.isQuoted - +a.isQuoted || +b.isReviewed - +a.isReviewed || compareText(a.lot, b.lot));

  const quoted = tasks.filter(({ isQuoted }) => isQuoted).length;
  const shown = Math.max(1, quoted, Math.floor(tasks.length / 2));
  if (tasks.length - shown < FEWEST_HELD_OUT) {
    const examples = quoted > 0 ? `, and the skill itself quotes ${quoted}` : '';
    throw new UsageError(
      `The suite is too small to split: it has ${plural(tasks.length, 'different task')}${examples}. ` +
        `The rewriter needs one to learn from, and the proof needs ${FEWEST_HELD_OUT} that it never sees.`,
    );
  }
  const training = new Set(tasks.slice(0, shown).flatMap(({ members }) => members));
  return {
    training: cases.filter((listed) => training.has(listed)),
    heldOut: cases.filter((listed) => !training.has(listed)),
  };
}

/** Cases that set one task stay together whatever they check, since showing one of them shows them all. */
export function taskOf({ prompt, inputs }: Case): string {
  return digestOf([folded(prompt), inputs.map(({ content }) => content)]);
}

function folded(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').trim();
}
