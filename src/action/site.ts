import { code } from '../common/text.js';
import type { History } from '../history/store.js';
import type { Leaderboard } from '../report/leaderboard.js';
import { writeLeaderboard } from '../features/leaderboard/index.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { setOutput } from './record.js';
import { newOutputFolder } from './review.js';

/** Writes the whole site from a review of every skill and the history as it stands, and sets the output `site`. */
export async function buildSite(
  { github, repositoryUrl }: Job,
  review: Review<Config>,
  history: History,
): Promise<Leaderboard> {
  const folder = await newOutputFolder();
  const title = `${github.repository.owner}/${github.repository.repo}`;
  const leaderboard = await writeLeaderboard(folder, review, { history, title, repositoryUrl });
  setOutput('site', folder);
  log.info(`Wrote the site to ${code(folder, Infinity)}.`);
  return leaderboard;
}
