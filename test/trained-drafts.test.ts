// Tests the study of drafted cases in scripts/trained, on a scripted model. None of this is a result of a trained one.
import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { SAVED_DRAFTER, startProxy } from '../scripts/trained/drafted/proxy.js';
import { edited, faultsOf } from '../scripts/trained/drafted/steps.js';
import { startModelServer } from './support/model-server.js';
import { scratch } from './support/scratch.js';

const STUDY = 'scripts/trained/drafted';

async function proxyWith(files: Record<string, string>) {
  const server = await startModelServer(() => 'From the model');
  const at = scratch(files);
  const saved = { requests: at('asked'), replies: at('saved'), statements: { 'starts with ahoy': '^ahoy' } };
  const proxy = await startProxy({ url: server.url, model: 'small' }, saved);
  onTestFinished(async () => {
    proxy.stop();
    await server.close();
  });
  const ask = async (
    system: string,
    user: object,
    model: string = SAVED_DRAFTER.patterns,
  ): Promise<string | number | undefined> => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: JSON.stringify(user) },
    ];
    const body = JSON.stringify({ model, messages });
    const response = await fetch(`${proxy.url}/chat/completions`, { method: 'POST', body });
    if (!response.ok) return response.status;
    return ((await response.json()) as { choices: { message: { content: string } }[] }).choices[0]?.message.content;
  };
  return { server, at, proxy, ask };
}

test('a saved reply is found by the skill and the edit, and a changed request is noted', async () => {
  const { proxy, ask } = await proxyWith({ 'saved/greet.base.json': 'one', 'saved/greet.louder.json': 'two' });
  const notes = proxy.begin('greet', 'louder');
  expect([await ask('You draft A', {}), await ask('You draft B', { diff: '+ x' })]).toEqual(['one', 'two']);
  expect([...notes]).toEqual([]);
  expect(await ask('You draft C', {})).toBe('one');
  expect([...notes]).toEqual(['The request has changed since greet.base.json was written.']);
});

test('a request with no saved reply is written down and refused', async () => {
  const { server, at, proxy, ask } = await proxyWith({ 'saved/greet.base.json': 'one' });
  proxy.begin('greet', 'louder');
  expect(await ask('You draft A', { problems: ['No quotation.'] })).toBe(400);
  expect(readFileSync(at('asked/greet.base.again.txt'), 'utf8')).toContain('No quotation.');
  expect(server.requests).toEqual([]);
});

test('a statement is graded by its pattern, or by the model under the other name', async () => {
  const { server, proxy, ask } = await proxyWith({});
  proxy.begin('greet', 'louder');
  const run = (assistant: string, statement: string = 'It starts with ahoy.') => ({
    work: { transcript: [{ user: 'Ahoy' }, { assistant }] },
    checks: [{ id: 'c1', statement }],
  });
  expect(await ask('You grade', run('Ahoy there'))).toContain('"passed":true');
  expect(await ask('You grade', run('Well, ahoy'))).toContain('"passed":false');
  expect(await ask('You grade', run('Ahoy', 'It is polite.'))).toBe(400);
  expect(await ask('You grade', run('Ahoy'), SAVED_DRAFTER.model)).toBe('From the model');
  expect(server.requests.map(({ model }) => model)).toEqual(['small']);
});

test.each([
  [{ adds: 'ahoy' }, 'no-large-change', 'takes-effect', []],
  [{ adds: 'ahoy' }, 'regressed', 'takes-effect', ['The verdict is regressed.']],
  [{ adds: 'hello' }, 'inconclusive', 'takes-effect', ['"hello" does not read takes-effect.']],
  [{ removes: 'ahoy' }, 'no-large-change', 'anyway', ['"ahoy" does not read stops.']],
  [{ breaks: 'ahoy' }, 'regressed', 'side-effect', []],
  [{ breaks: 'ahoy' }, 'inconclusive', 'side-effect', ['The verdict is inconclusive.']],
  [{}, 'no-large-change', 'anyway', []],
  [{}, 'no-large-change', 'stops', ['A rewording is said to have an effect.']],
  [{}, 'incomplete', 'anyway', ['There is no verdict.']],
])('the edit %j, with %s and %s, has the faults %j', (edit, verdict, reading, faults) => {
  const result = { benchmark: { verdict }, draft: { instructions: [{ quote: 'Say ahoy.', reading }] } };
  expect(faultsOf(edit, result)).toEqual(faults);
});

test('each edit still applies to its skill, and has its saved drafts', () => {
  const skills: Record<string, { edits: Record<string, { replace: object }> }> = parse(
    readFileSync(`${STUDY}/edits.yaml`, 'utf8'),
  );
  for (const [skill, { edits }] of Object.entries(skills)) {
    const text = readFileSync(`${STUDY}/skills/${skill}/SKILL.md`, 'utf8');
    for (const edit of Object.values(edits)) expect(edited(text, edit)).not.toBe(text);
    const names = ['base', ...Object.keys(edits)];
    expect(names.filter((name) => !existsSync(`${STUDY}/replies/${skill}.${name}.json`))).toEqual([]);
  }
});
