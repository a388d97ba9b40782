import { scoresSchema } from '../../src/report/scores.js';
import { blankReviewSheet, defaultRubric, parseReviewSheet, parseRubric, scoreSides } from '../../src/score/index.js';
import { CAREFUL_SCRIPT, CARELESS_SCRIPT, flawless, RUN_SCRIPT, scoresOf, sideOf } from './sides.js';

const withScript = (script) => flawless({ extra: RUN_SCRIPT }, { 'scripts/total.py': script });
const finding = (rule, priority, subject = 'a') => ({
  rule,
  priority,
  status: 'new',
  file: 'SKILL.md',
  line: 1,
  subject,
  message: '',
});
const score = (head, base = null, rubric = defaultRubric()) => scoresSchema.parse(scoreSides(head, base, rubric));
const criterion = (scores, id) => scores.rubric.criteria.find((candidate) => candidate.id === id);

describe('the static score', () => {
  test.each([
    ['nothing', [], 100],
    ['a P1', [finding('broken-reference', 'P1')], 94],
    ['repeats, up to a limit', [...'abc'].map((subject) => finding('path-anchor', 'P1', subject)), 92],
    ['a P1 that config lowered', [finding('broken-reference', 'P2')], 99],
    ['a P2 that config raised', [finding('no-version', 'P1')], 94],
    ['a P0 that config lowered', [finding('description-short', 'P1')], 94],
    ['what depends on the neighbours', [finding('trigger-overlap', 'P2'), finding('manifest-drift', 'P1')], 100],
    ['any P0', [finding('manifest-drift', 'P0')], 59],
  ])('charges for %s', async (_, findings, expected) => {
    expect(score(await sideOf(withScript(CAREFUL_SCRIPT), { findings })).static.head).toBe(expected);
  });

  test('charges the same where there is no code, and shows the code dimension only for its losses', async () => {
    const clean = score(await sideOf(flawless(), { findings: [finding('path-anchor', 'P1')] })).static;
    expect(clean).toMatchObject({ head: 96, dimensions: [{}, { earned: null }, {}, {}] });
    const risky = score(await sideOf(flawless(), { findings: [finding('exfiltration', 'P1')] })).static;
    expect(risky).toMatchObject({ head: 85, dimensions: [{}, { earned: 15, possible: 30 }, {}, {}] });
  });

  test('traces every lost point to a finding', async () => {
    const side = await sideOf({ ...withScript(CARELESS_SCRIPT), 'SKILL.md': `# Demo\n\n${RUN_SCRIPT}` });
    const { dimensions } = score(side).static;
    const losses = dimensions.flatMap((dimension) => dimension.losses);
    expect(losses.length).toBeGreaterThan(3);
    expect(side.findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(losses.map(({ rule }) => rule)));
    for (const { possible, earned, losses } of dimensions) {
      expect(losses.reduce((left, { points }) => left - points, possible)).toBe(earned);
    }
  });

  test('names the blocker that limits it', async () => {
    expect(await scoresOf(flawless({ description: 'Adds expenses.' }))).toMatchObject({
      static: { head: 59, ceiling: { score: 59, rule: 'description-short' } },
      rubric: { verdict: 'Not Ready' },
    });
  });
});

describe('the rubric', () => {
  test.each([
    ['fault-tolerance', 4, 1],
    ['error-reporting', 4, 1],
    ['error-prevention', 4, 1],
    ['discoverability', 4, 3],
    ['forgiveness', null, 2],
    ['input-validation', 4, 1],
    ['data-safety', null, 3],
    ['composability', 4, 2],
    ['escape-hatches', 4, 3],
  ])('tells a careful script from a careless one in %s', async (id, careful, careless) => {
    expect(criterion(await scoresOf(withScript(CAREFUL_SCRIPT)), id).score).toBe(careful);
    expect(criterion(await scoresOf(withScript(CARELESS_SCRIPT)), id)).toMatchObject({
      source: 'measured',
      score: careless,
      file: 'scripts/total.py',
    });
  });

  test.each([
    ['scripts', withScript(CAREFUL_SCRIPT), 12, { source: 'measured', score: 4 }],
    ['no scripts', flawless(), 5, { source: 'not-applicable', score: null }],
    ['a script that cannot be measured', withScript(''), 5, { source: 'unscored', score: null }],
    ['a missing script', withScript(null), 15, { source: 'measured', score: 0 }],
    [
      'a missing script that it may not run',
      flawless({ extra: 'See [the source](scripts/total.py).' }),
      6,
      { score: null },
    ],
  ])('covers a skill with %s', async (_, files, scored, composability) => {
    const scores = await scoresOf(files);
    expect(scores.rubric.coverage).toEqual({ scored, total: 25 });
    expect(criterion(scores, 'composability')).toMatchObject(composability);
    expect(criterion(scores, 'correctness')).toMatchObject({ source: 'unscored', score: null });
  });

  test('gives no level for finding nothing', async () => {
    const body = '# Tone\n\nAnswer each question about expenses in two sentences.\n\nName the month first.\n';
    const { criteria } = score(await sideOf(flawless({ body }, { 'evals/evals.json': null }), { findings: [] })).rubric;
    const scored = criteria.filter((one) => one.score !== null).map((one) => [one.id, one.score]);
    expect(Object.fromEntries(scored)).toEqual({ 'token-cost': 4, 'trigger-precision': 3 });
  });

  test.each([
    ['P0', 0],
    ['P1', 2],
    ['P2', null],
  ])('with nothing to measure, a %s gives the level %s', async (priority, level) => {
    const side = await sideOf(flawless(), { findings: [finding('exfiltration', priority)] });
    expect(criterion(score(side), 'credentials').score).toBe(level);
  });

  test.each([
    [2300, 4],
    [2600, 3],
    [5100, 2],
    [8100, 1],
    [12_100, 0],
  ])('gives %i tokens a token cost of %i', async (tokens, level) => {
    expect(criterion(await scoresOf(flawless({ extra: 'add '.repeat(tokens) })), 'token-cost').score).toBe(level);
  });

  test.each([
    [[4, 4, 4, 3, 3], 90, 'Excellent'],
    [[4, 4, 4, 4], 100, 'Good'],
    [[3, 3, 3, 3, 2], 70, 'Good'],
    [[2, 2, 2, 2, 2], 50, 'Acceptable'],
    [[2, 2, 2, 2, 1], 45, 'Needs Work'],
    [[], null, 'Good'],
  ])('the levels %j total %s, which is %s', async (levels, head, verdict) => {
    const rubric = { criteria: defaultRubric().criteria.filter(({ measure }) => measure === null) };
    const side = await sideOf(flawless());
    const ratings = new Map(levels.map((score, index) => [rubric.criteria[index].id, { score, evidence: '' }]));
    const sheet = { contentHash: side.skill.contentHash, ratings };
    expect(score({ ...side, sheet }, null, rubric).rubric).toMatchObject({ head, verdict });
  });

  test("scores a custom criterion by its rules' worst finding", async () => {
    const rubric = parseRubric('rubric.yml', 'extends: none\ncriteria: [{ id: legal, rules: [no-license] }]');
    const sides = await Promise.all(
      [[], ['P2'], ['P2', 'P1'], ['P0']].map((priorities) =>
        sideOf(flawless(), { findings: priorities.map((priority) => finding('no-license', priority)) }),
      ),
    );
    expect(sides.map((side) => score(side, null, rubric).rubric.head)).toEqual([100, 75, 50, 0]);
  });
});

test.each([
  [[], 'Good'],
  [['P2'], 'Good'],
  [['P1'], 'Acceptable'],
  [['P1', 'P1'], 'Acceptable'],
  [['P1', 'P1', 'P1'], 'Needs Work'],
  [['P0'], 'Not Ready'],
])('the verdict on a skill with the findings %j is %s', async (priorities, verdict) => {
  const findings = priorities.map((priority, index) => finding('no-version', priority, String(index)));
  expect(score(await sideOf(flawless(), { findings })).rubric.verdict).toBe(verdict);
});

describe('other sources', () => {
  async function sheetFor(files) {
    const blank = blankReviewSheet((await sideOf(files)).skill, defaultRubric());
    const filled = blank.replace(/(`(?:correctness|token-cost)` \|) /g, '$1 1');
    return parseReviewSheet('EVAL.md', filled, defaultRubric());
  }

  test('a reviewer scores and overrules, until the skill changes', async () => {
    const sheet = await sheetFor(flawless());
    const base = await sideOf(flawless(), { sheet });
    expect(criterion(score(base), 'correctness')).toMatchObject({ source: 'reviewed', score: 1, file: 'EVAL.md' });
    expect(criterion(score(base), 'token-cost')).toMatchObject({ source: 'reviewed', score: 1 });

    const scores = score(await sideOf(flawless({ extra: 'Thanks.' }), { sheet }), base);
    expect(criterion(scores, 'correctness')).toMatchObject({
      score: null,
      evidence: expect.stringContaining('expired'),
    });
    expect(criterion(scores, 'token-cost')).toMatchObject({ source: 'measured', score: 4, base: 4 });
    expect(scores.rubric.head).toBeGreaterThan(scores.rubric.base);
    expect(scores.rubric.delta).toBe(0);
  });
});

test('an added or removed skill has no delta', async () => {
  const side = await sideOf(flawless());
  expect(score(side)).toMatchObject({ static: { head: 100, base: null, delta: null }, rubric: { delta: null } });
  expect(score(null, side)).toMatchObject({
    static: { head: null, base: 100, delta: null },
    rubric: { head: null, delta: null, verdict: null },
  });
});
