import { groupBy, sum } from '../common/collections.js';
import { compareText } from '../common/text.js';
import { comparePriorities, type Finding, type Priority } from '../report/finding.js';
import type { Ceiling, Dimension } from '../report/scores.js';
import { noLicense } from '../rules/header/no-license.js';
import { noVersion } from '../rules/header/no-version.js';
import { RULES } from '../rules/index.js';
import { brokenReference } from '../rules/references/broken-reference.js';
import type { RuleCost } from '../rules/rule.js';
import { toolScripts } from '../skill/skill.js';
import { breaksScript, nearlyEmptyFinding, unreadFieldsFinding } from './hidden-problems.js';
import type { ScoredSide } from './side.js';

export const DIMENSIONS: readonly Pick<Dimension, 'id' | 'title' | 'possible'>[] = [
  { id: 'documentation', title: 'Documentation', possible: 30 },
  { id: 'code', title: 'Code and security', possible: 30 },
  { id: 'configuration', title: 'Configuration', possible: 20 },
  { id: 'maintenance', title: 'Maintenance', possible: 20 },
];

const BLOCKED_CEILING = 59;
const NEARLY_EMPTY_CEILING = 49;
/** The minimum cost of a finding that is raised to this priority, and the maximum for one that is lowered to it. */
const POINTS_AT: Record<Priority, number> = { P0: 15, P1: 6, P2: 1 };
const MAX_REPEATS_CHARGED = 3;

interface StaticScore {
  readonly total: number;
  readonly dimensions: Dimension[];
  readonly ceiling: Ceiling | null;
}

interface Charge {
  readonly dimension: Dimension['id'];
  readonly rule: string;
  readonly points: number;
}

export function staticScore(side: ScoredSide): StaticScore {
  const charges = [...chargesForFindings(side), ...chargesForHiddenProblems(side)];
  const hasCode = toolScripts(side.skill).some(({ facts }) => facts !== null);
  const dimensions = DIMENSIONS.map(({ id, title, possible }): Dimension => {
    const losses = lossesWithin(
      possible,
      charges.filter(({ dimension }) => dimension === id),
    );
    const lost = sum(losses.map(({ points }) => points));
    if (id !== 'code' || hasCode) return { id, title, possible, earned: possible - lost, losses };
    // With no code, count only the lost points. Counting the rest would reward the skill for having a problem.
    return lost === 0
      ? { id, title, possible, earned: null, losses }
      : { id, title, possible: lost, earned: 0, losses };
  });
  const counted = dimensions.filter(({ earned }) => earned !== null);
  const share = sum(counted.map(({ earned }) => earned ?? 0)) / sum(counted.map(({ possible }) => possible));
  const total = Math.round(100 * share);
  const ceiling = ceilingOf(side);
  return ceiling && ceiling.score < total
    ? { total: ceiling.score, dimensions, ceiling }
    : { total, dimensions, ceiling: null };
}

function ceilingOf(side: ScoredSide): Ceiling | null {
  const nearlyEmpty = nearlyEmptyFinding(side);
  if (nearlyEmpty) return { score: NEARLY_EMPTY_CEILING, rule: nearlyEmpty.rule };
  const blocker = side.findings.find(({ priority }) => priority === 'P0');
  return blocker ? { score: BLOCKED_CEILING, rule: blocker.rule } : null;
}

function chargesForFindings({ skill, findings }: ScoredSide): Charge[] {
  const chargeable = findings.filter((finding) => !breaksScript(finding, skill));
  return [...groupBy(chargeable, ({ rule }) => rule)].flatMap(([rule, entries]) => {
    const definition = RULES.find(({ id }) => id === rule);
    if (!definition?.cost) return [];
    const { cost } = definition;
    const byPriority = [...groupBy(entries, ({ priority }) => priority)].map(([priority, found]) => {
      const { each, max } = costAt(priority, definition.priority, cost);
      return { points: Math.min(max, each * countOf(found, skill.entry.path)), max };
    });
    const max = Math.max(...byPriority.map((charge) => charge.max));
    return [{ dimension: cost.dimension, rule, points: Math.min(max, sum(byPriority.map(({ points }) => points))) }];
  });
}

/** Broken links outside `SKILL.md` count as one. Otherwise, deleting a document with many would raise the score. */
function countOf(findings: readonly Finding[], entry: string): number {
  const elsewhere = findings.filter(({ rule, file }) => rule === brokenReference.id && file !== entry).length;
  return findings.length - Math.max(0, elsewhere - 1);
}

function costAt(priority: Priority, usual: Priority, { each, max = each }: RuleCost): { each: number; max: number } {
  const order = comparePriorities(priority, usual);
  if (order === 0) return { each, max };
  const points = POINTS_AT[priority];
  if (order < 0) return { each: Math.max(points, each), max: Math.max(points, max) };
  return { each: Math.min(points, each), max: Math.min(points * MAX_REPEATS_CHARGED, max) };
}

function chargesForHiddenProblems(side: ScoredSide): Charge[] {
  const brokenScript = side.findings.find((finding) => breaksScript(finding, side.skill));
  const charges: Charge[] = brokenScript ? [{ dimension: 'code', rule: brokenScript.rule, points: Infinity }] : [];
  const nearlyEmpty = nearlyEmptyFinding(side);
  if (nearlyEmpty) charges.push({ dimension: 'documentation', rule: nearlyEmpty.rule, points: Infinity });
  const rule = unreadFieldsFinding(side)?.rule;
  if (rule === undefined) return charges;
  const unknown = sum([noLicense, noVersion].map(({ cost }) => cost?.each ?? 0));
  return [
    ...charges,
    { dimension: 'configuration', rule, points: Infinity },
    { dimension: 'maintenance', rule, points: unknown },
  ];
}

/** One loss for each rule, largest first, until the dimension has no points left. */
function lossesWithin(possible: number, charges: readonly Charge[]): Dimension['losses'] {
  const byRule = [...groupBy(charges, ({ rule }) => rule)].map(([rule, entries]) => ({
    rule,
    points: Math.min(possible, sum(entries.map(({ points }) => points))),
  }));
  const losses: Dimension['losses'] = [];
  let left = possible;
  for (const { rule, points } of byRule.sort((a, b) => b.points - a.points || compareText(a.rule, b.rule))) {
    if (left > 0) losses.push({ rule, points: Math.min(points, left) });
    left -= points;
  }
  return losses;
}
