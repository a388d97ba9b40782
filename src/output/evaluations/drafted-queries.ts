// Which drafted requests a new description gains, loses, or takes from a sibling.
import { groupBy } from '../../common/collections.js';
import { maskSecrets } from '../../common/secrets/mask.js';
import { code, truncate } from '../../common/text.js';
import type { DraftedQueries, DraftedQuery } from '../../report/draft.js';
import { type Gap, gapsOf } from '../../report/evaluation.js';
import { type Content, joined, list, literal, paragraph, strong, styled, table, type Text } from '../document.js';

type Measured = Extract<DraftedQueries, { status: 'measured' }>;

const TITLE = 'Drafted requests';
const MAX_QUOTED = 2;
const QUOTE_LENGTH = { comment: 110, table: 300 };
const MOVES: readonly DraftedQuery['reading'][] = ['no-longer-fires', 'taken-from-sibling', 'now-fires'];
const ORDER = [...MOVES, 'unclear', 'unchanged'];

export function queriesGaps(result: DraftedQueries | undefined): Gap[] {
  return gapsOf(result);
}

/** A new skill is meant to fire, so there only what it takes from a sibling counts. */
export function queriesMoved(result: DraftedQueries | undefined): boolean {
  if (result?.status !== 'measured') return false;
  return result.queries.some((one) => (result.isNew ? one.reading === 'taken-from-sibling' : isMove(one)));
}

/** A few lines for the comment. Null where nothing was measured, which a gap then explains. `label` names the skill. */
export function queriesSummary(result: DraftedQueries | undefined, max: number, label: Text = ''): Content {
  if (result?.status !== 'measured' || isBlank(result)) return null;
  const groups = groupBy(sorted(result).filter(isMove), (one) => titleOf(one, result));
  const items = [...groups].map(([title, queries]): Text => {
    const quotes = queries
      .slice(0, MAX_QUOTED)
      .map((one): Text => [quoted(one, QUOTE_LENGTH.comment), ` (${countsOf(one, result)})`]);
    const rest = queries.length > MAX_QUOTED ? `and ${queries.length - MAX_QUOTED} more` : '';
    return [strong(`${title}:`), ' ', joined([...quotes, rest], '; ')];
  });
  return [paragraph(strong(TITLE), label === '' ? '' : [' for ', label], `: ${overview(result)}`), list(items, max)];
}

/** Every request, for the card and the terminal. */
export function queriesDetails(result: DraftedQueries | undefined): Content {
  if (!result) return null;
  if (result.status === 'incomplete') return paragraph(`${TITLE}: `, styled('warn', 'no result'), '. ', result.reason);
  const rows = sorted(result).map((one) => [
    titleOf(one, result),
    styled('no-wrap', countsOf(one, result)),
    quoted(one, QUOTE_LENGTH.table),
  ]);
  return [
    paragraph(strong(TITLE), `: ${isBlank(result) ? 'no result.' : overview(result)}`),
    table(['What happened', 'Loaded in', 'Request'], rows, { stacked: true }),
    list(result.gaps ?? []),
  ];
}

function isMove({ reading }: DraftedQuery): boolean {
  return MOVES.includes(reading);
}

/** No run loaded this skill, and none showed that the model loads skills at all. */
function isBlank({ queries }: Measured): boolean {
  return queries.every(({ reading, before, after }) => reading === 'unclear' && before.loads + after.loads === 0);
}

function sorted({ queries }: Measured): DraftedQuery[] {
  return queries.toSorted((a, b) => ORDER.indexOf(a.reading) - ORDER.indexOf(b.reading));
}

function overview({ queries, isNew }: Measured): string {
  const answered = queries.filter(({ after }) => after.runs > 0);
  const all = answered.length;
  const moved = answered.filter(isMove).length;
  const unclear = answered.filter(({ reading }) => reading === 'unclear').length;
  if (answered.every(({ before, after }) => before.loads + after.loads === 0))
    return `the skill fires on none of ${all}${isNew ? '' : ', before or after'}.`;
  const doubt = unclear === 0 ? '' : ` ${unclear}${moved > 0 ? ' more' : ''} ${unclear === 1 ? 'is' : 'are'} unclear.`;
  if (isNew) return `the skill fires on ${moved || 'none'} of ${all}, which include near misses.${doubt}`;
  return moved === 0
    ? `no clear change in which of ${all} fire the skill.${doubt}`
    : `the change moves ${moved} of ${all}.${doubt}`;
}

function titleOf({ reading, sibling, after }: DraftedQuery, { isNew }: Measured): string {
  switch (reading) {
    case 'no-longer-fires':
      return sibling === null ? 'No longer fires' : `No longer fires, goes to ${code(sibling)}`;
    case 'taken-from-sibling':
      return `Taken from ${code(sibling ?? '')}`;
    case 'now-fires':
      return isNew ? 'Fires' : 'Now fires';
    case 'unchanged':
      return isNew ? 'Did not fire' : 'No change seen';
    case 'unclear':
      return after.runs === 0 ? 'No result' : 'Unclear';
  }
}

function countsOf({ before, after }: DraftedQuery, { isNew }: Measured): string {
  if (after.runs === 0) return '–';
  const now = `${after.loads} of ${after.runs}`;
  return isNew ? now : `${before.loads} of ${before.runs} → ${now}`;
}

function quoted({ query }: DraftedQuery, length: number): Text {
  // Mask first, because a secret that is cut would no longer be recognised.
  return literal(`“${truncate(maskSecrets(query).replace(/\s+/g, ' '), length)}”`);
}
