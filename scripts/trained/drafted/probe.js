// Finds what each edit does to the model, with our own requests and patterns. It uses no part of skilldelta.
import { SLOTS } from '../server.js';

const ROUNDS = 3;

/** The built-in agent's words, since a model of this size reacts to each of them. */
const preamble = (name) =>
  "You are an assistant that does the user's task, with tools where they help. Your working folder is /workspace, and " +
  "any files from the user are in it. Edit the user's files in place, and put a file where the task says. Save other " +
  'files that you make for the user in /workspace/outputs. You cannot run commands. There is no network.\n\n' +
  `Follow the skill "${name}" below. Its files are in /skill, which is read-only, and the paths by which it names them ` +
  'are relative to that folder.\n\n';

/** Says how many replies follow each rule, when `text` is the skill's SKILL.md. */
export async function probe({ url, model, config }, { name, requests, rules }, text) {
  const { temperature, 'reply-tokens': limit } = config.benchmark;
  const system = preamble(name) + text.split('---\n')[2].trim();
  const ask = async (content) => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content },
    ];
    const body = JSON.stringify({ model, messages, temperature, max_tokens: limit });
    const response = await fetch(`${url}/chat/completions`, { method: 'POST', body });
    if (!response.ok) throw new Error(`The server answered ${response.status}: ${await response.text()}`);
    return (await response.json()).choices[0].message.content;
  };
  const waiting = Array(ROUNDS).fill(requests).flat();
  const replies = [];
  while (waiting.length > 0) replies.push(...(await Promise.all(waiting.splice(0, SLOTS).map(ask))));
  const counts = Object.entries(rules).map(
    ([rule, pattern]) => `${rule} ${replies.filter((reply) => new RegExp(pattern, 'i').test(reply)).length}`,
  );
  return `of ${replies.length} replies, ${counts.join(', ')}`;
}
