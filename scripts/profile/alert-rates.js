// How often a profile raises an alert, for made-up agents whose chance of passing each task is known. Run `tsc` first.
import { loadRubric } from '../../build/features/profile/rubric.js';
import { resultOf } from '../../build/features/profile/attempts.js';
import { withChanges } from '../../build/features/profile/change.js';
import { scoreDimension } from '../../build/features/profile/score.js';
import { EXTENTS, profileSettingsSchema } from '../../build/features/profile/settings.js';
import { chooseTasks } from '../../build/features/profile/tasks.js';
import { alertsFor, RECHECK_RUNS, suspects } from '../../build/features/profile/trend.js';
import { seededRandom } from '../simulate/world.js';

const TRIALS = 1000;
const DAMAGED = 'thinking';
/** Damage leaves this share of the chance of passing. */
const LEFT = 0.1;

const random = seededRandom(1);
const rubric = await loadRubric(null, profileSettingsSchema.parse({}));

/** Each task's chance comes from the beta distribution (a, 1), whose mean is a / (a + 1). */
const drawAgent = (tasks, mean) => new Map(tasks.map((task) => [task, random.uniform() ** ((1 - mean) / mean)]));

function attempt(agent, tasks, count) {
  const run = (task) => ({ failure: random.uniform() < agent.get(task) ? null : 'Failed.', seconds: 1 });
  return tasks.map((task) => ({ task, graded: Array.from({ length: count }, () => run(task)), lost: [] }));
}

function profile(agent, { repeats }, baseline = []) {
  const attempts = attempt(agent, [...agent.keys()], repeats);
  const scored = rubric.dimensions.map((one) =>
    scoreDimension(one, rubric, { attempts, logs: new Map(), notMeasured: [] }),
  );
  const tasks = attempts.map(resultOf);
  return { dimensions: withChanges(scored, tasks, rubric, baseline).dimensions, tasks };
}

function alerted(agent, extent, baseline) {
  const { dimensions, tasks } = profile(agent, extent, baseline);
  const fallen = suspects(dimensions, tasks, baseline).map(({ id }) => id);
  const again = [...agent.keys()].filter(({ id }) => fallen.includes(id));
  return alertsFor(dimensions, attempt(agent, again, RECHECK_RUNS).map(resultOf), baseline).map((one) => one.dimension);
}

function rates(tasks, extent, mean, earlier) {
  let [falseAlarms, found] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const agent = drawAgent(tasks, mean);
    const baseline = Array.from({ length: earlier }, () => profile(agent, extent));
    const damaged = new Map(
      [...agent].map(([task, chance]) => [task, chance * (task.dimension === DAMAGED ? LEFT : 1)]),
    );
    if (alerted(agent, extent, baseline).length > 0) falseAlarms++;
    if (alerted(damaged, extent, baseline).includes(DAMAGED)) found++;
  }
  return `${Math.round((100 * falseAlarms) / TRIALS)} / ${Math.round((100 * found) / TRIALS)}`;
}

const rows = {};
for (const [mode, extent] of Object.entries(EXTENTS)) {
  const tasks = await chooseTasks(rubric, [], extent, 0);
  const columns = [0.9, 0.6].flatMap((mean) =>
    [1, 5].map((earlier) => [`passes ${mean * 100}%, ${earlier} earlier`, rates(tasks, extent, mean, earlier)]),
  );
  rows[mode] = Object.fromEntries(columns);
}
console.log('Profiles with a false alert / with an alert for a damaged dimension, in %:');
console.table(rows);
