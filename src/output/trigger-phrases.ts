// The words of a trigger test, as messages, for every medium.
import { percent, pValueText } from '../common/figures.js';
import { code, listOf, plural } from '../common/text.js';
import { isWrong, losesQueries, turnedWrong } from '../report/triggers.js';
import type { MeasuredTriggers, QueryResult, Shift, SiblingResult, TriggerResult } from '../report/triggers.js';

const TAKERS_NAMED = 3;

type Words = Readonly<Record<Exclude<Shift['verdict'], 'no-clear-change'>, string>>;

const RECALL_WORDS: Words = {
  better: 'misses fewer queries',
  worse: 'loses queries',
  mixed: 'misses fewer queries, but loses one',
};
const NEAR_MISS_WORDS: Words = {
  better: 'fires on fewer near misses',
  worse: 'fires on new near misses',
  mixed: 'fires on fewer near misses, but on a new one',
};

function precisionText(precision: number | null): string {
  return precision === null ? 'n/a (never fired)' : percent(precision);
}

/** The base's figure stands beside the head's only where chance does not explain the difference. */
function withBase(head: string, base: string | undefined, shift: Shift | undefined): string {
  return shift && shift.verdict !== 'no-clear-change' && base !== head ? `${base ?? ''} → ${head}` : head;
}

export function recallPhrase({ recall, base }: MeasuredTriggers): string {
  return withBase(percent(recall), base ? percent(base.recall) : undefined, base?.recallShift);
}

export function precisionPhrase({ precision, base }: MeasuredTriggers): string {
  return withBase(precisionText(precision), base ? precisionText(base.precision) : undefined, base?.nearMissShift);
}

/** Null where there is no base to compare with. */
export function changePhrase({ base }: MeasuredTriggers): string | null {
  if (!base) return null;
  const clause = ({ verdict, pValue }: Shift, words: Words): string[] =>
    verdict === 'no-clear-change' ? [] : [`${words[verdict]} (${pValueText(pValue)})`];
  const clauses = [...clause(base.recallShift, RECALL_WORDS), ...clause(base.nearMissShift, NEAR_MISS_WORDS)];
  return clauses.join('; ') || 'no clear change';
}

export function gotWorse({ base }: MeasuredTriggers): boolean {
  return base !== null && (losesQueries(base.recallShift) || losesQueries(base.nearMissShift));
}

/** What the figures rest on. */
export function basisPhrase({ queries, listed, file }: MeasuredTriggers): string {
  const tally = (label: boolean): string => {
    const answered = queries.filter(({ shouldTrigger, fired }) => shouldTrigger === label && fired !== null);
    return `${answered.filter(({ fired }) => fired).length} of ${answered.length}`;
  };
  const company = listed === 0 ? 'no sibling' : plural(listed, 'sibling');
  return (
    `It fired on ${tally(true)} queries that are meant for it and on ${tally(false)} near misses, ` +
    `with ${company} present. The queries are in ${code(file ?? '')}.`
  );
}

export interface Mistake {
  readonly query: string;
  readonly what: string;
  /** Such as "1 of 3". */
  readonly loads: string;
}

export function mistakesIn({ queries, base }: MeasuredTriggers): Mistake[] {
  const turned = new Set(base ? turnedWrong(base.queries, queries) : []);
  const isNew = (result: QueryResult): boolean =>
    base !== null && turned.has(result) && losesQueries(result.shouldTrigger ? base.recallShift : base.nearMissShift);
  return queries
    .filter(isWrong)
    .sort((a, b) => Number(isNew(b)) - Number(isNew(a)) || Number(b.shouldTrigger) - Number(a.shouldTrigger))
    .map((result) => mistakeOf(result, isNew(result)));
}

export function mistakeOf({ query, shouldTrigger, takenBy, loads, runs }: QueryResult, isNew: boolean): Mistake {
  const miss = takenBy === null ? 'missed, no skill loaded' : `missed, taken by ${code(takenBy)}`;
  const what = shouldTrigger ? miss : 'fired on a near miss';
  return { query, what: isNew ? `new: ${what}` : what, loads: `${loads} of ${runs}` };
}

export function losers({ siblings }: Pick<TriggerResult, 'siblings'>): SiblingResult[] {
  return siblings.filter(({ shift }) => losesQueries(shift));
}

export function lossSentence({ name, lost, recall, shift }: SiblingResult): string {
  const evidence = pValueText(shift.pValue);
  if (lost.length === 0) return `${code(name)} fires less reliably on its own queries (${evidence}).`;
  const takers = [...new Set(lost.flatMap(({ takenBy }) => (takenBy === null ? [] : code(takenBy))))];
  const whither = takers.length === 0 ? '' : ` to ${listOf(takers, TAKERS_NAMED)}`;
  const figures = `recall ${percent(recall.base)} → ${percent(recall.head)}, ${evidence}`;
  return `${code(name)} loses ${plural(lost.length, 'query', 'queries')}${whither} (${figures}).`;
}

/** Null unless some siblings were tested and kept their queries. */
export function keepersSentence({ siblings }: Pick<TriggerResult, 'siblings'>): string | null {
  const names = siblings.filter(({ shift }) => !losesQueries(shift)).map(({ name }) => code(name));
  return names.length === 0 ? null : `No clear loss of queries for ${listOf(names, TAKERS_NAMED)}.`;
}

export const UNMEASURED_WORDS = { skipped: 'not tested', incomplete: 'no result' } as const;

/** A malformed set gives one problem a line. */
export function oneLine(reason: string): string {
  return reason.replaceAll('\n', ' ');
}
