import { groupBy } from '../../common/collections.js';
import { percent, signedPoints } from '../../common/figures.js';
import { code, listOf, plural } from '../../common/text.js';
import { BUILT_IN_AGENT, type DimensionResult, type LogSummary, type Profile } from '../../report/profile.js';
import {
  type Content,
  folded,
  icon,
  list,
  only,
  page,
  paragraph,
  type Row,
  section,
  sentences,
  styled,
  table,
} from '../document.js';

const HEADER = ['Dimension', 'Weight', 'Score', '90% interval', 'Change', 'Level'];
export const PARTLY_MEASURED = 'partly measured';
export const MEMORISED = 'the answers seem learnt by heart';
const MAX_TIES_NAMED = 3;
const MAX_TASKS_NAMED = 8;
const MAX_FAILURES = 40;

export function describeProfile(profile: Profile, listsAllFailures: boolean = false): Content {
  const { incomplete, alerts, unconfirmed, rote } = profile;
  const hasWarning = alerts.length > 0 || unconfirmed.length > 0 || rote !== null;
  const sign = incomplete === null ? (hasWarning ? icon('warn') : '') : icon('fail');
  const rows = profile.dimensions.map((dimension) => dimensionRow(dimension, profile));
  const failures = failureLines(profile);
  return page(
    { title: [only('markdown', sign), profileHeadline(profile)], level: 3, footer: footerOf(profile) },
    incomplete ?? paragraph(sentences(summaryLines(profile))),
    list(alerts.map(({ message }) => [only('terminal', styled('fail', 'alert: ')), message])),
    section('Not confirmed', list(unconfirmed.map(({ message }) => message))),
    incomplete === null ? table(HEADER, rows) : null,
    section('Not measured', list(gapLines(profile))),
    section('Logs', list(logLines(profile.logs))),
    section('Notes', list(profile.notes)),
    folded(
      `${plural(failures.length, 'task')} did not always pass`,
      list(failures, listsAllFailures ? Infinity : MAX_FAILURES),
    ),
  );
}

export function profileHeadline(profile: Profile): string {
  const { grade, score, rote, runs } = profile;
  if (grade === null) return `No grade for ${subjectPhrase(profile)}: the profile could not finish`;
  if (rote !== null) return `Grade ${grade} for ${subjectPhrase(profile)}, capped: ${MEMORISED}`;
  const lost = runs.graded < runs.planned ? `, ${PARTLY_MEASURED}` : '';
  return `Grade ${grade} for ${subjectPhrase(profile)}: ${score ?? ''} of 100 (${rangePhrase(profile)})${lost}`;
}

export function subjectPhrase({ agent, model }: Pick<Profile, 'agent' | 'model'>): string {
  return agent === BUILT_IN_AGENT ? code(model) : `${code(model)} in ${code(agent)}`;
}

export function isPartlyMeasured({ id }: { readonly id: string }, profile: Pick<Profile, 'notMeasured'>): boolean {
  return profile.notMeasured.some(({ dimension }) => dimension === id);
}

export function gapLines({ notMeasured }: Pick<Profile, 'notMeasured'>): string[] {
  return [...groupBy(notMeasured, ({ reason }) => reason)].map(([reason, gaps]) => {
    const tasks = gaps.map(({ task }) => code(task));
    return `${listOf(tasks, MAX_TASKS_NAMED)}. ${reason}`;
  });
}

export function rangePhrase({ low, high }: Pick<Profile, 'low' | 'high'>): string {
  return low === null || high === null ? '–' : `${Math.floor(low)} to ${Math.ceil(high)}`;
}

function dimensionRow(dimension: DimensionResult, profile: Profile): Row {
  const { title, weight, score, change, level, unscored } = dimension;
  // A level's meaning would also make claims about the tasks that were not measured.
  const meaning =
    level && (isPartlyMeasured(dimension, profile) ? PARTLY_MEASURED : `${level.value} of 5: ${level.meaning}`);
  return [
    title,
    String(weight),
    score === null ? 'unscored' : String(Math.round(score)),
    rangePhrase(dimension),
    change === null ? '–' : signedPoints(change / 100),
    meaning ?? unscored ?? '',
  ];
}

function summaryLines(profile: Profile): string[] {
  const { previous, change, mode, strongest, weakest, repeats, opinion, rote, score } = profile;
  const titles = (ids: readonly string[]): string =>
    listOf(
      profile.dimensions.filter(({ id }) => ids.includes(id)).map(({ title }) => title),
      MAX_TIES_NAMED,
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

function footerOf({ mode, skills, runs, seed, commit }: Profile): string {
  return [
    `${mode} profile`,
    plural(skills.length, 'skill'),
    `${runs.graded} of ${plural(runs.planned, 'run')} graded`,
    ...(runs.rechecks > 0 ? [`${runs.rechecks} more to rule out chance`] : []),
    `seed ${seed}`,
    ...(commit === null ? [] : [commit.slice(0, 7)]),
  ].join(' · ');
}
