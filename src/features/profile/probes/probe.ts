import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A kind of problem of which each seed makes another instance, so that no answer can be learnt by heart. */
export interface Probe {
  /** `DIMENSION/NAME`. */
  readonly id: string;
  make(dice: Dice): Problem;
}

export interface Problem {
  readonly prompt: string;
  /** Text by path. */
  readonly files?: Readonly<Record<string, string>>;
  /** The JSON that the reply must hold. */
  readonly answer: unknown;
}

export interface Dice {
  /** Both ends included. */
  between(low: number, high: number): number;
  shuffled<Item>(items: readonly Item[]): Item[];
  pick<Item>(items: readonly Item[]): Item;
  /** Distinct words that mean nothing. */
  words(count: number): string[];
}

const SYLLABLES = ['ba', 'du', 'fe', 'gi', 'ko', 'lu', 'me', 'ni', 'po', 'ra', 'su', 'ti', 'vo', 'ze'];

export function diceFor(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  const between: Dice['between'] = (low, high) => uniformInt(generator, low, high);
  const shuffled: Dice['shuffled'] = (items) => {
    const left = [...items];
    return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
  };
  const pick = <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)] as Item;
  const words: Dice['words'] = (count) =>
    shuffled(SYLLABLES)
      .slice(0, count)
      .map((first) => first + pick(SYLLABLES));
  return { between, shuffled, pick, words };
}
