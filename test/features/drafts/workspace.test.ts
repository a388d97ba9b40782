import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { staged } from '../../../src/features/drafts/case-runs.js';
import { openWorkspaces } from '../../../src/features/drafts/workspace.js';
import { findCommented, readComments } from '../../../src/features/improve/feedback.js';
import { findIterations, readIteration } from '../../../src/output/viewer/iteration.js';
import type { DraftResult } from '../../../src/report/draft.js';
import { SKILL } from '../../support/benchmark-repository.js';
import { suiteOf } from '../../support/benchmark.js';
import { runCli } from '../../support/cli.js';
import { DEMO, draftedCase, jsonIn } from '../../support/drafted-files.js';
import { draftedRun, REQUEST, ruleFor } from '../../support/drafted-iteration.js';
import { git } from '../../support/origin.js';
import { contentsOf, scratch } from '../../support/scratch.js';

const runsOf = (cases) => cases.flatMap(({ rounds }) => rounds.flatMap(({ runs }) => runs));
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const comment = (folder: string, run_id: string, feedback: string) =>
  writeFileSync(path.join(folder, 'feedback.json'), JSON.stringify({ reviews: [{ run_id, feedback }] }));

const NOTHING: DraftResult = {
  ...{ status: 'skipped', reason: 'No instruction is edited.', model: 'm', drafter: 'm', baseline: 'old_skill' },
  ...{ instructions: [], runs: 0, notes: [] },
};

test('the viewer has every run, with its request, its grades and what each check quotes', async () => {
  const { skill, iteration } = await draftedRun();
  const { cases } = await readIteration(iteration);
  expect([...new Set(cases.map(({ stage }) => stage))]).toEqual(['edits', 'test', 'screening']);
  expect(new Set(runsOf(cases).map(({ id }) => id)).size).toBe(skill.draft.runs);
  expect(cases.find(({ stage }) => stage === 'test')).toMatchObject({
    prompt: `${REQUEST} 1`,
    drafted: {
      files: [{ path: 'rows.csv' }],
      checks: ['amber', 'birch', 'cedar', 'dune'].map((word) => ({ quote: ruleFor(word), isCounted: word !== 'dune' })),
    },
  });

  const page = readFileSync(path.join(iteration, 'viewer.html'), 'utf8');
  for (const text of ['on drafted cases', ruleFor('elm'), 'takes effect', '(not counted)', '&lt;b&gt;a&lt;/b&gt;,b']) {
    expect(page).toContain(text);
  }
  expect(page).not.toContain('<img src=x');
});

test("an aggregator of the iteration gets the verdict's pass rates, from the test's counted checks alone", async () => {
  const { skill, iteration } = await draftedRun();
  const graded = (arm: string) =>
    Object.keys(contentsOf(iteration))
      .filter((file) => new RegExp(`^eval-[^/]+/${arm}/run-\\d+/grading.json$`).test(file))
      .map((file) => jsonIn(path.join(iteration, file)));
  expect(skill.benchmark).toMatchObject({ verdict: 'regressed' });
  const [result] = skill.benchmark.models;
  for (const { arm, runs, passRate } of [result.baseline, result.candidate]) {
    expect(graded(arm).map(({ expectations }) => expectations.length)).toEqual(Array(runs).fill(3));
    expect(mean(graded(arm).map(({ summary }) => summary.pass_rate))).toBeCloseTo(passRate.mean, 3);
  }
  const summary = jsonIn(path.join(iteration, 'benchmark.json'));
  expect(summary.runs).toHaveLength(2 * result.candidate.runs);
  expect(summary.notes).toContainEqual(expect.stringContaining('A model drafted these cases'));
});

test("beside a suite's own workspace, each has its page, and `improve` reads only the suite's comments", async () => {
  const { at, out, iteration } = await draftedRun(suiteOf(2));
  const own = out('benchmarks/demo/iteration-1');
  expect((await runCli(at(), ['view', out(), '--static'])).stdout.trim().split('\n')).toEqual(
    [own, iteration].map((folder) => path.join(folder, 'viewer.html')),
  );
  const [ofSuite, ofDraft] = [await readIteration(own), await readIteration(iteration)];
  expect([ofSuite.drafted, ofSuite.cases.map(({ prompt }) => prompt)]).toEqual([null, ['Task 1', 'Task 2']]);
  expect([ofDraft.result, ofDraft.cases.map(({ prompt }) => prompt)]).toEqual([null, ['Sum it up.']]);
  expect(readFileSync(path.join(own, 'viewer.html'), 'utf8')).not.toContain('drafted');

  comment(own, 'eval-1-new_skill-run-1', 'On the suite.');
  comment(iteration, runsOf(ofDraft.cases)[0].id, 'On a draft.');
  expect(await readComments(await findCommented(out()))).toEqual([{ prompt: 'Task 1', text: 'On the suite.' }]);
  await expect(findCommented(iteration)).rejects.toThrow('holds only drafted cases');
});

test('a second run keeps the first iteration, and leaves no suite if it has nothing to draft', async () => {
  const { at, out, check, skill } = await draftedRun();
  await check();
  expect(readdirSync(out('drafts/demo'))).toEqual(['iteration-1', 'iteration-2']);
  expect(existsSync(out(skill.draft.suiteFile))).toBe(true);

  git(at(), 'checkout', SKILL);
  writeFileSync(at(SKILL), '\n\n', { flag: 'a' });
  expect((await check()).draft.suiteFile).toBeUndefined();
  expect(existsSync(out(skill.draft.suiteFile))).toBe(false);
});

test('with no run nothing is written, unless there are queries to show', async () => {
  const out = scratch();
  const [workspace] = await openWorkspaces(out(), [DEMO]);
  await workspace.finish(NOTHING, null);
  expect(contentsOf(out())).toEqual({});

  const [before, after] = [0, 4].map((loads) => ({ loads, runs: 4 }));
  const queries = [{ query: 'Sum <i>this</i>', before, after, reading: 'now-fires' as const, sibling: null }];
  await workspace.finish({ ...NOTHING, queries: { status: 'measured', isNew: false, runs: 8, queries } }, null);
  expect(await findIterations(out())).toEqual([out('drafts/demo/iteration-1')]);
  expect(readFileSync(out('drafts/demo/iteration-1/viewer.html'), 'utf8')).toMatch(/Now fires.*Sum &lt;i&gt;this/);
});

test('an iteration that never ended is still known as drafted', async () => {
  const out = scratch();
  const [workspace] = await openWorkspaces(out(), [DEMO]);
  const failed = { arm: 'old_skill', status: 'error', reason: 'The endpoint is down.' } as const;
  await workspace.addRuns('screening', staged(draftedCase('a'), '1'), 1, [failed]);
  const shown = await readIteration(out('drafts/demo/iteration-1'));
  expect(shown).toMatchObject({ skill: 'demo', result: null, drafted: { draft: null } });
  expect(runsOf(shown.cases)).toMatchObject([{ grades: null, notes: ['The endpoint is down.'] }]);
  expect((await runCli(out(), ['view', '.', '--static'])).exitCode).toBe(0);
});

test('a link in the way is refused before any run', async () => {
  const out = scratch();
  symlinkSync(scratch()(), out('drafts'));
  await expect(openWorkspaces(out(), [DEMO])).rejects.toThrow('a symbolic link');
});
