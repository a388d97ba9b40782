// What the judge is shown of a run.
import { textOf } from '../../common/decode.js';
import type { Case } from '../suite/suite.js';
import { blinded } from './blind.js';
import type { Work } from './work.js';

/** Characters shared among the texts of each part. */
const ROOM = { inputs: 20_000, conversation: 60_000, tools: 20_000, outputs: 80_000 };
type Part = keyof typeof ROOM;

export interface Material {
  readonly shown: object;
  /** Whether the middle of some text was left out. */
  readonly abridged: boolean;
  /** Whether that text was a message or an output, and not only an input or a tool's result. */
  readonly workAbridged: boolean;
}

export function materialOf(testCase: Case, work: Work): Material {
  const cut = new Set<Part>();
  const fitter = (texts: readonly string[], part: Part): ((text: string) => string) => {
    const longest = longestWithin(texts, ROOM[part]);
    if (Number.isFinite(longest)) cut.add(part);
    return (text) => shorten(text, longest);
  };
  const showFiles = (files: Work['outputs'], part: Part): object[] => {
    const read = files.map(({ path, bytes }) => ({ path, size: bytes.length, text: textOf(bytes) }));
    const fit = fitter(
      read.map(({ text }) => text ?? ''),
      part,
    );
    return read.map(({ path, size, text }) =>
      text === null ? { path, binary_bytes: size } : { path, text: fit(text) },
    );
  };

  const entries = work.transcript.map((entry) => (entry.kind === 'tool' ? blinded(entry) : entry));
  const said = entries.flatMap((entry) => (entry.kind === 'tool' ? [] : entry.text));
  const exchanged = entries.flatMap((entry) => (entry.kind === 'tool' ? [entry.arguments, entry.result] : []));
  const [fitSaid, fitTool] = [fitter(said, 'conversation'), fitter(exchanged, 'tools')];
  const transcript = entries.map((entry) =>
    entry.kind === 'tool'
      ? { tool: entry.name, arguments: fitTool(entry.arguments), result: fitTool(entry.result), failed: entry.failed }
      : { [entry.kind]: fitSaid(entry.text) },
  );
  const inputs = testCase.inputs.map(({ path, content }) => ({ path, bytes: Buffer.from(content) }));
  const tooLarge = (work.skipped ?? []).map(({ path, file }) => ({ path, binary_bytes: file?.size }));
  const shown = {
    request: testCase.prompt,
    ...(testCase.expectedOutput !== null && { expected_output: testCase.expectedOutput }),
    input_files: showFiles(inputs, 'inputs'),
    work: { transcript, output_files: [...showFiles(work.outputs, 'outputs'), ...tooLarge] },
  };
  const abridged = cut.size > 0;
  return {
    shown,
    abridged,
    workAbridged: cut.has('conversation') || cut.has('outputs'),
  };
}

/** The length to cut the texts to, where short ones leave their share to the long ones. Infinity if all fit. */
function longestWithin(texts: readonly string[], room: number): number {
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  let left = room;
  for (const [index, length] of lengths.entries()) {
    const share = left / (lengths.length - index);
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}

/** Keeps both ends, since conclusions come last. */
function shorten(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const half = Math.floor(longest / 2);
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters not shown]\n${text.slice(text.length - half)}`;
}
