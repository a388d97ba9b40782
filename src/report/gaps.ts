export { gapsIn, unfinishedIn } from '../output/evaluations/index.js';
export { benchmarkGaps } from './benchmark.js';
