// A small agent CLI: a tool loop over chat completions. It prints its reply alone, or with `codex` that agent's events.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const { AGENT_BASE_URL, AGENT_API_KEY, AGENT_MODEL, HOME } = process.env;
const SESSION = path.join(HOME, 'session.json');
const SKILLS = path.join(HOME, '.agents/skills');
const printsEvents = process.argv.includes('codex');

const TOOLS = {
  list_files: () =>
    readdirSync('.', { recursive: true })
      .filter((name) => statSync(name).isFile())
      .join('\n'),
  read_file: (input) => (existsSync(input.path) ? readFileSync(input.path, 'utf8') : 'It does not exist.'),
  write_file(input) {
    if (statSync(input.path, { throwIfNoEntry: false })?.isDirectory()) return 'It is a folder.';
    mkdirSync(path.dirname(input.path), { recursive: true });
    writeFileSync(input.path, input.content);
    return 'Wrote it.';
  },
};

function printEvent(event) {
  if (printsEvents) process.stdout.write(`${JSON.stringify(event)}\n`);
}

const system = `Skills: ${existsSync(SKILLS) ? readdirSync(SKILLS).join(', ') : 'none'}`;
const messages = existsSync(SESSION)
  ? JSON.parse(readFileSync(SESSION, 'utf8'))
  : [{ role: 'system', content: system }];
const tools = Object.keys(TOOLS).map((name) => ({
  type: 'function',
  function: { name, parameters: { type: 'object' } },
}));
messages.push({ role: 'user', content: readFileSync(0, 'utf8') });
do {
  const response = await fetch(`${AGENT_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${AGENT_API_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify({ model: AGENT_MODEL, messages, tools }),
  });
  const [{ message }] = (await response.json()).choices;
  messages.push(message);
  for (const { id, function: call } of message.tool_calls ?? []) {
    const content = TOOLS[call.name](JSON.parse(call.arguments));
    messages.push({ role: 'tool', tool_call_id: id, content });
    const item = { type: 'command_execution', command: `${call.name} ${call.arguments}`, aggregated_output: content };
    printEvent({ type: 'item.completed', item });
  }
} while (messages.at(-1).role === 'tool');

writeFileSync(SESSION, JSON.stringify(messages));
const text = messages.at(-1).content;
if (!printsEvents) process.stdout.write(text);
printEvent({ type: 'item.completed', item: { type: 'agent_message', text } });
printEvent({ type: 'turn.completed', usage: { input_tokens: 10 * messages.length, output_tokens: messages.length } });
