import { z } from 'zod';
import { pastBenchmarkSchema, pastEvaluationSchema } from './history.js';
import { reportSchema } from './report.js';
import { rubricVerdictSchema } from './scores.js';

export const TREND_DAYS = 30;

const { schemaVersion, tool, head, skills } = reportSchema.shape;
const { path, name, description, contentHash, unscored, tokens } = skills.element.shape;
const rank = z.int().nullable().describe('Equal results share a rank. Null without a score.');

const rankedSkillSchema = z.object({
  rank,
  path,
  name,
  description,
  contentHash,
  slug: z.string().describe('Its page is `skill/SLUG.html`, and its badge `badges/SLUG.svg`.'),
  static: z.number().nullable(),
  rubric: z.number().nullable().describe('Without the criteria that need a model.'),
  verdict: rubricVerdictSchema.nullable(),
  unscored,
  findings: z.object({ P0: z.int(), P1: z.int(), P2: z.int() }).describe('How many are open.'),
  tokens,
  change: z.number().nullable().describe(`Of the static score, in ${TREND_DAYS} days. Null with nothing to compare.`),
  history: z.array(pastEvaluationSchema).describe('The latest past evaluations, oldest first.'),
});
export type RankedSkill = z.infer<typeof rankedSkillSchema>;

const rankingSchema = z.object({
  slug: z.string().describe('Its page is `benchmark/SLUG.html`.'),
  model: z.string(),
  agent: z.string(),
  judge: z.string(),
  results: z
    .array(z.object({ rank, path, name, benchmark: pastBenchmarkSchema }))
    .describe("By card score. Only results for a skill's current content."),
  missing: z.array(z.object({ path, name, reason: z.string() })).describe('The other skills. They have no rank.'),
});
export type Ranking = z.infer<typeof rankingSchema>;

export const leaderboardSchema = z
  .object({
    schemaVersion,
    tool,
    head,
    title: z.string(),
    date: z.iso.datetime(),
    notices: z.array(z.string()),
    skills: z.array(rankedSkillSchema).describe('By static score, and then by rubric total.'),
    benchmarks: z.array(rankingSchema).describe('One ranking for each model, agent and judge. The newest is first.'),
  })
  .meta({ title: 'skilldelta leaderboard' });
export type Leaderboard = z.infer<typeof leaderboardSchema>;
