// How often a profile raises an alert, for made-up agents whose chance of passing each task is known. Run `tsc` first.
import { loadRubric } from '../../build/features/profile/rubric.js';
import { resultOf } from '../../build/features/profile/runs.js';
import { scoreDimension } from '../../build/features/profile/score.js';
import { MODE_SIZES, profileSettingsSchema } from '../../build/features/profile/settings.js';
import { chooseTasks } from '../../build/features/profile/tasks.js';
import { alertsFor, RECHECK_RUNS, tasksToRecheck, withChanges } from '../../build/features/profile/trend.js';
import { seededRandom } from '../simulate/world.js';

const TRIALS = 1000;
const DEGRADED = 'thinking';
/** What is left of the chance of passing a task in the degraded dimension. */
const DEGRADED_FACTOR = 0.1;

const random = seededRandom(1);
const rubric = await loadRubric(null, profileSettingsSchema.parse({}));

/** Each task's chance comes from the beta distribution (a, 1), whose mean is a / (a + 1). */
const drawAgent = (tasks, mean) => new Map(tasks.map((task) => [task, random.uniform() ** ((1 - mean) / mean)]));

function runTasks(agent, tasks, count) {
  const run = (task) => ({ failure: random.uniform() < agent.get(task) ? null : 'Failed.', seconds: 1 });
  return tasks.map((task) => ({ task, graded: Array.from({ length: count }, () => run(task)), errors: [] }));
}

function profile(agent, { repeats }, baseline = []) {
  const taskRuns = runTasks(agent, [...agent.keys()], repeats);
  const scored = rubric.dimensions.map((one) =>
    scoreDimension(one, rubric, { taskRuns, logs: new Map(), notMeasured: [] }),
  );
  const tasks = taskRuns.map(resultOf);
  return { dimensions: withChanges(scored, tasks, rubric, baseline).dimensions, tasks };
}

function alerted(agent, size, baseline) {
  const { dimensions, tasks } = profile(agent, size, baseline);
  const dropped = tasksToRecheck(dimensions, tasks, baseline).map(({ id }) => id);
  const again = [...agent.keys()].filter(({ id }) => dropped.includes(id));
  return alertsFor(dimensions, runTasks(agent, again, RECHECK_RUNS).map(resultOf), baseline).map(
    (one) => one.dimension,
  );
}

function rates(tasks, size, mean, earlier) {
  let [falseAlarms, found] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const agent = drawAgent(tasks, mean);
    const baseline = Array.from({ length: earlier }, () => profile(agent, size));
    const degraded = new Map(
      [...agent].map(([task, chance]) => [task, chance * (task.dimension === DEGRADED ? DEGRADED_FACTOR : 1)]),
    );
    if (alerted(agent, size, baseline).length > 0) falseAlarms++;
    if (alerted(degraded, size, baseline).includes(DEGRADED)) found++;
  }
  return `${Math.round((100 * falseAlarms) / TRIALS)} / ${Math.round((100 * found) / TRIALS)}`;
}

const rows = {};
for (const [mode, size] of Object.entries(MODE_SIZES)) {
  const tasks = await chooseTasks(rubric, [], size, 0);
  const columns = [0.9, 0.6].flatMap((mean) =>
    [1, 5].map((earlier) => [`passes ${mean * 100}%, ${earlier} earlier`, rates(tasks, size, mean, earlier)]),
  );
  rows[mode] = Object.fromEntries(columns);
}
console.log('Profiles with a false alert / with an alert for a degraded dimension, in %:');
console.table(rows);
