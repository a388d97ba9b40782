import { combine, summarise } from '../../src/harness/stats/summarise.js';
import { decide } from '../../src/harness/stats/decide.js';
import type { Design, Run, Slot } from '../../src/harness/stats/runs.js';
import { isMeasured, type Arm, type BenchmarkResult, type MeasuredModelResult } from '../../src/report/benchmark.js';

/** How many of four checks a run passes, or an error. */
export type World = (slot: Slot, arm: Arm) => number | 'error';

export function designOf(cases: number | string[], overrides: Partial<Design> = {}): Design {
  const names = typeof cases === 'number' ? Array.from({ length: cases }, (_, index) => `c${index}`) : cases;
  return {
    cases: names.map((name) => ({ id: name, name, change: null })),
    candidate: 'new_skill',
    baseline: 'old_skill',
    rounds: 5,
    comparisons: 1,
    ...overrides,
  };
}

export const NEW_SKILL = { candidate: 'with_skill', baseline: 'without_skill' } as const;

export function isCandidate(arm: Arm): boolean {
  return arm === 'new_skill' || arm === 'with_skill';
}

/** Every run of an arm passes the same number of checks. */
export function steady(candidate: number, baseline: number): World {
  return (_, arm) => (isCandidate(arm) ? candidate : baseline);
}

export function runOf(slot: Slot, arm: Arm, passes: number | 'error'): Run {
  if (passes === 'error') return { ...slot, arm, status: 'error', reason: 'The server answered 503.' };
  const checks = [0, 1, 2, 3].map((index) => ({ text: `check ${index}`, passed: index < passes }));
  return { ...slot, arm, status: 'graded', checks, seconds: 2, tokens: 1000 };
}

/** Runs whatever `decide` asks for, until it asks for nothing. */
export function play(design: Design, world: World, arms: Arm[] = [design.candidate, design.baseline]): Run[] {
  const runs: Run[] = [];
  for (let next = decide(runs, design); next.kind === 'run'; next = decide(runs, design)) {
    for (const slot of next.slots) runs.push(...arms.map((arm) => runOf(slot, arm, world(slot, arm))));
  }
  return runs;
}

export function measure(design: Design, runs: World | Run[], model = 'small-model'): MeasuredModelResult {
  const result = summarise({ model, design, runs: Array.isArray(runs) ? runs : play(design, runs) });
  if (!isMeasured(result)) throw new Error(result.reason);
  return result;
}

export function benchmarkOf(design: Design, world: World): BenchmarkResult {
  return combine([summarise({ model: 'small-model', design, runs: play(design, world) })]);
}
