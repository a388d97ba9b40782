// Reads one case, with the aliases that authors use for its keys.
import { posix } from 'node:path';
import { isRecord } from '../../../../common/json.js';
import { LIMITS } from '../../../../common/limits.js';
import { code, plural } from '../../../../common/text.js';
import { asText, FieldError, Fields, type FieldValue, foldName, itemsOf } from '../../fields.js';
import { type Check, describeTest, type ParsedCase, type Persona, testsChoice } from '../../suite.js';
import { type CheckReading, forbid, type ParseContext, readCheck } from './checks.js';
import { type Additions, readAdditions } from './additions.js';

export const PROMPT_KEYS = ['prompt', 'question', 'input', 'user_request', 'query', 'task'];
const CHECK_KEYS = [
  'expectations',
  'assertions',
  'checks',
  'expected_behavior',
  'expected_behaviour',
  'expected_behaviors',
  'must_have',
];
const FORBIDDING_KEYS = ['must_not_have', 'must_not'];

/** Keys whose misspelling would change what a case tests. */
export const CASE_KEYS = [
  ...PROMPT_KEYS,
  ...CHECK_KEYS,
  'must_not_have',
  'expected_output',
  'files',
  'turns',
  'user',
  'should_trigger',
];

/** A key under which some other tool keeps its checks. */
const LIKE_CHECKS = /assert|check|criteri|expect|grader|rubric/i;
/** A key whose name says that its sentences must be true of the work. */
const LIKE_GOALS =
  /^(expected\w*(output|state|outcomes?|results?)|(success|acceptance|pass|grading|evaluation)?criteria)$/;
const MIN_SENTENCE_WORDS = 3;

export function readCase(fields: Fields, id: string, context: ParseContext): ParsedCase {
  const opening = fields.text(...PROMPT_KEYS);
  const scripted = itemsOf(fields.first('turns')).map(readTurn);
  // A suite may give the opening message both as the prompt and as the first turn.
  const [prompt, ...turns] = opening === null || opening === scripted[0] ? scripted : [opening, ...scripted];
  if (prompt === undefined) throw new FieldError('prompt', 'is missing or empty');
  const user = readPersona(fields.first('user'), context);
  if (user && turns.length > 0) throw new FieldError('user', `cannot stand beside ${code('turns')}. Keep one of them`);

  const expectedOutput = readExpectedOutput(fields.first('expected_output', 'ground_truth'));
  const additions = readAdditions(fields);
  return {
    id,
    name: fields.text('name', 'eval_name', 'title'),
    prompt,
    turns,
    user,
    expectedOutput,
    files: itemsOf(fields.first('files', 'input_files')).map(readFile).map(additions.place),
    ...readChecks(fields, expectedOutput, additions, context),
    needsCommands: fields.flag('needs_commands'),
  };
}

function readExpectedOutput(found: FieldValue | null): string | null {
  if (!found) return null;
  return typeof found.value === 'string' ? found.value : JSON.stringify(found.value);
}

/** Adds the check that makes a case a test of whether the agent chooses the skill. */
export function withChoice(one: ParsedCase, used: boolean): ParsedCase {
  if (testsChoice(one)) return one;
  const test = { kind: 'skill-used', used } as const;
  return { ...one, checks: [{ text: describeTest(test), category: 'process', test }, ...one.checks] };
}

function readChecks(
  fields: Fields,
  expectedOutput: string | null,
  additions: Additions,
  context: ParseContext,
): Pick<ParsedCase, 'checks' | 'unsupported'> {
  const known = fields.all(...CHECK_KEYS).flatMap(itemsOf);
  const goals = known.length === 0 && expectedOutput === null ? goalsUnderOtherKeys(fields) : [];
  const required = [...known, ...goals];
  const forbidden = fields.all(...FORBIDDING_KEYS).flatMap(itemsOf);
  if (required.length + forbidden.length > LIMITS.caseChecks) {
    throw new FieldError('expectations', `is over the limit of ${plural(LIMITS.caseChecks, 'check')}`);
  }
  const readings = [
    ...required.map((item) => additions.check(item, context) ?? readCheck(item, context)),
    ...forbidden.map((item): CheckReading => {
      const reading = readCheck(item, context);
      return reading.kind === 'check' ? { kind: 'check', check: forbid(reading.check) } : reading;
    }),
  ];
  const isWritten = readings.length > 0;
  const checks = isWritten
    ? readings.flatMap((one) => (one.kind === 'check' ? one.check : []))
    : agreesWith(expectedOutput);
  const unsupported = [
    ...readings.flatMap((one) => (one.kind === 'unsupported' ? one.type : [])),
    ...(isWritten && goals.length === 0 ? [] : checksUnderOtherKeys(fields)),
  ];
  return unsupported.length > 0 ? { checks, unsupported } : { checks };
}

function agreesWith(expectedOutput: string | null): Check[] {
  if (expectedOutput === null) return [];
  const statement = `The result agrees with this description: ${expectedOutput}`;
  return [{ text: expectedOutput, category: 'outcome', test: { kind: 'statement', statement } }];
}

/** Lists of whole sentences, for a case that has nothing else to be graded by. */
function goalsUnderOtherKeys(fields: Fields): FieldValue[] {
  const isSentence = (item: unknown): boolean =>
    typeof item === 'string' && item.trim().split(/\s+/).length >= MIN_SENTENCE_WORDS;
  const keys = fields.unread().filter((key) => {
    const value = fields.peek(key);
    const isUnwanted = /(^|[_-])(not?|bad|wrong|fail\w*|baseline|without)[_-]/i.test(key);
    return LIKE_GOALS.test(foldName(key)) && !isUnwanted && Array.isArray(value) && value.every(isSentence);
  });
  return fields.all(...keys).flatMap(itemsOf);
}

/** Such a case must not look like one whose author has not written its checks yet. Each is named by its key. */
function checksUnderOtherKeys(fields: Fields): string[] {
  const keys = fields.unread().filter((key) => LIKE_CHECKS.test(key));
  return keys.flatMap((key) => {
    const value = fields.peek(key);
    if (Array.isArray(value)) return value.map(() => key);
    return isRecord(value) ? key : [];
  });
}

function readTurn({ field, value }: FieldValue): string {
  const fields = new Fields(isRecord(value) ? value : { content: asText(value, field) }, field);
  if ((fields.text('role') ?? 'user').toLowerCase() !== 'user') {
    throw new FieldError(fields.child('role'), `must be ${code('user')}, since the agent writes its own replies`);
  }
  const text = fields.text('content', 'user', 'prompt', 'text');
  if (text === null) throw new FieldError(field, 'is empty');
  return text;
}

function readPersona(found: FieldValue | null, context: ParseContext): Persona | null {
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
  context.ignoreKeys(fields.unread());
  return { description: description ?? 'The person who made the request.', facts, mostTurns };
}

function readFile({ field, value }: FieldValue): ParsedCase['files'][number] {
  const fields = new Fields(isRecord(value) ? value : { path: asText(value, field) }, field);
  const written = fields.text('path', 'name');
  if (written === null) throw new FieldError(fields.child('path'), 'is missing');
  const path = posix.normalize(written.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
  // An empty file is a valid input, so `content` may be blank.
  const content = isRecord(value) && 'content' in value ? asText(value.content ?? '', fields.child('content')) : null;
  const leavesWorkspace = path === '.' || path.split('/').includes('..');
  if (/^(\/|[a-z]:\/)|\0/i.test(path) || (content !== null && leavesWorkspace)) {
    throw new FieldError(field, `is ${code(written)}, which is outside the workspace. Use a relative path`);
  }
  return { path, content };
}
