import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const PROBE = pathToFileURL(path.join(import.meta.dirname, 'probe.js')).href;
/** A linter exits with 1 when it finds problems. Any other failure would be timed as if it were work. */
const FINISHED = [0, 1];

/** Runs each job once to warm the disk cache, then in turns, so that a change in the machine's load hits all alike. */
export function measureInTurns(jobs, runs, scratch) {
  const rounds = Array.from({ length: runs + 1 }, () => jobs.map((job) => measure(job, scratch))).slice(1);
  return jobs.map((_, index) => {
    const samples = rounds.map((round) => round[index]);
    const usage = samples.flatMap((sample) => sample.usage ?? []);
    return {
      seconds: median(samples.map(({ seconds }) => seconds)),
      cpuSeconds: usage.length === 0 ? null : median(usage.map(({ cpuSeconds }) => cpuSeconds)),
      peakMegabytes: usage.length === 0 ? null : Math.max(...usage.map(({ peakMegabytes }) => peakMegabytes)),
    };
  });
}

function measure({ command: [program, ...args], cwd }, scratch) {
  const usageFile = path.join(scratch, `usage-${process.hrtime.bigint()}.json`);
  const env = { ...process.env, NODE_OPTIONS: `--import=${PROBE}`, SPEED_USAGE_FILE: usageFile };
  const start = performance.now();
  const { status, error, stderr } = spawnSync(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const seconds = (performance.now() - start) / 1000;
  if (!FINISHED.includes(status)) throw new Error(`${program} did not finish: ${error?.message ?? stderr}`);
  return { seconds, usage: readUsage(usageFile) };
}

/** Null for a program that does not run on Node. */
function readUsage(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
