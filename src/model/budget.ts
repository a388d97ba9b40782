import { UsageError } from '../common/errors.js';
import { code, plural } from '../common/text.js';
import type { Halt, Spending, Usage } from './model.js';
import type { ModelSettings, Price } from './settings.js';

const TOKENS_PER_PRICE = 1_000_000;

/** Counts what one client spends, and knows when it must stop. */
export class Budget {
  #spent: Spending = { requests: 0, tokens: 0, estimated: false, money: 0 };
  #halt: Halt | null = null;
  readonly #interruption = new AbortController();
  readonly #settings: ModelSettings;

  constructor(settings: ModelSettings, signal: AbortSignal | undefined) {
    this.#settings = settings;
    const { minutes } = settings.budget;
    const outOfTime: Halt = { cause: 'time', reason: `The budget of ${plural(minutes, 'minute')} is used up.` };
    setTimeout(() => this.interrupt(outOfTime), minutes * 60_000).unref();
    const abort = (): void => this.interrupt({ cause: 'aborted', reason: 'The run was interrupted.' });
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort, { once: true });
  }

  /** Fires when requests in flight are to be dropped. At a cap on spending they finish, as they are paid for. */
  get signal(): AbortSignal {
    return this.#interruption.signal;
  }

  spent(): Spending {
    return this.#spent;
  }

  halted(): Halt | null {
    return this.#halt;
  }

  interrupt(halt: Halt): void {
    this.#halt ??= halt;
    this.#interruption.abort();
  }

  /** Without a price, a cap on money could never be enforced. */
  requirePrice(model: string): void {
    if (this.#settings.budget.money === undefined || priceOf(this.#settings, model)) return;
    throw new UsageError(`\`budget.money\` is set, but \`prices\` has no entry for ${code(model)}. Add one.`);
  }

  charge(model: string, usage: Usage, estimated: boolean): void {
    const before = this.#spent;
    const cost = moneyFor(this.#settings, model, usage);
    const tokens = before.tokens + usage.inputTokens + usage.outputTokens;
    const money = before.money === null || cost === null ? null : before.money + cost;
    this.#spent = { requests: before.requests + 1, tokens, money, estimated: before.estimated || estimated };

    const caps = this.#settings.budget;
    if (tokens >= caps.tokens) {
      this.#halt ??= { cause: 'tokens', reason: `The budget of ${plural(caps.tokens, 'token')} is used up.` };
    }
    if (caps.money !== undefined && money !== null && money >= caps.money) {
      this.#halt ??= { cause: 'money', reason: `The budget of ${caps.money} in money is used up.` };
    }
  }
}

/** Null where the settings give no price for the model. */
export function moneyFor(settings: ModelSettings, model: string, usage: Usage): number | null {
  const price = priceOf(settings, model);
  return price ? (usage.inputTokens * price.input + usage.outputTokens * price.output) / TOKENS_PER_PRICE : null;
}

function priceOf({ prices }: ModelSettings, model: string): Price | undefined {
  return Object.hasOwn(prices, model) ? prices[model] : undefined;
}
