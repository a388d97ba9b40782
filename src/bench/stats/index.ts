export { combine } from './combine.js';
export { decide } from './decide.js';
export { mostRounds } from './error-budget.js';
export { spreadOf } from './moments.js';
export { runScore } from './runs.js';
export type { CheckOutcome, Design, PlannedCase, Run, Slot } from './runs.js';
export { summarise } from './summarise.js';
