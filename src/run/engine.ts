// V8's defaults suit a page that stays open. A check is one short burst of work, mostly in code that runs for the first time.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Only thresholds: a flag that switches a feature changes what V8 assumes of the code that it has compiled, and may crash it. */
export const FLAGS = [
  // On a machine with memory to spare, V8 lets the heap grow to four times what is live before it collects.
  '--heap-growing-percent=100',
  // The space for new objects gets its full size in one step, which spares many early collections.
  '--semi-space-growth-factor=16',
  // Nearly every pattern is used more than once, and would be compiled twice.
  '--regexp-tier-up-ticks=0',
  // Hundreds of functions get warm at once. With less inlined into each, the compiler gets to them all sooner.
  '--max-inlined-bytecode-size-cumulative=200',
];
/** V8 prints an error for a flag that it lacks, so a later one runs untuned until it has been tried. */
const LAST_NODE_TRIED = 26;
const NODE = Number.parseInt(process.versions.node);
const BACKGROUND_YIELDS_BY = 10;

/** Changes no result, only how long it takes. For an entry point to call first. */
export function tuneEngine(): void {
  if (NODE <= LAST_NODE_TRIED) setFlagsFromString(FLAGS.join(' '));
  if (process.platform === 'linux') favourMainThread();
}

/** For when a second thread takes the core on which the optimising compiler ran. Only far hotter code is then worth it. */
export function optimiseLess(): void {
  if (NODE === 20) setFlagsFromString('--interrupt-budget=400000');
  else if (NODE >= 22 && NODE <= LAST_NODE_TRIED)
    setFlagsFromString('--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=100000');
}

/**
 * Node starts four background threads on any machine. On two cores they would keep the main thread waiting for a tenth of
 * the run. Programs that we start take the main thread's priority, which stays as it is.
 */
function favourMainThread(): void {
  try {
    const threads = readdirSync('/proc/self/task').map(Number);
    // In some containers `/proc` shows the ids of the host, which here name other processes.
    if (!threads.includes(process.pid)) return;
    const lower = Math.min(getPriority() + BACKGROUND_YIELDS_BY, constants.priority.PRIORITY_LOW);
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, lower);
  } catch {
    // A sandbox may refuse either call.
  }
}
