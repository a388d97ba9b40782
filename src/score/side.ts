import type { Finding } from '../report/finding.js';
import type { Skill } from '../skill/skill.js';

export const MAX_LEVEL = 4;

/** One source's score for one criterion. */
export interface Rating {
  /** A whole number from 0 to 4. */
  readonly score: number;
  /** Whole sentences, in which backticks mark code. */
  readonly evidence: string;
  readonly file?: string;
  readonly line?: number;
}

export interface ReviewSheet {
  /** The hash of the skill that was reviewed. The sheet expires when the skill changes. */
  readonly contentHash: string;
  /** By criterion. A null score is the reviewer's "n/a". */
  readonly ratings: ReadonlyMap<string, Omit<Rating, 'score'> & { readonly score: number | null }>;
}

export interface ScoredSide {
  readonly skill: Skill;
  /** This side's findings, without the waived ones. */
  readonly findings: readonly Finding[];
  readonly sheet: ReviewSheet | null;
}
