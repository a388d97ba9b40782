// Reports with drafted results, for the tests of how they are shown.
import type { BenchmarkResult } from '../../src/report/benchmark.js';
import type { DraftResult, InstructionResult } from '../../src/report/draft.js';
import type { Report, SkillReport } from '../../src/report/report.js';
import { decideGate } from '../../src/review/gate.js';
import { reviewSettingsSchema } from '../../src/review/settings.js';
import { benchmarkOf, designOf, steady } from './benchmarks.js';
import { review, skillAt } from './review.js';

const PASSES = { 'takes-effect': [0, 5], stops: [5, 1], anyway: [5, 5], ignored: [0, 0], unclear: [2, 3] };

export function row(
  change: InstructionResult['change'],
  reading: InstructionResult['reading'],
  overrides: Partial<InstructionResult> = {},
): InstructionResult {
  const [before, after] = (PASSES[reading] ?? PASSES.stops).map((passed) => ({ passed, runs: 5 }));
  return {
    ...{ change, reading, before, after, side: change === 'removed' || change === 'none' ? 'base' : 'head' },
    ...{ label: 'totals come last', file: 'SKILL.md', line: 12, quote: 'Put the totals last.' },
    ...{ prompt: 'Sum up March.', check: 'The last line has the total.', gradedBy: 'code' },
    ...overrides,
  };
}

export function draftOf(instructions: InstructionResult[], overrides: Partial<DraftResult> = {}): DraftResult {
  const models = { model: 'small-model', drafter: 'big-model' };
  return { status: 'measured', ...models, baseline: 'old_skill', instructions, runs: 60, notes: [], ...overrides };
}

/** Each run of the head passes `passes` of the four checks, and each run of the base all of them. */
export function draftedBenchmark(passes: number, overrides: Partial<BenchmarkResult> = {}): BenchmarkResult {
  return { ...benchmarkOf(designOf(5), steady(passes, 4)), drafted: true, judgeModel: 'big-model', ...overrides };
}

/** A pull request that edits a skill at each of these paths, with these results. */
export async function reportWith(results: Record<string, Partial<SkillReport>>): Promise<Report> {
  const filesOf = (md: object) => Object.assign({}, ...Object.keys(results).map((path) => skillAt(path, md)));
  const report = await review(filesOf({}), filesOf({ extra: 'Be brief.' }));
  const skills = report.skills.map((skill) => ({ ...skill, ...results[skill.path] }));
  return { ...report, skills, gate: decideGate(skills, [], reviewSettingsSchema.parse({}).gate) };
}
