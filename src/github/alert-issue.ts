import type { GitHub } from './client.js';
import { ownLogin } from './comment.js';

const MOST_ITEMS_REMEMBERED = 2000;

export interface Alert {
  /** Tells this issue from those of invocations that check other things. */
  readonly key: string;
  /** A short id for each thing that is wrong. With none, the issue is closed. */
  readonly items: readonly string[];
  readonly title: string;
  readonly body: string;
  /** A comment on items that the issue did not have, since an edit notifies nobody. */
  readonly announce: (items: ReadonlySet<string>) => string;
}

export type AlertOutcome = 'opened' | 'reopened' | 'updated' | 'unchanged' | 'closed' | 'dismissed' | 'not-needed';

interface Issue {
  readonly number: number;
  readonly state: string;
  readonly body?: string | null;
}

/** Keeps one issue up to date. One that a person has closed stays closed until there is something new in it. */
export async function publishAlert(github: GitHub, alert: Alert): Promise<AlertOutcome> {
  const { api, repository } = github;
  const marker = `<!-- ${alert.key} drops -->`;
  const items = alert.items.slice(0, MOST_ITEMS_REMEMBERED);
  const body = `${marker}\n<!-- items: ${items.join(' ')} -->\n\n${alert.body}`;
  const own = await findOwnIssues(github, marker, items.length > 0 ? 'all' : 'open');
  const open = own.filter(({ state }) => state === 'open');
  const issue = items.length === 0 ? undefined : (open.at(-1) ?? own[0]);
  // Two runs that raced can each have opened one.
  for (const { number } of open.filter((other) => other !== issue)) {
    const last = issue ? { state_reason: 'not_planned' as const } : { state_reason: 'completed' as const, body };
    await api.issues.update({ ...repository, issue_number: number, state: 'closed', ...last });
  }
  if (items.length === 0) return open.length > 0 ? 'closed' : 'not-needed';
  if (!issue) {
    // GitHub can save an issue and still answer 502. The next run finds it, where a retry would make a second.
    await api.issues.create({ ...repository, title: alert.title, body, request: { retries: 0 } });
    return 'opened';
  }

  const known = new Set(/<!-- items: ([\w ]*) -->/.exec(issue.body ?? '')?.[1]?.split(' '));
  const news = new Set(items.filter((item) => !known.has(item)));
  if (issue.state !== 'open' && news.size === 0) return 'dismissed';
  if (issue.state === 'open' && issue.body === body) return 'unchanged';
  const place = { ...repository, issue_number: issue.number };
  await api.issues.update({ ...place, state: 'open', title: alert.title, body });
  if (news.size > 0) await api.issues.createComment({ ...place, body: alert.announce(news), request: { retries: 0 } });
  return issue.state === 'open' ? 'updated' : 'reopened';
}

/** Newest first, and no further than the first page that has one. Anyone can paste the marker, so the author counts. */
async function findOwnIssues(github: GitHub, marker: string, state: 'open' | 'all'): Promise<Issue[]> {
  const { api, repository } = github;
  const query = { ...repository, creator: await ownLogin(github), state, per_page: 100 };
  for await (const { data } of api.paginate.iterator(api.issues.listForRepo, query)) {
    const marked = data.filter(({ body, pull_request }) => !pull_request && body?.startsWith(marker));
    if (marked.length > 0) return marked;
  }
  return [];
}
