import type { ArmResult, Measured } from './benchmark.js';

/** What a ratio of costs rests on, since it is neither the ratio of tokens nor that of time. */
export function costBasis(candidate: ArmResult, rival: ArmResult): string {
  const [tokens, time] = (['tokens', 'seconds'] as const).map((measure) => {
    const [own, other] = [candidate[measure]?.mean, rival[measure]?.mean];
    return own && other ? Number((own / other).toPrecision(2)) : null;
  });
  if (!tokens) return 'by time alone, as tokens are unknown';
  if (!time) return 'by tokens alone, as time is unknown';
  return `by tokens (×${tokens}) and time (×${time}) together`;
}

/** The card compares with no skill, which may be a third arm. */
export function cardCostBasis({ candidate, baseline, noSkill }: Measured): string {
  return costBasis(candidate, noSkill ?? baseline);
}
