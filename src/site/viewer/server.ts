import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { messageOf, UsageError } from '../../common/errors.js';
import { formatBytes, LIMITS } from '../../common/limits.js';
import { editsSchema, saveFeedback } from './feedback.js';
import { renderViewer } from './page.js';

const LOOPBACK = '127.0.0.1';
const ROUTE = /^\/(?:(\d+)\/)?(feedback)?$/;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export interface Viewed {
  readonly folder: string;
  readonly label: string;
}

export interface ViewerServer {
  readonly url: string;
  /** Resolves once the feedback that has arrived is on disk. */
  close(): Promise<void>;
}

type Reply = readonly [status: number, body: string];

/** Serves each iteration's page, and takes its feedback. No path in a request ever names a file. */
export async function serveViewer(iterations: readonly Viewed[], port: number): Promise<ViewerServer> {
  const oneSaveAtATime = pLimit(1);
  const answer = async (request: IncomingMessage): Promise<Reply> => {
    if (!isFromOwnPage(request)) return [403, 'This server answers only its own page, on this machine.'];
    const route = ROUTE.exec(request.url?.replace(/\?.*/, '') ?? '');
    const current = route && iterations[Number(route[1] ?? 0)];
    if (!current) return [404, 'There is no such page.'];
    if (request.method !== (route[2] ? 'POST' : 'GET')) return [405, 'That method is not allowed here.'];
    if (request.method === 'GET') {
      const links = iterations.map((one, index) => ({
        label: one.label,
        url: `/${index}/`,
        isCurrent: one === current,
      }));
      return [200, await renderViewer(current.folder, { links: links.length > 1 ? links : [] })];
    }

    if (!(Number(request.headers['content-length']) <= LIMITS.feedbackBytes)) {
      return [413, `Feedback is limited to ${formatBytes(LIMITS.feedbackBytes)} at a time.`];
    }
    const { data: edits } = editsSchema.safeParse(await json(request).catch(() => null));
    if (!edits) return [400, 'That is not feedback.'];
    await oneSaveAtATime(saveFeedback, current.folder, edits);
    return [204, ''];
  };

  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: unknown): Reply => [500, messageOf(error)])
      .then(([status, body]) => {
        const type = `text/${status === 200 ? 'html' : 'plain'}; charset=utf-8`;
        response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
      });
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new UsageError(`Port ${port} cannot be used: ${messageOf(error)}. Leave out \`--port\` to get a free one.`);
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      await oneSaveAtATime(() => server.closeAllConnections());
    },
  };
}

/** The Host shuts out a site whose name was pointed at this machine, and the Origin one that posts to it directly. */
function isFromOwnPage({ headers: { host = '', origin }, method }: IncomingMessage): boolean {
  // Any port will do, since a tunnel may bring the page to another one.
  const isLoopback = [LOOPBACK, 'localhost'].includes(host.replace(/:\d+$/, ''));
  return isLoopback && (origin === `http://${host}` || (origin === undefined && method === 'GET'));
}
