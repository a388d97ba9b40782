import { UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type { AgentCli, AgentSettings, CommandSettings } from '../settings.js';
import { claudeCode, readClaudeCode } from './claude-code.js';
import { codex, readCodex } from './codex.js';
import { openClaw, readOpenClaw } from './openclaw.js';
import { readOpenCode } from './opencode.js';
import type { OutputReader, Preset } from './preset.js';

const PRESETS = { 'claude-code': claudeCode, codex, openclaw: openClaw };

export const OUTPUT_READERS: Record<CommandSettings['output'], OutputReader> = {
  text: (stdout) => ({
    entries: [{ kind: 'assistant', text: stdout.trim() }],
    usage: null,
    hidesTools: true,
    ending: stdout.trim() === '' ? null : { kind: 'finished' },
  }),
  opencode: readOpenCode,
  'claude-code': readClaudeCode,
  codex: readCodex,
  openclaw: readOpenClaw,
};

export function presetFor(cli: AgentCli, { command }: AgentSettings): Preset {
  if (cli !== 'command') return PRESETS[cli];
  if (!command) throw new UsageError(`The agent ${code(cli)} needs ${code('benchmark.agent.command')} in the config.`);
  const { program, skills: skillsFolder, run, resume = null, output } = command;
  return { program, skillsFolder, run, resume, read: OUTPUT_READERS[output] };
}
