import { isRecord } from '../../common/json.js';
import { code, listOf } from '../../common/text.js';

/** A fault in one field. The reader of the suite adds the file and the case. */
export class FieldError extends Error {
  constructor(field: string, problem: string) {
    super(`${code(field)} ${problem}.`);
  }
}

/** `expected_output`, `expected-output` and `expectedOutput` are one name. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, '');
}

export function asText(value: unknown, field: string): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new FieldError(field, `must be text, but is ${describe(value)}`);
}

export function describe(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'a mapping' : code(JSON.stringify(value));
}

export interface Located {
  readonly field: string;
  readonly value: unknown;
}

/** Reads a mapping whose keys go by several names, and remembers which keys were never asked for. */
export class Fields {
  private readonly asked = new Set<string>();

  constructor(
    private readonly mapping: Record<string, unknown>,
    /** The mapping's own place in its case; empty for the case itself. */
    readonly field: string = '',
  ) {}

  /** Every key with one of these names and a value, in the order of the names. */
  all(...names: string[]): Located[] {
    return names.flatMap((name) =>
      Object.entries(this.mapping).flatMap(([key, value]) => {
        if (foldName(key) !== foldName(name)) return [];
        this.asked.add(key);
        const isBlank = value === null || (typeof value === 'string' && value.trim() === '');
        return isBlank ? [] : [{ field: this.child(key), value }];
      }),
    );
  }

  /** The first of these names that has a value. Later ones stay unread. */
  first(...names: string[]): Located | null {
    for (const name of names) {
      const [found] = this.all(name);
      if (found) return found;
    }
    return null;
  }

  text(...names: string[]): string | null {
    const found = this.first(...names);
    return found && asText(found.value, found.field);
  }

  /** A list of texts, or a single one. */
  texts(...names: string[]): string[] {
    return itemsOf(this.first(...names)).map(({ field, value }) => {
      const text = asText(value, field);
      if (text.trim() === '') throw new FieldError(field, 'is empty');
      return text;
    });
  }

  number(...names: string[]): number | null {
    const found = this.first(...names);
    if (!found) return null;
    const isNumeral = typeof found.value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(found.value);
    const number = isNumeral ? Number(found.value) : found.value;
    if (typeof number === 'number' && Number.isFinite(number) && number >= 0) return number;
    throw new FieldError(found.field, `must be a number from 0 up, but is ${describe(found.value)}`);
  }

  flag(...names: string[]): boolean | null {
    const found = this.first(...names);
    if (!found) return null;
    const word = asText(found.value, found.field).trim().toLowerCase();
    if (word === 'true' || word === 'yes') return true;
    if (word === 'false' || word === 'no') return false;
    throw new FieldError(found.field, `must be true or false, but is ${describe(found.value)}`);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | null {
    const given = this.text(name);
    if (given === null) return null;
    const choice = choices.find((candidate) => foldName(candidate) === foldName(given));
    if (choice) return choice;
    throw new FieldError(this.child(name), `is ${code(given)}. The choices are ${listOf(choices.map((c) => code(c)))}`);
  }

  child(key: string): string {
    return this.field === '' ? key : `${this.field}.${key}`;
  }

  unread(): string[] {
    return Object.keys(this.mapping).filter((key) => !this.asked.has(key));
  }
}

/** The items of a list, or a lone value as the only item. */
export function itemsOf(found: Located | null): Located[] {
  if (!found) return [];
  if (!Array.isArray(found.value)) return [found];
  return found.value.map((value: unknown, index) => ({ field: `${found.field}[${index}]`, value }));
}
