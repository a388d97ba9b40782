import { interruptible } from '../common/interruption.js';
import { code, plural } from '../common/text.js';
import type { Config } from '../config/schema.js';
import { withDrafting } from '../features/drafts/settings.js';
import type { NoEndpoint, Scope } from '../features/evaluation.js';
import {
  evaluateReview,
  EVALUATION_NAMES,
  type EvaluationName,
  type EvaluationRequest,
  EVALUATIONS,
  modelOf,
  requireModels,
  withImplied,
} from '../features/evaluations.js';
import { explainFailure } from '../github/client.js';
import { listRunsOf, pollFor, workflowFileOf } from '../github/workflow-runs.js';
import { openModelRuntime } from '../model/runtime.js';
import { unfinishedIn } from '../output/evaluations/index.js';
import { hasInvalidPolicy } from '../report/notices.js';
import type { Report } from '../report/report.js';
import type { Review } from '../review/review.js';
import { readSwitch } from './inputs.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { readModelInputs } from './model-inputs.js';

/** Set by a mode. These take priority over the inputs and the config. */
interface EvaluationOverrides {
  readonly names?: readonly EvaluationName[];
  readonly cache?: false;
  /** Skips the evaluations for this reason, even if there is a key. */
  readonly skip?: NoEndpoint;
}

/** The time that a run needs in addition to its time budget. */
const SETUP_MINUTES = 5;
const NO_POLICY: NoEndpoint = { reason: 'No model is used while the policy is not valid.' };
const IN_QUEUE: NoEndpoint = { reason: 'A merge queue does not ask a model again.', isIntended: true };

/** Runs the evaluations, and adds their results to the review. Workspaces are written below `folder`. */
export async function evaluate(
  job: Job,
  review: Review<Config>,
  folder: string,
  overrides: EvaluationOverrides = {},
): Promise<Review<Config>> {
  const { endpoint, noEndpointReason, config } = readModelInputs(job, review.config);
  const settings = config.benchmark;
  const names = overrides.names ?? evaluationsFor(job, { ...review, config });
  if (names.length === 0) return review;

  const request = { names, onMalformed: 'report', out: folder } as const;
  const evaluateWith = async (access: EvaluationRequest['access']): Promise<Review<Config>> => {
    const { report } = await evaluateReview({ ...review, config }, { ...request, access });
    warnOfMissingResults(report);
    return { ...review, report };
  };
  const inQueue = job.event.kind === 'merge-group' ? IN_QUEUE : undefined;
  const skipReason = hasInvalidPolicy(review.report.notices) ? NO_POLICY : (overrides.skip ?? inQueue);
  if (skipReason || !endpoint) {
    const why = skipReason ?? { reason: noEndpointReason };
    log.info(`No model is asked. ${why.reason}`);
    return evaluateWith(why);
  }

  requireModels(names, config, 'the input `model`');
  const run = (fetchCache: () => Promise<string | null>): Promise<Review<Config>> =>
    interruptible((signal) =>
      evaluateWith(async () => {
        await waitForEarlierRuns(job, settings.budget.minutes, signal);
        const cacheFolder = await fetchCache();
        return openModelRuntime({ endpoint, settings, cacheFolder, progress: { say: log.info } }, signal);
      }),
    );
  if (overrides.cache === false) return run(() => Promise.resolve(null));
  return (await import('./run-cache.js')).withRunCache(job, run);
}

/** The evaluations that are turned on, by an input or else by the config. `scope` must include the model inputs. */
export function evaluationsFor(job: Job, given: Scope<Config>): EvaluationName[] {
  // A push of a tag has no base, and a fetch can fail. Neither may start drafting for every skill.
  const mayDraft = given.base !== null || job.inputs.mode === 'all';
  const asked = readSwitch('draft') ?? undefined;
  const scope = { ...given, config: withDrafting(given, mayDraft && asked) };
  const chosen = EVALUATION_NAMES.filter(
    (name) => (name === 'draft' ? null : readSwitch(name)) ?? EVALUATIONS[name].isEnabled(scope),
  );
  const mayBeImplied = (name: EvaluationName): boolean =>
    readSwitch(name) === null && modelOf(name, scope.config) !== undefined;
  return withImplied(chosen, mayBeImplied);
}

/**
 * Each label starts another run for the same commit. Runs that use a model wait for earlier ones, so that the later run
 * finds the answers in the cache and reports last. Unlike a concurrency group, this cancels no run.
 */
async function waitForEarlierRuns(job: Job, budgetMinutes: number, signal: AbortSignal): Promise<void> {
  const { event, github, run, workflowFile } = job;
  // A command's job is not one of the pull request's runs.
  if (event.kind !== 'pull-request' || job.mode === 'command') return;
  const { head } = event.pull_request;
  const isFree = async (): Promise<true | null> => {
    // Do not wait for a queued run: it may be waiting for this runner.
    const earlier = (await listRunsOf(github, head, { head_sha: head.sha })).find(
      (other) => other.id < run.id && other.status === 'in_progress' && workflowFileOf(other) === workflowFile,
    );
    if (earlier) log.info(`Waiting for run ${earlier.id}, which is checking the same commit.`);
    return earlier ? null : true;
  };
  await pollFor(budgetMinutes + SETUP_MINUTES, isFree, signal).catch((error: unknown) => {
    if (!signal.aborted) log.info(`Earlier runs could not be looked up. ${explainFailure(error, 'actions: read')}`);
  });
}

/** Logs one warning for all of them, because GitHub shows only ten. */
function warnOfMissingResults(report: Report): void {
  const gaps = report.skills.flatMap((skill) =>
    unfinishedIn(skill).map(({ part, reason }) => `The ${part} of ${code(skill.name)} has no result. ${reason}`),
  );
  const others = gaps.length > 1 ? ` The report has ${plural(gaps.length - 1, 'more gap')}.` : '';
  if (gaps[0] !== undefined) log.warning(gaps[0] + others);
}
