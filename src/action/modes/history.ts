// The modes `history` and `leaderboard`. Neither is a gate: findings never fail the job.
import { plural } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { appendEntries } from '../../history/append.js';
import type { StoredBenchmark } from '../../history/benchmarks.js';
import { hashOf, newEntry, type NewEntry } from '../../history/entry.js';
import { RUNS } from '../../history/scores.js';
import {
  describeDamagedEntries,
  fetchHistory,
  type History,
  HistoryError,
  localHistory,
  readEntries,
} from '../../history/store.js';
import { changedScores, readStoredResults, type StoredResults } from '../../history/timeline.js';
import { noModelError } from '../../model/settings.js';
import { type Content, page } from '../../output/document.js';
import { describeLeaderboard } from '../../output/results/leaderboard.js';
import { toMarkdown } from '../../output/writers/markdown.js';
import type { Report } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { deliverArtifact } from '../deliver/deliver.js';
import { alertOnDrops } from '../deliver/drop-alert.js';
import { readSwitch } from '../inputs.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { readModelInputs, withUncachedRuntime } from '../model-inputs.js';
import { newOutputFolder, setOutput, writeSummary } from '../outputs.js';
import { buildSite, type CollectionReview, mayRecord, NOT_RECORDED, reviewCollection } from './collection.js';

const MAX_SUMMARY_ROWS = 100;

interface HistoryUpdate {
  readonly history: History;
  /** For the job summary. */
  readonly summary: Content;
}

/** Adds this commit's results to the history. The job fails only if they cannot be recorded. */
export async function runHistory(job: Job): Promise<boolean> {
  const summary = mayRecord(job) ? await recordCommit(job) : null;
  if (!summary) log.warning(NOT_RECORDED);
  setOutput('passed', true);
  await writeSummary(toMarkdown(page({ title: 'Skill history', level: 2 }, summary ?? NOT_RECORDED)));
  return true;
}

async function recordCommit(job: Job): Promise<Content> {
  const collection = await reviewCollection(job);
  const history = await fetchHistory(collection.repository, collection.config.history);
  return (await updateHistory(job, collection, history)).summary;
}

/** Adds this commit's results to the history, and builds the site. */
export async function runLeaderboard(job: Job): Promise<boolean> {
  const collection = await reviewCollection(job);
  // An error here must fail the job. Otherwise a site without benchmarks would replace the one that has them.
  const fetched = await fetchHistory(collection.repository, collection.config.history);
  const { history, summary } = await tryUpdateHistory(job, collection, fetched);
  const leaderboard = await buildSite(job, collection, history);
  setOutput('passed', true);
  const thisRun = page({ title: 'This run', level: 2 }, summary);
  await writeSummary(toMarkdown([describeLeaderboard(leaderboard, MAX_SUMMARY_ROWS), thisRun]));
  return true;
}

async function tryUpdateHistory(job: Job, collection: CollectionReview, history: History): Promise<HistoryUpdate> {
  if (!mayRecord(job)) {
    log.info(NOT_RECORDED);
    return { history, summary: NOT_RECORDED };
  }
  try {
    return await updateHistory(job, collection, history);
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    log.warning(error.message);
    return { history: await localHistory(history.repository, history), summary: error.message };
  }
}

/**
 * Records the scores, runs the benchmarks that are due, and updates the drop alert. The scores come first, so that a
 * job without push access fails before it spends money. Throws a `HistoryError`.
 */
async function updateHistory(job: Job, collection: CollectionReview, opened: History): Promise<HistoryUpdate> {
  const { commit, report } = collection;
  const now = new Date();
  const committedAt = await commitTime(collection, now);
  const [before, runs] = [await readStoredResults(opened), await readEntries(opened, RUNS, [job.key])];
  for (const message of describeDamagedEntries([...before.damaged, ...runs.damaged])) log.warning(message);

  const snapshot = { commit, committedAt, scale: scaleOf(collection), tree: collection.head, skills: report.skills };
  const scores = changedScores(before, snapshot, now);
  const data = { committedAt, skills: report.skills.length, changed: scores.length };
  const run = newEntry(RUNS, { subject: job.key, commit, data, now });
  const saved = await appendEntries(opened, [...scores, run], `Record the scores of ${commit.slice(0, 7)}`);
  const recorded = recordedPhrase(report, scores.length);
  log.info(recorded);

  const past: StoredResults = { ...before, scores: [...before.scores, ...scores] };
  const { history, added, summary } = await runDueBenchmarks(job, collection, past, saved);
  if (runs.entries.some((other) => other.data.committedAt > committedAt)) {
    log.info('A later commit has been recorded, so the drop alert is left as it is.');
    return { history, summary: [recorded, summary] };
  }
  const drops = await alertOnDrops(job, collection, { ...past, benchmarks: [...past.benchmarks, ...added] });
  return { history, summary: [recorded, summary, drops] };
}

function recordedPhrase({ skills }: Report, changed: number): string {
  const failed = skills.filter(({ error }) => error !== null).length;
  const rest = failed > 0 ? ` The analysis of ${plural(failed, 'skill')} could not finish, and was not recorded.` : '';
  return `Checked ${plural(skills.length, 'skill')}, and recorded new results for ${changed.toLocaleString('en-US')}.${rest}`;
}

/** Never later than now. Otherwise one wrong clock would make every later commit look old. */
async function commitTime({ repository, commit }: CollectionReview, now: Date): Promise<string> {
  const seconds = Number(await repository.git(['log', '-1', '--no-show-signature', '--format=%ct', commit, '--']));
  return new Date(Math.min(seconds * 1000, now.getTime())).toISOString();
}

/** Scores can be compared only if this hash is the same. */
function scaleOf({ report, config: { hosts, rules, overrides, waivers }, rubric }: Review<Config>): string {
  return hashOf(JSON.stringify([report.tool.version, hosts, rules, overrides, waivers, rubric]), 12);
}

/** If a model is set, runs the benchmarks that are due and adds each result to the history. */
async function runDueBenchmarks(
  job: Job,
  review: Review<Config>,
  past: StoredResults,
  opened: History,
): Promise<HistoryUpdate & { readonly added: readonly NewEntry<StoredBenchmark>[] }> {
  const { endpoint, noEndpointReason, config } = readModelInputs(job, review.config);
  const asked = readSwitch('benchmark');
  const hasModel = config.benchmark.models.length > 0;
  if (asked === true && endpoint && !hasModel) throw noModelError('the input `model`');
  if (asked === false || !hasModel) return { history: opened, added: [], summary: null };
  if (!endpoint) {
    log.info(`No model is asked. ${noEndpointReason}`);
    return { history: opened, added: [], summary: `No benchmark was run. ${noEndpointReason}` };
  }

  let history = opened;
  const added: NewEntry<StoredBenchmark>[] = [];
  const save = async (entry: NewEntry<StoredBenchmark>): Promise<void> => {
    history = await appendEntries(history, [entry], 'Record a benchmark');
    added.push(entry);
  };
  const { refreshBenchmarks } = await import('../../features/benchmark/index.js');
  const out = await newOutputFolder();
  const { measured, failures, waiting } = await withUncachedRuntime(endpoint, config, (runtime) =>
    refreshBenchmarks({ ...review, config }, past, { runtime, out, save }),
  );
  // The history stores only the numbers. The runs go into an artifact.
  await deliverArtifact(job, out, { suffix: '-benchmarks', what: "The benchmarks' outputs" });

  const [failure] = failures;
  const gaps = failure && failure + (failures.length > 1 ? ` The log has ${failures.length - 1} more.` : '');
  if (gaps) log.warning(gaps);
  const left = waiting ? ` ${plural(waiting.count, 'is', 'are')} left for the next run. ${waiting.reason}` : '';
  const outcome = `Finished ${plural(measured, 'benchmark')} against no skill.${left}`;
  log.info(outcome);
  return { history, added, summary: [outcome, gaps ?? null] };
}
