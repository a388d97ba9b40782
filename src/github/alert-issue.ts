import { type GitHub, ownLogin } from './client.js';

const MAX_REMEMBERED_ITEMS = 2000;

interface AlertRequest {
  /** Separates this issue from the issues of jobs that check other paths. */
  readonly key: string;
  /** A short id for each problem. If there are none, the issue is closed. */
  readonly items: readonly string[];
  readonly title: string;
  readonly body: string;
  /** Writes a comment about new items, because editing an issue notifies nobody. */
  readonly announce: (items: ReadonlySet<string>) => string;
}

export type AlertOutcome = 'opened' | 'reopened' | 'updated' | 'unchanged' | 'closed' | 'dismissed' | 'not-needed';

interface AlertIssue {
  readonly number: number;
  readonly state: string;
  readonly body?: string | null;
}

/** Keeps one issue up to date. If a person closed it, it stays closed until there is a new item. */
export async function publishAlert(github: GitHub, alert: AlertRequest): Promise<AlertOutcome> {
  const { api, repository } = github;
  const marker = `<!-- ${alert.key} drops -->`;
  const items = alert.items.slice(0, MAX_REMEMBERED_ITEMS);
  const body = `${marker}\n<!-- items: ${items.join(' ')} -->\n\n${alert.body}`;
  const own = await findOwnIssues(github, marker, items.length > 0 ? 'all' : 'open');
  const open = own.filter(({ state }) => state === 'open');
  const issue = items.length === 0 ? undefined : (open.at(-1) ?? own[0]);
  // Two runs at the same time may each have opened an issue.
  for (const { number } of open.filter((other) => other !== issue)) {
    const last = issue ? { state_reason: 'not_planned' as const } : { state_reason: 'completed' as const, body };
    await api.issues.update({ ...repository, issue_number: number, state: 'closed', ...last });
  }
  if (items.length === 0) return open.length > 0 ? 'closed' : 'not-needed';
  if (!issue) {
    // No retry: GitHub can save the issue and still answer 502, so a retry could create a second one.
    await api.issues.create({ ...repository, title: alert.title, body, request: { retries: 0 } });
    return 'opened';
  }

  const known = new Set(/<!-- items: ([\w ]*) -->/.exec(issue.body ?? '')?.[1]?.split(' '));
  const newItems = new Set(items.filter((item) => !known.has(item)));
  if (issue.state !== 'open' && newItems.size === 0) return 'dismissed';
  if (issue.state === 'open' && issue.body === body) return 'unchanged';
  const place = { ...repository, issue_number: issue.number };
  await api.issues.update({ ...place, state: 'open', title: alert.title, body });
  if (newItems.size > 0)
    await api.issues.createComment({ ...place, body: alert.announce(newItems), request: { retries: 0 } });
  return issue.state === 'open' ? 'updated' : 'reopened';
}

/** Newest first, from the first page with a match. Anyone can paste the marker, so the author must match too. */
async function findOwnIssues(github: GitHub, marker: string, state: 'open' | 'all'): Promise<AlertIssue[]> {
  const { api, repository } = github;
  const query = { ...repository, creator: await ownLogin(github), state, per_page: 100 };
  for await (const { data } of api.paginate.iterator(api.issues.listForRepo, query)) {
    const marked = data.filter(({ body, pull_request }) => !pull_request && body?.startsWith(marker));
    if (marked.length > 0) return marked;
  }
  return [];
}
