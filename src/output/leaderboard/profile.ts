import { groupBy } from '../../common/collections.js';
import { gapLines, isPartlyMeasured } from '../profile.js';
import type { PastProfile } from '../../report/profile.js';
import { lineChart, sparkline } from './chart.js';
import { type ExtraPage, renderTemplate } from './frame.js';

const MOST_CHARTED = 400;
const MOST_LISTED = 30;
/** The chart has this many colours. */
const MOST_SERIES = 6;

/** The agent's grades over time, and the latest profile in full. `past` is oldest first. Null if it is empty. */
export function profilePage(past: readonly PastProfile[]): ExtraPage | null {
  const latest = past.at(-1);
  if (!latest) return null;
  // Modes run different tasks, so they are kept apart like agents and models.
  const lineOf = ({ agent, model, mode }: PastProfile): string => `${agent}, ${model}, ${mode}`;
  const series = [...groupBy(past.slice(-MOST_CHARTED).toReversed(), lineOf)]
    .slice(0, MOST_SERIES)
    .map(([name, runs]) => ({
      name,
      points: runs.toReversed().map(({ date, score, low, high }) => ({ time: date, value: score, low, high })),
    }));

  const alike = past.filter((profile) => lineOf(profile) === lineOf(latest));
  const dimensions = latest.dimensions.map(({ id, title, score, change = null }) => {
    // A score of other tasks would draw a change that never was.
    const scores = alike
      .filter((profile) => gapsIn(profile, id) === gapsIn(latest, id))
      .map((profile) => profile.dimensions.find((other) => other.id === id)?.score ?? null);
    return {
      title,
      score,
      change,
      isPartlyMeasured: isPartlyMeasured({ id }, latest),
      hasAlert: latest.alerts.some(({ dimension }) => dimension === id),
      isUnconfirmed: latest.unconfirmed?.some(({ dimension }) => dimension === id) ?? false,
      trend: sparkline(scores.filter((one) => one !== null)),
    };
  });
  const html = renderTemplate('profile', {
    latest,
    gaps: gapLines(latest),
    dimensions,
    chart: lineChart({ label: "The agent's score over time", series, min: 0, max: 100 }),
    recent: past.slice(-MOST_LISTED).toReversed(),
  });
  return { name: 'profile', title: 'Agent profile', html };
}

function gapsIn({ notMeasured }: PastProfile, id: string): string {
  return notMeasured.flatMap(({ dimension, task }) => (dimension === id ? task : [])).join();
}
