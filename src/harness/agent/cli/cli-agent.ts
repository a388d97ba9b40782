import { cp, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { plural } from '../../../common/text.js';
import { addCosts, type Model, type ModelClient, NO_COST } from '../../../model/model.js';
import { folderName, OUTPUTS_FOLDER, placeFiles } from '../../files.js';
import { type CommandOutcome, WORKSPACE_PATH } from '../../sandbox/sandbox.js';
import { collectOutputs, removeWorkspace } from '../../sandbox/workspace.js';
import type { Agent, AgentRun, Ending, InstalledSkill, Task, ToolUse, TranscriptEntry } from '../agent.js';
import type { AgentSettings } from '../settings.js';
import { nextUserMessage } from '../user.js';
import { endingOfError } from './fault.js';
import type { Preset, Target, Turn } from './preset.js';
import { launchScript } from './script.js';
import type { AgentSandbox } from './agent-sandbox.js';
import { estimatedUsage, reportedUsage } from './usage.js';

export interface CliAgentSetup extends Target {
  readonly preset: Preset;
  readonly station: AgentSandbox;
  readonly apiKey: string | undefined;
  /** Its budget is charged with what the agent spends. */
  readonly client: ModelClient;
  /** Plays a simulated user. */
  readonly userModel: Model;
  readonly settings: AgentSettings;
}

const WHERE_TO_SAVE = `\n\nSave any files that you make for me in ${WORKSPACE_PATH}/${OUTPUTS_FOLDER}.`;
const MASK = '[the key]';
/** Anything shorter is a placeholder for a server that needs no key, and may well be an ordinary word. */
const SHORTEST_KEY = 12;

/** A real agent's CLI. It finds the skill in a fresh home, and decides for itself whether to load it. */
export function cliAgent(setup: CliAgentSetup): Agent {
  const run = async (task: Task): Promise<AgentRun> => {
    const home = await mkdtemp(path.join(tmpdir(), 'skilldelta-home-'));
    try {
      await furnish(home, task.skill, setup);
      const result = await converse(home, task, setup);
      if (!(await hasLeakedKey(task.workspace, setup))) return result;
      return { ...result, ending: { kind: 'error', reason: 'The agent wrote its key into the outputs.' } };
    } finally {
      await removeWorkspace(home);
    }
  };
  return { runsCommands: true, run };
}

async function furnish(home: string, skill: InstalledSkill | null, setup: CliAgentSetup): Promise<void> {
  const files = Object.entries(setup.preset.files?.(setup) ?? {});
  await placeFiles(
    home,
    files.map(([file, content]) => ({ path: file, content, executable: false })),
  );
  for (const { name, folder } of skillsOf(skill)) {
    await cp(folder, path.join(home, setup.preset.skillsFolder, folderName(name)), { recursive: true });
  }
}

function skillsOf(skill: InstalledSkill | null): readonly InstalledSkill[] {
  return skill ? (skill.members ?? [skill]) : [];
}

async function converse(home: string, task: Task, setup: CliAgentSetup): Promise<AgentRun> {
  const transcript: TranscriptEntry[] = [];
  let [cost, reply, hidesTools] = [NO_COST, '', false];
  let next: string | Ending = task.prompt + WHERE_TO_SAVE;
  while (typeof next === 'string') {
    const start = performance.now();
    const turn = await takeTurn(next, transcript, { ...task, home }, setup);
    transcript.push({ kind: 'user', text: next });
    const usage = reportedUsage(turn, cost.usage);
    if (turn.hasRun) {
      const charged = usage ?? estimatedUsage(task.skill?.body ?? '', transcript, turn);
      setup.client.charge(setup.model, charged, usage === null);
    }
    cost = addCosts(cost, { usage, durationMs: Math.round(performance.now() - start) });
    hidesTools ||= turn.hidesTools === true;
    transcript.push(...turn.entries);
    if (turn.ending.kind === 'finished') {
      const last = turn.entries.findLast((entry) => entry.kind !== 'tool');
      reply = last?.text ?? '';
      next = await nextUserMessage(task, transcript, setup.userModel, setup.settings);
    } else next = turn.ending;
  }
  const toolCalls = transcript.filter((entry) => entry.kind === 'tool');
  const loads = (use: ToolUse): boolean => skillsOf(task.skill).some(({ name }) => isLoadOf(name, use));
  const skillLoaded = task.skill && !hidesTools ? toolCalls.some(loads) : undefined;
  return { ending: next, reply, transcript, toolCalls, hidesTools, skillLoaded, ...cost };
}

async function takeTurn(
  message: string,
  earlier: readonly TranscriptEntry[],
  { workspace, home, signal }: Task & { readonly home: string },
  setup: CliAgentSetup,
): Promise<Turn & { readonly ending: Ending; readonly hasRun: boolean }> {
  const { preset, station, client, apiKey } = setup;
  const nothing = { entries: [], usage: null, hasRun: false };
  const halt = client.halted();
  if (halt) return { ...nothing, ending: { kind: 'stopped', reason: halt.reason } };
  const outcome = await station.sandbox.run({
    workspace,
    home,
    skill: null,
    script: launchScript(message, earlier, setup),
    signal: signal ? AbortSignal.any([signal, client.signal]) : client.signal,
  });
  if (outcome.kind === 'error') return { ...nothing, ending: outcome };
  if (outcome.kind === 'aborted') {
    return { ...nothing, ending: { kind: 'stopped', reason: client.halted()?.reason ?? 'The run was interrupted.' } };
  }
  const masked = (text: string): string => (isSecret(apiKey) ? text.replaceAll(apiKey, MASK) : text);
  const turn = preset.read(masked(outcome.stdout));
  return {
    ...turn,
    hasRun: true,
    ending: endingOf(turn, { ...outcome, stderr: masked(outcome.stderr) }, setup.settings),
  };
}

function endingOf(
  turn: Turn,
  outcome: Extract<CommandOutcome, { stdout: string }>,
  { minutes }: AgentSettings,
): Ending {
  if (outcome.kind === 'timed-out') {
    return { kind: 'failed', cause: 'out-of-time', reason: `The agent took over ${plural(minutes, 'minute')}.` };
  }
  if (outcome.truncated)
    return { kind: 'failed', cause: 'cut-off', reason: 'The agent printed more than can be kept.' };
  if (turn.ending && (turn.ending.kind !== 'finished' || outcome.exitCode === 0)) return turn.ending;
  const lastWords = outcome.stderr.trim().split('\n').slice(-3).join(' ');
  return endingOfError(lastWords || `exit code ${outcome.exitCode} and no answer`);
}

/** Some agents have a tool that loads a skill by its name, and the others read its file. */
function isLoadOf(name: string, use: ToolUse): boolean {
  const names = [name, folderName(name)].map((spelling) => JSON.stringify(spelling));
  const byName = /^skill$/i.test(use.name) && names.some((spelling) => use.arguments.includes(spelling));
  return !use.failed && (byName || use.arguments.includes(`${folderName(name)}/SKILL.md`));
}

function isSecret(apiKey: string | undefined): apiKey is string {
  return apiKey !== undefined && apiKey.length >= SHORTEST_KEY;
}

async function hasLeakedKey(workspace: string, { apiKey }: CliAgentSetup): Promise<boolean> {
  if (!isSecret(apiKey)) return false;
  const { files, skipped } = await collectOutputs(workspace, OUTPUTS_FOLDER);
  return (
    files.some(({ bytes }) => bytes.includes(apiKey)) ||
    [...files, ...skipped].some((file) => file.path.includes(apiKey))
  );
}
