// Probes are problems that are generated from a seed, so a model cannot have memorized their answers.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { digestOf } from '../../common/digest.js';
import type { Case } from '../../harness/suite/suite.js';

interface Probe {
  /** `DIMENSION/NAME`. */
  readonly id: string;
  make(random: SeededRandom): ProbeProblem;
}

interface ProbeProblem {
  readonly prompt: string;
  /** Text by path. */
  readonly files?: Readonly<Record<string, string>>;
  /** The JSON that the reply must hold. */
  readonly answer: unknown;
}

interface SeededRandom {
  /** Both ends included. */
  between(low: number, high: number): number;
  shuffled<Item>(items: readonly Item[]): Item[];
  pick<Item>(items: readonly Item[]): Item;
  /** Distinct words that mean nothing. */
  words(count: number): string[];
}

const SYLLABLES = ['ba', 'du', 'fe', 'gi', 'ko', 'lu', 'me', 'ni', 'po', 'ra', 'su', 'ti', 'vo', 'ze'];

function seededRandom(seed: number): SeededRandom {
  const generator = xoroshiro128plus(seed);
  const between: SeededRandom['between'] = (low, high) => uniformInt(generator, low, high);
  const shuffled: SeededRandom['shuffled'] = (items) => {
    const left = [...items];
    return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
  };
  const pick = <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)] as Item;
  const words: SeededRandom['words'] = (count) =>
    shuffled(SYLLABLES)
      .slice(0, count)
      .map((first) => first + pick(SYLLABLES));
  return { between, shuffled, pick, words };
}

const LIST_LENGTH = 5;

interface Operation {
  readonly meaning: string;
  apply(list: readonly number[]): number[];
}

function operations(random: SeededRandom): Operation[] {
  const [moved, added, factor] = [random.between(1, 3), random.between(2, 9), random.between(2, 3)];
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

/** The prompt defines the commands, with names that no model has seen. */
const machine: Probe = {
  id: 'generalization/probe-machine',
  make(random) {
    const names = random.words(4);
    const commands = random
      .shuffled(operations(random))
      .map((operation, index) => ({ ...operation, name: names[index] ?? '' }));
    const program = [...random.shuffled(commands), ...random.shuffled(commands).slice(0, 3)];
    const start = Array.from({ length: LIST_LENGTH }, () => random.between(1, 40));
    const prompt = [
      'A machine holds a list of numbers, and knows these commands:',
      ...commands.map(({ name, meaning }) => `- ${name} ${meaning}.`),
      `It starts with ${JSON.stringify(start)} and runs: ${program.map(({ name }) => name).join(' ')}.`,
      'Reply with only the final list, as a JSON array.',
    ].join('\n');
    return { prompt, answer: program.reduce((list, command) => command.apply(list), start) };
  },
};

const ROBOTS = 6;

interface Clue {
  readonly text: string;
  holds(order: readonly string[]): boolean;
}

function ordersOf(names: readonly string[]): string[][] {
  if (names.length === 0) return [[]];
  return names.flatMap((first) => ordersOf(names.filter((name) => name !== first)).map((rest) => [first, ...rest]));
}

/** True statements about each pair. None of them reveals a position. */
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
const queue: Probe = {
  id: 'reasoning/probe-queue',
  make(random) {
    const answer = random.words(ROBOTS);
    const given: string[] = [];
    let possible = ordersOf(answer);
    for (const clue of random.shuffled(cluesTo(answer))) {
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

const ACCOUNTS = 3;
const TRANSFERS = 12;

/** Bookkeeping over two files, in which each step depends on all before it. */
const ledger: Probe = {
  id: 'analysis/probe-ledger',
  make(random) {
    const names = random.words(ACCOUNTS);
    const balances = new Map(names.map((name) => [name, random.between(20, 120)]));
    const opening = [...balances].map((row) => row.join(','));
    const transfers = Array.from({ length: TRANSFERS }, (_, index) => {
      const [from = '', to = ''] = random.shuffled(names);
      const amount = random.between(5, 90);
      const available = balances.get(from) ?? 0;
      if (amount <= available) balances.set(from, available - amount).set(to, (balances.get(to) ?? 0) + amount);
      return [index + 1, from, to, amount].join(',');
    });
    return {
      prompt:
        'opening.csv has the balances of some accounts. Apply the transfers in transfers.csv in the order of their ' +
        'numbers, and skip any that would take an account below zero. Reply with only a JSON object from each ' +
        "account's name to its final balance.",
      files: {
        'opening.csv': ['account,balance', ...opening, ''].join('\n'),
        'transfers.csv': ['number,from,to,amount', ...random.shuffled(transfers), ''].join('\n'),
      },
      answer: Object.fromEntries(balances),
    };
  },
};

/** Each mode runs the first few. */
export const PROBES: readonly Probe[] = [machine, queue, ledger];

/** An instance of a probe, as an ordinary case. The same seed and round always give the same case. */
export function probeCase(probe: Probe, seed: number, round: number): Case {
  const random = seededRandom(Number.parseInt(digestOf([probe.id, seed, round]).slice(0, 8), 16) | 0);
  const problem = probe.make(random);
  const { prompt, files = {}, answer } = problem;
  return {
    id: probe.id,
    name: null,
    prompt,
    turns: [],
    user: null,
    expectedOutput: null,
    needsCommands: false,
    inputs: Object.entries(files).map(([path, content]) => ({ path, content, executable: false })),
    checks: [
      {
        text: `The answer is ${JSON.stringify(answer)}`,
        category: 'outcome',
        test: { kind: 'json', schema: { const: answer }, file: null },
      },
    ],
    checkerFiles: [],
    digest: digestOf(problem),
  };
}
