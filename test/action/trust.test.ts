import { CONFIG, HALF_TAUGHT, HARMFUL } from '../support/benchmark-repository.js';
import { serve } from '../support/benchmark.js';
import { BASE_FILES, usePullRequests } from '../support/pull-request.js';
import { skillMd } from '../support/skills.js';

const openPullRequest = usePullRequests();
const QUIET = { artifact: 'false', cache: 'false', 'review-comments': 'false' };

const WAIVER = '<!-- skilldelta-waive-file description-short: it is only ever called by name -->';
const terse = (name, extra = '') => ({
  [`skills/${name}/SKILL.md`]: skillMd({ name, description: 'Adds up. Use it.', extra }),
});

test('under `mode: all` a pull request can neither loosen the rules nor waive its blocker, and merged waivers hold', async () => {
  const edits = { ...terse('expenses', WAIVER), '.skilldelta.yml': 'rules: { description-short: off }\n' };
  const pull = await openPullRequest(edits, { base: { ...BASE_FILES, ...terse('invoices', WAIVER) }, shallow: true });
  const run = () => pull.run({ inputs: { ...QUIET, mode: 'all' } });
  const { exitCode, report, outputs } = await run();
  expect([exitCode, outputs.publishable]).toEqual([1, 'false']);
  expect(report.gate.reasons).toEqual(['`skills/expenses` has 1 P0 finding: description-short.']);
  expect(report.notices.map(({ kind }) => kind)).toContain('policy-changed');

  pull.label('skilldelta:waive');
  expect((await run()).exitCode).toBe(0);
});

test('skills that move with the config are checked in their new place', async () => {
  const moved = Object.entries(BASE_FILES)
    .filter(([file]) => file.startsWith('skills/'))
    .flatMap(([file, text]) => [
      [file, null],
      ...(file === 'skills/expenses/scripts/total.py' ? [] : [[`plugin/${file}`, text]]),
    ]);
  const edits = { ...Object.fromEntries(moved), '.skilldelta.yml': 'paths: [plugin/skills]\n' };
  const pull = await openPullRequest(edits, { base: { ...BASE_FILES, '.skilldelta.yml': 'paths: [skills]\n' } });
  const { report } = await pull.run({ inputs: QUIET });
  expect(report.skills.map(({ change }) => change)).toEqual(['renamed', 'renamed']);
  expect(report.gate.reasons).toEqual([expect.stringContaining('phantom-tooling')]);
});

test.each([
  ['[skils]', 1],
  ['[skills, skils]', 0],
])('`paths: %s` in the config is named', async (paths, exitCode) => {
  const pull = await openPullRequest({ '.skilldelta.yml': `paths: ${paths}\n` });
  expect((await pull.run({ inputs: QUIET })).exitCode).toBe(exitCode);
  expect(pull.comment).toContain('names `skils`, which is not in the repository. Did you mean `skills`?');
});

async function withModel(edits, config) {
  const pull = await openPullRequest(edits, { base: { ...HALF_TAUGHT, '.skilldelta.yml': config }, shallow: true });
  const model = await serve();
  const run = (inputs) =>
    pull.run({ inputs: { ...QUIET, model: 'm', 'api-key': 'key', 'base-url': model.url, ...inputs } });
  return { pull, model, run };
}

test('`required` turns the benchmark on, and the label waives a regression after the base has touched the skill', async () => {
  const { pull, run } = await withModel(HARMFUL, `${CONFIG}  required: true\n`);
  pull.origin.commit('main', { 'skills/demo/README.md': '# Demo\n' });
  pull.label('skilldelta:waive');
  const { exitCode, report } = await run();
  expect([exitCode, report.skills[0].benchmark]).toMatchObject([0, { verdict: 'regressed', waived: true }]);
});

test("the fix of a broken config passes, and spends nothing under the defaults' budget", async () => {
  const { model, run } = await withModel({ ...HARMFUL, '.skilldelta.yml': CONFIG }, `${CONFIG}unknown: 1\n`);
  expect([(await run({ benchmark: 'true' })).exitCode, model.requests]).toEqual([0, []]);
});
