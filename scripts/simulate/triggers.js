// How often a trigger test reports a change, in made-up worlds where the truth is known. docs/triggers.md has the table.
// Run `npx tsc` first.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { comparisonsIn, testSkill } from '../../build/features/triggers/test-skill.js';

const TRIALS = 1000;
const random = mersenne(1);

const queriesOf = (owner, shouldTrigger) =>
  Array.from({ length: 10 }, (_, index) => ({ query: `${owner} ${shouldTrigger} ${index}`, shouldTrigger }));
const [skill, sibling] = ['skill', 'sibling'].map((name) => ({ path: name, name, description: '' }));
const plan = {
  own: { listing: skill, set: { queries: [...queriesOf('skill', true), ...queriesOf('skill', false)] } },
  before: skill,
  head: [skill, sibling],
  base: [skill, sibling],
  siblings: [{ sibling, queries: queriesOf('sibling', true) }],
  notes: [],
};

/** `right` is the chance that a run goes as labelled. At the head, the first `lost` queries go the other way. */
const WORLDS = [
  { name: 'Nothing changed; 90% of runs are right', right: 0.9, lost: 0 },
  { name: 'Nothing changed; every run is a coin toss', right: 0.5, lost: 0 },
  ...[1, 2, 3].map((lost) => ({ name: `${lost} of 10 queries lost; 90% of runs are right`, right: 0.9, lost })),
];

function runnerFor({ right, lost }) {
  const answer = ({ catalog, query, watched }) => {
    const [owner, label, index] = query.split(' ');
    const isLost = catalog === plan.head && owner === 'skill' && label === 'true' && Number(index) < lost;
    const isRight = uniformFloat64(random) < (isLost ? 1 - right : right);
    return { kind: 'answered', loaded: isRight === (label === 'true') ? [watched] : [] };
  };
  return { run: async (questions) => questions.map(answer), halted: () => null };
}

console.log('| Truth | A figure differs | A change is reported |\n| --- | --- | --- |');
for (const world of WORLDS) {
  const testing = { runner: runnerFor(world), runs: 3, comparisons: comparisonsIn([plan]) };
  let [differing, reported] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const { recall, precision, base, siblings } = await testSkill(plan, testing);
    const [{ shift, recall: ofSibling }] = siblings;
    if (recall !== base.recall || precision !== base.precision || ofSibling.head !== ofSibling.base) differing++;
    const anyChange = [base.recallShift, base.nearMissShift, shift].some((one) => one.verdict !== 'no-clear-change');
    if (world.lost === 0 ? anyChange : base.recallShift.verdict === 'worse') reported++;
  }
  const percent = (count) => `${((100 * count) / TRIALS).toFixed(1)}%`;
  console.log(`| ${world.name} | ${percent(differing)} | ${percent(reported)} |`);
}
