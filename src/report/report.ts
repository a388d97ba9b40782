import { z } from 'zod';
import { benchmarkSchema } from './benchmark.js';
import { findingSchema } from './finding.js';
import { pastEvaluationSchema } from './history.js';
import { clearanceSchema } from './publish.js';
import { scoresSchema } from './scores.js';
import { capabilitySchema, hostVerdictSchema, tokenCostSchema } from './traits.js';
import { triggerResultSchema } from './triggers.js';

const skillReportSchema = z.object({
  path: z.string().describe("From the repository's root, or from the working directory outside a repository."),
  name: z.string().describe("The frontmatter's name, or else the folder's."),
  description: z.string().nullable(),
  change: z.enum(['added', 'changed', 'renamed', 'removed']).nullable().describe('Null without a base.'),
  previousPath: z.string().nullable().describe('Where a renamed skill was on the base.'),
  copyOf: z.string().nullable().describe('The skill that an added one is an identical copy of.'),
  contentHash: z.string().nullable(),
  lastChanged: z.string().nullable().describe('The date of its last commit. Looked up for skill cards only.'),
  unscored: z.string().nullable().describe('Why the head has no scores.'),
  error: z.string().nullable().describe('Why its analysis could not finish.'),
  scores: scoresSchema,
  findings: z.array(findingSchema),
  capabilities: z.array(capabilitySchema.extend({ added: z.boolean().describe('The base did not have it.') })),
  hosts: z.array(hostVerdictSchema),
  tokens: tokenCostSchema.nullable().describe('Estimates.'),
  notInspected: z.array(z.object({ file: z.string(), reason: z.string() })),
  benchmark: benchmarkSchema.nullable().describe('Null when none was asked for.'),
  triggers: triggerResultSchema.optional().describe('Absent if there was nothing to test.'),
  history: z.array(pastEvaluationSchema).optional().describe('Past evaluations. Looked up for skill cards only.'),
  publish: clearanceSchema.optional().describe('Only from the publish gate: whether it may ship, and why.'),
});
export type SkillReport = z.infer<typeof skillReportSchema>;

const gateSchema = z.object({
  passed: z.boolean(),
  reasons: z.array(z.string()).describe('What fails the gate, or would if it were not report-only.'),
  unmet: z.array(z.string()).describe('The reasons that are not about a finding or the policy.'),
  blockers: z.int().describe('How many findings are among the reasons.'),
  reportOnly: z.boolean(),
  failOn: z.array(z.enum(['new-p0', 'any-p0', 'new-p1'])),
  complete: z.boolean().describe('False if the analysis of a skill could not finish.'),
});
export type Gate = z.infer<typeof gateSchema>;

const noticeSchema = z.object({
  kind: z.enum([
    'no-base',
    'base-policy-unread',
    'policy-changed',
    'policy-invalid',
    'base-policy-invalid',
    'waiver',
    'not-inspected',
    'info',
  ]),
  message: z.string(),
});
export type Notice = z.infer<typeof noticeSchema>;

const leftOutSchema = z.object({
  path: z.string(),
  reason: z
    .enum(['config', 'fixture', 'sample', 'file-name', 'paths'])
    .describe('`config` is its `exclude`. `file-name` is a `skill.md` that may be a page.'),
  touched: z
    .boolean()
    .optional()
    .describe('The change adds it, edits it or lists it in a manifest. Absent without a base.'),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

export const reportSchema = z
  .object({
    schemaVersion: z.literal(1),
    tool: z.object({ name: z.literal('skilldelta'), version: z.string() }),
    head: z.object({ commit: z.string().nullable().describe('Null for a working tree or a plain folder.') }),
    base: z.object({ commit: z.string(), ref: z.string() }).nullable(),
    gate: gateSchema,
    notices: z.array(noticeSchema),
    excluded: z.array(leftOutSchema),
    skills: z.array(skillReportSchema),
  })
  .meta({ title: 'skilldelta report' });
export type Report = z.infer<typeof reportSchema>;

/** The `unscored` reason for a path that a manifest lists, but that holds no skill. */
export const ONLY_LISTED = 'there is no skill at this path';
