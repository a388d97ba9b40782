#!/usr/bin/env node
import { isMainThread, workerData } from 'node:worker_threads';
import { type Errand, runErrand } from './helper-thread.js';
import { main } from './main.js';

if (isMainThread) {
  process.exitCode = await main(process.argv.slice(2));
} else {
  await runErrand(workerData as Errand);
}
