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
    ['a P1', [finding('no-examples', 'P1')], 94],
    ['repeats, up to a limit', [...'abc'].map((subject) => finding('path-anchor', 'P1', subject)), 92],
    ['a P1 that config lowered', [finding('no-examples', 'P2')], 99],
    ['a P2 that config raised', [finding('no-version', 'P1')], 94],
    ['a P0 that config lowered', [finding('description-short', 'P1')], 94],
    ['what depends on the neighbours', [finding('trigger-overlap', 'P2'), finding('manifest-drift', 'P1')], 100],
    ['any P0', [finding('manifest-drift', 'P0')], 59],
  ])('charges for %s', async (_, findings, expected) => {
    expect(score(await sideOf(withScript(CAREFUL_SCRIPT), { findings })).static.head).toBe(expected);
  });

  test('leaves out the code dimension where there is no code, but not its losses', async () => {
    const clean = score(await sideOf(flawless(), { findings: [finding('no-examples', 'P1')] })).static;
    expect(clean).toMatchObject({ head: Math.round((64 / 70) * 100), dimensions: [{}, { earned: null }, {}, {}] });
    const risky = score(await sideOf(flawless(), { findings: [finding('remote-code', 'P1')] })).static;
    expect(risky).toMatchObject({
      head: Math.round((70 / 85) * 100),
      dimensions: [{}, { earned: 0, possible: 15 }, {}, {}],
    });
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
    ['forgiveness', 4, 1],
    ['credentials', 4, 2],
    ['input-validation', 4, 1],
    ['data-safety', 4, 2],
    ['composability', 4, 2],
    ['escape-hatches', 4, 3],
  ])('tells a careful script from a careless one in %s', async (id, careful, careless) => {
    const scores = score(await sideOf(withScript(CARELESS_SCRIPT)), await sideOf(withScript(CAREFUL_SCRIPT)));
    expect(criterion(scores, id)).toMatchObject({
      source: 'measured',
      base: careful,
      score: careless,
      file: 'scripts/total.py',
    });
  });

  test.each([
    ['scripts', withScript(CAREFUL_SCRIPT), 16, { source: 'measured', score: 4 }],
    ['no scripts', flawless(), 12, { source: 'not-applicable', score: null }],
    ['a script that cannot be measured', withScript(''), 9, { source: 'unscored', score: null }],
    ['a missing script', withScript(null), 16, { source: 'measured', score: 0 }],
    [
      'a missing script that it may not run',
      flawless({ extra: 'See [the source](scripts/total.py).' }),
      16,
      { score: 1 },
    ],
  ])('covers a skill with %s', async (_, files, scored, composability) => {
    const scores = await scoresOf(files);
    expect(scores.rubric.coverage).toEqual({ scored, total: 25 });
    expect(criterion(scores, 'composability')).toMatchObject(composability);
    expect(criterion(scores, 'correctness')).toMatchObject({ source: 'unscored', score: null });
  });

  test.each([
    [149, 4],
    [150, 3],
    [251, 2],
    [401, 1],
    [801, 0],
  ])('gives %i lines a token cost of %i', async (lines, level) => {
    const body = Array.from(
      { length: lines - 1 },
      (_, index) => `Add ${(index + 999).toString(26).replace(/\d/g, 'z')}.`,
    );
    expect(criterion(await scoresOf(flawless({ body: body.join('\n') })), 'token-cost').score).toBe(level);
  });

  test.each([
    ['Otherwise, if the export fails, ask for it.', 4],
    ['The export sometimes fails.', 3],
    ['导出失败时请重试。', 4],
    ['', 2],
  ])('reads fault tolerance from the instruction %j', async (extra, level) => {
    expect(criterion(await scoresOf(flawless({ extra })), 'fault-tolerance').score).toBe(level);
  });

  test('does not score wording in a language that it cannot read', async () => {
    const body = 'Lies die Datei, gruppiere alle Zeilen nach Monat und addiere die Beträge.';
    expect(criterion(await scoresOf(flawless({ body })), 'fault-tolerance').source).toBe('unscored');
  });

  test.each([
    [[4, 4, 4, 3, 3], 90, 'Excellent'],
    [[4, 3, 3, 3, 3], 80, 'Good'],
    [[3, 3, 3, 3, 2], 70, 'Acceptable'],
    [[3, 3, 2, 2, 2], 60, 'Needs Work'],
    [[3, 2, 2, 2, 2], 55, 'Not Ready'],
    [[], null, null],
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
