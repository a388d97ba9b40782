// Why a score moved, in words for a reviewer.
import { groupBy, sum } from '../common/collections.js';
import { code } from '../common/text.js';
import { comparePriorities, type Finding } from '../report/finding.js';
import type { Cause } from '../report/scores.js';
import type { ScoredSide } from './side.js';

/** How the findings of a rule changed, where that cost points or gained some. */
export function findingCause(rule: string, head: ScoredSide, base: ScoredSide, isLoss: boolean): string {
  const worstFirst = ({ findings }: ScoredSide): Finding[] =>
    findings.filter((finding) => finding.rule === rule).sort((a, b) => comparePriorities(a.priority, b.priority));
  const [now, before] = [worstFirst(head), worstFirst(base)];
  const added = now.length - before.length;
  if (isLoss && added > 0) return `new ${code(rule)}${added > 1 ? ` ×${added}` : ''}`;
  // "Resolved" is also true of a finding that was waived.
  if (!isLoss && added < 0) return `fixed ${now.length > 0 ? `${-added} of ${before.length} ` : ''}${code(rule)}`;
  const priority = now[0]?.priority;
  if (priority && priority !== before[0]?.priority) return `${code(rule)} is now a ${priority}`;
  return `${code(rule)} now affects ${isLoss ? 'more' : 'less'} of the skill`;
}

/** Joins equal causes, and rounds their points so that they add up to the delta. Largest first. */
export function settleCauses(parts: readonly Cause[], delta: number): { causes?: Cause[] } {
  const causes = [...groupBy(parts, ({ text }) => text)]
    .map(([text, same]) => ({ points: sum(same.map(({ points }) => points)), text }))
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points))
    .map(({ points, text }) => ({ points: Math.round(points), text }));
  const [largest] = causes;
  if (largest) largest.points += delta - sum(causes.map(({ points }) => points));
  const moved = causes.filter(({ points }) => points !== 0).sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  return moved.length > 0 ? { causes: moved } : {};
}
