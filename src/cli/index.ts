#!/usr/bin/env node
import { isMainThread, workerData } from 'node:worker_threads';
import { tuneEngine } from '../run/engine.js';
import { type Errand, runErrand } from './helper-thread.js';
import { main } from './main.js';

if (isMainThread) {
  tuneEngine();
  process.exitCode = await main(process.argv.slice(2));
} else {
  await runErrand(workerData as Errand);
}
