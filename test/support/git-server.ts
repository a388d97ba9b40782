import { spawnSync } from 'node:child_process';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Serves the repositories below a folder over HTTP, as GitHub serves private ones. A null token makes them public. */
export async function startGitServer(root, token) {
  const expected = `basic ${btoa(`x-access-token:${token}`)}`.toLowerCase();
  const credentialsSeen = [];
  const server = createServer(async (request, response) => {
    const credentials = request.headersDistinct.authorization ?? [];
    credentialsSeen.push(...credentials);
    if (credentials.length > 1) return response.writeHead(400).end('Duplicate header: "Authorization"');
    if (token !== null && credentials[0]?.toLowerCase() !== expected) return response.writeHead(401).end();

    const url = new URL(request.url, 'http://127.0.0.1');
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    };
    const { stdout } = spawnSync('git', ['http-backend'], { env, input: await buffer(request) });
    const headerEnd = stdout.indexOf('\r\n\r\n');
    const headers = stdout.toString('latin1', 0, headerEnd).split('\r\n');
    response.writeHead(200, Object.fromEntries(headers.map((header) => header.split(': '))));
    return response.end(stdout.subarray(headerEnd + 4));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => new Promise((resolve) => server.close(resolve));
  return { url: `http://127.0.0.1:${server.address().port}`, credentialsSeen, stop };
}
