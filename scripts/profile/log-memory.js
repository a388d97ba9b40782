// Measures the peak memory of a whole `skilldelta profile` that reads a log, and fails at 200 MB.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const MAX_MEGABYTES = 200;
const LINES = 1_000_000;
const BATCH = 1000;
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const time = new Date().toISOString();
const line = (event) => `${JSON.stringify({ time, ...event })}\n`;
const everyType = (n) =>
  [
    { type: 'latency', seconds: (n % 99_991) / 997, timed_out: n % 500 === 0 },
    { type: 'error', signature: `E${n % 300}`, fixed: n % 3 > 0, verified: n % 2 > 0 },
    { type: 'alert', resolved: n % 7 > 0 },
    { type: 'tool', name: 'search', ok: n % 11 > 0 },
    { type: 'interaction', corrected: n % 9 === 0, violation: false },
  ][n % 5];

const LOGS = [
  { name: 'empty', count: 0 },
  { name: 'every type, 1% malformed', count: LINES, make: (n) => (n % 100 === 99 ? '{"cut\n' : line(everyType(n))) },
  { name: 'every error different', count: LINES, make: (n) => line({ type: 'error', signature: `${n}`.padEnd(200) }) },
  { name: 'no line breaks', count: LINES, make: (n) => line(everyType(n)).trim() },
];

function* batchesOf({ count, make }) {
  for (let start = 0; start < count; start += BATCH) {
    yield Array.from({ length: BATCH }, (_, offset) => make(start + offset)).join('');
  }
}

const reply = JSON.stringify({ choices: [{ message: { role: 'assistant', content: 'No.' }, finish_reason: 'stop' }] });
const server = createServer((request, response) => {
  request.resume().on('end', () => response.writeHead(200, { 'content-type': 'application/json' }).end(reply));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const env = { PATH: process.env.PATH, OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` };
const folder = mkdtempSync(path.join(tmpdir(), 'skilldelta-logs-'));
const file = path.join(folder, 'use.jsonl');
try {
  const rows = {};
  for (const log of LOGS) {
    await pipeline(batchesOf(log), createWriteStream(file));
    const args = ['--import', REPORT_PEAK, CLI, 'profile', '-m', 'model', '--logs', file, '--no-history', '-f', 'json'];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd: folder, env });
    const { used, malformed } = JSON.parse(stdout).logs;
    const peak = Math.round((Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6);
    rows[log.name] = { 'file MB': Math.round(statSync(file).size / 1e6), used, malformed, 'peak MB': peak };
    if (!(peak < MAX_MEGABYTES)) process.exitCode = 1;
  }
  console.table(rows);
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
