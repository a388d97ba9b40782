import type { Probe } from './probe.js';

const ROBOTS = 6;

interface Clue {
  readonly text: string;
  holds(order: readonly string[]): boolean;
}

function ordersOf(names: readonly string[]): string[][] {
  if (names.length === 0) return [[]];
  return names.flatMap((first) => ordersOf(names.filter((name) => name !== first)).map((rest) => [first, ...rest]));
}

/** What is true of each pair. No clue gives a place away. */
function cluesTo(answer: readonly string[]): Clue[] {
  return answer.flatMap((front, index) =>
    answer.slice(index + 1).flatMap((back, between) => {
      const lead = (order: readonly string[]): number => order.indexOf(back) - order.indexOf(front);
      const pair = [front, back].sort().join(' and ');
      return [
        { text: `${front} is somewhere ahead of ${back}.`, holds: (order) => lead(order) > 0 },
        {
          text: `The number of robots between ${pair} is ${between}.`,
          holds: (order) => Math.abs(lead(order)) === between + 1,
        },
      ] satisfies Clue[];
    }),
  );
}

/** A deduction with exactly one solution: clues are added until no other order is left. */
export const queue: Probe = {
  id: 'reasoning/probe-queue',
  make(dice) {
    const answer = dice.words(ROBOTS);
    const given: string[] = [];
    let possible = ordersOf(answer);
    for (const clue of dice.shuffled(cluesTo(answer))) {
      const left = possible.filter((order) => clue.holds(order));
      if (left.length < possible.length) given.push(`- ${clue.text}`);
      possible = left;
    }
    const prompt = [
      `These robots stand in a queue: ${answer.toSorted().join(', ')}.`,
      ...given,
      'Reply with only a JSON array of their names, from the front to the back.',
    ].join('\n');
    return { prompt, answer };
  },
};
