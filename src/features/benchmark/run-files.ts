// Writes the runs of one case as skill-creator's aggregator and viewer read them. The names in snake case are theirs.
import path from 'node:path';
import { writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import type { TranscriptEntry } from '../../harness/agent/agent.js';
import { OUTPUTS_FOLDER, type PlacedFile } from '../../harness/files.js';
import { isInOutputs } from '../../harness/folder/entry.js';
import type { GradedRecord, RunRecord } from '../../harness/run-case.js';
import { countedChecks, passRateOf } from '../../harness/stats/runs.js';
import { type ListedCase, uniqueNames } from '../../harness/suite/case-list.js';
import type { Arm } from '../../report/benchmark.js';

/** GitHub refuses a whole artifact if one path in it has such a character. */
const UNPORTABLE = /["*:<>?\\|\r\n]/g;

/** Beside `outputs/`: what the run wrote or edited elsewhere in its working folder. */
const CHANGES_FOLDER = 'changes';

/** A case's place in a workspace. */
export interface CaseFolder {
  readonly folder: string;
  readonly listed: ListedCase;
  readonly id: string | number;
  /** More keys for its `eval_metadata.json`. */
  readonly metadata: object;
}

/** Returns the runs that count. An error in one of the `compared` arms drops the whole round. */
export async function writeRound(
  { folder, listed, id, metadata: more }: CaseFolder,
  round: number,
  records: readonly RunRecord[],
  compared: readonly Arm[],
): Promise<RunEntry[]> {
  const names = { eval_id: id, eval_name: listed.name };
  const { prompt, checks } = listed.case;
  const metadata = json('eval_metadata.json', {
    ...names,
    prompt,
    assertions: checks.map(({ text }) => text),
    ...more,
  });
  await writeFiles(folder, [metadata]);

  // A grade left in the other arm would be counted by any aggregator of this folder.
  const hasError = records.some((record) => record.status === 'error' && compared.includes(record.arm));
  const entries: RunEntry[] = [];
  for (const record of records) {
    const runFolder = path.join(folder, record.arm, `run-${round}`);
    await writeFiles(path.dirname(runFolder), [metadata]);
    if (record.status === 'error') {
      await writeFiles(runFolder, [text('error.txt', `${record.reason}\n`)]);
      continue;
    }
    await writeFiles(runFolder, [...workFiles(record), ...(hasError ? [DROPPED] : [])]);
    if (hasError) continue;

    // For the same reason, the checks that do not count have a file of their own.
    const counted = countedChecks(listed, record.checks);
    const uncounted = record.checks.filter((_, index) => listed.uncountedChecks?.includes(index));
    if (uncounted.length > 0) await writeFiles(runFolder, [json('uncounted.json', { expectations: uncounted })]);
    if (counted.length === 0) continue;
    const entry = runEntry(names, round, { ...record, checks: counted });
    await writeFiles(runFolder, gradeFiles(record, entry));
    entries.push(entry);
  }
  return entries;
}

async function writeFiles(folder: string, files: readonly PlacedFile[]): Promise<void> {
  for (const file of files) {
    const target = path.join(folder, file.path);
    // The names of outputs can come from a cache.
    if (!target.startsWith(path.join(folder, path.sep))) throw new Error(`${code(file.path)} leaves its folder.`);
    await writeOutput(target, file.content);
  }
}

const DROPPED = text('error.txt', 'The other arm had an error in this round, so this run does not count.\n');

/** The reply goes among the outputs, since viewers show those alone and many cases write no file. */
function workFiles({ reply, outputs, transcript }: GradedRecord): PlacedFile[] {
  const delivered = outputs.filter(isInOutputs).map((file) => ({ ...file, path: file.path.replace(/^[^/]*\/?/, '') }));
  const elsewhere = outputs.filter((file) => !isInOutputs(file));
  // A run can put a file in the place of the folder.
  const [files, unique] = portable(delivered.map((file) => ({ ...file, path: file.path || OUTPUTS_FOLDER })));
  const placeIn = (folder: string, some: GradedRecord['outputs']): PlacedFile[] =>
    some.map((file) => ({ path: `${folder}/${file.path}`, content: file.bytes, executable: false }));
  return [
    ...placeIn(OUTPUTS_FOLDER, files),
    ...placeIn(CHANGES_FOLDER, portable(elsewhere)[0]),
    text(`${OUTPUTS_FOLDER}/${unique('reply')}.md`, reply),
    text('transcript.md', transcript.map(showEntry).join('\n')),
  ];
}

/** The files under names that an artifact can hold, and a function that gives names that none of them has. */
function portable(files: GradedRecord['outputs']): [GradedRecord['outputs'], (name: string) => string] {
  const unique = uniqueNames();
  for (const file of files) unique(file.path.replace(/\/.*/s, '').replace(/\.md$/i, ''));
  const renamed = files.map((file) => {
    const plain = file.path.replace(UNPORTABLE, '_');
    // In a folder of its own, the new name can clash with no other.
    return plain === file.path ? file : { ...file, path: `${unique('renamed')}/${plain}` };
  });
  return [renamed, unique];
}

function gradeFiles({ seconds, tokens }: GradedRecord, { expectations, result }: RunEntry): PlacedFile[] {
  const { passed, failed, total, pass_rate } = result;
  return [
    json('grading.json', { expectations, summary: { passed, failed, total, pass_rate } }),
    json('timing.json', {
      total_tokens: tokens,
      duration_ms: Math.round(seconds * 1000),
      total_duration_seconds: result.time_seconds,
    }),
  ];
}

/** Indenting makes a model's text a code block that nothing in the text can close. */
function showEntry(entry: TranscriptEntry): string {
  const quoted = (content: string): string => content.replace(/^/gm, '    ');
  if (entry.kind !== 'tool') return `## ${entry.kind === 'user' ? 'User' : 'Agent'}\n\n${quoted(entry.text)}\n`;
  const heading = `## Tool ${code(entry.name)}${entry.failed ? ' (failed)' : ''}`;
  return `${heading}\n\n${quoted(entry.arguments)}\n\nResult:\n\n${quoted(entry.result)}\n`;
}

function text(file: string, content: string): PlacedFile {
  return { path: file, content, executable: false };
}

function json(file: string, value: unknown): PlacedFile {
  return text(file, `${JSON.stringify(value, null, 2)}\n`);
}

interface CaseNames {
  readonly eval_id: string | number;
  readonly eval_name: string;
}

export interface RunEntry extends CaseNames {
  readonly configuration: string;
  readonly run_number: number;
  readonly result: Record<
    'pass_rate' | 'passed' | 'failed' | 'total' | 'time_seconds' | 'tool_calls' | 'errors',
    number
  > & {
    readonly tokens: number | null;
  };
  readonly expectations: GradedRecord['checks'];
  readonly notes: readonly string[];
}

function runEntry(names: CaseNames, round: number, record: GradedRecord): RunEntry {
  const { arm, checks, seconds, tokens, transcript, notes } = record;
  const passed = checks.filter((check) => check.passed).length;
  const toolUses = transcript.filter((entry) => entry.kind === 'tool');
  const result = {
    pass_rate: rounded(passRateOf(checks)),
    passed,
    failed: checks.length - passed,
    total: checks.length,
    time_seconds: rounded(seconds),
    tokens,
    tool_calls: toolUses.length,
    errors: toolUses.filter(({ failed }) => failed).length,
  };
  return { ...names, configuration: arm, run_number: round, result, expectations: checks, notes };
}

export function rounded(value: number): number {
  return Number(value.toFixed(4));
}
