import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { configSchema } from '../../../src/config/schema.js';
import { evaluation } from '../../../src/features/triggers/evaluation.js';
import { describeTriggers, triggersDescription } from '../../../src/output/evaluations/triggers.js';
import { toMarkdown } from '../../../src/output/writers/markdown.js';
import { paletteFor, toTerminal } from '../../../src/output/writers/terminal.js';
import { triggerScore } from '../../../src/report/triggers.js';
import { runtimeWith } from '../../support/benchmark.js';
import { review } from '../../support/review.js';
import { memoryTree, skillMd } from '../../support/skills.js';
import {
  clientThat,
  collection,
  GREEDY,
  PDF_SET,
  routed,
  SHARP,
  SHEETS,
  skillWith,
  VAGUE,
} from '../../support/triggers.js';

const ERROR = { kind: 'error', reason: 'It broke.' };
const REWORDED = `${SHARP} It is quick.`;

async function prepare(baseFiles, headFiles, triggers = {}) {
  const [head, base] = [memoryTree(headFiles), baseFiles && memoryTree(baseFiles)];
  const reviewed = { report: await review(baseFiles, headFiles), config: configSchema.parse({ triggers }), head, base };
  return async (decide = routed) => {
    const request = { runtime: () => runtimeWith(clientThat(decide)), model: 'model' };
    const report = await evaluation.run(reviewed, request);
    expect(report.gate).toEqual(reviewed.report.gate);
    const of = (name) => report.skills.find((skill) => skill.name === name).triggers;
    return { report, of, comment: toMarkdown(triggersDescription.commentSection(report, 50)) };
  };
}
const tested = async (base, head, decide, settings) => (await prepare(base, head, settings))(decide);

test('a skill that is loaded after a sibling has fired', async () => {
  const late = ({ query, step }) => (query.includes('PDF') ? ['sheets', 'no-such-skill', '/PDF'][step] : null);
  expect((await tested(null, collection(), late)).of('pdf')).toMatchObject({ recall: 1, precision: 1 });
});

test('an error is not "did not fire"', async () => {
  const { of } = await tested(null, collection(), (run) => (run.query.includes('bank sent') ? ERROR : routed(run)));
  expect(of('pdf')).toMatchObject({ recall: 1, notes: [expect.stringContaining('3 runs that met errors')] });
  expect(of('pdf').queries[2]).toMatchObject({ runs: 0, fired: null, takenBy: null });
});

test.each([
  ['errors on the near misses alone', (run) => (run.query.includes('letter') ? ERROR : routed(run))],
  ['replies that are cut off', () => ({ kind: 'cut-off', reason: 'Cut off.' })],
  ['one run that a cap stops', (run) => (run.query.includes('bank') ? { kind: 'stopped', reason: 'Cap.' } : null)],
])('%s give no figure', async (_, decide) => {
  const result = (await tested(null, collection(), decide)).of('pdf');
  expect([result.status, triggerScore(result)]).toEqual(['incomplete', null]);
});

test('a reply that runs away without loading the skill is a miss, and does not raise the recall', async () => {
  const decide = (run) => (run.query.includes('bank sent') ? { kind: 'cut-off', reason: 'Cut off.' } : routed(run));
  const { recall, queries } = (await tested(null, collection(), decide)).of('pdf');
  expect(recall).toBeLessThan(1);
  expect(queries[2]).toMatchObject({ runs: 3, fired: false });
});

test('a query fires when at least half of its runs load the skill', async () => {
  const seen = new Map();
  const decide = ({ query }) => {
    seen.set(query, (seen.get(query) ?? 0) + 1);
    return seen.get(query) <= (query.includes('PDF') ? 2 : 1) ? 'pdf' : null;
  };
  const { of } = await tested(null, skillWith('pdf', SHARP, PDF_SET), decide, { runs: 4 });
  expect(of('pdf')).toMatchObject({ recall: 1, precision: 1 });
});

test('a model that never loads a skill is pointed out, and scores nothing', async () => {
  const result = (await tested(null, collection(), () => null)).of('pdf');
  expect(result).toMatchObject({ recall: 0, precision: null, notes: [expect.stringContaining('can call tools')] });
  expect(triggerScore(result)).toBeNull();
});

test('a description that fires on the near misses alone is not blamed on the model', async () => {
  const nearMisses = PDF_SET.filter((one) => !one.should_trigger).map(({ query }) => query);
  const decide = ({ query }) => (nearMisses.includes(query) ? 'pdf' : null);
  const result = (await tested(null, skillWith('pdf', SHARP, PDF_SET), decide)).of('pdf');
  expect(result).toMatchObject({ recall: 0, precision: 0, notes: [] });
  expect(triggerScore(result)).toBe(0);
});

test('nothing is asked when the description stays, and the comment says nothing', async () => {
  const head = { ...collection(), 'skills/pdf/SKILL.md': skillMd({ name: 'pdf', description: SHARP, extra: 'More.' }) };
  const { of, comment } = await tested(collection(), head, () => expect('a request').toBe('none'));
  expect([of('pdf'), comment]).toEqual([undefined, '']);
});

test('a skill that is renamed is compared under both of its names', async () => {
  const head = { ...skillWith('forms', SHARP, PDF_SET), ...skillWith('sheets', SHEETS) };
  const base = { ...skillWith('pdf', SHARP, PDF_SET), ...skillWith('sheets', SHEETS) };
  expect((await tested(base, head)).of('forms')).toMatchObject({ recall: 1, base: { recall: 1 } });
});

test('one lost query is run again, and then shown', async () => {
  const decide = (run) => (run.system.includes('quick') && run.query.includes('bank sent') ? null : routed(run));
  const { of, comment } = await tested(collection(), collection(REWORDED), decide);
  expect(of('pdf').queries[2].runs).toBeGreaterThan(3);
  expect(comment).toContain('| `pdf` | 100% → 90% | 100% | ⚠️ loses queries');
  expect(comment).toContain('| `pdf` | new: missed, no skill loaded |');
});

test('a gain in recall does not hide a loss in precision', async () => {
  const { of } = await tested(collection(VAGUE), collection(GREEDY));
  expect(of('pdf').base).toMatchObject({ recallShift: { verdict: 'better' }, nearMissShift: { verdict: 'worse' } });
});

test('two new skills that would each take the same queries are not excused by one another', async () => {
  const head = { ...collection(), ...skillWith('a', GREEDY), ...skillWith('b', `${GREEDY} Really.`) };
  const { comment } = await tested(collection(), head);
  expect(comment.match(/`sheets` loses 5 queries to `a`/g)).toHaveLength(1);
});

test("a shard gives the result of a whole run, and leaves another shard's skill to it", async () => {
  const [baseFiles, headFiles] = [collection(), { ...collection(GREEDY), ...skillWith('sheets', `${SHEETS} Fast.`) }];
  const report = await review(baseFiles, headFiles);
  const whole = { report, config: configSchema.parse({}), head: memoryTree(headFiles), base: memoryTree(baseFiles) };
  const [own, peer] = report.skills;
  const shard = { ...whole, report: { ...report, skills: [own] }, peers: async () => [peer] };
  const request = { runtime: () => runtimeWith(clientThat(routed)), model: 'model' };
  const skillsOf = async (reviewed) => (await evaluation.run(reviewed, request)).skills;
  const [result] = await skillsOf(whole);
  expect(result.triggers).toMatchObject({ status: 'measured', siblings: [] });
  expect(await skillsOf(shard)).toEqual([result]);
});

test('a malformed set is reported, and stops nothing else', async () => {
  const head = { ...collection(GREEDY), 'skills/pdf/evals/trigger-evals.json': '[{"query": "Hello"}]' };
  const { comment } = await tested(collection(), head);
  expect(comment).toContain('`queries[0].should_trigger` is missing.');
  expect(comment).toContain('`sheets` loses 5 queries');
});

test('the model sees the most similar siblings, and none that is only called by name', async () => {
  const files = {
    ...collection(),
    ...skillWith('z-forms', 'Signs PDF forms.'),
    'skills/manual/SKILL.md': skillMd({ name: 'manual', description: SHARP, fields: 'disable-model-invocation: true' }),
  };
  const systems = new Set();
  const decide = ({ system, query }) => void (query.includes('PDF') && systems.add(system));
  const { of } = await tested(null, files, decide, { siblings: 1 });
  expect([...systems].map((system) => system.match(/^- [\w-]+/gm))).toEqual([['- pdf', '- z-forms']]);
  expect(of('pdf').notes).toContainEqual(expect.stringContaining('1 most similar of 2 siblings'));
});

test('a query stays text in every output format', async () => {
  const query = 'PDF\n::error::x | @octocat `<!-- skilldelta -->';
  const { report, comment } = await tested(
    null,
    skillWith('pdf', VAGUE, [{ query, should_trigger: true }, PDF_SET[10]]),
  );
  const cell = "`PDF ::error::x \\| @octocat '<\u200B!-- skilldelta -->`";
  expect([comment, toMarkdown(triggersDescription.details(report.skills[0]))]).toEqual(
    Array(2).fill(expect.stringContaining(cell)),
  );
  expect(toTerminal(describeTriggers(report.skills[0], false), paletteFor(false))).not.toMatch(/^\s*::/m);
});

test('noise does not read as a change', async () => {
  const random = xoroshiro128plus(1);
  const run = await prepare(collection(), collection(REWORDED));
  const noisy = ({ query, step }) =>
    step === 0 && uniformFloat64(random) < 0.5 ? (/spreadsheet/.test(query) ? 'sheets' : 'pdf') : null;
  let [shown, differing] = [0, 0];
  for (let trial = 0; trial < 60; trial++) {
    const { of, comment } = await run(noisy);
    differing += Number(of('pdf').recall !== of('pdf').base.recall);
    shown += Number(/→|⚠️|fewer|new:/.test(comment));
  }
  expect(differing).toBeGreaterThan(40);
  expect(shown).toBeLessThanOrEqual(3);
});
