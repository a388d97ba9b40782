import Table from 'cli-table3';
import { groupBy } from '../common/collections.js';
import { percent, signedPoints } from '../common/figures.js';
import { code, listOf, plural } from '../common/text.js';
import { BUILT_IN_AGENT, type DimensionResult, type LogSummary, type Profile } from '../report/profile.js';
import { bullets, folded, message, paragraphs, section, table } from './markdown.js';
import { paint, type Palette } from './palette.js';

const HEADER = ['Dimension', 'Weight', 'Score', '90% interval', 'Change', 'Level'];
/** In place of a level, whose words would also speak of what was not measured. */
const PARTLY = 'partly measured';
const MOST_TIED = 3;
const MOST_FAILURES = 40;
const MOST_GAPS = 8;

export function renderProfile(profile: Profile): string {
  const { incomplete, alerts, dimensions } = profile;
  const list = (lines: readonly string[], most?: number): string => bullets(lines.map(message), most);
  const rows = dimensions.map((dimension) => {
    const { level, unscored } = dimension;
    const meaning = level && (isPartlyMeasured(dimension, profile) ? PARTLY : `${level.value}: ${level.meaning}`);
    return [...figuresOf(dimension), meaning ?? unscored ?? ''].map(message);
  });
  const isWorrying = alerts.length > 0 || profile.unconfirmed.length > 0 || profile.rote !== null;
  const sign = incomplete === null ? (isWorrying ? '⚠️ ' : '') : '❌ ';
  const failures = failureLines(profile);
  return `${paragraphs(
    `### ${sign}${message(profileHeadline(profile))}`,
    message(incomplete ?? summaryLines(profile).join(' ')),
    list(alerts.map((alert) => alert.message)),
    section('#### Not confirmed', list(profile.unconfirmed.map((drop) => drop.message))),
    incomplete === null ? table(HEADER, rows) : '',
    section('#### Not measured', list(gapLines(profile))),
    section('#### Logs', list(logLines(profile.logs))),
    section('#### Notes', list(profile.notes)),
    folded(`${plural(failures.length, 'task')} did not always pass`, list(failures, MOST_FAILURES)),
    `<sub>${message(setUpPhrase(profile))}</sub>`,
  )}\n`;
}

/** Every line starts with a word or a rule of ours, since a CI log could take a suite's text for a command. */
export function profileText(profile: Profile, palette: Palette): string {
  const labelled = (label: string, lines: readonly string[]): string =>
    lines.map((line) => `${label} ${paint(line, palette)}`).join('\n');
  const grid = new Table({
    head: HEADER,
    colAligns: ['left', 'right', 'right', 'right', 'right', 'right'],
    style: { head: [], border: [], compact: true },
  });
  for (const dimension of profile.dimensions) {
    const level = dimension.level && (isPartlyMeasured(dimension, profile) ? PARTLY : `${dimension.level.value} of 5`);
    grid.push([...figuresOf(dimension), level ?? '–'].map((cell) => paint(cell, palette)));
  }
  const isGraded = profile.incomplete === null;
  const gaps = profile.dimensions.flatMap(({ id, unscored }) =>
    isGraded && unscored ? `${code(id)}. ${unscored}` : [],
  );
  const lead = isGraded ? summaryLines(profile) : [profile.incomplete];
  return `${paragraphs(
    [palette.bold(paint(profileHeadline(profile), palette)), ...lead.map((line) => paint(line, palette))].join('\n'),
    labelled(
      palette.red('alert:'),
      profile.alerts.map((alert) => alert.message),
    ),
    labelled(
      palette.yellow('not confirmed:'),
      profile.unconfirmed.map((drop) => drop.message),
    ),
    isGraded ? grid.toString() : '',
    labelled(palette.dim('failed:'), failureLines(profile)),
    labelled(palette.dim('unscored:'), gaps),
    labelled(palette.dim('not measured:'), gapLines(profile)),
    labelled(palette.dim('logs:'), logLines(profile.logs)),
    labelled(palette.dim('note:'), profile.notes),
    palette.dim(paint(setUpPhrase(profile), palette)),
  )}\n`;
}

export function profileHeadline(profile: Profile): string {
  const { grade, score, low, high, rote, runs } = profile;
  if (grade === null) return `No grade for ${subjectPhrase(profile)}: the profile could not finish`;
  if (rote !== null) return `Grade ${grade} for ${subjectPhrase(profile)}, capped: the answers seem learnt by heart`;
  const lost = runs.graded < runs.planned ? `, ${PARTLY}` : '';
  return `Grade ${grade} for ${subjectPhrase(profile)}: ${score ?? ''} of 100 (${rangeOf(low, high)})${lost}`;
}

export function subjectPhrase({ agent, model }: Pick<Profile, 'agent' | 'model'>): string {
  return agent === BUILT_IN_AGENT ? code(model) : `${code(model)} in ${code(agent)}`;
}

export function isPartlyMeasured({ id }: { readonly id: string }, profile: Pick<Profile, 'notMeasured'>): boolean {
  return profile.notMeasured.some(({ dimension }) => dimension === id);
}

export function gapLines({ notMeasured }: Pick<Profile, 'notMeasured'>): string[] {
  return Array.from(
    groupBy(notMeasured, ({ reason }) => reason),
    ([reason, gaps]) =>
      `${listOf(
        gaps.map(({ task }) => code(task)),
        MOST_GAPS,
      )}. ${reason}`,
  );
}

function rangeOf(low: number | null, high: number | null): string {
  return low === null || high === null ? '–' : `${Math.floor(low)} to ${Math.ceil(high)}`;
}

function figuresOf({ title, weight, score, low, high, change }: DimensionResult): string[] {
  const points = score === null ? 'unscored' : String(Math.round(score));
  return [title, String(weight), points, rangeOf(low, high), change === null ? '–' : signedPoints(change / 100)];
}

function summaryLines(profile: Profile): string[] {
  const { previous, change, mode, strongest, weakest, repeats, opinion, rote, score } = profile;
  const titles = (ids: readonly string[]): string =>
    listOf(
      profile.dimensions.filter(({ id }) => ids.includes(id)).map(({ title }) => title),
      MOST_TIED,
    );
  const lines = [];
  if (rote !== null) lines.push(`${rote} Its score of ${score ?? ''} says little.`);
  if (previous && change !== null) {
    const whose = previous.model === profile.model ? '' : ` of ${code(previous.model)}`;
    const then = `the ${mode} profile${whose} on ${previous.date.slice(0, 10)}, which got ${previous.grade}`;
    lines.push(
      change === 0 ? `The same as ${then}.` : `${change > 0 ? 'Up' : 'Down'} ${Math.abs(change)} from ${then}.`,
    );
    if (previous.isPartial)
      lines.push('That counts only what was measured both now and before, each at its last result.');
  } else if (previous) {
    lines.push('Nothing in it was measured before.');
  } else {
    lines.push(`There is no earlier ${mode} profile of this agent to compare with.`);
  }
  if (strongest.length > 0) lines.push(`Strongest: ${titles(strongest)}. Weakest: ${titles(weakest)}.`);
  if (repeats) {
    const { k, passAtK, passAllK } = repeats;
    lines.push(
      `Of the tasks, ${percent(passAtK)} passed at least once (pass@${k}) and ${percent(passAllK)} every time (pass^${k}).`,
    );
  }
  if (opinion) {
    lines.push(`Outside the score, ${code(opinion.judge)} rates it ${opinion.rating} of 5: ${opinion.comment}`);
  }
  return lines;
}

function failureLines({ tasks }: Profile): string[] {
  return tasks.flatMap(({ id, passed, runs, failure }) =>
    failure === null ? [] : `${code(id)}${runs > 1 ? ` (${runs - passed} of ${runs} runs)` : ''}. ${failure}`,
  );
}

function logLines(logs: LogSummary | null): string[] {
  if (!logs) return [];
  const { lines, used, days, outsideWindow, malformed, examples, latency } = logs;
  const count = (number: number): string => number.toLocaleString('en-US');
  return [
    `${plural(lines, 'line')}: ${count(used)} from the last ${days} days, ${count(outsideWindow)} from other days, ${count(malformed)} malformed.`,
    ...(latency
      ? [`Latency: P50 ${latency.p50} s, P95 ${latency.p95} s, ${plural(latency.timeouts, 'time-out')}.`]
      : []),
    ...examples.map(({ file, line, problem }) => `${code(`${file}:${line}`)} is malformed. ${problem}`),
  ];
}

function setUpPhrase({ mode, skills, runs, seed, commit }: Profile): string {
  return [
    `${mode} profile`,
    plural(skills.length, 'skill'),
    `${runs.graded} of ${plural(runs.planned, 'run')} graded`,
    ...(runs.rechecks > 0 ? [`${runs.rechecks} more to rule out chance`] : []),
    `seed ${seed}`,
    ...(commit === null ? [] : [commit.slice(0, 7)]),
  ].join(' · ');
}
