import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { serve, teaching, WORDS } from '../../support/benchmark.js';
import { BLOAT, CITIES, citySuite, isRewrite, KNOWLEDGE, learn, mention } from '../../support/improvement.js';
import { project, SKILL, skillFiles, strategyOf, SUITE, withoutBloat, world } from '../../support/improvement.js';

const HALF = WORDS.slice(0, 2);
const JSON_FORMAT = ['--format', 'json'];
const PROPOSAL = 'skilldelta-out/improvements/demo/SKILL-improved.md';

const rewrites = (server) => server.requests.filter(isRewrite);
const outcomesOf = ({ body }) => body.attempts.map(({ strategy, outcome }) => `${strategy}: ${outcome}`);

test('a rewrite is proven on cases that the rewriter never saw, and the skill is left alone', async () => {
  const { improve, read, at } = project(skillFiles(HALF));
  const server = await serve(world({ 'address-failed-checks': learn }));
  const { exitCode, json, stderr } = await improve(server, ...JSON_FORMAT, '--rewriter-model', 'writer');
  const { status, body, diff } = json();
  expect([exitCode, status, body.best]).toEqual([0, 'improved', 1]);
  expect(body.reason).toBe('That meets the target of 90%.');
  expect(body.attempts[0].heldOut).toMatchObject({ verdict: 'improved', delta: { mean: 0.5 }, comparisons: 3 });
  expect(body.attempts[0].heldOut.cases.map(({ name }) => name)).toEqual(body.split.heldOut);
  expect(stderr).toMatch(/^Estimate: \d+ to \d+ runs/);

  const [request] = rewrites(server);
  expect(request.model).toBe('writer');
  expect(CITIES.filter((city) => request.text.includes(city))).toEqual(body.split.training);
  expect(body.split.heldOut).toHaveLength(3);

  expect(read(SKILL)).toBe(teaching(HALF));
  expect(read(PROPOSAL)).toBe(`${teaching(WORDS).trimEnd()}\n`);
  execFileSync('git', ['apply'], { cwd: at(), input: diff });
  expect(read(SKILL)).toBe(read(PROPOSAL));

  // A later search that finds nothing leaves no proposal that would undo the author's edits.
  const proposed = read(PROPOSAL);
  appendFileSync(at(SKILL), '\nA new thought.\n');
  const later = await improve(await serve(world({})), ...JSON_FORMAT);
  expect([later.json().status, existsSync(at(PROPOSAL))]).toEqual(['nothing-better', false]);
  expect(read(/proposal to `(.*)`/.exec(later.stderr)[1])).toBe(proposed);
});

test('a rewrite that wins only on the training cases loses', async () => {
  const overfit = (body, { failures }) => {
    const cities = CITIES.filter((city) => failures.some(({ prompt }) => prompt.includes(city)));
    return [body, ...cities.map((city) => `For ${city} only. Mention: ${WORDS.join(', ')}.`)].join('\n\n');
  };
  const { improve, at, read } = project(skillFiles(HALF));
  const server = await serve(world({ 'address-failed-checks': overfit }));
  const { exitCode, json } = await improve(server, ...JSON_FORMAT, '--apply');
  const { status, body, diff } = json();
  expect([exitCode, status, diff]).toEqual([0, 'nothing-better', null]);
  expect(body.attempts[0]).toMatchObject({
    outcome: 'no-gain',
    training: { delta: { mean: 0.5 } },
    heldOut: { delta: { mean: 0 } },
  });
  // The second request comes after the held-out cases have run.
  expect(rewrites(server)).toHaveLength(2);
  for (const { text } of rewrites(server)) expect(body.split.heldOut.filter((city) => text.includes(city))).toEqual([]);
  expect([existsSync(at(PROPOSAL)), read(SKILL)]).toEqual([false, teaching(HALF)]);
});

test('a bloated skill is slimmed, and --apply keeps its line ends and byte-order mark', async () => {
  const asSaved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const { improve, read } = project({ ...skillFiles(WORDS), [SKILL]: asSaved(teaching(WORDS, { extra: BLOAT })) });
  const { exitCode, stdout } = await improve(await serve(world({ 'slim-down': withoutBloat })), '--apply');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^A better body for `demo`\n/);
  expect(stdout).toMatch(/too heavy: Every use loads about/);
  expect(stdout).toMatch(/ 1 +slim-down +100% → 100% +100% → 100% +[\d,]{5} → \d{3} +cheaper, proposed\n/);
  expect(read(SKILL)).toBe(asSaved(`${teaching(WORDS).trimEnd()}\n`));
});

test('a harmful rewrite is rejected, and neither this run nor the next repeats its strategy', async () => {
  const { improve, run, read } = project(skillFiles(HALF, { extra: BLOAT }));
  const edits = { 'slim-down': (body) => mention(['amber'])(withoutBloat(body)), 'address-failed-checks': learn };
  const first = (await improve(await serve(world(edits)), ...JSON_FORMAT)).json();
  expect(outcomesOf(first)).toEqual(['slim-down: worse', 'address-failed-checks: improved']);
  expect(first.diff).not.toContain('-Background');

  const server = await serve(world(edits));
  const second = (await improve(server, ...JSON_FORMAT)).json();
  expect(rewrites(server).map(strategyOf)).toEqual(['address-failed-checks']);
  expect(second.body.notes.join()).toContain('`slim-down` failed on this same text');
  const stored = read(KNOWLEDGE)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(stored.map(({ outcome }) => outcome)).toEqual(['worse', 'improved', 'improved']);
  expect(stored[1]).toMatchObject({
    version: 1,
    skill: 'skills/demo',
    problems: ['reference-manual', 'too-heavy', 'failed-checks'],
    delta: 0.5,
  });

  const { stdout } = await run(server, 'bench', 'skills/demo', '--model', 'model');
  expect(stdout).toContain('`address-failed-checks` worked; `slim-down` did worse');
});

test("the reviewer's feedback reaches the rewriter, but none on a held-out case", async () => {
  const { improve, run, at } = project(skillFiles(WORDS));
  const server = await serve(world({}));
  await run(server, 'bench', 'skills/demo', '--model', 'model', '--rounds', '2');
  const reviewed = CITIES.slice(2);
  const reviews = reviewed.map((city) => ({
    run_id: `eval-${city}-with_skill-run-1`,
    feedback: `Too curt for ${city}.`,
  }));
  const file = at('skilldelta-out/benchmarks/demo/iteration-1/feedback.json');
  writeFileSync(file, `\uFEFF${JSON.stringify({ reviews, status: 'complete' })}`);

  // This one runs nothing, and yet starts an iteration without comments.
  await run(server, 'bench', 'skills/demo', '--model', 'model', '--rounds', '2');

  const { json, stderr } = await improve(server, ...JSON_FORMAT, '--no-record');
  const { body } = json();
  expect(stderr).toContain('Read 4 comments from `skilldelta-out/benchmarks/demo/iteration-1/feedback.json`.');
  expect(body.diagnosis).toEqual([{ problem: 'feedback', evidence: 'A reviewer left 3 comments.' }]);
  const [{ text }] = rewrites(server);
  expect(CITIES.filter((city) => text.includes(`Too curt for ${city}.`))).toEqual(body.split.training);
  expect(body.split.heldOut.filter((city) => text.includes(city))).toEqual([]);
  expect(body.notes).toContain('The rewriter was not shown 1 comment on held-out or unknown cases.');
  expect(existsSync(at(KNOWLEDGE))).toBe(false);
});

test('an outage exits with 3 and gives no figure, even after a finished attempt', async () => {
  const { improve, read } = project(skillFiles(HALF, { extra: BLOAT }));
  const script = world({ 'slim-down': withoutBloat, 'address-failed-checks': learn });
  const server = await serve((request) => (request.system.includes('cedar') ? { status: 503 } : script(request)));
  const { exitCode, stdout } = await improve(server, '--apply');
  expect(exitCode).toBe(3);
  expect(stdout).toContain('could not finish');
  expect(stdout).not.toMatch(/\d%|Proposal/);
  expect(JSON.parse(read(KNOWLEDGE))).toMatchObject({ strategy: 'slim-down', outcome: 'cheaper' });
  expect(read(SKILL)).toBe(teaching(HALF, { extra: BLOAT }));
});

test('--apply does not overwrite an edit that the author made meanwhile', async () => {
  const { improve, read, at } = project(skillFiles(HALF));
  const editMeanwhile = (...given) => (appendFileSync(at(SKILL), 'A new thought.\n'), learn(...given));
  const { exitCode, stderr } = await improve(await serve(world({ 'address-failed-checks': editMeanwhile })), '--apply');
  expect([exitCode, read(SKILL)]).toEqual([3, `${teaching(HALF)}A new thought.\n`]);
  expect(stderr).toContain('was edited meanwhile');
  expect(read(PROPOSAL)).toContain('cedar, dune');
});

test.each([
  [
    'too few cases',
    { [SUITE]: citySuite(['Oslo', 'Oslo', 'Perth']) },
    [],
    'too small to split: it has 2 different tasks',
  ],
  ['a part without tests', {}, ['--part', 'description'], 'The description was left alone.'],
])('%s is refused before anything is spent', async (_, files, args, reason) => {
  const server = await serve(world({}));
  const { exitCode, stdout, stderr } = await project({ ...skillFiles(HALF), ...files }).improve(server, ...args);
  expect([exitCode, stdout, server.requests.length]).toEqual([2, '', 0]);
  expect(stderr).toContain(reason);
});
