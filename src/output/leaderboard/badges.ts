import { makeBadge } from 'badge-maker';
import { signedPoints } from '../../common/figures.js';
import { truncate, visible } from '../../common/text.js';
import type { PastBenchmark } from '../../report/history.js';
import type { RankedSkill } from '../../report/leaderboard.js';
import { VERDICT_WORDS } from '../evaluations/benchmark-phrases.js';
import { type ScoreClass, scoreClass } from './frame.js';

const COLOURS: Record<ScoreClass, string> = { good: '#17753a', fair: '#8a5d00', bad: '#c4232f', quiet: '#59626e' };
const MAX_MODEL_LENGTH = 32;
const LABEL_COLOUR = '#3d444d';

export function scoreBadge({ static: score, findings }: RankedSkill): string {
  if (score === null) return badge('skilldelta', 'not scored', 'quiet');
  if (findings.P0 > 0) return badge('skilldelta', `${score}/100, ${findings.P0} P0`, 'bad');
  return badge('skilldelta', `${score}/100`, scoreClass(score));
}

/** Every skill has one, so a README's image does not break when the skill has no result. */
export function benchmarkBadge(benchmark: PastBenchmark | undefined): string {
  if (!benchmark) return badge('benchmark', 'no result', 'quiet');
  const { model, verdict, gain } = benchmark;
  const label = truncate(model, MAX_MODEL_LENGTH);
  if (verdict !== 'improved' && verdict !== 'regressed') return badge(label, VERDICT_WORDS[verdict], 'quiet');
  return badge(label, `${signedPoints(gain.mean)} points`, verdict === 'improved' ? 'good' : 'bad');
}

export function collectionBadge(skills: readonly RankedSkill[]): string {
  const median = medianScore(skills);
  return badge('skilldelta', median === null ? 'not scored' : `median ${median}/100`, scoreClass(median));
}

/** The lower of the two middle scores, where there are two. */
export function medianScore(skills: readonly RankedSkill[]): number | null {
  const scores = skills.flatMap((skill) => skill.static ?? []).sort((a, b) => a - b);
  return scores[Math.floor((scores.length - 1) / 2)] ?? null;
}

/** Whether skilldelta wrote this SVG. Its label colour tells it from other badges, also in 0.1.0's form. */
export function isOwnBadge(svg: string): boolean {
  return (
    /^<svg [^>]* role="img"[^>]*>\s*<title>/.test(svg) &&
    svg.includes(` fill="${LABEL_COLOUR}"/>`) &&
    svg.endsWith('</svg>\n')
  );
}

function badge(label: string, message: string, colour: ScoreClass): string {
  return `${makeBadge({ label: visible(label), message, labelColor: LABEL_COLOUR, color: COLOURS[colour] })}\n`;
}
