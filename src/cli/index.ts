#!/usr/bin/env node
import { limitHeapGrowth } from '../run/heap.js';
import { main } from './main.js';

limitHeapGrowth();
process.exitCode = await main(process.argv.slice(2));
