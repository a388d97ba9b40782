import { hash } from 'node:crypto';
import { sum } from '../../../common/collections.js';
import type { LogSummary } from '../../../report/profile.js';
import type { Share } from '../interval.js';
import { type LogSignal, type ProfileRubric, speedOf } from '../rubric.js';
import type { LogEvent } from './events.js';

/** Past this many kinds of error, further kinds are not remembered, and do not count for or against. */
const MOST_SIGNATURES = 100_000;
const SIGNATURE_DIGITS = 12;

/** Adds events up in memory that does not grow with their number. */
export class Tally {
  readonly shares = new Map<LogSignal, { -readonly [Key in keyof Share]: number }>();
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

  /** A field that a log leaves out says nothing, either way. */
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
    if (this.#signatures.size === MOST_SIGNATURES) return null;
    this.#signatures.add(key);
    return true;
  }
}

function opposite(flag: number | boolean | null | undefined): boolean | null {
  return flag === null || flag === undefined ? null : !flag;
}
