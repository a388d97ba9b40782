// Made-up history entries, dated by how many days ago they were written.
import { SCORING_METHOD } from '../../src/report/scores.js';

export const NOW = new Date('2030-06-01T00:00:00Z');
export const daysAgo = (days, now = NOW) => new Date(now.getTime() - days * 86_400_000).toISOString();

const entry = (days, subject, data) => ({
  subject,
  recordedAt: daysAgo(days),
  commit: 'c'.repeat(40),
  release: '0.1.0',
  data,
});

/** Each has content of its own, unless it is given a `contentHash`. */
export function scored(days, score, { path = 'skills/a', ...data } = {}) {
  const usual = { name: 'a', contentHash: `${path}@${days}`, committedAt: daysAgo(days), scale: 'one', blockers: [] };
  return entry(days, path, { ...usual, method: SCORING_METHOD, static: score, rubric: 80, ...data });
}

/** A null gain is an attempt that gave no result. */
export function benchmarked(days, contentHash, gain, options = {}) {
  const { path = 'skills/a', model = 'small', judge = 'judge', spread = 0.1, suite = 'one' } = options;
  const card = { score: 5 + 5 * gain, label: 'Conditional', costRatio: 1.2 };
  const figures = { withSkill: 0.2 + gain, withoutSkill: 0.2, cases: 5, runs: 10, suite, card };
  const result =
    gain === null
      ? { verdict: 'incomplete', reason: 'The budget is used up.', measured: null }
      : {
          verdict: 'improved',
          reason: '',
          measured: { ...figures, gain: { mean: gain, low: gain - spread, high: gain + spread } },
        };
  return entry(days, path, { contentHash, model, setup: { agent: 'built-in', judge }, ...result });
}
