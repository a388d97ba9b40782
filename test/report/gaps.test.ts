import { exitCodeOf } from '../../src/cli/output.js';
import { effectivePolicy } from '../../src/config/effective-policy.js';
import { configSchema } from '../../src/config/schema.js';
import { evaluateReview } from '../../src/features/evaluations.js';
import { decidePublication } from '../../src/features/publish/decide.js';
import { benchmarkHeadline, benchmarkOutcome } from '../../src/github/bot/benchmark-part.js';
import { publishCheckRun } from '../../src/github/check-run.js';
import { renderCard } from '../../src/output/results/card.js';
import { headline, renderComment } from '../../src/output/comment.js';
import { describeCheck } from '../../src/output/results/check.js';
import { describePublish } from '../../src/output/results/publish.js';
import { toMarkdown } from '../../src/output/writers/markdown.js';
import { paletteFor, toTerminal } from '../../src/output/writers/terminal.js';
import { cardOf, reportSchema } from '../../src/report/report.js';
import { obedient, runtimeOn, serve, settingsOf, suiteOf, WORDS } from '../support/benchmark.js';
import { review, skillAt } from '../support/review.js';
import { memoryTree } from '../support/skills.js';
import { PDF_SET } from '../support/triggers.js';

const NO_KEY = { reason: 'There is no key.' };
const SUITE = { 'evals/evals.json': suiteOf() };
const casesWith = (...extra) => ({ 'evals/evals.json': JSON.stringify([...JSON.parse(suiteOf()).evals, ...extra]) });
const NEEDS_SANDBOX = { id: 9, prompt: 'Run it', needs_commands: true, expectations: WORDS };

/** A change that rewords the skills, whose further files are given by name. */
async function evaluated(
  skills,
  { parts = { benchmark: true }, script, endpoint, settings, signal, headFiles = {} } = {},
) {
  const side = (extra, md) =>
    Object.assign(
      {},
      ...Object.entries(skills).map(([name, files]) =>
        skillAt(name, { ...md, extra: `Mention: ${WORDS.join(', ')}.\n\n${extra}` }, files),
      ),
    );
  const description = 'Sums up expenses by month. Use when the user asks for totals from a CSV file.';
  const [baseFiles, changed] = [side(''), { ...side('Be brief.', parts.triggers && { description }), ...headFiles }];
  const [base, head] = [memoryTree(baseFiles), memoryTree(changed)];
  const { config, rubric } = (await effectivePolicy(head, base, null)).policy;
  const benchmark = settingsOf(settings);
  const access = endpoint ?? (async () => runtimeOn(await serve(script ?? obedient), benchmark, { signal }));
  const { report } = await evaluateReview(
    { report: await review(baseFiles, changed), config: { ...config, benchmark }, rubric, head, base, approved: null },
    { names: Object.keys(parts), access, onMalformed: 'report', out: null },
  );
  return reportSchema.parse(report);
}

async function checkRunOf(report) {
  let sent;
  const api = { checks: { create: async (request) => (sent = request) } };
  await publishCheckRun({ api, repository: {} }, { name: 'report', commit: 'a', report, render: () => '' });
  return [sent.conclusion, sent.output.title];
}

const broken = () => ({ status: 400 });
const QUERIES = { 'evals/trigger-evals.json': JSON.stringify(PDF_SET) };

test.each([
  ['errors', SUITE, { script: broken }, 'the benchmark of a has no result', 3],
  ['a spent budget', SUITE, { settings: { budget: { tokens: 1 } } }, 'the benchmark of a has no result', 3],
  ['an interruption', SUITE, { signal: AbortSignal.abort() }, 'the benchmark of a has no result', 3],
  ['no key', SUITE, { endpoint: NO_KEY }, 'the benchmark of a was not run', 0],
  ['no sandbox', { 'evals/evals.json': JSON.stringify([NEEDS_SANDBOX]) }, {}, 'the benchmark of a was not run', 0],
  ['a case that is left out', casesWith(NEEDS_SANDBOX), {}, 'the benchmark of a is not complete', 0],
  [
    "a head's malformed suite",
    SUITE,
    { headFiles: { 'a/evals/evals.json': '[{}]' } },
    'the benchmark of a is not complete',
    0,
  ],
  ['a judge that fails', {}, { parts: { judge: true }, script: broken }, 'the judge run of a has no result', 3],
  ['a judge with no key', {}, { parts: { judge: true }, endpoint: NO_KEY }, 'the judge run of a was not run', 0],
  [
    'triggers that fail',
    QUERIES,
    { parts: { triggers: true }, script: broken },
    'the trigger test of a has no result',
    3,
  ],
  [
    'triggers with no key',
    QUERIES,
    { parts: { triggers: true }, endpoint: NO_KEY },
    'the trigger test of a was not run',
    0,
  ],
  [
    'malformed queries',
    { 'evals/trigger-evals.json': '[1]' },
    { parts: { triggers: true } },
    'the trigger test of a was not run',
    0,
  ],
])('after %s, every heading says what was not measured', async (_, files, options, missing, exitCode) => {
  const report = await evaluated({ a: files }, options);
  const sentence = `No new blockers, but ${missing}`;
  expect([report.gate.passed, exitCodeOf(report)]).toEqual([true, exitCode]);
  expect(await checkRunOf(report)).toEqual(['neutral', sentence]);
  expect(renderComment(report)).toMatch(/^### ⚠️ No new blockers, but /);
  expect(toTerminal(describeCheck(report), paletteFor(false)).replaceAll('`', '')).toContain(`! ${sentence}\n`);
  expect(renderCard(cardOf(report, report.skills[0]))).toContain(`⚠️ The${missing.slice(3).replace(' of a', '')}. `);
});

test.each([
  ['all was measured', SUITE, {}],
  ['there is nothing to run', {}, { parts: { benchmark: true, triggers: true }, endpoint: NO_KEY }],
  [
    'a merge queue does not ask again',
    { ...SUITE, ...QUERIES },
    { parts: { benchmark: true, judge: true, triggers: true }, endpoint: { ...NO_KEY, isIntended: true } },
  ],
])('it has passed where %s', async (_, files, options) => {
  expect(await checkRunOf(await evaluated({ a: files }, options))).toEqual([
    'success',
    expect.stringMatching(/^Passed/),
  ]);
});

test('the comment names the case that was left out, outside any fold', async () => {
  const [open] = renderComment(await evaluated({ a: casesWith(NEEDS_SANDBOX) })).split('<details>');
  expect(open).toMatch(/It leaves out 1 case: .*9.*It needs commands, and there is no sandbox/);
});

test("the bot's reply names a skill that was not measured beside one that was", async () => {
  const report = await evaluated({
    a: casesWith(NEEDS_SANDBOX),
    b: { 'evals/evals.json': JSON.stringify([NEEDS_SANDBOX]) },
    c: {},
  });
  expect(benchmarkOutcome(report)).toEqual({
    state: 'error',
    sentence: '`b`: dependency-gated; `a`: no large change, but not complete.',
  });
  expect(benchmarkHeadline(report, 'abcdefg')).toMatch(/^⚠️/);
  expect(headline(report)).toBe(
    'No new blockers, but the benchmark of b was not run and the benchmark of a is not complete',
  );
});

test('the publish gate says that its evidence leaves cases out', async () => {
  const { publish } = configSchema.parse({ publish: { 'require-benchmark': true } });
  const evidence = new Map([
    ['a', { verdicts: [{ model: 'm', verdict: 'improved', date: null, leftOut: 2 }], whyMissing: null }],
  ]);
  const report = decidePublication(await review(null, skillAt('a')), publish, evidence);
  expect(toMarkdown(describePublish(report))).toMatch(
    /^### ⚠️ Publishable: .* but its benchmark is not complete[^]*leaves out 2 cases/,
  );
});
