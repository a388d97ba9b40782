import { context } from '@actions/github';
import { z } from 'zod';
import { type Command, helpText, parseCommand } from '../../github/bot/command.js';
import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import { asking, statusOf } from '../../github/failure.js';
import { link, message } from '../../output/markdown.js';
import { eventOf, parsePayload } from '../event.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { pullJobOf } from '../pull-review.js';
import { writeSummary } from '../record.js';

const payloadSchema = z.object({
  action: z.string(),
  issue: z.object({ number: z.int(), pull_request: z.object({}).nullish() }),
  comment: z.object({
    body: z.string(),
    created_at: z.iso.datetime({ offset: true }),
    user: z.object({ id: z.int(), login: z.string(), type: z.string().optional() }),
  }),
});
type Payload = z.output<typeof payloadSchema>;

// It also keeps a reply from beginning with a command or with the main comment's marker.
const REPLY_MARKER = '<!-- skilldelta: reply -->';

/** Answers a command in a comment. A refusal is an answer, so the job fails only if it could not finish. */
export async function run(job: Job): Promise<boolean> {
  if (context.eventName !== 'issue_comment') throw new UsageError('`mode: command` needs the event `issue_comment`.');
  const payload = parsePayload(context.eventName, context.payload, payloadSchema);
  const { action, issue, comment } = payload;
  // Others can edit a comment, and it keeps its author and its date.
  const isFresh = action === 'created' && issue.pull_request && comment.user.type !== 'Bot';
  const command = isFresh ? parseCommand(comment.body) : null;
  if (command === null) {
    log.info('This is not a new command from a person on a pull request.');
    return true;
  }
  const answer = await obey(job, command, payload).catch(async (error: unknown) => {
    const cause = error instanceof UsageError ? ` ${message(error.message)}` : '';
    // The first fault is the one to report, if the reply fails too.
    await reply(job, issue.number, `${link('The command', job.runUrl)} could not finish.${cause}`).catch(() => null);
    throw error;
  });
  await writeSummary(answer);
  await reply(job, issue.number, answer);
  return true;
}

/** Gives the reply, in Markdown. */
async function obey(job: Job, command: Command, { issue, comment }: Payload): Promise<string> {
  if (command.name === 'help') return helpText();
  if (command.name === 'wrong') return helpText(command.problem);
  if (command.name === 'explain') return (await import('../commands/explain.js')).explainRule(command.rule);

  if (!(await asking('contents: read', mayWrite(job, comment.user.login)))) {
    const name = code(`/skilldelta ${command.name}`);
    return message(`${name} can cost money, so it needs write permission. A maintainer can run it for you.`);
  }
  const { api, repository } = job.github;
  const { data: pull } = await asking(
    'pull-requests: read',
    api.pulls.get({ ...repository, pull_number: issue.number }),
  );
  if (pull.state !== 'open') return 'This pull request is closed, so nothing was run.';
  const pullJob = pullJobOf(job, eventOf(pull));
  if (command.name === 'recheck') return (await import('../commands/recheck.js')).recheck(pullJob);
  return (await import('../commands/spend.js')).spend(pullJob, command, comment);
}

/** The payload's `author_association` will not do: a member or a collaborator may have leave only to read. */
async function mayWrite({ github: { api, repository } }: Job, username: string): Promise<boolean> {
  try {
    const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repository, username });
    return data.permission === 'admin' || data.permission === 'write';
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

async function reply({ github: { api, repository } }: Job, issue_number: number, text: string): Promise<void> {
  const comment = { ...repository, issue_number, body: `${REPLY_MARKER}\n${text}`, request: { retries: 0 } };
  await asking('pull-requests: write', api.issues.createComment(comment));
}
