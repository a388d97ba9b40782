import { groupBy } from '../common/collections.js';
import { DAY_MS, signedPoints } from '../common/figures.js';
import { code, compareText, listOf } from '../common/text.js';
import type { Drop } from '../report/history.js';
import { conditionsOf } from './benchmarks.js';
import type { HistoryEntry } from './entry.js';
import { type Timeline, timelinesIn } from './timeline.js';
import type { StoredScores } from './scores.js';
import type { HistorySettings } from './settings.js';

const SCORE_NAMES = { static: 'Static score', rubric: 'Rubric total' } as const;
const MAX_RULES_LISTED = 3;

interface Regression {
  readonly message: string;
  readonly since: HistoryEntry<unknown>;
}

/** Two results in a row. */
interface ResultChange<Data> {
  readonly before: Data;
  readonly after: HistoryEntry<Data>;
}

/** The skills at these paths whose newest results are worse than ones that they had within `alert-days`. */
export function findDrops(past: Timeline, paths: readonly string[], settings: HistorySettings, now: Date): Drop[] {
  const timelineOf = timelinesIn(past);
  const start = now.getTime() - settings['alert-days'] * DAY_MS;
  const points = settings['alert-drop'];
  return paths.flatMap((path) => {
    const { scores, benchmarks } = timelineOf(path);
    const current = scores.at(-1)?.data;
    if (!current) return [];
    // Another method has other rules and another scale, so its results say nothing about these.
    const comparable = scores.filter(({ data }) => data.method === current.method);
    const regressions = [
      ...newBlockers(recentChanges(comparable, start), current),
      ...(['static', 'rubric'] as const).flatMap((score) => scoreRegressions(comparable, start, score, points)),
      ...benchmarkRegressions({ scores, benchmarks }, start, points),
    ];
    const [first] = regressions.map(({ since }) => since).sort((a, b) => compareText(a.recordedAt, b.recordedAt));
    if (!first) return [];
    const since = { date: first.recordedAt, commit: first.commit, path: first.subject };
    return [{ path, losses: regressions.map(({ message }) => message), since }];
  });
}

/** Newest first. */
function recentChanges<Data>(entries: readonly HistoryEntry<Data>[], start: number): ResultChange<Data>[] {
  return entries
    .flatMap((after, index) => (index === 0 ? [] : [{ before: (entries[index - 1] ?? after).data, after }]))
    .filter(({ after }) => Date.parse(after.recordedAt) >= start)
    .reverse();
}

/** A new release or policy that scores the same content differently is not a change in the skill. */
function isRescoring({ before, after }: ResultChange<StoredScores>): boolean {
  return before.scale !== after.data.scale && before.contentHash === after.data.contentHash;
}

function newBlockers(changes: readonly ResultChange<StoredScores>[], current: StoredScores): Regression[] {
  const added = [...new Set(current.blockers)].flatMap((rule) => {
    const change = changes.find(({ before }) => !before.blockers.includes(rule));
    return change && !isRescoring(change) ? [{ rule, since: change.after }] : [];
  });
  const [first] = added;
  const rules = added.map(({ rule }) => code(rule));
  return first ? [{ message: `New P0: ${listOf(rules, MAX_RULES_LISTED)}`, since: first.since }] : [];
}

/** Changes add up, so that several small drops count as much as one large drop. */
function scoreRegressions(
  entries: readonly HistoryEntry<StoredScores>[],
  start: number,
  score: keyof typeof SCORE_NAMES,
  points: number,
): Regression[] {
  const current = entries.at(-1)?.data[score] ?? null;
  if (current === null) return [];
  const scored = entries.filter(({ data }) => data[score] !== null);
  let lost = 0;
  let worst: { lost: number; change: ResultChange<StoredScores> } | null = null;
  for (const change of recentChanges(scored, start)) {
    // A total over other criteria, as after a skill's first script, is another measurement.
    const isAlike = score === 'static' || change.before.criteria === change.after.data.criteria;
    if (isAlike && !isRescoring(change)) lost += (change.before[score] ?? 0) - (change.after.data[score] ?? 0);
    if (lost >= points && lost > (worst?.lost ?? 0)) worst = { lost, change };
  }
  if (!worst) return [];
  return [
    { message: `${SCORE_NAMES[score]} ${worst.change.before[score] ?? ''} → ${current}`, since: worst.change.after },
  ];
}

/**
 * Compares only results with the same conditions and suite. Benchmarks are noisy, so the intervals must not overlap.
 * An edit does not clear a drop: the last measured version counts until a later one is measured.
 */
function benchmarkRegressions({ scores, benchmarks }: Timeline, start: number, points: number): Regression[] {
  const versions = scores.map(({ data }) => data.contentHash);
  const measured = benchmarks.filter(({ data }) => data.measured !== null);
  return [...groupBy(measured, ({ data }) => conditionsOf(data)).values()].flatMap((series): Regression[] => {
    const contentHash = versions.findLast((version) => series.some(({ data }) => data.contentHash === version));
    const latest = series.findLastIndex(({ data }) => data.contentHash === contentHash);
    const current = series[latest]?.data;
    if (!current?.measured) return [];
    const { gain, suite } = current.measured;
    for (const { before, after } of recentChanges(series.slice(0, latest + 1), start)) {
      if (!before.measured || before.measured.suite !== suite) continue;
      const was = before.measured.gain;
      if (gain.high >= was.low || Math.round((was.mean - gain.mean) * 100) < points) continue;
      const figures = `${signedPoints(was.mean)} → ${signedPoints(gain.mean)}`;
      const age = contentHash === versions.at(-1) ? '' : ', not measured since the last edit';
      return [{ message: `Gain on ${code(current.model, 60)} ${figures}${age}`, since: after }];
    }
    return [];
  });
}
