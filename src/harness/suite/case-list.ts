import { truncate } from '../../common/text.js';
import type { PlannedCase } from '../stats/runs.js';
import type { Case } from './suite.js';

const MAX_NAME_LENGTH = 48;

export interface ListedCase extends PlannedCase {
  readonly case: Case;
}

/**
 * All of the base's cases, so that deleting or weakening one cannot hide a failure, and then those that only the head
 * has. Cases are matched by what they ask and check, so renumbering a suite changes nothing. `base` is null for a skill
 * that the base does not have.
 */
export function listCases(head: readonly Case[], base: readonly Case[] | null): ListedCase[] {
  const known = new Set(base?.map(({ digest }) => digest));
  const kept = new Set(head.map(({ digest }) => digest));
  const gone = base?.filter(({ digest }) => !kept.has(digest)) ?? [];
  const changeOf = ({ id, prompt }: Case): PlannedCase['change'] => {
    if (base === null) return null;
    return gone.some((old) => old.id === id || old.prompt === prompt) ? 'edited' : 'added';
  };
  const cases = [
    ...(base ?? []).map((one) => ({ case: one, change: null })),
    ...head.filter(({ digest }) => !known.has(digest)).map((one) => ({ case: one, change: changeOf(one) })),
  ];
  const uniqueId = uniqueNames();
  return cases.map(({ case: one, change }) => ({
    case: one,
    change,
    id: uniqueId(change === 'edited' ? `${one.id}-edited` : one.id),
    name: one.name ?? nameFrom(one),
  }));
}

/** A bare number tells the reader of a report nothing. */
function nameFrom({ id, prompt }: Case): string {
  return /^\d+$/.test(id) ? truncate(`${id}: ${prompt.trim().replace(/\s+/g, ' ')}`, MAX_NAME_LENGTH) : id;
}

/** Returns a function that makes names unique, ignoring letter case, by adding a number. */
export function uniqueNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let number = 2; taken.has(unique.toLowerCase()); number++) unique = `${name}-${number}`;
    taken.add(unique.toLowerCase());
    return unique;
  };
}
