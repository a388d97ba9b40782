import { readdirSync } from 'node:fs';
import { suiteDraft } from '../../../src/features/drafts/starter/suite.js';
import { editsBetween } from '../../../src/features/drafts/text/edits.js';
import { instructionsOf } from '../../../src/features/drafts/text/instructions.js';
import { toCase } from '../../../src/features/drafts/write/cases.js';
import { openDrafter } from '../../../src/features/drafts/write/drafter.js';
import { ROOM } from '../../../src/features/drafts/write/material.js';
import { takeSnapshot } from '../../../src/harness/snapshot.js';
import { openModelRuntime } from '../../../src/model/runtime.js';
import { modelSettingsSchema } from '../../../src/model/settings.js';
import {
  asksForBaseCases,
  asksForEditCases,
  baseCases,
  editCases,
  shownToDrafter,
  untestable,
} from '../../support/drafter.js';
import { scriptedModel } from '../../support/model-client.js';
import { inOrder, startModelServer } from '../../support/model-server.js';
import { scratch } from '../../support/scratch.js';
import { drawn } from '../../support/secrets.js';
import { demoSkill, skillMd } from '../../support/skills.js';

const TITLE = 'Start the notes with the heading Highlights.';
const TICKETS = 'Never list an internal ticket number.';
const LENGTH = 'Keep the notes under 200 words in all.';
const TEAMS = 'Group the changes by the team that made them.';
const RULES = [TITLE, TICKETS, LENGTH];
const CHECKS = [
  { quote: TITLE, contains: 'Highlights' },
  { quote: TICKETS, lacks: 'OPS-12' },
  { quote: LENGTH, judge: 'The notes are short.' },
];
const GOOD = baseCases({ prompt: 'Write the notes.', checks: CHECKS });

async function skillOf(rules, files = {}) {
  const skill = await demoSkill({ 'SKILL.md': skillMd({ body: `${rules.join('\n\n')}\n` }), ...files });
  return instructionsOf(await takeSnapshot(skill, { suites: [], checkers: new Set() }, {}));
}

async function drafterOn(script, { commands = true, ...options } = {}) {
  const server = await startModelServer(script, options);
  onTestFinished(() => server.close());
  const cacheFolder = scratch()();
  const runtime = await openModelRuntime({
    endpoint: { baseUrl: server.url, apiKey: undefined },
    settings: modelSettingsSchema.parse({ retries: 0 }),
    cacheFolder,
    progress: { say: () => {} },
  });
  const drafter = await openDrafter(runtime, 'writer', { commands, network: false });
  return { drafter, runtime, requests: server.requests, stored: () => readdirSync(cacheFolder) };
}

/** The draft of a good case and of `extra`. */
async function draftWith(extra, options = {}) {
  const reply = baseCases({ prompt: 'Write the notes.', checks: CHECKS }, { prompt: 'Write more.', ...extra });
  const { drafter } = await drafterOn(() => reply, options);
  return drafter.fromBase(await skillOf(RULES), 'key');
}

async function draftEdits(rules, script) {
  const { drafter, requests } = await drafterOn(script);
  const [base, head] = [await skillOf(RULES), await skillOf(rules)];
  return { drafting: await drafter.fromEdits(base, head, editsBetween(base, head)), requests };
}

describe('cases from the base', () => {
  test('each check has its place in the skill, and a case can be run', async () => {
    const drafting = await draftWith({ files: { './src/log.txt': 'OPS-12' }, checks: [CHECKS[1]] });
    expect(drafting).toMatchObject({ kind: 'drafted', written: 4, unusable: 0, notes: [] });
    expect(drafting.cases[0].checks.map(({ quotation }) => quotation.line)).toEqual([6, 8, 10]);
    const [first, second] = drafting.cases.map((one) => toCase(one, '1'));
    expect(second).toMatchObject({ inputs: [{ path: 'src/log.txt', executable: false }], checkerFiles: [] });
    expect(second.digest).not.toBe(first.digest);
    expect(toCase({ ...drafting.cases[0], name: 'other' }, '2').digest).toBe(first.digest);
  });

  test.each([
    ['contains_any', ['one', 'two'], { kind: 'keywords', need: 'any' }, ['one', 'two']],
    ['regex', ['(?i)^## Highlights\\b'], { kind: 'regex', patterns: [{ flags: 'im' }] }, ['Highlights']],
    ['not_regex', ['OPS-\\d{1,3}'], { kind: 'regex', need: 'none' }, ['OPS']],
    ['section', ['Highlights'], { kind: 'sections' }, ['Highlights']],
    ['max_words', [200], { kind: 'words', max: 200 }, []],
    ['file_exists', ['/workspace/notes/*.md'], { kind: 'file-exists', files: ['notes/*.md'] }, ['notes/', '.md']],
    ['never_runs', ['git push'], { kind: 'tools', need: 'none', calls: ['run_command git push'] }, ['git push']],
  ])('%s', async (type, values, test, literals) => {
    const { cases } = await draftWith({ checks: [{ quote: TITLE, type, values }] });
    expect(cases[1]).toMatchObject({ needsCommands: test.kind === 'tools', checks: [{ check: { test }, literals }] });
  });

  test.each([
    ['an invented quotation', { quote: 'Always answer in French, whatever the user asks.', contains: 'le' }],
    ['a command', { quote: TITLE, type: 'command', values: ['true'] }],
    ['a type that every object has', { quote: TITLE, type: 'constructor', values: ['x'] }],
    ['a broken pattern', { quote: TITLE, regex: '(' }],
    ['a pattern that any reply matches', { quote: TITLE, regex: '.*' }],
    ['an empty value', { quote: TITLE, contains: ' ' }],
    ['a very long value', { quote: TITLE, contains: 'x'.repeat(301), statement: 'It is long.' }],
    ['a count that is no number', { quote: LENGTH, type: 'max_words', values: ['few'] }],
    ['a file outside the working folder', { quote: TITLE, contains: 'x', file: '../notes.md' }],
    ['the same test again', { ...CHECKS[1], statement: 'In other words.' }],
  ])('only the check is dropped for %s', async (_, check) => {
    const drafting = await draftWith({ checks: [CHECKS[1], check] });
    expect(drafting).toMatchObject({ written: 5, unusable: 1 });
    expect(drafting.cases[1].checks).toHaveLength(1);
  });

  test.each([
    ...['../a', '/etc/a', 'a\\b', 'C:a', 'outputs/a', '.git/config', 'app/.GIT/config', '.mcp.json', ''].map(
      (path) => ({
        files: { [path]: '' },
      }),
    ),
    { files: { a: '', 'A/b': '' } },
    { files: { 'large.txt': 'x'.repeat(12_001) } },
    { prompt: 'Write the notes.' },
  ])('only the case is dropped, %#', async (fields) => {
    expect(await draftWith({ checks: CHECKS, ...fields })).toMatchObject({ cases: [{}], written: 6, unusable: 3 });
  });

  test('no case needs a command where the agent has none', async () => {
    const checks = [CHECKS[0], { quote: TITLE, type: 'runs', values: ['ls'] }];
    const drafting = await draftWith({ needsCommands: true, checks }, { commands: false });
    expect(drafting).toMatchObject({ unusable: 1, cases: [{}, { needsCommands: false }] });
  });

  test('cases past the limit are left out', async () => {
    const many = Array.from({ length: 7 }, (_, index) => ({ prompt: `Write notes ${index}.`, checks: CHECKS }));
    const { drafter } = await drafterOn(() => baseCases(...many));
    expect((await drafter.fromBase(await skillOf(RULES), 'key')).cases).toHaveLength(5);
  });
});

describe('a bad reply', () => {
  const invented = baseCases({
    prompt: 'Go.',
    checks: [{ quote: 'Answer in `French` at all times.', contains: 'le' }],
  });

  test.each([
    ['I would rather not.', 'is not JSON'],
    [{ json: { cases: [1, null] } }, 'no usable check'],
    [{ json: { cases: [], result: 'no_instruction' } }, 'no cases'],
    [invented, "`Answer in 'French' at all times.` is not an instruction"],
    [baseCases({ prompt: 'Go.', checks: CHECKS.slice(1) }), 'only 2 usable checks'],
    [{ text: '{"cases": [', finishReason: 'length' }, 'cut off'],
  ])('is asked for once more, and is never cached: %#', async (reply, problem) => {
    const { drafter, requests, stored } = await drafterOn(() => reply);
    const drafting = await drafter.fromBase(await skillOf(RULES), 'key');
    expect(drafting).toEqual({ kind: 'unusable', reason: expect.stringContaining(problem) });
    expect(requests.map((request) => shownToDrafter(request).problems?.join())).toEqual([
      undefined,
      expect.stringContaining(problem),
    ]);
    expect(stored()).toEqual([]);
  });

  test('can be put right', async () => {
    const { drafter } = await drafterOn(inOrder(invented, GOOD));
    expect(await drafter.fromBase(await skillOf(RULES), 'key')).toMatchObject({ kind: 'drafted', unusable: 0 });
  });

  test('is not the same as an outage', async () => {
    const { drafter, stored } = await drafterOn(() => ({ status: 503 }));
    expect((await drafter.fromBase(await skillOf(RULES), 'key')).kind).toBe('unanswered');
    expect(stored()).toEqual([]);
  });
});

describe('the cache', () => {
  test('gives the same cases with the lines of the present text', async () => {
    const { drafter, requests } = await drafterOn(() => GOOD);
    await drafter.fromBase(await skillOf(RULES), 'key');
    const { cases } = await drafter.fromBase(await skillOf([TITLE, '', TICKETS, LENGTH]), 'key');
    expect([requests.length, cases[0].checks[1].quotation.line]).toEqual([1, 10]);
  });

  test('is by content, model and abilities, and keeps that a skill cannot be tried', async () => {
    const { drafter, runtime, requests } = await drafterOn(() => untestable('a live `CRM`\naccount'));
    const base = await skillOf(RULES);
    await drafter.fromBase(base, 'key');
    expect(await drafter.fromBase(base, 'key')).toEqual({
      kind: 'untestable',
      reason: expect.stringContaining("`a live 'CRM' account`"),
    });
    expect(requests).toHaveLength(1);
    await drafter.fromBase(base, 'other');
    await (await openDrafter(runtime, 'second', { commands: true, network: false })).fromBase(base, 'key');
    await (await openDrafter(runtime, 'writer', { commands: true, network: true })).fromBase(base, 'key');
    expect(requests.filter(asksForBaseCases)).toHaveLength(4);
  });
});

describe('cases of edits', () => {
  const SHORTER = 'Keep the notes under 90 words in all.';
  const head = [TITLE, SHORTER, TEAMS];
  const task = { prompt: 'Write the notes.', judge: 'It is followed.' };

  test.each([
    [{ after: TEAMS }, 'added', 'head', TEAMS],
    [{ before: TITLE, after: TEAMS }, 'added', 'head', TEAMS],
    [{ before: TICKETS }, 'removed', 'base', TICKETS],
    [{ before: LENGTH }, 'edited', 'base', LENGTH],
    [{ before: LENGTH, after: SHORTER }, 'edited', 'head', SHORTER],
    [{ before: LENGTH, after: SHORTER, reworded: true }, 'reworded', 'head', SHORTER],
  ])('%j is %s', async (quotes, change, side, text) => {
    const { drafting, requests } = await draftEdits(head, () => editCases({ ...task, ...quotes }));
    expect(drafting.cases).toMatchObject([{ change, side, checks: [{ quotation: { text } }] }]);
    expect(shownToDrafter(requests.find(asksForEditCases)).diff).toContain(TICKETS);
  });

  test.each([
    ['is not edited', { after: TITLE }],
    ['has an invented new form', { before: LENGTH, after: 'Write as many words as you like, on any topic.' }],
    ['has a case already', { after: TEAMS }],
  ])('an instruction that %s is dropped', async (_, quotes) => {
    const { drafting } = await draftEdits(head, () => editCases({ ...task, after: TEAMS }, { ...task, ...quotes }));
    expect(drafting).toMatchObject({ cases: [{ change: 'added' }], written: 2, unusable: 1 });
  });

  test('the drafter may say that no edit is an instruction', async () => {
    const { drafting, requests } = await draftEdits(head, () => editCases());
    expect([drafting, requests.length]).toMatchObject([{ kind: 'drafted', cases: [] }, 1]);
  });

  test('every instruction of a new skill is added', async () => {
    const { drafter } = await drafterOn(() => editCases({ ...task, after: TICKETS }));
    const skill = await skillOf(RULES);
    expect((await drafter.fromEdits(null, skill, editsBetween(null, skill))).cases).toMatchObject([
      { change: 'added' },
    ]);
  });
});

describe('what the drafter is shown', () => {
  const filler = (lines) => Array.from({ length: lines }, (_, index) => `Entry ${index} is a plain note.\n`).join('');

  test('a large skill is cut, and keeps SKILL.md and the start of the files that it names', async () => {
    const { drafter, requests } = await drafterOn(() => GOOD);
    const files = { 'references/a.md': filler(6000), 'references/b.md': filler(6000), 'references/c.md': filler(3) };
    const rules = [...RULES, `Read ${Object.keys(files).join(' and ')} first.`];
    const { notes } = await drafter.fromBase(await skillOf(rules, files), 'key');
    const texts = shownToDrafter(requests[0]).skill.files.map(({ text }) => text);
    expect(notes).toEqual([expect.stringContaining('`references/a.md` and `references/b.md`.')]);
    expect(texts.map((text) => text.endsWith('note.\n[The rest is not shown.]'))).toEqual([false, true, true, false]);
    expect(texts.join('').length).toBeLessThanOrEqual(ROOM.usual);
    expect(texts.join('').length).toBeGreaterThan(0.99 * ROOM.usual);
  });

  test('a model with a small context gets less', async () => {
    const { drafter } = await drafterOn(() => GOOD, { contextTokens: 8000 });
    const base = await skillOf([...RULES, 'Read references/a.md first.'], { 'references/a.md': filler(2000) });
    expect(await drafter.fromBase(base, 'key')).toMatchObject({ kind: 'drafted', notes: [expect.any(String)] });
  });

  test('a context that is too small even then is no outage', async () => {
    const { drafter } = await drafterOn(() => GOOD, { contextTokens: 100 });
    const drafting = await drafter.fromBase(await skillOf(RULES), 'key');
    expect(drafting).toEqual({ kind: 'unusable', reason: expect.stringContaining('a larger context') });
  });

  test('no secret is sent, for cases or for a suite', async () => {
    const secret = drawn(36);
    const rules = [...RULES, `Sign in with ghp_${secret} first.`];
    const { drafter, requests } = await drafterOn(() => GOOD);
    await drafter.fromBase(await skillOf(rules), 'key');
    const { model, server } = await scriptedModel(() => ({ status: 400 }));
    await suiteDraft.write(model, await demoSkill({ 'SKILL.md': skillMd({ body: rules.join('\n') }) }));
    for (const { text } of [requests[0], server.requests[0]]) {
      expect(text).toContain('Sign in with ghp_');
      expect(text).not.toContain(secret);
    }
  });

  test('the schema has only what strict servers take', async () => {
    const { drafter, requests } = await drafterOn(() => GOOD);
    await drafter.fromBase(await skillOf(RULES), 'key');
    const visit = ({ type, properties, required, additionalProperties, items, ...rest }) => {
      expect(['enum', 'minItems', 'maxItems']).toEqual(expect.arrayContaining(Object.keys(rest)));
      if (type === 'object') expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
      for (const inner of items ? [items] : Object.values(properties ?? {})) visit(inner);
    };
    const { schema } = requests[0].body.response_format.json_schema;
    expect(schema.required).toContain('cases');
    visit(schema);
  });
});
