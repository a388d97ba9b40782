import { posix } from 'node:path';
import { isRecord } from '../../common/json.js';
import { LIMITS } from '../../common/limits.js';
import { code, plural } from '../../common/text.js';
import { forbid, readCheck, type Reading } from './checks.js';
import { asText, FieldError, Fields, itemsOf, type Located } from './fields.js';
import type { Check, Persona, WrittenCase } from './suite.js';

const PROMPT_KEYS = ['prompt', 'question', 'input', 'user_request', 'query', 'task'];
const CHECK_KEYS = ['expectations', 'assertions', 'checks', 'expected_behavior', 'expected_behaviour', 'must_have'];

/** Keys whose misspelling would change what a case tests. */
export const CASE_KEYS = [...PROMPT_KEYS, ...CHECK_KEYS, 'must_not_have', 'expected_output', 'files', 'turns', 'user'];

export function readCase(fields: Fields, id: string, reading: Reading): WrittenCase {
  const opening = fields.text(...PROMPT_KEYS);
  const scripted = itemsOf(fields.first('turns')).map(readTurn);
  // A suite may give the opening message both as the prompt and as the first turn.
  const [prompt, ...turns] = opening === null || opening === scripted[0] ? scripted : [opening, ...scripted];
  if (prompt === undefined) throw new FieldError('prompt', 'is missing or empty');
  const user = readPersona(fields.first('user'), reading);
  if (user && turns.length > 0) throw new FieldError('user', `cannot stand beside ${code('turns')}. Keep one of them`);

  const expectedOutput = readExpectedOutput(fields.first('expected_output'));
  return {
    id,
    name: fields.text('name', 'eval_name', 'title'),
    prompt,
    turns,
    user,
    expectedOutput,
    files: itemsOf(fields.first('files', 'input_files')).map(readFile),
    checks: readChecks(fields, expectedOutput, reading),
    needsCommands: fields.flag('needs_commands'),
  };
}

function readExpectedOutput(found: Located | null): string | null {
  if (!found) return null;
  return typeof found.value === 'string' ? found.value : JSON.stringify(found.value);
}

function readChecks(fields: Fields, expectedOutput: string | null, reading: Reading): Check[] {
  const required = fields.all(...CHECK_KEYS).flatMap(itemsOf);
  const forbidden = fields.all('must_not_have').flatMap(itemsOf);
  if (required.length + forbidden.length > LIMITS.caseChecks) {
    throw new FieldError('expectations', `is over the limit of ${plural(LIMITS.caseChecks, 'check')}`);
  }
  const checks = [
    ...required.flatMap((item) => readCheck(item, reading) ?? []),
    ...forbidden.flatMap((item) => {
      const check = readCheck(item, reading);
      return check ? forbid(check, item.field) : [];
    }),
  ];
  if (checks.length > 0) return checks;
  if (expectedOutput === null) {
    throw new FieldError('expectations', `has no check that can be graded, and there is no ${code('expected_output')}`);
  }
  const statement = `The result agrees with this description: ${expectedOutput}`;
  return [{ text: expectedOutput, category: 'outcome', test: { kind: 'statement', statement } }];
}

function readTurn({ field, value }: Located): string {
  const fields = new Fields(isRecord(value) ? value : { content: asText(value, field) }, field);
  if ((fields.text('role') ?? 'user').toLowerCase() !== 'user') {
    throw new FieldError(fields.child('role'), `must be ${code('user')}, since the agent writes its own replies`);
  }
  const text = fields.text('content', 'user', 'prompt', 'text');
  if (text === null) throw new FieldError(field, 'is empty');
  return text;
}

function readPersona(found: Located | null, reading: Reading): Persona | null {
  if (!found) return null;
  const { field, value } = found;
  const fields = new Fields(isRecord(value) ? value : { persona: asText(value, field) }, field);
  const description = fields.text('persona', 'description');
  const facts = itemsOf(fields.first('facts')).flatMap((fact) =>
    isRecord(fact.value)
      ? Object.entries(fact.value).map(([key, known]) => `${key}: ${asText(known, `${fact.field}.${key}`)}`)
      : asText(fact.value, fact.field),
  );
  if (description === null && facts.length === 0) throw new FieldError(fields.child('persona'), 'is missing');
  const mostTurns = fields.number('max_turns') ?? undefined;
  reading.ignoreKeys(fields.unread());
  return { description: description ?? 'The person who made the request.', facts, mostTurns };
}

function readFile({ field, value }: Located): WrittenCase['files'][number] {
  const fields = new Fields(isRecord(value) ? value : { path: asText(value, field) }, field);
  const written = fields.text('path', 'name');
  if (written === null) throw new FieldError(fields.child('path'), 'is missing');
  const path = posix.normalize(written.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
  // An empty file is a fair input, so `content` is read as it stands.
  const content = isRecord(value) && 'content' in value ? asText(value.content ?? '', fields.child('content')) : null;
  const climbs = path === '.' || path.split('/').includes('..');
  if (/^(\/|[a-z]:\/)|\0/i.test(path) || (content !== null && climbs)) {
    throw new FieldError(field, `is ${code(written)}, which is outside the workspace. Use a relative path`);
  }
  return { path, content };
}
