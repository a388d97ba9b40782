// V8's defaults suit a page that stays open. A check is one short burst of work, mostly in code that runs for the first time.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // On a machine with memory to spare, V8 lets the heap grow to four times what is live before it collects.
  '--heap-growing-percent=100',
  // The space for new objects gets its full size in one step, which spares many early collections.
  '--semi-space-growth-factor=16',
  // Nearly every pattern is used more than once, and would be compiled twice.
  '--no-regexp-tier-up',
  // Hundreds of functions get warm at once. With less inlined into each, the compiler gets to them all sooner.
  '--max-inlined-bytecode-size-cumulative=200',
];
const HELPERS_YIELD_BY = 10;

/** Changes no result, only how long it takes. For an entry point to call first. */
export function tuneEngine(): void {
  setFlagsFromString(FLAGS.join(' '));
  if (process.platform === 'linux') favourMainThread();
}

/**
 * Node starts four helper threads on any machine. On two cores they would keep the main thread waiting for a tenth of
 * the run. Programs that we start take the main thread's priority, which stays as it is.
 */
function favourMainThread(): void {
  try {
    const threads = readdirSync('/proc/self/task').map(Number);
    // In some containers `/proc` shows the ids of the host, which here name other processes.
    if (!threads.includes(process.pid)) return;
    const lower = Math.min(getPriority() + HELPERS_YIELD_BY, constants.priority.PRIORITY_LOW);
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, lower);
  } catch {
    // A sandbox may refuse either call.
  }
}
