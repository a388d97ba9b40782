import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { explainUploadFailure, uploadArtifact } from '../github/artifact.js';
import { publishCheckRun } from '../github/check-run.js';
import { explainFailure, lacksPermission } from '../github/failure.js';
import type { Report } from '../report/report.js';
import type { Review } from '../run/review.js';
import { deliverToPull, hasNews } from './deliver-to-pull.js';
import { isFromOutside } from './event.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { renderReview } from './record.js';

interface Files {
  readonly folder: string;
  readonly files: readonly string[];
}

type Render = (mostCharacters: number) => string;

// An upload is three requests, one of which carries every card.
const UPLOAD_TIMEOUT_FACTOR = 6;

/** Sends the review to GitHub. A part that fails only warns, and the other parts are still tried. */
export async function deliverReview(
  job: Job,
  review: Pick<Review, 'report' | 'repository' | 'config'>,
  folder: string,
): Promise<void> {
  const { inputs, event } = job;
  const { report } = review;
  // The artifact goes first, so that the others can link to it.
  const cardsUrl = inputs.artifact && hasNews(report) ? await deliverArtifact(job, await filesIn(folder)) : undefined;
  if (event.kind === 'pull-request') {
    await deliverToPull({ ...job, event }, review, { cardsUrl, isReadOnly: isFromOutside(event) });
  }
  const render: Render = (mostCharacters) =>
    renderReview(job, report, { mostCharacters, cardsUrl, summaryUrl: job.runUrl });
  if (inputs.checkRun !== false) await deliverCheckRun(job, report, render);
}

export async function filesIn(folder: string): Promise<Files> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  return { folder, files };
}

export async function deliverArtifact({ inputs, key, runUrl }: Job, files: Files): Promise<string | undefined> {
  const name = inputs.artifactName ?? key;
  try {
    const id = await uploadArtifact({
      name,
      ...files,
      timeoutSeconds: inputs.apiTimeoutSeconds * UPLOAD_TIMEOUT_FACTOR,
    });
    return id === undefined ? runUrl : `${runUrl}/artifacts/${id}`;
  } catch (error) {
    log.warning(`The skill cards were not uploaded. ${explainUploadFailure(error, name)}`);
    return undefined;
  }
}

async function deliverCheckRun(
  { github, event, inputs, key, commit }: Job,
  report: Report,
  render: Render,
): Promise<void> {
  try {
    await publishCheckRun(github, {
      // Not the bare key: that is the job's name, and a required status must have one meaning.
      name: `${key} report`,
      commit: event.kind === 'pull-request' ? event.pull_request.head.sha : (report.head.commit ?? commit),
      report,
      render,
    });
  } catch (error) {
    if (lacksPermission(error) && inputs.checkRun === null) log.info('This token may not create a check run.');
    else log.warning(`The check run was not created. ${explainFailure(error, 'checks: write')}`);
  }
}
