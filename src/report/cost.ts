import type { ArmResult, Measured } from './benchmark.js';

/** Says how a cost ratio was computed, since it combines the ratios of tokens and of time. */
export function costBasis(candidate: ArmResult, other: ArmResult): string {
  const [tokens, time] = (['tokens', 'seconds'] as const).map((measure) => {
    const [ours, theirs] = [candidate[measure]?.mean, other[measure]?.mean];
    return ours && theirs ? Number((ours / theirs).toPrecision(2)) : null;
  });
  if (!tokens) return 'by time alone, as tokens are unknown';
  if (!time) return 'by tokens alone, as time is unknown';
  return `by tokens (×${tokens}) and time (×${time}) together`;
}

/** The card compares with no skill, which may be a third arm. */
export function cardCostBasis({ candidate, baseline, noSkill }: Measured): string {
  return costBasis(candidate, noSkill ?? baseline);
}
