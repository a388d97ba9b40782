import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../../../common/errors.js';
import { DAY_MS } from '../../../common/figures.js';
import { code, listOf, plural } from '../../../common/text.js';
import type { LogSummary } from '../../../report/profile.js';
import type { Share } from '../interval.js';
import type { LogSignal, ProfileRubric } from '../rubric.js';
import { parseEvent } from './events.js';
import { forEachLine, LONGEST_LINE } from './lines.js';
import { Tally } from './tally.js';

const MOST_EXAMPLES = 5;
/** With fewer, one event would swing a dimension. */
const FEWEST_EVENTS = 10;
const TOO_LONG = `It is over the limit of ${plural(LONGEST_LINE, 'character')}.`;

export interface LogSource {
  /** A file, or a folder of `.jsonl` and `.ndjson` files. */
  readonly path: string;
  /** As the user wrote it. */
  readonly name: string;
}

export interface Logs {
  readonly summary: LogSummary;
  readonly shares: ReadonlyMap<LogSignal, Share>;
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
  const tally = new Tally(seconds);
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
      if (typeof parsed === 'string') {
        if (++counts.malformed <= MOST_EXAMPLES) examples.push({ file: name, line, problem: parsed });
      } else if (parsed.time < from || parsed.time > until) {
        counts.outsideWindow++;
      } else {
        counts.used++;
        tally.add(parsed.event);
      }
    });
  }

  const shares = new Map([...tally.shares].filter(([, { count }]) => count >= FEWEST_EVENTS));
  const sparse = [...tally.shares.keys()].filter((signal) => !shares.has(signal)).map((signal) => code(signal));
  const notes = [];
  if (sparse.length > 0) notes.push(`Left out for having fewer than ${FEWEST_EVENTS} events: ${listOf(sparse)}.`);
  if (counts.lines > 0 && counts.malformed === counts.lines) {
    notes.push('No line of the logs is an event. They must be JSON Lines: one object on each line, and no array.');
  }
  return { summary: { days, ...counts, examples, latency: tally.latency() }, shares, notes };
}

/** Names by real path, so that a file which is named twice counts once. */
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
