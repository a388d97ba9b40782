import { dayOf } from '../results/history.js';
import { renderTemplate } from './frame.js';

export interface Point {
  /** In ISO form. */
  readonly time: string;
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

interface Chart {
  /** For screen readers. */
  readonly label: string;
  readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
  readonly min: number;
  readonly max: number;
  /** For values that hold until the next one, as scores do. */
  readonly stepped?: boolean;
}

const GRID_STEPS = 4;
const SPARK = { points: 16, width: 72, height: 22, margin: 3, minRange: 20 };

/** Values over time. Positions are percentages, so the chart fills any width while its text and dots keep their size. */
export function lineChart({ label, series, min, max, stepped = false }: Chart): string {
  const times = series.flatMap(({ points }) => points.map(({ time }) => time)).sort();
  const [first, last] = [times[0], times.at(-1)];
  if (first === undefined || last === undefined) return '';
  const span = Date.parse(last) - Date.parse(first);
  const x = (time: string): number => (span === 0 ? 50 : round((100 * (Date.parse(time) - Date.parse(first))) / span));
  const y = (value: number): number => round((100 * (max - Math.min(max, Math.max(min, value)))) / (max - min));
  const lines = series.map(({ name, points }) => {
    const dots = points.map(({ time, value, low, high }) => ({
      x: x(time),
      y: y(value),
      range: low === undefined || high === undefined ? null : [y(low), y(high)],
      title: `${name}, ${dayOf(time)}: ${round(value)}`,
    }));
    const moves = dots.map((dot, index) => {
      if (index === 0) return `M${dot.x} ${dot.y}`;
      return stepped ? `H${dot.x}V${dot.y}` : `L${dot.x} ${dot.y}`;
    });
    return { name, dots, path: moves.join('') };
  });
  const values = Array.from({ length: GRID_STEPS + 1 }, (_, step) => min + ((max - min) * step) / GRID_STEPS);
  const grid = values.map((value) => ({ text: String(round(value)).replace('-', '−'), y: y(value) }));
  return renderTemplate('chart', { label, lines, grid, first, last });
}

/** The latest scores at even spaces. Its height spans at least 20 points, so that a small change looks small. */
export function sparkline(scores: readonly number[]): string {
  const { points, width, height, margin, minRange } = SPARK;
  const shown = scores.slice(-points);
  if (shown.length < 2) return '';
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const scale = (height - 2 * margin) / Math.max(minRange, high - low);
  const positions = shown.map((score, index) => [
    round(margin + ((width - 2 * margin) * index) / (shown.length - 1)),
    round(height / 2 - (score - (low + high) / 2) * scale),
  ]);
  const line = `<polyline points="${positions.map((position) => position.join(',')).join(' ')}"/>`;
  return `<svg class="spark" width="${width}" height="${height}" role="img" aria-label="${shown.join(', ')}">${line}</svg>`;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
