// What a change does to a skill that its diff hides, and why its scores moved.
import { type Change, diffWords } from 'diff';
import { sum } from '../../common/collections.js';
import { maskSecrets } from '../../common/secrets/mask.js';
import { code, listOf, plural, truncate } from '../../common/text.js';
import type { RemovedRule, SettingChange } from '../../report/behaviour.js';
import { addedCapabilities, type SkillReport } from '../../report/report.js';
import { filePath, joined, literal, strong, styled, type Text } from '../document.js';
import { capabilityClauses, signed } from '../phrases.js';

/** In the order in which they are shown. */
export const FACT_KINDS = [
  'Invocation',
  'Description',
  'Removed rule',
  'Changed rule',
  'New capabilities',
  'Scores',
] as const;

export interface Fact {
  readonly kind: (typeof FACT_KINDS)[number];
  readonly place?: Text;
  readonly text: Text;
}

/** Tokens are estimates, and nearly every edit moves a few. */
const MIN_TOKENS = { listing: 10, body: 100 };
const MAX_VALUES_NAMED = 6;
const MAX_CAUSES_NAMED = 3;
const MAX_DESCRIPTION_LENGTH = 1100;
const MAX_QUOTE_LENGTH = 300;
const CONTEXT_LENGTH = 40;
/** With less of the text kept, marked words are harder to read than the two texts. Many edits need more kept. */
const MIN_SHARE_KEPT = { fewEdits: 0.4, manyEdits: 0.65 };
const FEW_EDITS = 6;

export function factsOf(skill: SkillReport): Fact[] {
  const { behaviour, description } = skill;
  const fact = (kind: Fact['kind'], text: Text): Fact[] => (text === '' ? [] : [{ kind, text }]);
  const capabilities = capabilityClauses(addedCapabilities(skill), MAX_VALUES_NAMED).join('; ');
  const previous = behaviour?.previousDescription;
  return [
    ...fact('Invocation', (behaviour?.settings ?? []).map(settingSentence).join(' ')),
    ...fact('Description', previous && description ? markChanges(previous, description) : ''),
    ...(behaviour?.removedRules ?? []).map(ruleFact),
    ...fact('New capabilities', capabilities && `It ${capabilities}.`),
    ...fact('Scores', causesSentence(skill)),
  ];
}

/** `label` names the skill, where the reader sees several. */
export function factLine({ kind, place = '', text }: Fact, label: Text = ''): Text {
  return joined([strong(kind), label, place, text], ' ');
}

/** Everything about one skill. */
export function changeLines(skill: SkillReport): Text[] {
  const tokens = tokensLine([skill], { withUse: skill.change !== 'added' && skill.change !== 'removed' });
  return [...factsOf(skill).map((fact) => factLine(fact)), tokens].filter((line) => line !== '');
}

/** The tokens that the change adds to these skills. Zero if they are too few to tell. */
export function addedTokens(skills: readonly SkillReport[], part: keyof typeof MIN_TOKENS): number {
  const added = sum(skills.map(({ behaviour }) => behaviour?.tokens[part] ?? 0));
  return Math.abs(added) < MIN_TOKENS[part] ? 0 : added;
}

/** "about 40 more tokens". */
export function tokensPhrase(added: number): string {
  return `about ${plural(Math.abs(added), `${added > 0 ? 'more' : 'fewer'} token`)}`;
}

/** Empty if the change adds too few to tell. */
export function tokensLine(skills: readonly SkillReport[], { withUse }: { withUse: boolean }): Text {
  const [listing, body] = [addedTokens(skills, 'listing'), withUse ? addedTokens(skills, 'body') : 0];
  const costs = [
    listing === 0 ? '' : `Every conversation has ${tokensPhrase(listing)}, for the list of skills.`,
    body === 0 ? '' : `Each use has ${tokensPhrase(body)}.`,
  ];
  return costs.some(Boolean) ? joined([strong('Tokens'), ...costs], ' ') : '';
}

function settingSentence({ key, before, after }: SettingChange): string {
  if (key === 'disable-model-invocation')
    return after === null ? 'The agent may now start it unasked.' : 'Only the user can start it now.';
  if (key === 'user-invocable')
    return after === null ? 'The user can now start it by name.' : 'The user can no longer start it by name.';
  if (after === null) return `${code(key)} is no longer set. It was ${code(before ?? '')}.`;
  return `${code(key)} is now ${code(after)}${before === null ? '' : `, and was ${code(before)}`}.`;
}

function ruleFact({ file, line, text, now }: RemovedRule): Fact {
  const place = filePath(`${file}:${line}`);
  if (now === undefined) return { kind: 'Removed rule', place, text: `“${truncate(text, MAX_QUOTE_LENGTH)}”` };
  return { kind: 'Changed rule', place, text: markChanges(text, now) };
}

function causesSentence({ scores }: SkillReport): string {
  const moves = (['static', 'rubric'] as const).flatMap((scale) => {
    const { delta, causes = [] } = scores[scale];
    if (!delta || causes.length === 0) return [];
    const phrases = causes.map(({ text, points }) => (causes.length === 1 ? text : `${text} (${signed(points)})`));
    return {
      move: `${scale === 'static' ? 'Static' : 'Rubric'} ${signed(delta)}`,
      why: listOf(phrases, MAX_CAUSES_NAMED),
    };
  });
  const [first, second] = moves;
  if (first && first.why === second?.why) return `${first.move} and ${second.move.toLowerCase()}: ${first.why}.`;
  return moves.map(({ move, why }) => `${move}: ${why}.`).join(' ');
}

/** The new text with its removed and added words marked, and with long unchanged parts left out. */
function markChanges(before: string, after: string): Text {
  // Mask first, because a secret that is split in two would no longer be recognised.
  const [was = '', is = ''] = [before, after].map((text) =>
    truncate(maskSecrets(text).replace(/\s+/g, ' '), MAX_DESCRIPTION_LENGTH),
  );
  const parts = diffWords(was, is, { intlSegmenter: new Intl.Segmenter('en', { granularity: 'word' }) });
  const kept = parts.filter(({ added, removed }) => !added && !removed);
  const keptLength = sum(kept.map(({ value }) => value.length));
  const share = kept.length <= FEW_EDITS ? MIN_SHARE_KEPT.fewEdits : MIN_SHARE_KEPT.manyEdits;
  if (keptLength >= share * Math.min(was.length, is.length)) return parts.map(markPart);
  const whole = (text: string): Text => literal(truncate(text, MAX_QUOTE_LENGTH));
  return [styled('removed', whole(was)), { kind: 'break' }, styled('added', whole(is))];
}

function markPart({ value, added, removed }: Change, index: number, all: readonly Change[]): Text {
  if (removed) return styled('removed', literal(value));
  if (added) return [all[index - 1]?.removed ? ' ' : '', styled('added', literal(value))];
  if (value.length <= 3 * CONTEXT_LENGTH) return literal(value);
  const start = index === 0 ? '' : value.slice(0, CONTEXT_LENGTH).replace(/ \S{0,20}$/, ' ');
  const end = index === all.length - 1 ? '' : value.slice(-CONTEXT_LENGTH).replace(/^\S{0,20} /, ' ');
  return literal(`${start}…${end}`);
}
