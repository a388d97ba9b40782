import { shellWord } from '../../sandbox/sandbox.js';
import type { TranscriptEntry } from '../agent.js';
import type { CliAgentSetup } from './cli-agent.js';

/** Agents refuse to start without a key, even for a server that needs none. */
const NO_KEY = 'none';

/** The key is set here and not as the sandbox's variable, which would show in the host's list of processes. */
export function launchScript(message: string, earlier: readonly TranscriptEntry[], setup: CliAgentSetup): string {
  const { preset, station, model, baseUrl, apiKey = NO_KEY, settings } = setup;
  const variables = {
    AGENT_MODEL: model,
    AGENT_BASE_URL: baseUrl,
    AGENT_API_KEY: apiKey,
    AGENT_STEPS: `${settings.steps}`,
  };
  const resume = earlier.length > 0 ? preset.resume : null;
  return [
    ...Object.entries(variables).map(([name, value]) => `export ${name}=${shellWord(value)}`),
    'mkdir /tmp/.bin && PATH=/tmp/.bin:$PATH',
    ...Array.from(station.programs, ([name, file]) => `ln -s ${shellWord(file)} /tmp/.bin/${shellWord(name)}`),
    `printf %s ${shellWord(resume === null ? withConversation(message, earlier) : message)} > /tmp/.message`,
    'exec < /tmp/.message',
    resume ?? preset.run,
  ].join('\n');
}

function withConversation(message: string, earlier: readonly TranscriptEntry[]): string {
  const said = earlier.flatMap((entry) => (entry.kind === 'tool' ? [] : [{ from: entry.kind, text: entry.text }]));
  if (said.length === 0) return message;
  return `Our conversation so far:\n${JSON.stringify(said, null, 1)}\n\nMy next message:\n${message}`;
}
