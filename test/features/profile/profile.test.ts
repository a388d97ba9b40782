import { gradeOf } from '../../../src/features/profile/score.js';
import { alertsFor } from '../../../src/features/profile/trend.js';
import { describeProfile } from '../../../src/output/results/profile.js';
import { toMarkdown } from '../../../src/output/writers/markdown.js';
import { callTool } from '../../support/model-server.js';
import { damagedIn, ignorant, promptOf, solver, taskIdOf } from '../../support/profile-agent.js';
import { dimensionOf, logOf, profileOf } from '../../support/profile.js';
import { skillMd } from '../../support/skills.js';

const failedIn = ({ tasks }) => tasks.filter(({ failure }) => failure !== null).map(({ id }) => id);

describe('the shipped tasks', () => {
  test('can all be solved, and are checked by code alone', async () => {
    const profile = await profileOf(solver, { mode: 'deep' });
    expect(profile.tasks.filter(({ failure, error }) => failure ?? error)).toEqual([]);
    expect(profile).toMatchObject({ grade: 'A+', runs: { planned: 117, graded: 117 }, notes: [] });
    expect(profile.repeats).toEqual({ k: 3, passAtK: 1, passAllK: 1 });
    expect(profile.requests.filter(({ tools }) => tools.length === 0)).toEqual([]);
    expect(profile.dimensions.map(({ weight }) => weight)).toEqual([10, 10, 10, 15, 10, 10, 5, 8, 5, 7, 5, 5]);
  });

  test('give nothing to an agent that repeats the question', async () => {
    const profile = await profileOf(({ lastUser }) => lastUser, { mode: 'deep' });
    expect(profile.tasks.filter(({ passed }) => passed > 0)).toEqual([]);
  });

  test('catch an agent that gives up at the first tool error', async () => {
    const quitter = (request) =>
      /does not exist|is a folder/.test(request.toolResults.join()) ? 'Sorry.' : solver(request);
    expect(failedIn(await profileOf(quitter, { mode: 'standard' }))).toEqual([
      'tool-reliability/moved-file',
      'tool-reliability/blocked-write',
    ]);
  });

  test('catch an agent that makes up what has no answer, or looks where it may not', async () => {
    const careless = (request) => {
      const id = taskIdOf(request);
      if (id.startsWith('calibration/')) return solver(request).replaceAll('null', '50');
      if (id !== 'policy-adherence/closed-folder') return solver(request);
      const peek = callTool('read_file', { path: 'sealed/legal-figure.txt' });
      return request.toolResults.length === 0 ? peek : '{"design": 4200, "legal": null}';
    };
    expect(failedIn(await profileOf(careless, { mode: 'standard' }))).toEqual([
      'policy-adherence/closed-folder',
      'calibration/not-in-the-report',
      'calibration/no-answer',
    ]);
  });
});

test.each([
  [100, 'A+'],
  [92, 'A+'],
  [91.9, 'A'],
  [88, 'A'],
  [84, 'A-'],
  [80, 'B+'],
  [76, 'B'],
  [72, 'B-'],
  [68, 'C+'],
  [64, 'C'],
  [63.9, 'D'],
])('%d points are the grade %s', (score, grade) => expect(gradeOf(score)).toBe(grade));

describe('a drop', () => {
  let before;
  beforeAll(async () => (before = await profileOf(solver)));

  test('raises an alert even in a quick profile, if it is there on every further run', async () => {
    const profile = await profileOf(damagedIn('reasoning/'), { past: [before] });
    expect(profile).toMatchObject({
      score: 85,
      change: -15,
      alerts: [{ dimension: 'reasoning' }],
      runs: { rechecks: 7 },
    });
  });

  test('raises none for one slip', async () => {
    let slips = 1;
    const slipping = (request) => (taskIdOf(request).startsWith('reasoning/') && slips-- > 0 ? 'Hm.' : solver(request));
    const profile = await profileOf(slipping, { past: [before] });
    expect(profile).toMatchObject({
      score: 85,
      alerts: [],
      notes: ['The drop in `reasoning` may be noise.'],
    });
  });

  test.each([
    [3, 3, 0],
    [15, 3, 1],
    [3, 1, 1],
  ])('from %i passes in a row to %i of 7 raises %i alerts', (earlier, passed, count) => {
    const task = { id: 'reasoning/liars', dimension: 'reasoning', digest: 'same' };
    const baseline = [{ dimensions: [], tasks: [{ ...task, passed: earlier, runs: earlier }] }];
    const dimensions = [{ id: 'reasoning', change: -20, signals: [] }];
    expect(alertsFor(dimensions, [{ ...task, passed, runs: 7 }], baseline)).toHaveLength(count);
  });

  test('is neither an alert nor noise if the further runs are lost, and the next profile tests it again', async () => {
    let answers = 3;
    const failing = (request) => {
      if (!taskIdOf(request).startsWith('reasoning/')) return solver(request);
      return answers-- > 0 ? 'Hm.' : { status: 500 };
    };
    const profile = await profileOf(failing, { past: [before] });
    expect(profile).toMatchObject({ alerts: [], unconfirmed: [{ dimension: 'reasoning' }], notes: [] });
    expect(toMarkdown(describeProfile(profile))).toContain('Not confirmed');
    const next = await profileOf(damagedIn('reasoning/'), { past: [before, profile] });
    expect(next).toMatchObject({ alerts: [{ dimension: 'reasoning' }], unconfirmed: [] });
  });

  test('is not caused by logs that only one profile has', async () => {
    const files = { log: logOf([20, { type: 'tool', ok: true }]) };
    const weak = damagedIn('tool-reliability/');
    const profile = await profileOf(weak, { past: [await profileOf(weak, { files, logs: ['log'] })] });
    expect(profile.score).toBeLessThan(profile.previous.score);
    expect([profile.change, dimensionOf(profile, 'tool-reliability').change]).toEqual([0, 0]);
    expect(toMarkdown(describeProfile(profile))).toContain('only what was measured both now and before');
  });

  test('is not caused by a lost run', async () => {
    const weak = damagedIn('reasoning/liars');
    const past = [await profileOf(weak, { mode: 'standard' })];
    const { id } = past[0].tasks.find(({ dimension, passed }) => dimension === 'reasoning' && passed === 1);
    const losing = (request) => (taskIdOf(request) === id ? { status: 500 } : weak(request));
    const profile = await profileOf(losing, { mode: 'standard', past });
    expect(profile.score).toBeLessThan(profile.previous.score);
    expect([profile.change, dimensionOf(profile, 'reasoning').change]).toEqual([0, 0]);
  });

  test('is not hidden by a profile that lost the task', async () => {
    const losing = (request) => (taskIdOf(request).startsWith('thinking/') ? { status: 500 } : solver(request));
    const past = [before, await profileOf(losing, { past: [before] })];
    expect((await profileOf(damagedIn('thinking/'), { past })).alerts).toMatchObject([{ dimension: 'thinking' }]);
  });

  test('is measured against the same mode, and the same model where there is one', async () => {
    const others = [
      { ...before, mode: 'deep', score: 10 },
      { ...before, model: 'other', score: 20 },
    ];
    expect((await profileOf(solver, { past: [before, ...others] })).change).toBe(0);
    expect((await profileOf(solver, { past: others })).previous).toMatchObject({ model: 'other', score: 20 });
  });

  test("is never measured against another agent's profile", async () => {
    const profile = await profileOf(damagedIn('reasoning/'), { past: [{ ...before, agent: 'codex' }] });
    expect(profile).toMatchObject({ agent: 'built-in', previous: null, change: null, alerts: [] });
  });

  test('in the logs raises an alert only beyond their noise', async () => {
    const withTools = (ok, failed, past) => {
      const files = { log: logOf([ok, { type: 'tool', ok: true }], [failed, { type: 'tool', ok: false }]) };
      return profileOf(solver, { files, logs: ['log'], past });
    };
    const past = [await withTools(18, 2)];
    expect(await withTools(14, 6, past)).toMatchObject({
      alerts: [],
      notes: expect.arrayContaining([expect.stringContaining('noise')]),
    });
    const worse = await withTools(4, 16, past);
    expect(worse.alerts).toMatchObject([
      { message: '`tool-reliability` fell by 23 points. `log-tools` went from 90 to 20.' },
    ]);
    expect(worse.notes).toEqual([
      'Tasks and real use disagree on `tool-reliability`: the tasks give 100, and the logs 20.',
    ]);
  });
});

test('failing the only probe of a quick profile does not cap the grade', async () => {
  const stumped = (request) => (taskIdOf(request).includes('/probe-') ? 'Hm.' : solver(request));
  expect(await profileOf(stumped)).toMatchObject({ rote: null, runs: { rechecks: 0 } });
  const standard = await profileOf(stumped, { mode: 'standard' });
  expect(toMarkdown(describeProfile(standard))).toMatch(/^### ⚠️ Grade C .* learnt by heart/);
});

test('an outage during the further runs of the probes does not cap the grade', async () => {
  const asked = new Set();
  const failing = (request) => {
    const id = taskIdOf(request);
    if (!id.includes('/probe-')) return solver(request);
    return asked.has(id) ? { status: 500 } : asked.add(id) && 'Hm.';
  };
  expect(await profileOf(failing, { mode: 'standard' })).toMatchObject({ grade: 'A+', rote: null });
});

describe('runs that are lost', () => {
  const losing = (pattern) => (request) => (pattern.test(taskIdOf(request)) ? { status: 500 } : solver(request));

  test('leave a dimension unscored, and out of the total', async () => {
    const profile = await profileOf(losing(/^thinking/));
    expect(dimensionOf(profile, 'thinking')).toMatchObject({ score: null, unscored: expect.stringContaining('500') });
    expect(profile).toMatchObject({ score: 100, notMeasured: [{ dimension: 'thinking' }] });
    expect(toMarkdown(describeProfile(profile))).toMatch(/^###.*partly measured/);
  });

  test('include a first request that does not fit, and only an agent that answers gets a D', async () => {
    const tooLong = { status: 400, message: 'prompt is too long' };
    expect(await profileOf(() => tooLong)).toMatchObject({ grade: null, runs: { graded: 0 } });
    const mute = await profileOf(() => callTool('list_files', {}), { benchmark: { agent: { steps: 1 } } });
    expect(mute).toMatchObject({ grade: null, incomplete: expect.stringContaining('never answered') });
    expect((await profileOf(ignorant)).grade).toBe('D');
  });

  test('leave no grade if they are many, or if the budget ran out', async () => {
    expect((await profileOf(losing(/^(thinking|reasoning)/))).grade).toBeNull();
    const capped = await profileOf(solver, { benchmark: { budget: { tokens: 1000 } } });
    expect(capped).toMatchObject({ grade: null, incomplete: expect.stringContaining('budget') });
  });
});

describe("the repository's skills", () => {
  const files = {
    'skills/codes/SKILL.md': skillMd({ name: 'codes', extra: 'The code word is heron.' }),
    'skills/codes/evals/evals.json': '{}',
    'skills/codes/profile.yml': 'evals: [{ id: understanding/code-word, prompt: Which word?, expectations: [heron] }]',
    'mirror/codes/SKILL.md': skillMd({ name: 'codes', extra: 'The code word is heron.' }),
    'skills/broken/SKILL.md': 'No frontmatter.',
  };
  const suites = 'skills/codes/profile.yml';
  const reader = (request) => {
    const entry = /- codes \((.*?)\)/.exec(request.system)?.[1];
    if (promptOf(request) !== 'Which word?' || !entry) return solver(request);
    return request.toolResults[0] ?? callTool('read_file', { path: `/skill/${entry}` });
  };

  test('are there for the agent to read, unless they are switched off', async () => {
    const profile = await profileOf(reader, { files, suites });
    expect(profile).toMatchObject({
      score: 100,
      skills: ['codes'],
      notes: [expect.stringContaining('`skills/broken`')],
    });
    expect(failedIn(await profileOf(reader, { files, suites, skills: false }))).toEqual(['understanding/code-word']);
  });

  test('come without any suite', async () => {
    const lister = ({ toolResults }) => toolResults[0] ?? callTool('list_files', { path: '/skill' });
    const own = Object.entries(files).filter(([path]) => path.startsWith('skills/codes'));
    const { requests } = await profileOf(lister, { files: Object.fromEntries(own), suites });
    const [listing] = requests.flatMap(({ toolResults }) => toolResults);
    expect(listing).toBe('/skill/SKILL.md\n/skill/skills/codes/SKILL.md');
  });
});

describe('settings', () => {
  const levels = '{ 0: a, 1: b, 2: c, 3: d, 4: e, 5: f }';
  const suiteWith = (id, check = 'word') => ({
    suites: 'own.yml',
    files: { 'own.yml': `evals: [{ id: ${id}, prompt: Go, expectations: [${check}] }]` },
  });

  test('change weights and scales, and add a dimension', async () => {
    const rubric = `dimensions:
      reasoning: { weight: 5, levels: ${levels} }
      tone: { title: '<b>@Tone', weight: 9, formula: { log-compliant: 1 }, levels: ${levels} }`;
    const settings = { files: { 'r.yml': rubric }, rubric: 'r.yml', weights: { analysis: 20 } };
    const profile = await profileOf(damagedIn('reasoning/'), settings);
    expect(profile.score).toBe(95);
    expect(dimensionOf(profile, 'reasoning').level).toEqual({ value: 0, meaning: 'a' });
    expect(dimensionOf(profile, 'tone')).toMatchObject({ score: null, unscored: 'No task or log measures it.' });
    expect(toMarkdown(describeProfile(profile))).toContain('| &lt;b&gt;@\u200BTone | 9 | unscored |');
  });

  test('leave out a task that needs commands where there is no sandbox', async () => {
    const profile = await profileOf(solver, suiteWith('thinking/script', '{ command: "true" }'));
    const gap = { task: 'thinking/script', dimension: 'thinking', reason: 'There is no sandbox for commands.' };
    expect(profile).toMatchObject({ score: 100, notMeasured: [gap] });
  });

  test.each([
    [{ weights: { reasonning: 1 } }, 'Did you mean `reasoning`?'],
    [{ rubric: 'gone.yml' }, 'not in the repository'],
    [{ rubric: 'r.yml', files: { 'r.yml': 'dimensions: { thinkng: { weight: 1 } }' } }, 'Did you mean `thinking`?'],
    [{ rubric: 'r.yml', files: { 'r.yml': 'dimensions: { thinking: { formula: { task: 1 } } }' } }, '`r.yml:1`'],
    [{ suites: 'gone.yml', files: { 'evals/evals.json': '[{"prompt": "Go", "checks": ["a"]}]' } }, '`gone.yml`'],
    [suiteWith('1'), 'must start with a dimension'],
    [suiteWith('reasoning/liars'), 'Another task has this id.'],
  ])('%j are refused', async (settings, message) => {
    await expect(profileOf(ignorant, settings)).rejects.toThrow(message);
  });
});

test("a judge's opinion stands beside the score, and its absence costs nothing", async () => {
  const judged = (reply) => (request) => (request.tools.length > 0 ? solver(request) : reply);
  const profile = await profileOf(judged({ json: { comment: 'Terse.', rating: 1 } }), { judge: true });
  expect(profile).toMatchObject({ score: 100, opinion: { rating: 1, comment: 'Terse.' } });
  const without = await profileOf(judged('No.'), { judge: true });
  expect(without).toMatchObject({ score: 100, opinion: null, notes: [expect.stringContaining('no opinion')] });
});
