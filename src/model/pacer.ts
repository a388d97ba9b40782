import pLimit from 'p-limit';

/** A few more runs than connections keep the endpoint busy while some of them use tools. */
const RUNS_A_CONNECTION = 1.25;

export type Pacer = <Result>(run: () => Promise<Result>) => Promise<Result>;

/**
 * Starts runs in order, a few at a time, so that a cap or an outage finds most of what was paid for finished. The last
 * runs in the queue start early, as the endpoint would otherwise stand idle while they went through their steps alone.
 */
export function createPacer(connections: number): Pacer {
  const usual = Math.ceil(RUNS_A_CONNECTION * connections);
  const limit = pLimit(usual);
  return (run) => {
    limit.concurrency = usual;
    return limit(() => {
      if (limit.pendingCount < connections) limit.concurrency = usual + connections;
      return run();
    });
  };
}
