import { digestOf } from '../../common/digest.js';
import { armResult } from '../../harness/stats/arms.js';
import { whyAtFloor } from '../../harness/stats/all-failed.js';
import { sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { ESTIMATED_SPENDING } from '../../model/model.js';
import type { DimensionResult, Gap, PastProfile, Profile, ProfileMode } from '../../report/profile.js';
import { attempt, type Attempts, gapsOf, resultOf, type Subject } from './attempts.js';
import { withChanges } from './change.js';
import type { Logs } from './logs/read.js';
import { askOpinion } from './opinion.js';
import { ROTE_CAP, suspectProbes, whyRote } from './rote.js';
import type { ProfileRubric } from './rubric.js';
import { disagreements, extremes, gradeOf, scoreDimension, totalOf, unscored } from './score.js';
import { EXTENTS } from './settings.js';
import type { ProfileTask } from './tasks.js';
import { alertsFor, baselineFor, hasDropped, RECHECK_RUNS, suspects, unconfirmedDrops } from './trend.js';

/** The runs that are lost may be the hard ones, so with fewer graded the rest would flatter the agent. */
const LEAST_COVERAGE = 0.9;

/** All that is settled before the first run. */
export interface ProfilePlan {
  readonly about: Pick<Profile, 'agent' | 'model' | 'mode' | 'seed' | 'date' | 'commit' | 'skills'>;
  readonly rubric: ProfileRubric;
  readonly tasks: readonly ProfileTask[];
  /** The further tasks that cannot be run. */
  readonly notMeasured: readonly Gap[];
  readonly logs: Logs | null;
  /** Oldest first. */
  readonly past: readonly PastProfile[];
  readonly wantsOpinion: boolean;
  readonly notes: readonly string[];
}

export interface ProfileProgress {
  say(message: string): void;
  status?(message: string): void;
}

export async function measureProfile(plan: ProfilePlan, subject: Subject, progress: ProfileProgress): Promise<Profile> {
  const { about, rubric, tasks, logs } = plan;
  const { repeats } = EXTENTS[about.mode];
  const run = (some: readonly ProfileTask[], first: number, count: number): Promise<Attempts[]> => {
    let done = 0;
    const onRun = (): void => progress.status?.(`${++done} of ${plural(some.length * count, 'run')}`);
    return attempt(some, { first, count, recheck: first > 1 }, subject, onRun);
  };
  const tried = await run(tasks, 1, repeats);
  const attempts = tried.filter(({ unmeasurable }) => unmeasurable === null);
  const notMeasured = [...plan.notMeasured, ...tried.flatMap(gapsOf)];
  const results = attempts.map(resultOf);
  const runs = { planned: attempts.length * repeats, graded: sum(results.map((task) => task.runs)), rechecks: 0 };
  const [lost] = attempts.flatMap((one) => one.lost);
  const halt = subject.lab.client.halted();
  const coverage = `${runs.graded} of ${plural(runs.planned, 'run')} could be graded. ${halt?.reason ?? lost ?? ''}`;
  if (lost !== undefined && (halt || runs.graded < LEAST_COVERAGE * runs.planned)) {
    return { ...withoutGrade(plan, coverage), runs, notMeasured: plan.notMeasured };
  }
  const graded = attempts.flatMap((one) => one.graded);
  const isMute = graded.length > 0 && graded.every(({ reply }) => reply === '');
  const floor = isMute ? whyAtFloor(graded.flatMap(({ checks }) => checks)) : null;
  if (floor !== null) return { ...withoutGrade(plan, `The agent never answered. ${floor}`), runs, notMeasured };

  const baseline = baselineFor(plan.past, about);
  const [previous] = baseline;
  const evidence = { attempts, logs: logs?.shares ?? new Map(), notMeasured };
  const scored = rubric.dimensions.map((dimension) => scoreDimension(dimension, rubric, evidence));
  const { dimensions, change, isPartial } = withChanges(scored, results, rubric, baseline);
  const total = totalOf(dimensions);
  if (!total) return { ...withoutGrade(plan, 'No dimension that has a weight has any data.'), runs, notMeasured };

  const fallen = new Set(suspects(dimensions, results, baseline).map(({ id }) => id));
  const doubted = new Set([...fallen, ...suspectProbes(results).map(({ id }) => id)]);
  const again = tasks.filter(({ id }) => doubted.has(id));
  if (again.length > 0)
    progress.say(`Running ${plural(again.length, 'task')} ${RECHECK_RUNS} more times, to rule out chance.`);
  const rechecks = (await run(again, repeats + 1, RECHECK_RUNS)).map(resultOf);
  const ofFallen = rechecks.filter(({ id }) => fallen.has(id));
  const alerts = alertsFor(dimensions, ofFallen, baseline);
  const unconfirmed = unconfirmedDrops(dimensions, ofFallen, baseline, alerts);
  const rote = whyRote(results, rechecks);
  // What is left of a dimension that lost runs says too little to single it out.
  const whole = dimensions.filter(({ id }) => !results.some((task) => task.dimension === id && task.error !== null));
  const opinion = plan.wantsOpinion ? await askOpinion(subject.lab.graders.judge, attempts) : null;

  const empty = withoutGrade(plan, '');
  return {
    ...empty,
    grade: gradeOf(rote === null ? total.score : Math.min(total.score, ROTE_CAP)),
    ...total,
    incomplete: null,
    rote,
    dimensions,
    ...extremes(whole),
    previous: previous
      ? { date: previous.date, model: previous.model, grade: previous.grade, score: previous.score, isPartial }
      : null,
    change,
    alerts,
    unconfirmed,
    tasks: results,
    notMeasured,
    runs: { ...runs, rechecks: sum(rechecks.map((task) => task.runs)) },
    repeats: repeatsOf(attempts, about.mode),
    opinion: typeof opinion === 'string' ? null : opinion,
    notes: [
      ...noiseNotes(dimensions, [...alerts, ...unconfirmed]),
      ...(previous && previous.yardstick !== empty.yardstick ? [CHANGED_YARDSTICK] : []),
      ...disagreements(rubric, dimensions),
      ...(subject.lab.client.spent().estimated ? [ESTIMATED_SPENDING] : []),
      ...(typeof opinion === 'string' ? [opinion] : []),
      ...empty.notes,
    ],
  };
}

const CHANGED_YARDSTICK = 'The tasks or the rubric differ from those of the last profile, which also moves the scores.';

/** A profile that could not be measured. It holds no score, not even of the part that was. */
function withoutGrade({ about, rubric, tasks, logs, notes }: ProfilePlan, reason: string): Profile {
  const formulas = rubric.dimensions.map(({ id, weight, formula }) => [id, weight, formula]);
  return {
    schemaVersion: 1,
    grade: null,
    score: null,
    low: null,
    high: null,
    incomplete: reason,
    rote: null,
    ...about,
    yardstick: digestOf([formulas, rubric.seconds, tasks.map(({ digest }) => digest)]).slice(0, 12),
    dimensions: rubric.dimensions.map((dimension) => unscored(dimension, 'The profile is incomplete.')),
    strongest: [],
    weakest: [],
    previous: null,
    change: null,
    alerts: [],
    unconfirmed: [],
    tasks: [],
    notMeasured: [],
    runs: { planned: tasks.length * EXTENTS[about.mode].repeats, graded: 0, rechecks: 0 },
    repeats: null,
    logs: logs?.summary ?? null,
    opinion: null,
    notes: [...notes, ...(logs?.notes ?? [])],
  };
}

function repeatsOf(attempts: readonly Attempts[], mode: ProfileMode): Profile['repeats'] {
  const { repeats } = EXTENTS[mode];
  const whole = attempts.map(({ graded }) => graded).filter(({ length }) => length === repeats);
  if (repeats === 1 || whole.length === 0) return null;
  const { k, passAtK, passAllK } = armResult('with_skill', whole);
  return { k, passAtK, passAllK };
}

function noiseNotes(dimensions: readonly DimensionResult[], alerts: Profile['alerts']): string[] {
  const quiet = dimensions.filter((one) => hasDropped(one) && !alerts.some(({ dimension }) => dimension === one.id));
  return quiet.length === 0
    ? []
    : [`The drop in ${listOf(quiet.map(({ id }) => code(id)))} cannot be told from noise.`];
}
