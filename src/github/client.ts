import { retry } from '@octokit/plugin-retry';
import { Octokit } from '@octokit/rest';
import { maskSecrets } from '../common/secrets/mask.js';

export interface GitHub {
  readonly api: Octokit;
  readonly repository: { readonly owner: string; readonly repo: string };
}

interface Connection {
  readonly token: string;
  readonly apiUrl: string;
  readonly repository: GitHub['repository'];
  readonly timeoutSeconds: number;
  /** Handed in, since a runner may have to go through a proxy. */
  readonly fetch: typeof fetch;
}

const RETRIES = 2;
const ignore = (): void => undefined;

/** A client that sends no secret. It tries again after a 5xx or a silence, and then throws. */
export function connect({ token, apiUrl, repository, timeoutSeconds, fetch: send }: Connection): GitHub {
  const sendMasked: typeof fetch = (url, options) => {
    const body = typeof options?.body === 'string' ? maskSecrets(options.body) : options?.body;
    return send(url, { ...options, body, signal: AbortSignal.timeout(timeoutSeconds * 1000) });
  };
  const api = new (Octokit.plugin(retry))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'skilldelta',
    request: { fetch: sendMasked },
    retry: { retries: RETRIES },
    // Callers report a failure once, with advice.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  return { api, repository };
}
