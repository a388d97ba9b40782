import { setTimeout as sleep } from 'node:timers/promises';
import { plural } from '../common/text.js';
import type { Budget } from './budget.js';
import { type ModelCall, type ModelFailure, NO_COST, type Outcome, type Reply } from './model.js';
import type { RetryableError } from './response.js';
import type { Send } from './sender.js';
import type { ModelSettings } from './settings.js';

const MAX_BACKOFF_MS = 30_000;
const MAX_RETRY_AFTER_MS = 120_000;
/** Rate limits are mostly counted by the minute, so they last longer than other errors. */
const RATE_LIMIT_BACKOFF_FACTOR = 4;
/** Each timeout has already cost a long wait. */
const MAX_TIMEOUTS = 2;
const PROBE_TIMEOUT_MS = 30_000;

/** Retries the calls to one model, and detects when the model itself is down. */
export class Retrier {
  #replies = 0;
  #pausedUntil = 0;
  #probe: Promise<boolean> | null = null;

  constructor(
    private readonly send: Send,
    private readonly budget: Budget,
    private readonly settings: ModelSettings,
    private readonly firstBackoffMs: number,
  ) {}

  async complete(call: ModelCall): Promise<Outcome<Reply>> {
    const signal = AbortSignal.any(call.signal ? [this.budget.signal, call.signal] : [this.budget.signal]);
    let [failures, timeouts, waitMs] = [0, 0, 0];
    for (;;) {
      const repliesBefore = this.#replies;
      await this.#wait(waitMs, signal);
      if (signal.aborted || this.budget.halted()) return this.#stopped();

      const attempt = await this.send(call, signal, this.settings['request-seconds'] * 1000);
      if (attempt.kind === 'refused') return this.#giveUp('refused', attempt.reason);
      if (attempt.kind !== 'retryable') {
        this.#replies++;
        return attempt;
      }
      // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- it can change during the request
      if (signal.aborted) return this.#stopped();

      const { cause, reason, retryAfterMs } = attempt;
      if (retryAfterMs !== null && retryAfterMs > MAX_RETRY_AFTER_MS) {
        const wait = plural(Math.ceil(retryAfterMs / 60_000), 'minute');
        return this.#giveUp('outage', `${reason} It asks for a wait of ${wait}.`);
      }
      this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + (retryAfterMs ?? 0));

      // While other requests get through, a rate limit is only a queue.
      const othersGetThrough = this.#replies > repliesBefore;
      if (cause !== 'rate-limit' || !othersGetThrough) failures++;
      if (cause === 'timeout') timeouts++;
      if (failures > this.settings.retries || timeouts >= MAX_TIMEOUTS) {
        const isDown = !othersGetThrough && (await this.#isDown(call.model));
        if (isDown) return this.#giveUp('outage', reason);
        return { kind: 'error', reason, ...(timeouts === failures && { timedOut: true }), ...NO_COST };
      }
      waitMs = this.#backoffMs(attempt, failures);
    }
  }

  #backoffMs({ cause, retryAfterMs }: RetryableError, failures: number): number {
    const factor = cause === 'rate-limit' ? RATE_LIMIT_BACKOFF_FACTOR : 1;
    const doubled = Math.min(this.firstBackoffMs * factor * 2 ** Math.max(failures - 1, 0), MAX_BACKOFF_MS);
    // The jitter keeps requests that failed together from coming back together.
    return (retryAfterMs ?? doubled) * (1 + Math.random() / 4);
  }

  /** Also waits out a `Retry-After` that any other request was given. */
  async #wait(milliseconds: number, signal: AbortSignal): Promise<void> {
    const ownEnd = performance.now() + milliseconds;
    const left = (): number => Math.max(ownEnd, this.#pausedUntil) - performance.now();
    while (left() > 0 && !signal.aborted && !this.budget.halted()) {
      await sleep(Math.max(0, left()), undefined, { signal }).catch(() => undefined);
    }
  }

  /** One input can crash a server every time. A trivial request shows whether the model still answers. */
  #isDown(model: string): Promise<boolean> {
    const ask = async (): Promise<boolean> => {
      const repliesBefore = this.#replies;
      const call: ModelCall = { model, messages: [{ role: 'user', content: 'Say OK.' }], maxTokens: 16 };
      const timeoutMs = Math.min(PROBE_TIMEOUT_MS, this.settings['request-seconds'] * 1000);
      await this.#wait(0, this.budget.signal);
      if (this.budget.halted()) return true;
      const attempt = await this.send(call, this.budget.signal, timeoutMs);
      this.#probe = null;
      return attempt.kind === 'retryable' && this.#replies === repliesBefore;
    };
    return (this.#probe ??= ask());
  }

  #giveUp(cause: 'refused' | 'outage', reason: string): Outcome<Reply> {
    this.budget.interrupt({ cause, reason });
    return this.#stopped();
  }

  #stopped(): Outcome<Reply> {
    const { cause, reason } = this.budget.halted() ?? { cause: 'aborted', reason: 'The run was interrupted.' };
    const kind: ModelFailure['kind'] = cause === 'refused' || cause === 'outage' ? 'error' : 'stopped';
    return { kind, reason, ...NO_COST };
  }
}
