import { groupBy, memoizeWeakly, sum } from '../common/collections.js';
import { compareText } from '../common/text.js';
import { comparePriorities, type Finding, type Priority } from '../report/finding.js';
import type { Cause, Ceiling, Dimension, Scores } from '../report/scores.js';
import { noLicense } from '../rules/header/no-license.js';
import { noVersion } from '../rules/header/no-version.js';
import { RULES } from '../rules/index.js';
import { brokenReference } from '../rules/references/broken-reference.js';
import type { RuleCost } from '../rules/rule.js';
import { toolScripts } from '../skill/skill.js';
import { findingCause, settleCauses } from './causes.js';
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

interface Charge {
  readonly rule: string;
  readonly dimension: Dimension['id'];
  readonly points: number;
  /** The problem keeps the rest of this dimension from being checked. */
  readonly hides?: true;
}

/** What a side's findings do to its score. */
interface Penalties {
  readonly charges: readonly Charge[];
  readonly ceilings: readonly Ceiling[];
}

/** 100, less the cost of each finding. So the same finding costs the same in every skill. */
export function staticScore(head: ScoredSide | null, base: ScoredSide | null): Scores['static'] {
  const baseTotal = base && totalOf(penaltiesOf(base));
  if (!head) return { head: null, base: baseTotal, delta: null, dimensions: [] };
  const penalties = penaltiesOf(head);
  const total = totalOf(penalties);
  const hasCode = toolScripts(head.skill).some(({ facts }) => facts !== null);
  const dimensions = DIMENSIONS.map(({ id, title, possible }): Dimension => {
    const losses = lossesWithin(
      possible,
      penalties.charges.filter(({ dimension }) => dimension === id),
    );
    const applies = id !== 'code' || hasCode || losses.length > 0;
    return { id, title, possible, earned: applies ? possible - sum(losses.map(({ points }) => points)) : null, losses };
  });
  const isHeldDown = total < totalOf({ ...penalties, ceilings: [] });
  const delta = baseTotal === null ? null : total - baseTotal;
  return {
    head: total,
    base: baseTotal,
    delta,
    ...(base && settleCauses(causesOf(head, base), delta ?? 0)),
    dimensions,
    ...(isHeldDown && { ceiling: penalties.ceilings.find(({ score }) => score === total) }),
  };
}

const penaltiesOf = memoizeWeakly((side: ScoredSide): Penalties => {
  const nearlyEmpty = nearlyEmptyFinding(side);
  const blockers = side.findings.filter(({ priority }) => priority === 'P0');
  return {
    charges: [...chargesForFindings(side), ...chargesForHiddenProblems(side)],
    ceilings: [
      ...(nearlyEmpty ? [{ score: NEARLY_EMPTY_CEILING, rule: nearlyEmpty.rule }] : []),
      ...blockers.map(({ rule }) => ({ score: BLOCKED_CEILING, rule })),
    ],
  };
});

function totalOf({ charges, ceilings }: Penalties): number {
  const left = DIMENSIONS.map(({ id, possible }) =>
    Math.max(0, possible - sum(charges.filter(({ dimension }) => dimension === id).map(({ points }) => points))),
  );
  return ceilings.reduce((lowest, { score }) => Math.min(lowest, score), sum(left));
}

/**
 * Turns the base's penalties into the head's, one rule at a time, and notes what each step does to the total. The
 * worst loss goes first and the best gain last, so a blocker gets all the points that its ceiling takes or gives back.
 */
function causesOf(head: ScoredSide, base: ScoredSide): Cause[] {
  const [after, before] = [penaltiesOf(head), penaltiesOf(base)];
  const where = ({ charges, ceilings }: Penalties, test: (rule: string) => boolean): Penalties => ({
    charges: charges.filter(({ rule }) => test(rule)),
    ceilings: ceilings.filter(({ rule }) => test(rule)),
  });
  const alone = (penalties: Penalties, rule: string): number => totalOf(where(penalties, (one) => one === rule));
  const steps = [...new Set([...head.findings, ...base.findings].map(({ rule }) => rule))]
    .map((rule) => ({ rule, change: alone(after, rule) - alone(before, rule) }))
    .sort((a, b) => a.change - b.change);
  const done = new Set<string>();
  let total = totalOf(before);
  return steps.flatMap(({ rule }): Cause[] => {
    done.add(rule);
    const [changed, rest] = [where(after, (one) => done.has(one)), where(before, (one) => !done.has(one))];
    const charges = [...changed.charges, ...rest.charges];
    const points = totalOf({ charges, ceilings: [...changed.ceilings, ...rest.ceilings] }) - total;
    total += points;
    if (points === 0) return [];
    // A finding that a new problem only hides was not fixed.
    const dimension = before.charges.find((charge) => charge.rule === rule)?.dimension;
    const hider = after.charges.find((charge) => charge.hides && charge.dimension === dimension);
    const isHidden = points > 0 && hider && !before.charges.some((one) => one.hides && one.rule === hider.rule);
    return [{ points, text: findingCause(isHidden ? hider.rule : rule, head, base, points < 0 || !!isHidden) }];
  });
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
  const charge = (finding: Finding | undefined, dimension: Dimension['id'], points: number = Infinity): Charge[] =>
    finding ? [{ rule: finding.rule, dimension, points, hides: true }] : [];
  const brokenScript = side.findings.find((finding) => breaksScript(finding, side.skill));
  const unreadFields = unreadFieldsFinding(side);
  return [
    ...charge(brokenScript, 'code'),
    ...charge(nearlyEmptyFinding(side), 'documentation'),
    ...charge(unreadFields, 'configuration'),
    ...charge(unreadFields, 'maintenance', sum([noLicense, noVersion].map(({ cost }) => cost?.each ?? 0))),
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
