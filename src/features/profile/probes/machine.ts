import type { Dice, Probe } from './probe.js';

const LIST_LENGTH = 5;

interface Operation {
  readonly meaning: string;
  apply(list: readonly number[]): number[];
}

function operations(dice: Dice): Operation[] {
  const [moved, added, factor] = [dice.between(1, 3), dice.between(2, 9), dice.between(2, 3)];
  return [
    { meaning: 'reverses the list', apply: (list) => list.toReversed() },
    {
      meaning: `moves the first ${moved} of the numbers to the end, in their order`,
      apply: (list) => [...list.slice(moved), ...list.slice(0, moved)],
    },
    {
      meaning: `adds ${added} to each odd number`,
      apply: (list) => list.map((value) => (value % 2 === 1 ? value + added : value)),
    },
    {
      meaning: `multiplies the last number by ${factor}`,
      apply: (list) => list.map((value, index) => (index === list.length - 1 ? value * factor : value)),
    },
  ];
}

/** Rules that are given in the question, under names that no model has seen. */
export const machine: Probe = {
  id: 'generalization/probe-machine',
  make(dice) {
    const names = dice.words(4);
    const commands = dice
      .shuffled(operations(dice))
      .map((operation, index) => ({ ...operation, name: names[index] ?? '' }));
    const program = [...dice.shuffled(commands), ...dice.shuffled(commands).slice(0, 3)];
    const start = Array.from({ length: LIST_LENGTH }, () => dice.between(1, 40));
    const prompt = [
      'A machine holds a list of numbers, and knows these commands:',
      ...commands.map(({ name, meaning }) => `- ${name} ${meaning}.`),
      `It starts with ${JSON.stringify(start)} and runs: ${program.map(({ name }) => name).join(' ')}.`,
      'Reply with only the final list, as a JSON array.',
    ].join('\n');
    return { prompt, answer: program.reduce((list, command) => command.apply(list), start) };
  },
};
