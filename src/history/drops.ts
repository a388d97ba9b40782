import { groupBy } from '../common/collections.js';
import { signedPoints, DAY_MS } from '../common/figures.js';
import { code, compareText, listOf } from '../common/text.js';
import type { Drop } from '../report/history.js';
import { conditionsOf } from './benchmarks.js';
import type { Entry } from './entry.js';
import { type Timeline, timelinesIn } from './past.js';
import type { StoredScores } from './scores.js';
import type { HistorySettings } from './settings.js';

const SCORE_NAMES = { static: 'Static score', rubric: 'Rubric total' } as const;
const RULES_NAMED = 3;

interface Loss {
  readonly message: string;
  readonly since: Entry<unknown>;
}

/** From one result to the next. */
interface Step<Data> {
  readonly before: Data;
  readonly after: Entry<Data>;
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
    const steps = recentSteps(scores, start);
    const losses = [
      ...newBlockers(steps, current),
      ...(['static', 'rubric'] as const).flatMap((score) => scoreLoss(scores, start, score, points)),
      ...benchmarkLosses({ scores, benchmarks }, start, points),
    ];
    const [first] = losses.map(({ since }) => since).sort((a, b) => compareText(a.recordedAt, b.recordedAt));
    if (!first) return [];
    const since = { date: first.recordedAt, commit: first.commit, path: first.subject };
    return [{ path, losses: losses.map(({ message }) => message), since }];
  });
}

/** Newest first. */
function recentSteps<Data>(entries: readonly Entry<Data>[], start: number): Step<Data>[] {
  return entries
    .flatMap((after, index) => (index === 0 ? [] : [{ before: (entries[index - 1] ?? after).data, after }]))
    .filter(({ after }) => Date.parse(after.recordedAt) >= start)
    .reverse();
}

/** A new release or policy that scores the same content differently says nothing of the skill. */
function isRescoring({ before, after }: Step<StoredScores>): boolean {
  return before.scale !== after.data.scale && before.contentHash === after.data.contentHash;
}

function newBlockers(steps: readonly Step<StoredScores>[], current: StoredScores): Loss[] {
  const arrivals = [...new Set(current.blockers)].flatMap((rule) => {
    const step = steps.find(({ before }) => !before.blockers.includes(rule));
    return step && !isRescoring(step) ? [{ rule, since: step.after }] : [];
  });
  const [first] = arrivals;
  const rules = arrivals.map(({ rule }) => code(rule));
  return first ? [{ message: `New P0: ${listOf(rules, RULES_NAMED)}`, since: first.since }] : [];
}

/** Steps add up, so that a slow slide counts as much as one fall. */
function scoreLoss(
  entries: readonly Entry<StoredScores>[],
  start: number,
  score: keyof typeof SCORE_NAMES,
  points: number,
): Loss[] {
  const current = entries.at(-1)?.data[score] ?? null;
  if (current === null) return [];
  const scored = entries.filter(({ data }) => data[score] !== null);
  let lost = 0;
  let worst: { lost: number; step: Step<StoredScores> } | null = null;
  for (const step of recentSteps(scored, start)) {
    if (!isRescoring(step)) lost += (step.before[score] ?? 0) - (step.after.data[score] ?? 0);
    if (lost >= points && lost > (worst?.lost ?? 0)) worst = { lost, step };
  }
  if (!worst) return [];
  return [{ message: `${SCORE_NAMES[score]} ${worst.step.before[score] ?? ''} → ${current}`, since: worst.step.after }];
}

/**
 * Only like is compared with like, and only a fall beyond both intervals counts, since benchmarks are noisy. An edit
 * is no recovery, so the last version that was measured speaks for those after it.
 */
function benchmarkLosses({ scores, benchmarks }: Timeline, start: number, points: number): Loss[] {
  const versions = scores.map(({ data }) => data.contentHash);
  const measured = benchmarks.filter(({ data }) => data.measured !== null);
  return [...groupBy(measured, ({ data }) => conditionsOf(data)).values()].flatMap((series): Loss[] => {
    const contentHash = versions.findLast((version) => series.some(({ data }) => data.contentHash === version));
    const latest = series.findLastIndex(({ data }) => data.contentHash === contentHash);
    const current = series[latest]?.data;
    if (!current?.measured) return [];
    const { gain, suite } = current.measured;
    for (const { before, after } of recentSteps(series.slice(0, latest + 1), start)) {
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
