import { plural } from '../common/text.js';
import type { Config } from '../config/schema.js';
import { appendEntries } from '../history/append.js';
import type { StoredBenchmark } from '../history/benchmarks.js';
import type { NewEntry } from '../history/entry.js';
import type { Past } from '../history/past.js';
import type { History } from '../history/store.js';
import { noModelError } from '../model/settings.js';
import { message } from '../output/markdown.js';
import type { Review } from '../review/review.js';
import { deliverArtifact } from './deliver/deliver.js';
import { readSwitch } from './inputs.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { readModelInputs, withUncachedRuntime } from './model-inputs.js';
import { newOutputFolder } from './review.js';

interface Refreshed {
  readonly history: History;
  readonly added: readonly NewEntry<StoredBenchmark>[];
  /** Paragraphs for the job summary. */
  readonly summary: string[];
}

/** Where a model is set, benchmarks what is due and adds each result to the history. */
export async function refreshBenchmarks(
  job: Job,
  review: Review<Config>,
  past: Past,
  opened: History,
): Promise<Refreshed> {
  const { endpoint, whyNone, settings } = readModelInputs(job, review.config.benchmark);
  const asked = readSwitch('benchmark');
  if (asked === true && endpoint && settings.models.length === 0) throw noModelError('the input `model`');
  if (asked === false || settings.models.length === 0) return { history: opened, added: [], summary: [] };
  if (!endpoint) {
    log.info(`No model is asked. ${whyNone}`);
    return { history: opened, added: [], summary: [message(`No benchmark was run. ${whyNone}`)] };
  }

  let history = opened;
  const added: NewEntry<StoredBenchmark>[] = [];
  const save = async (entry: NewEntry<StoredBenchmark>): Promise<void> => {
    history = await appendEntries(history, [entry], 'Record a benchmark');
    added.push(entry);
  };
  const { benchmarkStalest } = await import('../features/benchmark/index.js');
  const out = await newOutputFolder();
  const { measured, failures, waiting } = await withUncachedRuntime(endpoint, settings, (runtime) =>
    benchmarkStalest({ ...review, config: { ...review.config, benchmark: settings } }, past, { runtime, out, save }),
  );
  // The history keeps only figures. The runs behind them go into an artifact.
  if (job.inputs.artifact)
    await deliverArtifact({ ...job, key: `${job.key}-benchmarks` }, out, "The benchmarks' outputs");

  const [failure] = failures;
  const gaps = failure && failure + (failures.length > 1 ? ` The log has ${failures.length - 1} more.` : '');
  if (gaps) log.warning(gaps);
  const left = waiting ? ` ${plural(waiting.count, 'is', 'are')} left for the next run. ${waiting.reason}` : '';
  const outcome = `Finished ${plural(measured, 'benchmark')} against no skill.${left}`;
  log.info(outcome);
  return { history, added, summary: [outcome, gaps ?? ''].map(message) };
}
