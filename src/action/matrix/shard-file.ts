// The file that a shard passes to the merge job.
import { z } from 'zod';
import { digestOf } from '../../common/digest.js';
import { parseJson } from '../../common/json.js';
import type { Config } from '../../config/schema.js';
import { type Report, reportSchema } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { Shard } from './share.js';

export const SHARD_FILE = 'shard.json';

const stampSchema = z.object({
  run: z.string(),
  version: z.string(),
  head: z.string().nullable(),
  base: z.string().nullable(),
  approved: z.string().nullable(),
  policy: z.string(),
});
/** What a shard and the merge job must agree on. */
export type ShardStamp = z.infer<typeof stampSchema>;

const DIFFERENCES: Record<keyof ShardStamp, string> = {
  run: 'is from another workflow run',
  version: 'was made by another version of skilldelta',
  head: 'reviewed another commit',
  base: 'compared with another base',
  approved: 'saw another state of the waiver label',
  policy: 'used other paths or another config',
};

const envelopeSchema = z.object({ format: z.literal(1), number: z.int(), count: z.int(), stamp: stampSchema });
const contentSchema = reportSchema.pick({ skills: true, notices: true });
export type ShardContent = Pick<Report, 'skills' | 'notices'>;

export interface UnusableShard {
  /** Completes the sentence "Shard 2 of 4 …". */
  readonly problem: string;
}

const UNREADABLE: UnusableShard = { problem: 'left a result that cannot be read' };

export function stampOf({ report, config, approved }: Review<Config>, run: string): ShardStamp {
  const approvedCommit = approved && approved !== 'all' && 'commit' in approved ? approved.commit : approved;
  return {
    run,
    version: report.tool.version,
    head: report.head.commit,
    base: report.base?.commit ?? null,
    approved: typeof approvedCommit === 'string' ? approvedCommit : null,
    // Only the merge job decides the gate, so the shards need not have the same `report-only`.
    policy: digestOf({ ...config, paths: config.paths.toSorted(), gate: { ...config.gate, 'report-only': null } }),
  };
}

export function shardText({ number, count }: Shard, stamp: ShardStamp, { skills, notices }: ShardContent): string {
  return JSON.stringify({ format: 1, number, count, stamp, skills, notices });
}

export function parseShard(text: string, shard: Shard, expected: ShardStamp): ShardContent | UnusableShard {
  const data = parseJson(text);
  const envelope = envelopeSchema.safeParse(data);
  if (!envelope.success) return UNREADABLE;
  const { number, count, stamp } = envelope.data;
  const difference = stampSchema.keyof().options.find((key) => stamp[key] !== expected[key]);
  if (difference) return { problem: DIFFERENCES[difference] };
  if (number !== shard.number || count !== shard.count) return { problem: 'holds the result of another shard' };
  // Return the original: zod's copy orders the keys differently from a single job's report.
  return contentSchema.safeParse(data).success ? (data as ShardContent) : UNREADABLE;
}
