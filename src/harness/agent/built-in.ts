// The built-in agent: a model with tools for files and commands.
import path from 'node:path';
import { z } from 'zod';
import { messageOf } from '../../common/errors.js';
import { code, plural } from '../../common/text.js';
import type { Model } from '../../model/model.js';
import { listInside, PathError, readInside, writeInside } from '../sandbox/files.js';
import {
  type CommandOutcome,
  type Sandbox,
  type SandboxFolders,
  SKILL_PATH,
  WORKSPACE_PATH,
} from '../sandbox/sandbox.js';
import type { Agent, AgentRun, InstalledSkill, RunEnding, Task } from './agent.js';
import { Conversation, defineTool, failed, type Tool, type ToolResult } from './conversation.js';
import type { AgentSettings } from './settings.js';
import { type NextTurn, nextUserMessage } from './user.js';

const MAX_LISTED = 300;
const PAGE_BYTES = 48 * 1024;

const pathSchema = z.string().describe(`Absolute, or relative to ${WORKSPACE_PATH}.`);
const offsetSchema = z.int32().nonnegative().nullish().describe('The byte to start at, for a long file.');
/** What each tool takes. */
const INPUTS = {
  list: z.object({ path: pathSchema.default('.') }),
  read: z.object({ path: pathSchema, offset: offsetSchema }),
  write: z.object({ path: pathSchema, content: z.string() }),
  command: z.object({ command: z.string() }),
};

interface BuiltInAgentSetup {
  readonly model: Model;
  /** Plays a simulated user. `model` by default. */
  readonly userModel?: Model;
  /** Without one, the agent has file tools only. */
  readonly sandbox: Sandbox | null;
  readonly settings: AgentSettings;
}

export function builtInAgent({ model, userModel = model, sandbox, settings }: BuiltInAgentSetup): Agent {
  const run = async (task: Task): Promise<AgentRun> => {
    const { workspace, skill, signal } = task;
    const folders = { workspace, skill: skill?.folder ?? null };
    const tools = [...fileTools(folders), ...(sandbox ? [commandTool(sandbox, folders, signal)] : [])];
    const system = systemPrompt(skill, sandbox !== null);
    const conversation = new Conversation({ model, system, tools, steps: settings.steps, signal });

    let next: NextTurn = { kind: 'message', text: task.prompt };
    while (next.kind === 'message') {
      const ending: RunEnding = await conversation.say(next.text);
      if (ending.kind !== 'finished') return conversation.result(ending);
      next = await nextUserMessage(task, conversation.transcript, userModel, settings);
    }
    return conversation.result(next);
  };
  return { runsCommands: sandbox !== null, run };
}

/** Arms differ only in the skill. Nothing tells the model that it is being tested, or whether to ask questions. */
function systemPrompt(skill: InstalledSkill | null, runsCommands: boolean): string {
  const basics = [
    "You are an assistant that does the user's task, with tools where they help.",
    `Your working folder is ${WORKSPACE_PATH}, and any files from the user are in it.`,
    `Save the files that you make for the user in ${WORKSPACE_PATH}/outputs.`,
    ...(runsCommands ? [] : ['You cannot run commands.']),
  ].join(' ');
  if (!skill) return basics;
  const introduction =
    `Follow the skill "${skill.name}" below. Its files are in ${SKILL_PATH}, which is read-only, ` +
    'and the paths by which it names them are relative to that folder.';
  return `${basics}\n\n${introduction}\n\n${skill.body}`;
}

/** A path that the model gave, as a folder on the host and a path within it. */
interface HostPath {
  readonly mount: string;
  readonly root: string;
  readonly relative: string;
}

/** The tools use the paths that commands see, so that a file has the same path everywhere. */
function fileTools(folders: SandboxFolders): Tool[] {
  const at = async (given: string, work: (target: HostPath) => Promise<string>): Promise<ToolResult> => {
    try {
      return { kind: 'done', text: await work(locate(folders, given)) };
    } catch (error) {
      // Skills name their own files by relative paths, which models often pass on as they are.
      const mayBeTheSkills = folders.skill !== null && !path.posix.isAbsolute(given);
      const hint = mayBeTheSkills ? ` The skill's own files are in ${SKILL_PATH}.` : '';
      if (error instanceof PathError) return failed(`${given} ${error.message}.${hint}`);
      return { kind: 'error', reason: `The workspace could not be used: ${code(messageOf(error))}.` };
    }
  };
  return [
    defineTool('list_files', 'List the files in and below a folder.', INPUTS.list, (input) => at(input.path, list)),
    defineTool('read_file', 'Read a text file.', INPUTS.read, (input) =>
      at(input.path, (target) => read(target, input.offset ?? 0)),
    ),
    defineTool('write_file', 'Create or replace a text file.', INPUTS.write, (input) =>
      at(input.path, (target) => write(target, input.content)),
    ),
  ];
}

function commandTool(sandbox: Sandbox, folders: SandboxFolders, signal: AbortSignal | undefined): Tool {
  const description = `Run a shell command in ${WORKSPACE_PATH}. Only the files in that folder outlast the command.`;
  return defineTool('run_command', description, INPUTS.command, async ({ command }) =>
    resultOf(await sandbox.run({ ...folders, script: command, signal })),
  );
}

function locate({ workspace, skill }: SandboxFolders, given: string): HostPath {
  const absolute = path.posix.resolve(WORKSPACE_PATH, given);
  const mount = `/${absolute.split('/')[1] ?? ''}`;
  const relative = path.posix.relative(mount, absolute);
  if (mount === WORKSPACE_PATH) return { mount, root: workspace, relative };
  if (mount === SKILL_PATH && skill !== null) return { mount, root: skill, relative };
  throw new PathError(`is outside ${WORKSPACE_PATH}`);
}

async function list({ mount, root, relative }: HostPath): Promise<string> {
  const { entries, complete } = await listInside(root, relative, MAX_LISTED);
  const lines = entries.map((entry) => `${mount}/${entry.path}${entry.problem === null ? '' : ` (${entry.problem})`}`);
  if (!complete) lines.push('[There are more. List a folder further down.]');
  return lines.length === 0 ? 'There are no files.' : lines.join('\n');
}

async function read({ root, relative }: HostPath, offset: number): Promise<string> {
  const { bytes, size } = await readInside(root, relative, PAGE_BYTES, offset);
  if (bytes.includes(0)) throw new PathError(`is a binary file of ${plural(size, 'byte')}`);
  if (bytes.length === 0) return `[Nothing to read: the file has ${plural(size, 'byte')}.]`;
  if (offset + bytes.length >= size) return bytes.toString('utf8');
  // A page ends before its last character, which may be cut in two.
  const end = bytes.findLastIndex((byte, index) => index > 0 && (byte & 0b1100_0000) !== 0b1000_0000);
  const length = end === -1 ? bytes.length : end;
  return `${bytes.toString('utf8', 0, length)}\n[The file has ${size} bytes. Read on with offset ${offset + length}.]`;
}

async function write({ mount, root, relative }: HostPath, content: string): Promise<string> {
  if (mount === SKILL_PATH) throw new PathError('is read-only');
  await writeInside(root, relative, content);
  return `Wrote ${plural(Buffer.byteLength(content), 'byte')}.`;
}

function resultOf(outcome: CommandOutcome): ToolResult {
  if (outcome.kind === 'error') return outcome;
  if (outcome.kind === 'aborted') return { kind: 'stopped', reason: 'The run was interrupted.' };
  const parts = [
    outcome.kind === 'exited' ? `Exit code ${outcome.exitCode}.` : 'The command was stopped at the limit on time.',
    outcome.stdout,
    outcome.stderr && `Standard error:\n${outcome.stderr}`,
    outcome.truncated ? '[The rest of the output was dropped.]' : '',
  ];
  const text = parts.filter((part) => part !== '').join('\n');
  return { kind: outcome.kind === 'exited' && outcome.exitCode === 0 ? 'done' : 'failed', text };
}
