// Decides whether a script can do without a thing that it uses.
import { isCredentialName } from './names.js';

/**
 * How a variable is read. `strict` fails if it is unset, and `defaulted` has a fallback. `lenient` gives an empty value,
 * and with `emptied` the script says that it expects one.
 */
export type VariableAccess = 'strict' | 'lenient' | 'emptied' | 'defaulted';

/** `unknown` is a variable that the script reads, with no sign of what happens if it is unset. */
export type Need = 'required' | 'optional' | 'unknown';

/** The environment variables that a script reads, and its tests of them. */
export class VariableUses {
  readonly read = new Map<string, { line: number; accesses: Set<VariableAccess> }>();
  /** For each variable, the names in the code that hold its value. */
  private readonly holders = new Map<string, Set<string>>();
  private readonly stopsWithout = new Set<string>();
  private readonly goesOnWithout = new Set<string>();

  add(name: string, line: number, access: VariableAccess): void {
    const known = this.read.get(name) ?? { line, accesses: new Set<VariableAccess>() };
    known.accesses.add(access);
    this.read.set(name, known);
  }

  hold(holder: string, name: string): void {
    this.holders.set(name, (this.holders.get(name) ?? new Set<string>()).add(holder));
  }

  /** The script tests a variable, or a name that may hold one. */
  test(name: string, stopsIfAbsent: boolean): void {
    (stopsIfAbsent ? this.stopsWithout : this.goesOnWithout).add(name);
  }

  needOf(name: string, mayBeSetElsewhere: boolean): Need {
    const names = [name, ...(this.holders.get(name) ?? [])];
    const accesses = this.read.get(name)?.accesses ?? new Set();
    if (accesses.has('defaulted') || names.some((each) => this.goesOnWithout.has(each))) return 'optional';
    const stops = names.some((each) => this.stopsWithout.has(each));
    const abortsOnRead = accesses.has('strict') && !accesses.has('emptied');
    if (mayBeSetElsewhere) return stops && (abortsOnRead || isCredentialName(name)) ? 'required' : 'unknown';
    if (stops) return 'required';
    if (accesses.has('emptied')) return 'unknown';
    return !accesses.has('lenient') || isCredentialName(name) ? 'required' : 'unknown';
  }
}

/** Stretches of a script, such as those whose failure is caught. */
export class Ranges {
  private ranges: (readonly [start: number, end: number])[] = [];
  private isMerged = true;

  add(start: number, end: number): void {
    this.ranges.push([start, end]);
    this.isMerged = false;
  }

  has(offset: number): boolean {
    const ranges = this.merged();
    let [low, high] = [0, ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ranges[middle]?.[0] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return offset < (ranges[low - 1]?.[1] ?? 0);
  }

  textsIn(source: string): string[] {
    return this.merged().map(([start, end]) => source.slice(start, end));
  }

  private merged(): readonly (readonly [number, number])[] {
    if (this.isMerged) return this.ranges;
    const merged: [number, number][] = [];
    for (const [start, end] of this.ranges.sort((a, b) => a[0] - b[0])) {
      const last = merged.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else merged.push([start, end]);
    }
    [this.ranges, this.isMerged] = [merged, true];
    return merged;
  }
}
