import { uniqueBy } from '../common/collections.js';
import { code, listOf, plural } from '../common/text.js';
import type { Report, SkillReport } from '../report/report.js';
import type { MeasuredTriggers, TriggerResult } from '../report/triggers.js';
import { bullets, folded, message, mono, paragraphs, section, table } from './markdown.js';
import { paint, type Palette } from './palette.js';
import { skillLabeller } from './phrases.js';
import { basisPhrase, changePhrase, gotWorse, keepersSentence, losers, lossSentence } from './trigger-phrases.js';
import { type Mistake, mistakeOf, mistakesIn, oneLine, precisionPhrase, recallPhrase } from './trigger-phrases.js';
import { UNMEASURED_WORDS } from './trigger-phrases.js';

const MISTAKE_HEADER = ['What happened', 'Loaded in', 'Query'];
const WARNING = '⚠️ ';
const ADVICE = '`skilldelta improve SKILL --part description` looks for a better description, and tests it.';

/** For the comment. `most` is the longest that a list may be. */
export function triggerChanges(report: Report, most: number): string {
  const labelOf = skillLabeller(report);
  const tested = report.skills.flatMap((skill) => (skill.triggers ? { label: labelOf(skill), ...skill.triggers } : []));
  if (tested.length === 0) return '';

  const measured = tested.filter((result) => result.status === 'measured');
  const rows = measured.map((result) => [
    mono(result.label),
    recallPhrase(result),
    precisionPhrase(result),
    ...(report.base ? [(gotWorse(result) ? WARNING : '') + message(changePhrase(result) ?? 'newly listed')] : []),
  ]);
  // Two skills of one change can have the same sibling. A loss that either of them showed stands.
  const siblings = uniqueBy([...tested.flatMap(losers), ...tested.flatMap((one) => one.siblings)], ({ path }) => path);
  const remarks = [
    ...losers({ siblings }).map((sibling) => WARNING + message(lossSentence(sibling))),
    ...[keepersSentence({ siblings }) ?? []].flat().map(message),
    ...tested.flatMap(({ label, ...result }) => [
      ...(result.status === 'measured' ? [] : [`${mono(label)}: ${unmeasuredPhrase(result)}`]),
      ...result.notes.map((note) => `${mono(label)}: ${message(note)}`),
    ]),
  ];
  const mistakes = [
    ...losers({ siblings }).flatMap(({ name, lost }) => lost.map((one) => ({ label: name, ...mistakeOf(one, true) }))),
    ...measured.flatMap((result) => mistakesIn(result).map((mistake) => ({ label: result.label, ...mistake }))),
  ];
  const mistakeRows = mistakes.map((mistake) => [mono(mistake.label), ...cellsOf(mistake)]);
  const models = listOf([...new Set(tested.flatMap(({ model }) => (model === '' ? [] : mono(model))))]);
  return paragraphs(
    `**Triggering**${models && ` on ${models}`} (this does not block)`,
    shortTable(['Skill', 'Recall', 'Precision', ...(report.base ? ['Against the base'] : [])], rows, most),
    bullets(remarks, most),
    folded(
      plural(mistakes.length, 'query that goes wrong', 'queries that go wrong'),
      mistakes.length === 0
        ? ''
        : paragraphs(shortTable(['Skill', ...MISTAKE_HEADER], mistakeRows, most), message(ADVICE)),
    ),
  );
}

/** For the card. */
export function triggerDetails({ triggers: result }: Pick<SkillReport, 'triggers'>): string {
  if (!result) return '';
  const own =
    result.status === 'measured'
      ? paragraphs(
          message(`On ${code(result.model)}: ${figuresPhrase(result)}. ${basisPhrase(result)}`),
          table(MISTAKE_HEADER, mistakesIn(result).map(cellsOf)),
        )
      : `Triggering: ${unmeasuredPhrase(result)}`;
  const losses = losers(result).map((sibling) =>
    paragraphs(
      WARNING + message(lossSentence(sibling)),
      table(MISTAKE_HEADER, sibling.lost.map((one) => mistakeOf(one, false)).map(cellsOf)),
    ),
  );
  return paragraphs(own, ...losses, message(keepersSentence(result) ?? ''), bullets(result.notes.map(message)));
}

/** For `triggers --format markdown`. */
export function triggerPage(skill: Pick<SkillReport, 'path' | 'triggers'>): string {
  return `${section(`## Triggers of ${mono(skill.path)}`, triggerDetails(skill))}\n`;
}

/** For the terminal. Every line starts with a word of ours, since a CI log could take a query for a command. */
export function triggerLines({ triggers: result }: Pick<SkillReport, 'triggers'>, palette: Palette): string[] {
  if (!result) return [];
  const show = (text: string): string => paint(text, palette);
  const mistakeLine = ({ what, loads, query }: Mistake): string =>
    `${show(what)} ${palette.dim(`(loaded in ${loads} runs)`)}: ${show(code(query))}`;
  const title = `  triggers on ${show(code(result.model))}:`;
  const own =
    result.status === 'measured'
      ? [
          `${title} ${palette.bold(figuresPhrase(result))}`,
          `    ${palette.dim(show(basisPhrase(result)))}`,
          ...mistakesIn(result).map((mistake) => `    ${mistakeLine(mistake)}`),
        ]
      : [`${title} ${palette.yellow(UNMEASURED_WORDS[result.status])}. ${show(oneLine(result.reason))}`];
  const keepers = keepersSentence(result);
  return [
    ...own,
    ...losers(result).flatMap((sibling) => [
      `    ${palette.yellow('sibling:')} ${show(lossSentence(sibling))}`,
      ...sibling.lost.map((one) => `      ${mistakeLine(mistakeOf(one, false))}`),
    ]),
    ...(keepers === null ? [] : [`    ${show(keepers)}`]),
    ...result.notes.map((note) => `    ${palette.dim('note:')} ${show(note)}`),
  ];
}

function figuresPhrase(result: MeasuredTriggers): string {
  const change = changePhrase(result);
  return `recall ${recallPhrase(result)}, precision ${precisionPhrase(result)}${change === null ? '' : `; ${change}`}`;
}

function unmeasuredPhrase({ status, reason }: Exclude<TriggerResult, MeasuredTriggers>): string {
  return `${UNMEASURED_WORDS[status]}. ${message(oneLine(reason))}`;
}

function cellsOf({ what, loads, query }: Mistake): string[] {
  return [message(what), `${loads} runs`, mono(query)];
}

function shortTable(header: readonly string[], rows: readonly (readonly string[])[], most: number): string {
  return paragraphs(table(header, rows.slice(0, most)), rows.length > most ? `… and ${rows.length - most} more` : '');
}
