import { code } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { reviewPublication } from '../../features/publish/index.js';
import { annotationsOf } from '../../github/check-run.js';
import { describePublish, publishHeadline } from '../../output/results/publish.js';
import { writeReviewFiles } from '../../output/review-files.js';
import { toMarkdown } from '../../output/writers/markdown.js';
import type { Report } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { deliverArtifact } from '../deliver/deliver.js';
import { evaluate } from '../evaluate.js';
import { readSwitch } from '../inputs.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { readModelInputs } from '../model-inputs.js';
import { newOutputFolder, setGateOutputs, writeSummary } from '../outputs.js';
import { reviewEvent } from '../review.js';

/** These keep a job summary under its limit of 1 MiB. The report has every skill. */
const SUMMARY_LIMITS = { rows: 200, items: 50 };
const UNCACHED_BENCHMARK = { names: ['benchmark'], cache: false } as const;

/** Decides whether all the skills of the commit may be published. */
export async function runPublish(job: Job): Promise<boolean> {
  const folder = await newOutputFolder();
  const checked = await reviewEvent({ ...job, inputs: { ...job.inputs, mode: 'all' } });
  const { endpoint, config } = readModelInputs(job, checked.config);
  const runNow = (unmeasured: Review<Config>): Promise<Review<Config>> =>
    evaluate(job, unmeasured, folder, UNCACHED_BENCHMARK);
  const advice = whyNotRun(endpoint !== null);
  const review = await reviewPublication(checked, {
    models: config.benchmark.models,
    runNow: advice === null ? { kind: 'available', run: runNow } : { kind: 'unavailable', advice },
  });

  // `report-only` in the config applies only to pull requests. The input lets this job pass, so that a workflow can act
  // on the output `publishable`.
  const reportOnly = job.inputs.reportOnly === true;
  const { gate } = review.report;
  const report = { ...review.report, gate: { ...gate, reportOnly, passed: gate.passed || reportOnly } };
  const reportPath = await writeReviewFiles(folder, { ...review, report }, { fetchHistory: true });
  await record(report, reportPath);
  await deliverArtifact(job, folder, { suffix: '-publish' });
  return report.gate.passed;
}

function whyNotRun(hasKey: boolean): string | null {
  if (readSwitch('benchmark') === false) return `The input ${code('benchmark')} is false, so none is run now.`;
  return hasKey ? null : `To run one now, give the input ${code('api-key')}.`;
}

async function record(report: Report, reportPath: string): Promise<void> {
  const { passed, reasons } = report.gate;
  setGateOutputs(report, reportPath, reasons.length === 0);
  await writeSummary(toMarkdown(describePublish(report, SUMMARY_LIMITS)));

  for (const annotation of annotationsOf(report).forLog) log.annotation(annotation);
  for (const message of [...report.notices.map((notice) => notice.message), ...reasons]) log.info(message);
  log[passed ? 'info' : 'error'](publishHeadline(report));
}
