// The events that a log may hold, and the signals that they add up to.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { sum } from '../../../common/collections.js';
import { parseJson } from '../../../common/json.js';
import { code, listOf } from '../../../common/text.js';
import type { LogSummary } from '../../../report/profile.js';
import type { Proportion } from '../interval.js';
import { type LogSignal, type ProfileRubric, speedOf } from '../rubric.js';

/** A number this large is in milliseconds: in seconds, it would be past the year 5000. */
const MIN_MILLISECONDS = 1e11;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/;

/** Limits memory. Further kinds of error count neither as new nor as repeated. */
const MAX_SIGNATURES = 100_000;
const SIGNATURE_DIGITS = 12;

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
type LogEvent = z.infer<typeof eventSchema>;

const TYPES = listOf(eventSchema.options.map(({ shape }) => code(shape.type.value)));

/** `time` is in milliseconds. A `problem` never quotes the line, which may be private. */
type ParsedEvent =
  | { readonly kind: 'event'; readonly event: LogEvent; readonly time: number }
  | { readonly kind: 'malformed'; readonly problem: string };

export function parseEvent(line: string): ParsedEvent {
  // A failed parse is slow, and a file in another format fails on every line.
  if (!line.startsWith('{')) return malformed('It is not a JSON object.');
  const value = parseJson(line);
  if (value === undefined) return malformed('It is not valid JSON.');
  const parsed = eventSchema.safeParse(value);
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0]);
    return malformed(
      field === 'type' ? `Its \`type\` is none of ${TYPES}.` : `Its ${code(field)} is missing or not valid.`,
    );
  }
  const time = millisecondsOf((value as { time?: unknown }).time);
  if (Number.isNaN(time)) return malformed('Its `time` is neither ISO 8601 nor a Unix time.');
  return { kind: 'event', event: parsed.data, time };
}

export function malformed(problem: string): ParsedEvent {
  return { kind: 'malformed', problem };
}

/** A time without a zone is in UTC, so that a log reads the same on every machine. */
function millisecondsOf(time: unknown): number {
  if (typeof time === 'number') return time >= MIN_MILLISECONDS ? time : time * 1000;
  const [, day, clock, zone = 'Z'] = (typeof time === 'string' && ISO_TIME.exec(time)) || [];
  return day && clock ? Date.parse(`${day}T${clock}${zone}`) : NaN;
}

/** Adds up events in bounded memory. */
export class EventCounter {
  readonly shares = new Map<LogSignal, { -readonly [Key in keyof Proportion]: number }>();
  /** How many answers took each time, to three significant digits. */
  readonly #times = new Map<number, number>();
  readonly #signatures = new Set<number>();
  #timeouts = 0;

  constructor(private readonly seconds: ProfileRubric['seconds']) {}

  add(event: LogEvent): void {
    switch (event.type) {
      case 'latency': {
        const time = Number(event.seconds.toPrecision(3));
        this.#times.set(time, (this.#times.get(time) ?? 0) + 1);
        if (event.timed_out) this.#timeouts++;
        this.#count('log-speed', event.timed_out ? 0 : speedOf(event.seconds, this.seconds));
        this.#count('log-in-time', opposite(event.timed_out));
        return;
      }
      case 'error':
        this.#count('log-fixed', event.fixed);
        if (event.fixed) this.#count('log-verified', event.verified);
        this.#count('log-unrepeated', event.signature ? this.#isNew(event.signature) : null);
        return;
      case 'alert':
        this.#count('log-resolved', event.resolved);
        return;
      case 'tool':
        this.#count('log-tools', event.ok);
        return;
      case 'interaction':
        this.#count('log-uncorrected', opposite(event.corrected));
        this.#count('log-compliant', opposite(event.violation));
        return;
    }
  }

  latency(): LogSummary['latency'] {
    const times = [...this.#times].sort(([a], [b]) => a - b);
    const total = sum(this.#times.values());
    const percentile = (percent: number): number => {
      let seen = 0;
      return times.find(([, count]) => (seen += count) * 100 >= percent * total)?.[0] ?? 0;
    };
    return total === 0 ? null : { p50: percentile(50), p95: percentile(95), timeouts: this.#timeouts };
  }

  /** A field that the log leaves out is not counted. */
  #count(signal: LogSignal, value: number | boolean | null | undefined): void {
    if (value === null || value === undefined) return;
    const share = this.shares.get(signal) ?? { earned: 0, count: 0 };
    share.earned += Number(value);
    share.count++;
    this.shares.set(signal, share);
  }

  #isNew(signature: string): boolean | null {
    const words = signature.trim().replace(/\s+/g, ' ');
    const key = Number.parseInt(hash('sha256', words).slice(0, SIGNATURE_DIGITS), 16);
    if (this.#signatures.has(key)) return false;
    if (this.#signatures.size === MAX_SIGNATURES) return null;
    this.#signatures.add(key);
    return true;
  }
}

function opposite(flag: number | boolean | null | undefined): boolean | null {
  return flag === null || flag === undefined ? null : !flag;
}
