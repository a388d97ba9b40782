// Runs the product's drafter on saved replies. A request that has no reply yet is saved for a model to answer.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withStandIns } from '../../build/common/secrets/mask.js';
import { draftQueries } from '../../build/features/drafts/queries/drafter.js';
import { openDrafter } from '../../build/features/drafts/write/drafter.js';
import { NO_CACHE } from '../../build/model/cache.js';
import { NO_COST } from '../../build/model/model.js';
import { modelSettingsSchema } from '../../build/model/settings.js';
import { askForJson } from '../../build/model/structured.js';
import { readChange, readDescriptions } from './commits.js';

/** As in a workflow with the default sandbox. */
export const ABILITIES = { commands: true, network: false };
const MAX_LINE_LENGTH = 1900;

const README = `# Requests for drafted cases

Each \`NAME.request.txt\` is one request to a model: a system message, which ends with the schema of the reply, and a user
message. The user message is JSON. Here its texts of several lines stand between """ marks, without JSON's escapes.

Answer each request from that file alone. Save the reply, which is JSON and nothing else, beside it as \`NAME.reply.json\`.
Do not run or test anything, and do not correct a reply afterwards. Whoever answers \`base/\` must not see the other folders.
`;

/** For each question, the drafter's result and the replies that it read. A new skill has no `base`. */
export async function replay(folder, picked) {
  const change = await readChange(picked);
  const { base, head, edits } = change;
  const ask = async (question, draft) => {
    const replies = [];
    const drafter = await openDrafter(runtimeOf(path.join(folder, question), picked.id, replies), 'saved', ABILITIES);
    return { drafting: await draft(drafter), replies };
  };
  const results = {
    base: base && (await ask('base', (drafter) => drafter.fromBase(base, picked.id))),
    edits: await ask('edits', (drafter) => drafter.fromEdits(base, head, edits)),
  };
  const descriptions = await readDescriptions(picked, change);
  const queries =
    descriptions && (await draftQueries(descriptions, runtimeOf(path.join(folder, 'queries'), picked.id, []), 'saved'));
  writeFileSync(path.join(folder, 'README.md'), README);
  return { ...picked, change, results, queries };
}

function runtimeOf(folder, id, replies) {
  const complete = async (call) => {
    const name = path.join(folder, replies.length === 0 ? id : `${id}-again`);
    if (!existsSync(`${name}.reply.json`)) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${name}.request.txt`, readable(withStandIns(call)));
      return { kind: 'stopped', reason: `${name}.request.txt has no reply.`, ...NO_COST };
    }
    return { kind: 'ok', value: { text: readFileSync(`${name}.reply.json`, 'utf8') }, ...NO_COST };
  };
  const structured = async (request, schema) => {
    const outcome = await askForJson(complete, request, schema);
    if (outcome.kind === 'ok') replies.push(outcome.value);
    return outcome;
  };
  return {
    endpoint: {},
    settings: modelSettingsSchema.parse({}),
    openCache: async () => NO_CACHE,
    model: (name) => ({ name, structured }),
  };
}

function readable({ system, messages }) {
  const user = JSON.stringify(JSON.parse(messages[0].content), null, 1).replace(/"(?:[^"\\]+|\\.)*"/g, (quoted) => {
    const text = JSON.parse(quoted);
    return text.includes('\n') ? `"""\n${text}\n"""` : quoted;
  });
  return wrapped(`===== SYSTEM =====\n${system}\n\n===== USER =====\n${user}\n`);
}

/** Some readers cut long lines. */
export function wrapped(text) {
  const piece = new RegExp(`.{1,${MAX_LINE_LENGTH}}(?: |$)|.{${MAX_LINE_LENGTH}}`, 'g');
  const wrap = (line) => (line.length > MAX_LINE_LENGTH ? line.match(piece).join('\n') : line);
  return text.split('\n').map(wrap).join('\n');
}
