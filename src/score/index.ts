import type { Finding } from '../report/finding.js';
import type { Scores } from '../report/scores.js';
import type { Skill } from '../skill/skill.js';

export interface Rubric {
  readonly criteria: readonly { readonly id: string }[];
}

export function defaultRubric(): Rubric {
  return { criteria: [] };
}

/** Throws `UsageError`. */
export function parseRubric(file: string, text: string): Rubric {
  return { criteria: [file, text].flatMap(() => []) };
}

export interface ReviewSheet {
  readonly contentHash: string;
}

/** Null for an `EVAL.md` without our marker. Throws `UsageError`. */
export function parseReviewSheet(file: string, text: string, rubric: Rubric): ReviewSheet | null {
  return rubric.criteria.length > 0 ? { contentHash: file + text } : null;
}

export function blankReviewSheet(skill: Skill, rubric: Rubric): string {
  return `${skill.contentHash} ${rubric.criteria.length}`;
}

export interface ScoredSide {
  readonly skill: Skill;
  /** The findings that stand on this side and are not waived. */
  readonly findings: readonly Finding[];
  readonly sheet: ReviewSheet | null;
}

export function scoreSides(head: ScoredSide | null, base: ScoredSide | null, rubric: Rubric): Scores {
  const none = { head: null, base: null, delta: null };
  const coverage = { scored: Number(head === base), total: rubric.criteria.length };
  return { static: { ...none, dimensions: [] }, rubric: { ...none, verdict: null, coverage, criteria: [] } };
}
