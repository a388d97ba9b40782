import { gzipSync } from 'node:zlib';
import { estimateOf, weighted } from '../../../src/features/profile/interval.js';
import { readLogs } from '../../../src/features/profile/logs/read.js';
import { logOf } from '../../support/profile.js';
import { scratch } from '../../support/scratch.js';

function read(files, names = Object.keys(files), now = new Date()) {
  const at = scratch(files);
  return readLogs(
    names.map((name) => ({ name, path: at(name) })),
    { now, days: 3 },
    { fast: 20, slow: 120 },
  );
}

test('each field feeds its signal, and a field that is left out feeds none', async () => {
  const log = logOf(
    [17, { type: 'latency', seconds: 2.004, timed_out: false }],
    [2, { type: 'latency', seconds: 70, timed_out: 0 }],
    [1, { type: 'latency', seconds: 300, timed_out: true }],
    [7, { type: 'error', signature: 'a b', fixed: true, verified: true }],
    [1, { type: 'error', signature: 'a\u00A0b\n', fixed: true, verified: true }],
    [2, { type: 'error', signature: 'b', fixed: 1, verified: 0 }],
    [5, { type: 'error', fixed: false, verified: false }],
    [9, { type: 'alert', resolved: true }],
    [10, { type: 'tool', ok: false, name: 'search' }],
    [10, { type: 'interaction', corrected: false, violation: null }],
    [5, { type: 'interaction', corrected: true }],
  );
  const { summary, shares, notes } = await read({ log });
  expect(summary.latency).toEqual({ p50: 2, p95: 70, timeouts: 1 });
  expect(Object.fromEntries([...shares].map(([id, { earned, count }]) => [id, `${earned}/${count}`]))).toEqual({
    'log-speed': '18/20',
    'log-in-time': '19/20',
    'log-fixed': '10/15',
    'log-verified': '8/10',
    'log-unrepeated': '2/10',
    'log-tools': '0/10',
    'log-uncorrected': '10/15',
  });
  expect(notes).toEqual(['Left out for having fewer than 10 events: `log-resolved`.']);
});

test.each([
  ['2026-03-07T12:00:00Z', 'used'],
  ['2026-03-07T11:59:59Z', 'outsideWindow'],
  ['2026-03-07T13:00:00+02:00', 'outsideWindow'],
  ['2026-03-07 12:00:00.123456', 'used'],
  ['2026-03-09T10:00:00-0800', 'used'],
  [1773100000.5, 'used'],
  [1773100000000, 'used'],
  ['2027-03-10T12:00:00Z', 'outsideWindow'],
  ['03/09/2026 10:00', 'malformed'],
  ['2026-13-09T10:00:00Z', 'malformed'],
  [null, 'malformed'],
])('the time %j counts as %s', async (time, count) => {
  const log = logOf([1, { type: 'tool', ok: true, time }]);
  expect((await read({ log }, ['log'], new Date('2026-03-10T12:00:00Z'))).summary[count]).toBe(1);
});

test('malformed lines are counted, and the first five are named without being quoted', async () => {
  const log = `\n[1]\n{"private\n${'x'.repeat(2_000_000)}\n${logOf(
    [1, { type: 'private' }],
    [3, { type: 'tool', ok: 'private' }],
    [1, { type: 'tool', ok: true }],
  )}`;
  const { summary } = await read({ log });
  expect(summary).toMatchObject({ lines: 8, malformed: 7, used: 1 });
  expect(summary.examples.map(({ line, problem }) => `${line} ${problem}`)).toEqual([
    '2 It is not a JSON object.',
    '3 It is not valid JSON.',
    '4 It is over the limit of 1,048,576 characters.',
    '5 Its `type` is none of `latency`, `error`, `alert`, `tool` and `interaction`.',
    '6 Its `ok` is missing or not valid.',
  ]);
});

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a log of many chunks reads the same with %s', async (_, save) => {
  const text = `${logOf([3000, { type: 'error', signature: '磁盘已满 🙂' }])}last`;
  const { summary, shares } = await read({ log: save(text) });
  expect(summary).toMatchObject({ used: 3000, malformed: 1, examples: [{ line: 3001 }] });
  expect(shares.get('log-unrepeated')).toEqual({ earned: 1, count: 3000 });
});

test('a folder stands for its logs, each of which counts once', async () => {
  const log = logOf([1, { type: 'tool', ok: true }]);
  const { summary } = await read({ 'd/a.jsonl': log, 'd/b.ndjson': log, 'd/README': 'x' }, ['d', 'd/a.jsonl']);
  expect(summary).toMatchObject({ lines: 2, used: 2 });
});

test('a file in another format is named as that', async () => {
  await expect(read({ log: gzipSync('{}') })).rejects.toThrow('gzip');
  await expect(read({ log: 'SQLite format 3\0' })).rejects.toThrow('SQLite');
  expect((await read({ log: '[\n {\n  "type": "tool"\n }\n]' })).notes).toEqual([expect.stringContaining('no array')]);
});

test('intervals are those of Wilson, and narrow as parts are combined', () => {
  const near = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, expect.closeTo(value, 1)]));
  const part = estimateOf({ earned: 8, count: 10 });
  expect(part).toEqual(near({ score: 80, low: 54.08, high: 93.14 }));
  expect(weighted(Array(4).fill({ ...part, weight: 3 }))).toEqual(near({ score: 80, low: 67.04, high: 86.57 }));
});
