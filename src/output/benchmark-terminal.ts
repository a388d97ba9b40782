export { benchmarkLines } from './benchmark.js';
