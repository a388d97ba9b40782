// One endpoint for two models: the trained one, and a drafter whose replies are saved in files.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request as send } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';

/** Names for `--judge-model`. Both draft from the saved replies, and they differ in what grades a statement. */
export const SAVED_DRAFTER = { patterns: 'saved-drafts', model: 'saved-drafts-small-judge' };

/**
 * `url` and `model` are the trained model's. The drafter's requests are written to the folder `requests`, and answered
 * from the folder `replies`. `statements` is the content of statements.yaml. Call `begin` before each edit. It returns a set, which gets a note for each reply that is
 * missing or was written for another request.
 */
export async function startProxy({ url, model }, { requests, replies, statements, port = 0 }) {
  let current = null;
  const answer = async (incoming, response) => {
    const body = await json(incoming);
    const say = ([status, reply]) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    if (Object.values(SAVED_DRAFTER).includes(body.model) && body.messages[0].content.startsWith('You draft')) {
      return say(replay(body.messages, current, { requests, replies }));
    }
    if (body.model === SAVED_DRAFTER.patterns && body.messages[0].content.startsWith('You grade')) {
      return say(grade(body.messages, current, statements));
    }
    // With tools, this model looks for files and does not answer. `fetch` would give up on a slow reply.
    const onward = send(`${url}/chat/completions`, { method: 'POST', agent: false });
    onward.setHeader('content-type', 'application/json').end(JSON.stringify({ ...body, model, tools: undefined }));
    const [reply] = await once(onward, 'response');
    reply.pipe(response.writeHead(reply.statusCode, { 'content-type': 'application/json' }));
  };
  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error) => response.writeHead(502).end(error.message));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    begin(skill, edit) {
      current = { skill, edit, notes: new Set() };
      return current.notes;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A reply is found by the skill and the edit, so it outlives a change of the prompt. A digest shows such a change. */
function replay(messages, { skill, edit, notes }, { requests, replies }) {
  const { diff, problems } = JSON.parse(messages[1].content);
  const isRetry = problems !== undefined || messages.length > 2;
  const name = `${skill}.${diff === undefined ? 'base' : edit}${isRetry ? '.again' : ''}`;
  const asked = messages.map(({ role, content }) => `=== ${role} ===\n${content}\n`).join('\n');
  mkdirSync(requests, { recursive: true });
  writeFileSync(path.join(requests, `${name}.txt`), asked);

  const file = path.join(replies, `${name}.json`);
  if (!existsSync(file)) {
    notes.add(`Have a model answer ${path.join(requests, `${name}.txt`)}, and save its reply as ${file}.`);
    return refusal('No reply is saved.');
  }
  const list = path.join(replies, 'answered.json');
  const answered = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : {};
  const digest = createHash('sha256').update(asked).digest('hex').slice(0, 12);
  if (!(name in answered)) writeFileSync(list, `${JSON.stringify({ ...answered, [name]: digest }, null, 2)}\n`);
  else if (answered[name] !== digest) notes.add(`The request has changed since ${name}.json was written.`);
  return completion(readFileSync(file, 'utf8'));
}

function grade(messages, { notes }, statements) {
  const { work, checks } = JSON.parse(messages[1].content);
  const reply = work.transcript.findLast((entry) => 'assistant' in entry)?.assistant ?? '';
  const verdicts = [];
  for (const { id, statement } of checks) {
    const pattern = Object.entries(statements).find(([part]) => statement.includes(part))?.[1];
    if (pattern === undefined) {
      notes.add(`Add a pattern to statements.yaml for: ${statement}`);
      return refusal('The statement has no pattern.');
    }
    verdicts.push({
      id,
      evidence: 'A pattern graded this, not a model.',
      passed: new RegExp(pattern, 'i').test(reply),
    });
  }
  return completion(JSON.stringify({ verdicts }));
}

const completion = (content) => [
  200,
  { choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] },
];
const refusal = (message) => [400, { error: { message } }];
