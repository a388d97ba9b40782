import { z } from 'zod';
import { code, listOf } from '../../../common/text.js';

/** A number this large is in milliseconds: in seconds, it would be past the year 5000. */
const SMALLEST_MILLISECONDS = 1e11;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/;

/** SQLite has no booleans, and exports 0 and 1. */
const flag = z.literal([true, false, 0, 1]);

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('latency'), seconds: z.number().nonnegative(), timed_out: flag.nullish() }),
  z.object({
    type: z.literal('error'),
    signature: z.string().nullish(),
    fixed: flag.nullish(),
    verified: flag.nullish(),
  }),
  z.object({ type: z.literal('alert'), resolved: flag }),
  z.object({ type: z.literal('tool'), ok: flag }),
  z.object({ type: z.literal('interaction'), corrected: flag.nullish(), violation: flag.nullish() }),
]);
export type LogEvent = z.infer<typeof eventSchema>;

const TYPES = listOf(eventSchema.options.map(({ shape }) => code(shape.type.value)));

/** The event and its time in milliseconds, or what is wrong. A problem never quotes the line, which may be private. */
export function parseEvent(line: string): { readonly event: LogEvent; readonly time: number } | string {
  let value: unknown;
  try {
    // A failed parse is slow, and a file in another format fails on every line.
    value = line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return 'It is not valid JSON.';
  }
  if (value === undefined) return 'It is not a JSON object.';
  const parsed = eventSchema.safeParse(value);
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0]);
    return field === 'type' ? `Its \`type\` is none of ${TYPES}.` : `Its ${code(field)} is missing or not valid.`;
  }
  const time = millisecondsOf((value as { time?: unknown }).time);
  return Number.isNaN(time) ? 'Its `time` is neither ISO 8601 nor a Unix time.' : { event: parsed.data, time };
}

/** A time without a zone is in UTC, so that a log reads the same on every machine. */
function millisecondsOf(time: unknown): number {
  if (typeof time === 'number') return time >= SMALLEST_MILLISECONDS ? time : time * 1000;
  const [, day, clock, zone = 'Z'] = (typeof time === 'string' && ISO_TIME.exec(time)) || [];
  return day && clock ? Date.parse(`${day}T${clock}${zone}`) : NaN;
}
