import path from 'node:path';
import { context } from '@actions/github';
import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { code, listOf, plural } from '../../common/text.js';
import { runProfile } from '../../features/profile/index.js';
import { appendEntries, requireDataBranch } from '../../history/append.js';
import { profileEntry, PROFILES } from '../../history/profiles.js';
import { fetchHistory, type History, HistoryError, readEntries } from '../../history/store.js';
import { noModelError } from '../../model/settings.js';
import { describeProfile, profileHeadline } from '../../output/results/profile.js';
import { toJson } from '../../output/review-files.js';
import { toMarkdown } from '../../output/writers/markdown.js';
import { type Profile, PROFILE_MODES } from '../../report/profile.js';
import { readChoice, readSwitch } from '../inputs.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { readModelInputs, withUncachedRuntime } from '../model-inputs.js';
import { newOutputFolder, setOutput, writeSummary } from '../outputs.js';
import { buildSite, type CollectionReview, mayRecord, NOT_RECORDED, reviewCollection } from './collection.js';

/** A profile takes its config and budget from the commit under review, so that commit must be trusted. */
const TRUSTED_EVENTS = ['schedule', 'workflow_dispatch', 'repository_dispatch', 'push'];

/** Grades the agent, adds the result to the history, and builds the site with its chart. */
export async function runProfileMode(job: Job): Promise<boolean> {
  if (!TRUSTED_EVENTS.includes(context.eventName)) {
    throw new UsageError(`The mode \`profile\` runs only on ${listOf(TRUSTED_EVENTS.map((event) => code(event)))}.`);
  }
  const collection = await reviewCollection(job);
  const fetched = await fetchHistory(collection.repository, collection.config.history);
  await requireDataBranch(fetched);
  const profile = await measure(job, collection, fetched);

  const reportPath = path.join(await newOutputFolder(), 'profile.json');
  await writeOutput(reportPath, toJson(profile));
  setOutput('report', reportPath);
  setOutput('grade', profile.grade ?? '');
  await writeSummary(toMarkdown(describeProfile(profile)));
  const history = await save(job, profile, fetched);
  await buildSite(job, collection, history ?? fetched);

  const { alerts, unconfirmed, logs, incomplete, rote } = profile;
  const failsOnAlert = collection.config.profile['fail-on-alert'] && alerts.length > 0;
  // One message for all alerts, because GitHub shows only ten.
  if (alerts.length > 0) log[failsOnAlert ? 'error' : 'warning'](alerts.map(({ message }) => message).join(' '));
  if (unconfirmed.length > 0) log.error(`Not confirmed: ${unconfirmed.map(({ message }) => message).join(' ')}`);
  if (logs?.malformed) log.warning(`The logs have ${plural(logs.malformed, 'malformed line')}. See the job summary.`);
  if (incomplete === null) log[rote === null ? 'info' : 'warning'](profileHeadline(profile));
  else log.error(`${profileHeadline(profile)}. ${incomplete}`);
  const passed = incomplete === null && unconfirmed.length === 0 && history !== null && !failsOnAlert;
  setOutput('passed', passed);
  return passed;
}

async function measure(job: Job, collection: CollectionReview, history: History): Promise<Profile> {
  const { head, commit, repository } = collection;
  const { endpoint, noEndpointAdvice, config } = readModelInputs(job, collection.config);
  const mode = readChoice('profile-mode', PROFILE_MODES) ?? config.profile.mode;
  const judge = readSwitch('judge') ?? config.profile.judge;
  const [model, ...others] = config.benchmark.models;
  if (!endpoint) throw new UsageError(`A profile needs a model. ${noEndpointAdvice}`);
  if (model === undefined) throw noModelError('the input `model`');
  if (others.length > 0) log.info(`A profile measures one model, so it uses the first, ${code(model)}.`);
  const request = {
    tree: head,
    commit,
    config: { ...config, profile: { ...config.profile, mode, judge } },
    model,
    // Read from disk and not from git, because an earlier step downloads the logs.
    logs: config.profile.logs.map((name) => ({ name, path: path.resolve(repository.root, name) })),
    history: await readEntries(history, PROFILES, [mode]),
  };
  return withUncachedRuntime(endpoint, config, (runtime) => runProfile({ ...request, runtime }));
}

/** Null if the push was rejected. That fails the job, because without a history no drop would raise an alert. */
async function save(job: Job, profile: Profile, history: History): Promise<History | null> {
  const entry = profileEntry(profile);
  if (!entry) return history;
  if (!mayRecord(job)) {
    log.info(NOT_RECORDED);
    return history;
  }
  try {
    return await appendEntries(history, [entry], `Record a ${profile.mode} profile`);
  } catch (error) {
    if (!(error instanceof HistoryError)) throw error;
    log.error(error.message);
    return null;
  }
}
