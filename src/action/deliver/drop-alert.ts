import type { Config } from '../../config/schema.js';
import { type AlertOutcome, publishAlert } from '../../github/alert-issue.js';
import { explainFailure, statusOf } from '../../github/client.js';
import { findDrops } from '../../history/drops.js';
import { hashOf } from '../../history/entry.js';
import type { StoredResults } from '../../history/timeline.js';
import { type Content, section } from '../../output/document.js';
import { describeDrops, dropsTitle, renderDrops } from '../../output/results/drop-alert.js';
import { toMarkdown } from '../../output/writers/markdown.js';
import type { Drop } from '../../report/history.js';
import type { Review } from '../../review/review.js';
import type { Job } from '../job.js';
import { log } from '../log.js';

const HTTP_GONE = 410;

const OUTCOMES: Record<AlertOutcome, string> = {
  opened: 'Opened the drop alert.',
  reopened: 'Opened the drop alert again.',
  updated: 'Updated the drop alert.',
  unchanged: 'The drop alert is up to date.',
  closed: 'Closed the drop alert.',
  dismissed: 'The drop alert was closed by hand, and nothing has dropped since.',
  'not-needed': 'No skill has dropped.',
};

/** Updates the alert issue, and returns the drops for the job summary. An API error only warns. */
export async function alertOnDrops(
  job: Job,
  { report, config }: Review<Config>,
  past: StoredResults,
): Promise<Content> {
  const settings = config.history;
  const paths = report.skills.map(({ path }) => path);
  const drops = findDrops(past, paths, settings, new Date());
  const context = { repositoryUrl: job.repositoryUrl, points: settings['alert-drop'], days: settings['alert-days'] };
  const announce = (items: ReadonlySet<string>): string => {
    const added = drops.filter((drop) => items.has(idOf(drop)));
    return toMarkdown(['New in this issue:', describeDrops(added, context)]);
  };
  if (settings.alert) {
    try {
      const body = renderDrops(drops, context);
      const alert = { key: job.key, items: drops.map(idOf), title: dropsTitle(drops), body, announce };
      log.info(OUTCOMES[await publishAlert(job.github, alert)]);
    } catch (error) {
      const cause =
        statusOf(error) === HTTP_GONE
          ? 'This repository has issues turned off. Turn them on, or set `history.alert: false`.'
          : explainFailure(error, 'issues: write');
      log.warning(`The drop alert was not written. ${cause}`);
    }
  }
  return section('Drops', describeDrops(drops, context));
}

/** The id stays the same when a skill is moved, so a move does not raise a new alert. */
function idOf({ since }: Drop): string {
  return hashOf(`${since.path}\0${since.date}`, 8);
}
