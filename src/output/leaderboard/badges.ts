import { signedPoints } from '../../common/figures.js';
import { truncate } from '../../common/text.js';
import { VERDICT_WORDS } from '../benchmark-phrases.js';
import type { PastBenchmark } from '../../report/history.js';
import type { Standing } from '../../report/leaderboard.js';
import { renderTemplate, type Tone, toneOf } from './frame.js';

const COLOURS: Record<Tone, string> = { good: '#17753a', fair: '#8a5d00', bad: '#c4232f', quiet: '#59626e' };
const LONGEST_MODEL = 32;
const PADDING = 7;

export function scoreBadge({ static: score, findings }: Standing): string {
  if (score === null) return badge('skilldelta', 'not scored', 'quiet');
  if (findings.P0 > 0) return badge('skilldelta', `${score}/100, ${findings.P0} P0`, 'bad');
  return badge('skilldelta', `${score}/100`, toneOf(score));
}

/** Every skill has one, so that a README's picture does not break when an edit leaves the skill without a result. */
export function benchmarkBadge(benchmark: PastBenchmark | undefined): string {
  if (!benchmark) return badge('benchmark', 'no result', 'quiet');
  const { model, verdict, gain } = benchmark;
  const label = truncate(model, LONGEST_MODEL);
  if (verdict !== 'improved' && verdict !== 'regressed') return badge(label, VERDICT_WORDS[verdict], 'quiet');
  return badge(label, `${signedPoints(gain.mean)} points`, verdict === 'improved' ? 'good' : 'bad');
}

export function collectionBadge(skills: readonly Standing[]): string {
  const median = medianScore(skills);
  return badge('skilldelta', median === null ? 'not scored' : `median ${median}/100`, toneOf(median));
}

/** The lower of the two middle scores, where there are two. */
export function medianScore(skills: readonly Standing[]): number | null {
  const scores = skills.flatMap((skill) => skill.static ?? []).sort((a, b) => a - b);
  return scores[Math.floor((scores.length - 1) / 2)] ?? null;
}

function badge(label: string, value: string, tone: Tone): string {
  const [left, right] = [label, value].map((text) => ({
    text,
    length: widthOf(text),
    width: widthOf(text) + 2 * PADDING,
  }));
  return renderTemplate('badge', { left, right, padding: PADDING, colour: COLOURS[tone] });
}

/** A guess in pixels. The text is then fitted to it, whatever font the reader has. */
function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return Math.round(6.8 * count(/./gsu) - 3.2 * count(/[ ,./:filjt-]/g) + 3.6 * count(/[mwMW\u2E80-\u{10FFFF}]/gu));
}
