// What the judge is shown of a run.
import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { z } from 'zod';
import { textOf } from '../../common/decode.js';
import { parseJson } from '../../common/json.js';
import { DOCUMENT_FILE } from '../../skill/references/file-kinds.js';
import type { ToolUse } from '../agent/agent.js';
import { HOME_PATH, SKILL_PATH } from '../sandbox/sandbox.js';
import type { Case } from '../suite/suite.js';
import type { Work } from './work.js';

const HOME = String.raw`(?:${HOME_PATH}|~|\$HOME|\$\{HOME\})`;
/** An agent CLI has nothing in its home but its settings and its skills. */
const IN_SKILL = new RegExp(`^(?:${SKILL_PATH}|${HOME})(?:/|$)`);
const SKILL_FOLDER = new RegExp(
  String.raw`(?<=^|[^\w./-]|\\n)(?:${SKILL_PATH}|${HOME}(?:/[\w.-]+)*?/skills?/[\w.-]+)(/|(?![\w.-]))`,
  'g',
);
const READ_ONLY_PROGRAMS = new Set([
  'cat',
  'sed',
  'head',
  'tail',
  'nl',
  'less',
  'more',
  'grep',
  'rg',
  'wc',
  'ls',
  'cd',
  'echo',
]);
/** A script that only reads is short, and a very long one can take seconds to parse. */
const MAX_SCRIPT_LENGTH = 4000;
const FILE_NAME = /^[^-].*(?:\/|\.[a-z]\w*$)/i;

const field = z.string().optional();
const argumentsSchema = z.object({ command: field, cmd: field, path: field, file_path: field, filePath: field });

/** The characters that the texts of each part share. */
const MAX_CHARACTERS = { inputs: 20_000, conversation: 60_000, tools: 20_000, outputs: 80_000 };
type InputPart = keyof typeof MAX_CHARACTERS;

export interface JudgeInput {
  readonly shown: object;
  /** Whether the middle of some text was left out. */
  readonly abridged: boolean;
  /** Whether that text was a message or an output, and not only an input or a tool's result. */
  readonly workAbridged: boolean;
}

export function judgeInputFor(testCase: Case, work: Work): JudgeInput {
  const cut = new Set<InputPart>();
  const fitter = (texts: readonly string[], part: InputPart): ((text: string) => string) => {
    const maxLength = lengthLimit(texts, MAX_CHARACTERS[part]);
    if (Number.isFinite(maxLength)) cut.add(part);
    return (text) => shorten(text, maxLength);
  };
  const showFiles = (files: Work['outputs'], part: InputPart): object[] => {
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
  return { shown, abridged: cut.size > 0, workAbridged: cut.has('conversation') || cut.has('outputs') };
}

/** The length to cut the texts to, where short ones leave their share to the long ones. Infinity if all fit. */
function lengthLimit(texts: readonly string[], total: number): number {
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  let left = total;
  for (const [index, length] of lengths.entries()) {
    const share = left / (lengths.length - index);
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}

/** Keeps both ends, since conclusions come last. */
function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const half = Math.floor(maxLength / 2);
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters not shown]\n${text.slice(text.length - half)}`;
}

/**
 * A tool call as the judge may see it. The skill's own text is hidden: it would tell the judge which arm this is, and
 * could give it instructions. What the skill's scripts print stays, or a version would lose evidence for having them.
 */
function blinded(use: ToolUse): ToolUse {
  const result = showsDocument(use) ? '[not shown]' : withoutSkillFolder(use.result);
  return { ...use, arguments: withoutSkillFolder(use.arguments), result };
}

function withoutSkillFolder(shown: string): string {
  return shown.replace(SKILL_FOLDER, (_, slash: string) => (slash ? '' : '.'));
}

function showsDocument(use: ToolUse): boolean {
  if (/^skill$/i.test(use.name)) return true;
  const given = argumentsSchema.safeParse(parseJson(use.arguments)).data ?? {};
  const command = given.command ?? given.cmd;
  const files = command === undefined ? [given.path ?? given.file_path ?? given.filePath ?? ''] : filesRead(command);
  return files.every((file) => IN_SKILL.test(file)) && files.some((file) => DOCUMENT_FILE.test(file));
}

/** The paths in a script that only reads. Empty for any other script. */
function filesRead(script: string): string[] {
  if (script.length > MAX_SCRIPT_LENGTH) return [];
  const files: string[] = [];
  let folder = '';
  for (const [program = '', ...words] of commandsIn(script)) {
    if (!READ_ONLY_PROGRAMS.has(program)) return [];
    const paths = words.filter((word) => FILE_NAME.test(word));
    if (program === 'cd') folder = `${words[0] ?? ''}/`;
    else files.push(...paths.map((word) => (/^[/~$]/.test(word) ? word : folder + word)));
  }
  return files;
}

/** The words of each command. Some agents wrap every script in `bash -lc`, so that is opened. */
function commandsIn(script: string): string[][] {
  const commands: string[][] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Command') commands.push(wordsOf(node));
    forEachChild(node, visit);
  };
  try {
    visit(parse(script));
  } catch (error) {
    // It is nested too deeply for the stack.
    if (error instanceof RangeError) return [];
    throw error;
  }
  return commands.flatMap((words) => {
    const [program = '', option = '', inner] = words;
    return program.endsWith('sh') && /^-l?c$/.test(option) && inner !== undefined ? commandsIn(inner) : [words];
  });
}

/** With the files that it redirects, except for standard error. */
function wordsOf({ name, args, redirects }: Command): string[] {
  const targets = redirects.flatMap((redirect) => {
    const isStderr = redirect.descriptor?.type === 'FileDescriptor' && redirect.descriptor.value === 2;
    return redirect.type === 'Redirect' && !isStderr ? (redirect.target ?? []) : [];
  });
  return [name?.value ?? '', ...[...args, ...targets].map((word) => (word.type === 'Word' ? word.value : word.text))];
}
