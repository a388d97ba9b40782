import type { Command } from '../../github/bot/command.js';
import { type Commanded, doubtAboutHead } from '../../github/bot/commanded-commit.js';
import { code } from '../../common/text.js';
import { asking } from '../../github/failure.js';
import { link, message, mono, paragraphs } from '../../output/markdown.js';
import { lacksPolicy } from '../../report/notices.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import { proposeImprovements } from '../improve.js';
import { readModelInputs } from '../model-inputs.js';
import { type PullJob, reviewPull } from '../pull-review.js';
import { newOutputFolder } from '../review.js';
import { bench } from './bench.js';

type Spending = Extract<Command, { name: 'bench' | 'improve' }>;

const NOTHING_SPENT = 'Nothing was run.';

/** Obeys a command that asks a model, from someone who may give it. Gives the reply. */
export async function spend(job: PullJob, command: Spending, comment: Commanded['comment']): Promise<string> {
  const pull = job.event.pull_request;
  const doubt = await asking('actions: read', doubtAboutHead(job.github, { pull, comment, named: command.commit }));
  if (doubt !== null) {
    const words = ['/skilldelta', command.name, command.name === 'improve' ? command.skill : null, pull.head.sha];
    const again = mono(words.filter(Boolean).join(' '), Infinity);
    return paragraphs(`${message(doubt)} ${NOTHING_SPENT} Once you have read that commit, comment:`, again);
  }

  // From here on the commit is known by its id alone, so that a push during the run changes nothing.
  const review = await reviewPull(job);
  const obstacle = obstacleTo(job, review);
  if (obstacle !== null) return `${message(obstacle)} ${NOTHING_SPENT}`;
  const folder = await newOutputFolder();
  if (command.name === 'bench') return bench(job, review, folder);
  const proposal = await proposeImprovements(job, review, command.skill, folder);
  // The head may have moved on by now.
  return paragraphs(proposal, `<sub>For ${pull.head.sha.slice(0, 7)} · ${link('job log', job.runUrl)}</sub>`);
}

function obstacleTo(job: PullJob, { report, config }: Review<Config>): string | null {
  if (report.base === null) return 'The base could not be fetched, so there is nothing to compare with.';
  if (lacksPolicy(report.notices)) return 'The skilldelta policy is not valid.';
  if (report.skills.every(({ change }) => change === 'removed')) return 'This pull request adds or changes no skill.';
  const { endpoint, complaint, settings } = readModelInputs(job, config.benchmark);
  if (endpoint === null) return complaint;
  if (settings.models.length > 0) return null;
  return `Neither the input ${code('model')} nor the config names a model. The shipped workflow reads the variable ${code('SKILLDELTA_MODEL')}.`;
}
