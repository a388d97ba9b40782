import { demand, page, TOKENS } from './github-server.js';

TOKENS.keeper = { login: 'github-actions[bot]', permissions: ['contents: read', 'issues: read', 'issues: write'] };

/** Adds GitHub's issues to the stand-in, and returns them. The token `keeper` has what the shipped workflow asks for. */
export function serveIssues(github) {
  const issues = [];
  const find = (number) => {
    demand(issues[number - 1], 404, 'Not Found');
    return issues[number - 1];
  };
  const valid = (fields) => {
    demand(fields.title === undefined || (fields.title && fields.title.length <= 256), 422, 'Validation Failed');
    demand((fields.body ?? '').length <= 65_536, 422, 'Body is too long (maximum is 65536 characters)');
    return fields;
  };
  const list = (call) => {
    const { state = 'open', creator } = Object.fromEntries(call.url.searchParams);
    const wanted = (issue) => ['all', issue.state].includes(state) && [undefined, issue.user.login].includes(creator);
    return page(issues.filter(wanted).reverse(), call);
  };
  const create = ({ body, login }) => {
    issues.push({ number: issues.length + 1, state: 'open', user: { login }, comments: [], ...valid(body) });
    return issues.at(-1);
  };
  github.serve(
    [/^GET .*\/issues$/, 'issues: read', list],
    [/^POST .*\/issues$/, 'issues: write', create],
    [/^PATCH .*\/issues\/(\d+)$/, 'issues: write', ({ id, body }) => Object.assign(find(id), valid(body))],
    [
      /^POST .*\/issues\/(\d+)\/comments$/,
      'issues: write',
      ({ id, body }) => ({ id: find(id).comments.push(valid(body).body) }),
    ],
  );
  return issues;
}
