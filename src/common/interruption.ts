import { setMaxListeners } from 'node:events';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Lets work stop cleanly at the first Ctrl-C or cancellation. A second one ends the process as usual. The signal also
 * fires when the work throws, so that no part of it goes on spending.
 */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  // Each running command adds a listener, up to the concurrency limit. Node warns of a leak above 10.
  setMaxListeners(Infinity, interruption.signal);
  const release = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, interrupt));
  const interrupt = (): void => {
    interruption.abort();
    release();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    interruption.abort();
    release();
  }
}
