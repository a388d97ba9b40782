// Runs a skill's suite with and without it, or against its base version, and tests the difference.
export { dryRun } from './dry-run.js';
export {
  addEstimates,
  assumedRuns,
  BYTES_PER_TOKEN,
  type Comparison,
  type CostItem,
  type Counts,
  draftingCost,
  estimateCost,
} from './estimate.js';
export { evaluation } from './evaluation.js';
export { isPlan, type Plan, planBenchmark, type PlanOptions } from './plan.js';
export { type Progress, progressListener } from './progress.js';
export { runBenchmarks } from './run.js';
export { refreshBenchmarks } from './refresh.js';
export { type CaseFolder, type RunEntry, writeRound } from './run-files.js';
export { finishIteration, nextIteration } from './workspace.js';
export { withCaveats } from './caveats.js';
export { compare } from './comparison.js';
export { errorRateShares } from './designs.js';
export { skipResult, withLazyInstaller } from './evaluation.js';
export { checkNeeds, lackingFiles, type Versions } from './gates.js';
export { withBenchmarks } from './record.js';
export { setupNotes } from './run.js';
export { type CasesAndArms, SlotSource } from './slots.js';
export { loadSuites, type SkillPair, takeSnapshots } from './suites.js';
export { loadDueVersions } from './workload.js';
