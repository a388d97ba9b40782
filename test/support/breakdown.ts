import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Two rounds of five cases in two arms, which is all that the obedient model's verdicts take. */
export const REQUESTS = 20;
/** Both rounds of one case, in both arms. */
export const REQUESTS_KEPT = 4;

/**
 * An endpoint that breaks down once the first `soundCases` have their pairs in the `cache` folder, and holds all else until then.
 * Runs overtake each other, so a fault after so many requests would keep other pairs from one time to the next.
 * The benchmark needs a concurrency of `REQUESTS`.
 */
export function breakingDown(healthy, cache, { fault, soundCases = 1, onBreak = () => undefined }) {
  let [seen, state] = [0, 'sound'];
  const pairsKept = () => (existsSync(cache) ? readdirSync(cache).filter((name) => name.endsWith('.json')).length : 0);
  const script = async (request) => {
    seen++;
    if (state === 'sound' && Number(/^Task (\d+)$/.exec(request.lastUser)?.[1]) <= soundCases) return healthy(request);
    while (state === 'sound') {
      if (seen >= REQUESTS && pairsKept() >= 2 * soundCases) {
        state = 'broken';
        onBreak();
      } else await sleep(10, undefined, { ref: false });
    }
    return state === 'broken' ? fault : healthy(request);
  };
  return { script, mend: () => void (state = 'mended') };
}
