// Pairs each passage of the base with the same passage of the head, wherever it went, and says which have changed.
import { groupBy, memoizeWeakly } from '../../../common/collections.js';
import { digestOf } from '../../../common/digest.js';
import type { Passage } from './passages.js';
import { fold } from './search.js';

export interface Alignment {
  readonly base: readonly Passage[];
  readonly head: readonly Passage[];
  /** From a passage of either side to the one with the same words on the other. */
  readonly twins: ReadonlyMap<Passage, Passage>;
  /** Of both sides: those with no twin, and those that a move has reversed, limited or put in another stated order. */
  readonly changed: ReadonlySet<Passage>;
}

/** Words that say what to make of everything below them. They are matched in folded text. */
const NEGATIVE =
  /\b(?:never|not|donts?|avoid|forbidden|prohibited|bad|wrong|incorrect|anti ?patterns?)\b|禁 止|严 禁|不 要|不 得|避 免/;
const WITHDRAWN = /\b(?:optional(?:ly)?|deprecated|obsolete|legacy|no longer|outdated)\b|可 选|废 弃/;
const CONDITION =
  /^(?:if|when|unless|for)\b(?! (?:to|example|each|every|more)\b)|\b(?:only|unless|except)\b|^(?:如 果|若|当|仅)/;
const STATES_ORDER =
  /\bin (?:th(?:is|e following|at) |exact |strict |priority ){0,2}(?:order|sequence)\b(?! to)|\b(?:order|priority|precedence) $|顺 序|依 次/;
const RUN_IN_LABEL = /^\*\*[^*]{1,20}\*\*$/;
/** "The three rules" becomes "The four rules" whenever one is added. */
const COUNT = /\b(?:two|three|four|five|six|seven|eight|nine|ten) /g;
/** A label is short. Reading no more of it keeps the time linear where many passages stand under a long one. */
const MAX_LEAD_LENGTH = 400;

export function align(base: readonly Passage[], head: readonly Passage[]): Alignment {
  const twins = new Map<Passage, Passage>();
  // Of equal passages, those that stayed in their place are paired first.
  const identities: ((passage: Passage) => string)[] = [
    (one) => `${one.file}\n${placeOf(one)}\n${one.key}`,
    (one) => `${placeOf(one)}\n${one.key}`,
    (one) => `${one.file}\n${one.key}`,
    (one) => one.key,
  ];
  for (const identity of identities) {
    const free = groupBy(head.filter((one) => !twins.has(one)).reverse(), identity);
    for (const before of base) {
      const after = twins.has(before) ? undefined : free.get(identity(before))?.pop();
      if (after) twins.set(before, after).set(after, before);
    }
  }

  const changed = new Set([...base, ...head].filter((one) => !twins.has(one)));
  for (const before of base) {
    const after = twins.get(before);
    if (!after) continue;
    if (stanceOf(before) !== stanceOf(after) && !onlyLeadIsEdited(before, after, twins)) changed.add(before).add(after);
    if (!STATES_ORDER.test(wordsOfLead(before))) continue;
    const items = before.children.filter((item) => twins.get(item)?.parent === after);
    const now = after.children.filter((item) => twins.get(item)?.parent === before);
    items.forEach((item, index) => {
      const twin = twins.get(item);
      if (twin && twin.key !== now[index]?.key) changed.add(item).add(twin);
    });
  }
  return { base, head, twins, changed };
}

/** Then the edit is that of the heading or label, and the diff need not repeat all that stands under it. */
function onlyLeadIsEdited(before: Passage, after: Passage, twins: Alignment['twins']): boolean {
  const isEdited = (one: Passage): boolean =>
    [...ancestorsOf(one), one.opener].some((lead) => lead !== null && !twins.has(lead));
  return isEdited(before) && isEdited(after);
}

/** The passages that it stands under, innermost first. A file's title says nothing about one rule. */
export function ancestorsOf({ parent }: Passage): Passage[] {
  const ancestors: Passage[] = [];
  for (let lead = parent; lead; lead = lead.parent) if (!lead.isTitle) ancestors.push(lead);
  return ancestors;
}

export const wordsOfLead = memoizeWeakly(({ key }: Passage): string =>
  fold(key.slice(0, MAX_LEAD_LENGTH)).replace(COUNT, ''),
);

const pathOf = memoizeWeakly((lead: Passage): string => digestOf([placeOf(lead), lead.key]));

function placeOf({ parent }: Passage): string {
  return parent ? pathOf(parent) : '';
}

const stanceIn = memoizeWeakly((lead: Passage): string[] => {
  const words = wordsOfLead(lead);
  return [
    ...(NEGATIVE.test(words) ? ['negative'] : []),
    ...(WITHDRAWN.test(words) ? ['withdrawn'] : []),
    ...(CONDITION.test(words) ? [words] : []),
  ];
});

/** Differs where a passage stands under "Never" and no longer under "Always", or under another condition. */
export function stanceOf(passage: Passage, ignored: readonly Passage[] = []): string {
  const { opener } = passage;
  const leads = [...ancestorsOf(passage), ...(opener && RUN_IN_LABEL.test(opener.key) ? [opener] : [])];
  return [...new Set(leads.filter((lead) => !ignored.includes(lead)).flatMap(stanceIn))].sort().join('\n');
}

/** Equal where a passage, all that it introduces, and the sentence that limits it are the same, in any order. */
export const wholeOf = memoizeWeakly((passage: Passage): string =>
  digestOf([passage.key, passage.qualifier?.key, passage.children.map(wholeOf).sort()]),
);
