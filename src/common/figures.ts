/** A share from 0 to 1 as "62%". */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A difference of two shares in percentage points, as "+26", "−8" or "0". */
export function signedPoints(difference: number): string {
  const points = Math.round(Math.abs(difference) * 100);
  if (points === 0) return '0';
  return `${difference < 0 ? '−' : '+'}${points}`;
}

/** "p = 0.013", or "p < 0.0001". */
export function pValueText(p: number): string {
  return p < 0.0001 ? 'p < 0.0001' : `p = ${Number(p.toPrecision(2))}`;
}

export const DAY_MS = 24 * 60 * 60 * 1000;
