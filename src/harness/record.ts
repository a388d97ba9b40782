import { z } from 'zod';
import { ARMS } from '../report/benchmark.js';
import { FAILURE_CAUSES } from './agent/agent.js';

const transcriptEntrySchema = z.union([
  z.object({ kind: z.enum(['user', 'assistant']), text: z.string() }),
  z.object({
    kind: z.literal('tool'),
    name: z.string(),
    arguments: z.string(),
    result: z.string(),
    failed: z.boolean(),
  }),
]);

const outputSchema = z.object({
  path: z.string().refine((path) => path.split('/').every((name) => !/^\.{0,2}$|\0/.test(name))),
  bytes: z.codec(z.base64(), z.instanceof(Buffer), {
    decode: (text) => Buffer.from(text, 'base64'),
    encode: (bytes) => bytes.toString('base64'),
  }),
});

const gradedSchema = z.object({
  arm: z.enum(ARMS),
  status: z.literal('graded'),
  checks: z.array(z.object({ text: z.string(), passed: z.boolean(), evidence: z.string() })).min(1),
  seconds: z.number().nonnegative(),
  tokens: z.number().nonnegative().nullable(),
  reply: z.string(),
  transcript: z.array(transcriptEntrySchema),
  outputs: z.array(outputSchema),
  notes: z.array(z.string()),
  skillLoaded: z.boolean().optional(),
  abridged: z.boolean().optional(),
  workAbridged: z.boolean().optional(),
  /** A sentence for each output that was not collected. */
  unread: z.array(z.string()).optional(),
  /** The limit that the run went past, if it did. Every check has then failed. */
  failure: z.object({ cause: z.enum(FAILURE_CAUSES), reason: z.string() }).optional(),
  /** Why the very first request did not fit the context, if it did not. */
  neverFitted: z.string().optional(),
});
export type GradedRecord = z.infer<typeof gradedSchema>;

/** Everything that is kept of one run. It has a schema because the cache, which stores it, is not trusted. */
export const runRecordSchema = z.discriminatedUnion('status', [
  gradedSchema,
  z.object({ arm: z.enum(ARMS), status: z.literal('error'), reason: z.string(), isUnread: z.literal(true).optional() }),
]);
export type RunRecord = z.infer<typeof runRecordSchema>;

/** A cached run without `unread` was graded as if its skipped outputs did not exist. */
export function needsNewRun(record: RunRecord): boolean {
  return record.status === 'graded' && record.unread === undefined && record.notes.length > 0;
}

/** A cap, an outage or Ctrl-C came first. Nothing is kept, and a later call runs it again. */
export interface Stopped {
  readonly status: 'stopped';
  readonly reason: string;
}
