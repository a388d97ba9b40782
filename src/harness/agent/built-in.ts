import type { Model } from '../../model/model.js';
import { type Sandbox, SKILL_PATH, WORKSPACE_PATH } from '../sandbox/sandbox.js';
import type { Agent, AgentRun, Ending, InstalledSkill, Task } from './agent.js';
import { Conversation } from './conversation.js';
import type { AgentSettings } from './settings.js';
import { nextUserMessage } from './user.js';
import { commandTool, fileTools } from './workspace-tools.js';

export interface BuiltInAgentSetup {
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

    let next: string | Ending = task.prompt;
    while (typeof next === 'string') {
      const ending: Ending = await conversation.say(next);
      if (ending.kind !== 'finished') return conversation.result(ending);
      next = await nextUserMessage(task, conversation.transcript, userModel, settings);
    }
    return conversation.result(next);
  };
  return { runsCommands: sandbox !== null, run };
}

/** Arms differ in the skill alone. Nothing tells the model that it is being tested, or whether to ask questions. */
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
