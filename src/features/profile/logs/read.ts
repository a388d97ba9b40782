import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { TextDecoder } from 'node:util';
import { UsageError } from '../../../common/errors.js';
import { DAY_MS } from '../../../common/figures.js';
import { code, listOf, plural } from '../../../common/text.js';
import type { LogSummary } from '../../../report/profile.js';
import type { Proportion } from '../interval.js';
import type { LogSignal, ProfileRubric } from '../rubric.js';
import { EventCounter, malformed, parseEvent } from './events.js';

const MAX_LINE_LENGTH = 1024 * 1024;

/** The first bytes, in hex, of formats that people may pass by mistake. */
const OTHER_FORMATS = [
  { start: '1f8b', advice: 'is compressed with gzip. Unpack it first' },
  { start: Buffer.from('SQLite format 3').toString('hex'), advice: 'is a SQLite database. Export it to JSON Lines' },
];

const MAX_EXAMPLES = 5;
/** With fewer, one event would move a dimension's score too much. */
const MIN_EVENTS = 10;
const TOO_LONG = malformed(`It is over the limit of ${plural(MAX_LINE_LENGTH, 'character')}.`);

export interface LogSource {
  /** A file, or a folder of `.jsonl` and `.ndjson` files. */
  readonly path: string;
  /** As the user wrote it. */
  readonly name: string;
}

export interface Logs {
  readonly summary: LogSummary;
  readonly shares: ReadonlyMap<LogSignal, Proportion>;
  readonly notes: readonly string[];
}

/** Streams the logs, and adds up the events of the last `days`. Throws a `UsageError` for a log that is not there. */
export async function readLogs(
  sources: readonly LogSource[],
  { now, days }: { readonly now: Date; readonly days: number },
  seconds: ProfileRubric['seconds'],
): Promise<Logs> {
  // The end leaves room for a clock that is ahead, and for local times written without their zone.
  const [from, until] = [now.getTime() - days * DAY_MS, now.getTime() + DAY_MS];
  const counter = new EventCounter(seconds);
  const counts = { lines: 0, used: 0, outsideWindow: 0, malformed: 0 };
  const examples: LogSummary['examples'][number][] = [];
  for (const [file, name] of await filesOf(sources)) {
    let line = 0;
    await forEachLine(file, name, (written) => {
      line++;
      const text = written?.trim();
      if (text === '') return;
      counts.lines++;
      const parsed = text === undefined ? TOO_LONG : parseEvent(text);
      if (parsed.kind === 'malformed') {
        if (++counts.malformed <= MAX_EXAMPLES) examples.push({ file: name, line, problem: parsed.problem });
      } else if (parsed.time < from || parsed.time > until) {
        counts.outsideWindow++;
      } else {
        counts.used++;
        counter.add(parsed.event);
      }
    });
  }

  const shares = new Map([...counter.shares].filter(([, { count }]) => count >= MIN_EVENTS));
  const sparse = [...counter.shares.keys()].filter((signal) => !shares.has(signal)).map((signal) => code(signal));
  const notes = [];
  if (sparse.length > 0) notes.push(`Left out for having fewer than ${MIN_EVENTS} events: ${listOf(sparse)}.`);
  if (counts.lines > 0 && counts.malformed === counts.lines) {
    notes.push('No line of the logs is an event. They must be JSON Lines: one object on each line, and no array.');
  }
  return { summary: { days, ...counts, examples, latency: counter.latency() }, shares, notes };
}

/** Maps each file's real path to its name, so that a file that is listed twice counts once. */
async function filesOf(sources: readonly LogSource[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const source of sources) {
    const found = await stat(source.path).catch(() => null);
    if (!found) throw new UsageError(`There is no log at ${code(source.name)}.`);
    if (!found.isDirectory()) {
      files.set(found.isFile() ? await realpath(source.path) : source.path, source.name);
      continue;
    }
    const names = (await readdir(source.path)).filter((name) => /\.(jsonl|ndjson)$/i.test(name)).sort();
    if (names.length === 0) throw new UsageError(`The folder ${code(source.name)} has no \`.jsonl\` file.`);
    for (const name of names)
      files.set(await realpath(path.join(source.path, name)), path.posix.join(source.name, name));
  }
  return files;
}

/**
 * Calls `onLine` for each line, with null for one over the limit. `readline` would hold such a line whole, and a JSON
 * export is often one line of gigabytes.
 */
async function forEachLine(file: string, shownAs: string, onLine: (line: string | null) => void): Promise<void> {
  let decoder: TextDecoder | undefined;
  let partial: string | null = '';
  let endedInReturn = false;
  const extend = (text: string): string | null =>
    partial === null || partial.length + text.length > MAX_LINE_LENGTH ? null : partial + text;

  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    decoder ??= decoderFor(chunk, shownAs);
    const text = decoder.decode(chunk, { stream: true });
    const parts = text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      onLine(extend(part));
      partial = '';
    }
    partial = extend(rest);
  }
  onLine(partial);
}

/** PowerShell's `>` writes UTF-16. */
function decoderFor(first: Buffer, shownAs: string): TextDecoder {
  const start = first.toString('hex', 0, 16);
  const other = OTHER_FORMATS.find((format) => start.startsWith(format.start));
  if (other) throw new UsageError(`The log ${code(shownAs)} ${other.advice}.`);
  if (/^(fffe|7b00)/.test(start)) return new TextDecoder('utf-16le');
  return new TextDecoder(/^(feff|007b)/.test(start) ? 'utf-16be' : 'utf-8');
}
