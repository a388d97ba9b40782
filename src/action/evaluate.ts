import { code, plural } from '../common/text.js';
import { explainFailure } from '../github/failure.js';
import { listRunsOf, pollFor, workflowFileOf } from '../github/workflow-runs.js';
import { noModelError } from '../model/settings.js';
import { unfinishedIn } from '../report/gaps.js';
import { lacksPolicy } from '../report/notices.js';
import type { EvaluationRequest, NoEndpoint } from '../features/evaluate.js';
import { interruptible } from '../common/interruption.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import { readSwitch } from './inputs.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { readModelInputs, wantsBenchmark } from './model-inputs.js';

type Parts = EvaluationRequest['parts'];

/** What a mode settles, whatever the inputs and config say. Publishing and history pass `cache: false`. */
export interface Overrides extends Partial<Omit<Parts, 'benchmark'>> {
  /** A function benchmarks the skills that it picks, and no others. */
  readonly benchmark?: boolean | EvaluationRequest['only'];
  readonly cache?: false;
  /** Asks no model, whatever the inputs hold. */
  readonly withheld?: NoEndpoint;
}

/** What a run takes beside its budget. */
const SETUP_MINUTES = 5;
const NO_POLICY: NoEndpoint = { absent: 'Nothing is spent while the policy is not valid.' };
const IN_QUEUE: NoEndpoint = { absent: 'A merge queue does not ask a model again.', byDesign: true };

/** Adds to a review all that needs a model. Workspaces are written below `folder`. */
export async function evaluate(
  job: Job,
  review: Review<Config>,
  folder: string,
  overrides: Overrides = {},
): Promise<Review<Config>> {
  const { endpoint: given, whyNone, settings } = readModelInputs(job, review.config.benchmark);
  const withheld = lacksPolicy(review.report.notices) ? NO_POLICY : overrides.withheld;
  const endpoint = withheld ?? (job.event.kind === 'merge-group' ? IN_QUEUE : (given ?? { absent: whyNone }));
  const parts = partsOf(review, overrides, settings.models.length > 0);
  if (!Object.values(parts).includes(true)) return review;

  const { evaluateReview, hasModelsFor } = await import('../features/evaluate.js');
  if ('absent' in endpoint) log.info(`No model is asked. ${endpoint.absent}`);
  else if (!hasModelsFor(parts, settings)) throw noModelError('the input `model`');

  const { withRunCache } = await import('./run-cache.js');
  const only = typeof overrides.benchmark === 'function' ? overrides.benchmark : undefined;
  const request = {
    parts,
    only,
    settings,
    endpoint,
    malformedSuite: 'note',
    out: folder,
    progress: { say: log.info },
  } as const;
  const run = (openCache: EvaluationRequest['cacheFolder']): Promise<Review<Config>> =>
    interruptible((signal) => {
      // The cache is opened when a model is first needed, so a change that needs none does not wait.
      const cacheFolder = (): Promise<string | null> =>
        waitForEarlierRuns(job, settings.budget.minutes, signal).then(openCache);
      return evaluateReview(review, { ...request, cacheFolder, signal });
    });
  const result = await (overrides.cache === false ? run(() => Promise.resolve(null)) : withRunCache(job, run));
  warnOfGaps(result);
  return result;
}

/**
 * Each label starts one more run for the same commit. Those that ask a model take turns, so that the later one finds the
 * answers in the cache, and its verdict is the last. Unlike a concurrency group, this cancels no run.
 */
async function waitForEarlierRuns(job: Job, budgetMinutes: number, signal: AbortSignal): Promise<void> {
  const { event, github, run, workflowFile } = job;
  // A command's job is no run of the pull request's.
  if (event.kind !== 'pull-request' || job.mode === 'command') return;
  const { head } = event.pull_request;
  const isFree = async (): Promise<true | null> => {
    // Not for one that is queued: it may be waiting for this very runner.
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

function partsOf({ config, base }: Review<Config>, overrides: Overrides, hasModel: boolean): Parts {
  const benchmark = Boolean(overrides.benchmark ?? wantsBenchmark(config.benchmark));
  const judge = overrides.judge ?? readSwitch('judge') ?? config.judge.enabled;
  // With no base, no description has changed, and only the full evaluation tests every skill's triggers.
  const isDue = hasModel && (base !== null || (benchmark && judge));
  return { benchmark, judge, triggers: overrides.triggers ?? readSwitch('triggers') ?? isDue };
}

/** One warning for them all, since a runner shows only ten. */
function warnOfGaps({ report }: Review<Config>): void {
  const gaps = report.skills.flatMap((skill) =>
    unfinishedIn(skill).map(({ part, reason }) => `The ${part} of ${code(skill.name)} has no result. ${reason}`),
  );
  const others = gaps.length > 1 ? ` The report has ${plural(gaps.length - 1, 'more gap')}.` : '';
  if (gaps[0] !== undefined) log.warning(gaps[0] + others);
}
