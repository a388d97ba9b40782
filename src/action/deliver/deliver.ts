import { explainUploadFailure, uploadArtifact, filesBelow } from '../../github/artifact.js';
import { publishCheckRun } from '../../github/check-run.js';
import { explainFailure, lacksPermission } from '../../github/failure.js';
import type { Report } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import { deliverToPull, hasNews } from './pull-request.js';
import { isFromOutside } from '../event.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { renderReview } from '../record.js';

type Render = (mostCharacters: number) => string;

// An upload is three requests, one of which carries every card.
const UPLOAD_TIMEOUT_FACTOR = 6;

/** Sends the review to GitHub. A part that fails only warns, and the other parts are still tried. */
export async function deliverReview(
  job: Job,
  review: Pick<Review<Config>, 'report' | 'repository' | 'config'>,
  folder: string,
): Promise<void> {
  const { inputs, event } = job;
  const { report } = review;
  // The artifact goes first, so that the others can link to it.
  const cardsUrl = inputs.artifact && hasNews(report) ? await deliverArtifact(job, folder) : undefined;
  if (event.kind === 'pull-request') {
    const outcome = await deliverToPull({ ...job, event }, review, { cardsUrl, isReadOnly: isFromOutside(event) });
    // GitHub shows the check run of a name that was made last.
    if (outcome === 'overtaken') return;
  }
  const render: Render = (mostCharacters) =>
    renderReview(job, report, { mostCharacters, cardsUrl, summaryUrl: job.runUrl });
  if (inputs.checkRun !== false) await deliverCheckRun(job, report, render);
}

export async function deliverArtifact(
  { inputs, key, runUrl }: Job,
  folder: string,
  what: string = 'The skill cards',
): Promise<string | undefined> {
  const name = inputs.artifactName ?? key;
  const files = await filesBelow(folder);
  if (files.length === 0) return undefined;
  try {
    const id = await uploadArtifact({
      name,
      folder,
      files,
      timeoutSeconds: inputs.apiTimeoutSeconds * UPLOAD_TIMEOUT_FACTOR,
    });
    return id === undefined ? runUrl : `${runUrl}/artifacts/${id}`;
  } catch (error) {
    log.warning(`${what} were not uploaded. ${explainUploadFailure(error, name)}`);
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
