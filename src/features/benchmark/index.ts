// Runs a skill's suite with and without it, or against its base version, and tests the difference.
export { dryRun } from './dry-run.js';
export { type Comparison, estimateCost } from './estimate.js';
export { evaluation } from './evaluation.js';
export { isPlan, type Plan, planBenchmark, type PlanOptions } from './plan.js';
export { type Progress, progressListener } from './progress.js';
export { runBenchmarks } from './run.js';
export { refreshBenchmarks } from './refresh.js';
export { type CaseFolder, type RunEntry, writeRound } from './run-files.js';
export { finishIteration, nextIteration } from './workspace.js';
