import { uniqueBy } from '../../common/collections.js';
import { percent, pValueText } from '../../common/figures.js';
import { code, listOf, plural } from '../../common/text.js';
import { gapsOf } from '../../report/evaluation.js';
import type { Report, SkillReport } from '../../report/report.js';
import {
  isWrong,
  losesQueries,
  type MeasuredTriggers,
  type QueryResult,
  type SiblingResult,
  type TriggerChange,
  type TriggerResult,
  turnedWrong,
} from '../../report/triggers.js';
import {
  type Content,
  cutTable,
  filePath,
  folded,
  icon,
  list,
  only,
  page,
  paragraph,
  type Row,
  section,
  sentences,
  strong,
  styled,
  table,
  type Text,
} from '../document.js';
import { skillLabeller } from '../phrases.js';
import type { EvaluationDescription } from './description.js';

const MAX_SKILLS_NAMED = 3;
const MISTAKE_HEADER = ['What happened', 'Loaded in', 'Query'];
const ADVICE = '`skilldelta improve SKILL --part description` looks for a better description, and tests it.';

type ShiftWords = Readonly<Record<Exclude<TriggerChange['verdict'], 'no-clear-change'>, string>>;

const RECALL_WORDS: ShiftWords = {
  better: 'misses fewer queries',
  worse: 'loses queries',
  mixed: 'misses fewer queries, but loses one',
};
const NEAR_MISS_WORDS: ShiftWords = {
  better: 'fires on fewer near misses',
  worse: 'fires on new near misses',
  mixed: 'fires on fewer near misses, but on a new one',
};

export const triggersDescription: EvaluationDescription = {
  name: 'trigger test',
  title: 'Triggers',
  gaps: ({ triggers }) => gapsOf(triggers, triggers && triggers.siblings.length > 0),
  details,
  commentSection,
};

/** What `skilldelta triggers` prints for one skill. In Markdown, each skill is a page of its own. */
export function describeTriggers(skill: SkillReport, asPage: boolean): Content {
  return asPage
    ? page({ title: `Triggers of ${code(skill.path)}`, level: 2 }, details(skill))
    : section(filePath(skill.path), details(skill));
}

function commentSection(report: Report, max: number): Content {
  const labelOf = skillLabeller(report);
  const tested = report.skills.flatMap((skill) => {
    const result = shownResult(skill);
    return result ? { label: code(labelOf(skill)), isDrafted: isLeftToDraft(skill), ...result } : [];
  });
  if (tested.length === 0) return null;

  const measured = tested.filter((result) => result.status === 'measured');
  const header = ['Skill', 'Recall', 'Precision', ...(report.base ? ['Against the base'] : [])];
  const rows = measured.map((result) => [
    result.label,
    recallPhrase(result),
    precisionPhrase(result),
    ...(report.base ? [[gotWorse(result) ? icon('warn') : '', changePhrase(result) ?? 'newly listed']] : []),
  ]);
  // Two skills can share a sibling. If either test shows that it loses queries, that result is kept.
  const siblings = uniqueBy(
    [...tested.flatMap(losingSiblings), ...tested.flatMap((one) => one.siblings)],
    ({ path }) => path,
  );
  const notes = [
    ...losingSiblings({ siblings }).map((sibling) => [icon('warn'), lossSentence(sibling)]),
    ...[noLossSentence({ siblings }) ?? []].flat(),
    ...tested.flatMap(({ label, isDrafted, ...result }) =>
      [...(result.status === 'measured' || isDrafted ? [] : [unmeasuredPhrase(result)]), ...result.notes].map(
        (note) => [label, ': ', note],
      ),
    ),
  ];
  const mistakes = [
    ...losingSiblings({ siblings }).flatMap(({ name, lost }) =>
      lost.map((one) => [code(name), ...mistakeRow(one, true)]),
    ),
    ...measured.flatMap((result) => mistakeRows(result).map((row) => [result.label, ...row])),
  ];
  const models = listOf([...new Set(tested.flatMap(({ model }) => (model === '' ? [] : code(model))))]);
  const rest = (count: number): string => `… and ${count} more`;
  return [
    paragraph(strong('Triggering'), `${models && ` on ${models}`} (this does not block)`),
    cutTable(header, rows, max, rest),
    list(notes, max),
    folded(
      plural(mistakes.length, 'query that goes wrong', 'queries that go wrong'),
      cutTable(['Skill', ...MISTAKE_HEADER], mistakes, max, rest),
      mistakes.length > 0 ? ADVICE : null,
    ),
  ];
}

/** Drafted requests stand in for a query set, so "not tested" would be untrue. */
function isLeftToDraft({ triggers, draft }: SkillReport): boolean {
  return draft?.queries !== undefined && triggers?.status === 'skipped' && triggers.file === null && !triggers.gaps;
}

function shownResult(skill: SkillReport): TriggerResult | undefined {
  return isLeftToDraft(skill) && skill.triggers?.siblings.length === 0 ? undefined : skill.triggers;
}

function details(skill: SkillReport): Content {
  const result = shownResult(skill);
  if (!result) return null;
  const onModel = result.model && `On ${code(result.model)}: `;
  const own =
    result.status === 'measured'
      ? [
          paragraph(
            sentences([`On ${code(result.model)}: ${figuresPhrase(result)}.`, styled('quiet', basisPhrase(result))]),
          ),
          table(MISTAKE_HEADER, mistakeRows(result)),
        ]
      : paragraph(only('markdown', 'Triggering: '), only('terminal', onModel), unmeasuredPhrase(result));
  const losses = losingSiblings(result).map((sibling) => {
    const rows = sibling.lost.map((one) => mistakeRow(one, false));
    return [paragraph(icon('warn'), lossSentence(sibling)), table(MISTAKE_HEADER, rows)];
  });
  return [isLeftToDraft(skill) ? null : own, losses, noLossSentence(result), list(result.notes)];
}

function figuresPhrase(result: MeasuredTriggers): string {
  const change = changePhrase(result);
  return `recall ${recallPhrase(result)}, precision ${precisionPhrase(result)}${change === null ? '' : `; ${change}`}`;
}

function unmeasuredPhrase({ status, reason }: Exclude<TriggerResult, MeasuredTriggers>): Text {
  return [styled('warn', status === 'skipped' ? 'not tested' : 'no result'), '. ', reason];
}

function precisionText(precision: number | null): string {
  return precision === null ? 'n/a (never fired)' : percent(precision);
}

/** Shows the base's figure too, unless the difference may be chance. */
function withBase(head: string, base: string | undefined, shift: TriggerChange | undefined): string {
  return shift && shift.verdict !== 'no-clear-change' && base !== head ? `${base ?? ''} → ${head}` : head;
}

function recallPhrase({ recall, base }: MeasuredTriggers): string {
  return withBase(percent(recall), base ? percent(base.recall) : undefined, base?.recallShift);
}

function precisionPhrase({ precision, base }: MeasuredTriggers): string {
  return withBase(precisionText(precision), base ? precisionText(base.precision) : undefined, base?.nearMissShift);
}

/** Null where there is no base to compare with. */
function changePhrase({ base }: MeasuredTriggers): string | null {
  if (!base) return null;
  const clause = ({ verdict, pValue }: TriggerChange, words: ShiftWords): string[] =>
    verdict === 'no-clear-change' ? [] : [`${words[verdict]} (${pValueText(pValue)})`];
  const clauses = [...clause(base.recallShift, RECALL_WORDS), ...clause(base.nearMissShift, NEAR_MISS_WORDS)];
  return clauses.join('; ') || 'no clear change';
}

function gotWorse({ base }: MeasuredTriggers): boolean {
  return base !== null && (losesQueries(base.recallShift) || losesQueries(base.nearMissShift));
}

/** The counts behind the figures. */
function basisPhrase({ queries, listed, file }: MeasuredTriggers): string {
  const firedOn = (label: boolean): string => {
    const answered = queries.filter(({ shouldTrigger, fired }) => shouldTrigger === label && fired !== null);
    return `${answered.filter(({ fired }) => fired).length} of ${answered.length}`;
  };
  const siblings = listed === 0 ? 'no sibling' : plural(listed, 'sibling');
  return (
    `It fired on ${firedOn(true)} queries that are meant for it and on ${firedOn(false)} near misses, ` +
    `with ${siblings} present. The queries are in ${code(file ?? '')}.`
  );
}

/** The queries that went wrong. Those that this change broke come first. */
function mistakeRows({ queries, base }: MeasuredTriggers): Row[] {
  const turned = new Set(base ? turnedWrong(base.queries, queries) : []);
  const isNew = (result: QueryResult): boolean =>
    base !== null && turned.has(result) && losesQueries(result.shouldTrigger ? base.recallShift : base.nearMissShift);
  return queries
    .filter(isWrong)
    .sort((a, b) => Number(isNew(b)) - Number(isNew(a)) || Number(b.shouldTrigger) - Number(a.shouldTrigger))
    .map((result) => mistakeRow(result, isNew(result)));
}

function mistakeRow({ query, shouldTrigger, takenBy, loads, runs }: QueryResult, isNew: boolean): Row {
  const miss = takenBy === null ? 'missed, no skill loaded' : `missed, taken by ${code(takenBy)}`;
  const what = shouldTrigger ? miss : 'fired on a near miss';
  return [isNew ? `new: ${what}` : what, `${loads} of ${runs} runs`, code(query)];
}

function losingSiblings({ siblings }: Pick<TriggerResult, 'siblings'>): SiblingResult[] {
  return siblings.filter(({ shift }) => losesQueries(shift));
}

function lossSentence({ name, lost, recall, shift }: SiblingResult): string {
  const evidence = pValueText(shift.pValue);
  if (lost.length === 0) return `${code(name)} fires less reliably on its own queries (${evidence}).`;
  const takers = [...new Set(lost.flatMap(({ takenBy }) => (takenBy === null ? [] : code(takenBy))))];
  const toWhom = takers.length === 0 ? '' : ` to ${listOf(takers, MAX_SKILLS_NAMED)}`;
  const figures = `recall ${percent(recall.base)} → ${percent(recall.head)}, ${evidence}`;
  return `${code(name)} loses ${plural(lost.length, 'query', 'queries')}${toWhom} (${figures}).`;
}

/** Null unless some siblings were tested and kept their queries. */
function noLossSentence({ siblings }: Pick<TriggerResult, 'siblings'>): string | null {
  const names = siblings.filter(({ shift }) => !losesQueries(shift)).map(({ name }) => code(name));
  return names.length === 0 ? null : `No clear loss of queries for ${listOf(names, MAX_SKILLS_NAMED)}.`;
}
