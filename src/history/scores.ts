import { z } from 'zod';
import { isOpen } from '../report/finding.js';
import type { SkillReport } from '../report/report.js';
import { SCORING_METHOD } from '../report/scores.js';
import type { EntryKind } from './entry.js';

const score = z.number().min(0).max(100).nullable();

const storedScoresSchema = z.object({
  name: z.string(),
  contentHash: z.string().nullable(),
  /** Entries are sorted by this, because runs can finish in any order. */
  committedAt: z.iso.datetime(),
  /** A hash of the release and the policy that gave the scores. */
  scale: z.string(),
  /** `SCORING_METHOD` when it was written. The first method was not recorded. */
  method: z.int().min(1).default(1),
  static: score,
  rubric: score,
  /** How many criteria the rubric total rests on. */
  criteria: z.int().optional(),
  /** The rule of each open P0 finding. */
  blockers: z.array(z.string()),
  movedFrom: z.string().optional(),
});
export type StoredScores = z.infer<typeof storedScoresSchema>;

/** A skill's static results, stored whenever they change. The subject is the skill's path. */
export const SCORES: EntryKind<StoredScores> = { name: 'scores', version: 1, schema: storedScoresSchema };

const storedRunSchema = z.object({ committedAt: z.iso.datetime(), skills: z.int(), changed: z.int() });

/** One for every run, even if no score changed. The subject separates workflows that check different things. */
export const RUNS: EntryKind<z.infer<typeof storedRunSchema>> = { name: 'runs', version: 1, schema: storedRunSchema };

export function storedScores(skill: SkillReport, run: Pick<StoredScores, 'committedAt' | 'scale'>): StoredScores {
  const { name, contentHash, scores, findings } = skill;
  const blockers = findings.filter((finding) => finding.priority === 'P0' && isOpen(finding)).map(({ rule }) => rule);
  return {
    name,
    contentHash,
    ...run,
    method: SCORING_METHOD,
    static: scores.static.head,
    rubric: scores.rubric.head,
    criteria: scores.rubric.coverage.scored,
    blockers: blockers.sort(),
  };
}

export function haveSameResult(a: StoredScores, b: StoredScores): boolean {
  const isSameVersion = a.contentHash === b.contentHash && a.method === b.method;
  return isSameVersion && a.static === b.static && a.rubric === b.rubric && a.blockers.join() === b.blockers.join();
}
