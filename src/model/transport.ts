import type { APIError, OpenAI } from 'openai';
import { messageOf, UsageError } from '../common/errors.js';
import { withStandIns } from '../common/secrets/mask.js';
import { type Endpoint, OPENAI_URL } from './settings.js';

/** The result of one HTTP request. `message` is the server's text, with the key taken out. */
export type HttpResult =
  | { readonly kind: 'answered'; readonly body: unknown }
  | { readonly kind: 'status'; readonly status: number; readonly message: string; readonly retryAfterMs: number | null }
  | { readonly kind: 'unreachable'; readonly message: string }
  | { readonly kind: 'timed-out' };

export interface Transport {
  readonly host: string;
  /** A secret goes out, and comes back, as its stand-in. Never throws. After an abort, the result means nothing. */
  post(body: object, signal: AbortSignal, timeoutMs: number): Promise<HttpResult>;
}

export async function openTransport(endpoint: Endpoint): Promise<Transport> {
  const url = checkedUrl(endpoint.baseUrl?.trim() ?? '');
  const key = checkedKey(endpoint.apiKey?.trim() ?? '');
  const { OpenAI } = await import('openai');
  const client = createSdkClient(OpenAI, url, key);
  const withoutKey = (text: string): string => (key === '' ? text : text.replaceAll(key, '***'));

  const post: Transport['post'] = async (body, signal, timeoutMs) => {
    // The library's own timeout ends with the headers, and a body can stall too.
    const timeout = AbortSignal.timeout(Math.ceil(timeoutMs));
    try {
      const options = { body: withStandIns(body), signal: AbortSignal.any([signal, timeout]) };
      const response = await client.post('/chat/completions', options).asResponse();
      const answer: unknown = withStandIns(await response.json().catch(() => null));
      if (timeout.aborted) return { kind: 'timed-out' };
      // Gateways that have already sent a 200 put the provider's error in the body.
      const { error } = (answer ?? {}) as { error?: { code?: unknown } };
      if (!error) return { kind: 'answered', body: answer };
      const status = typeof error.code === 'number' && error.code >= 400 ? error.code : 502;
      return { kind: 'status', status, message: withoutKey(describe(error)), retryAfterMs: null };
    } catch (error) {
      if (timeout.aborted) return { kind: 'timed-out' };
      const { status, headers, error: details } = error as Partial<APIError>;
      if (status === undefined) return { kind: 'unreachable', message: withoutKey(messageOf(rootCause(error))) };
      return { kind: 'status', status, message: withoutKey(describe(details)), retryAfterMs: retryAfterMs(headers) };
    }
  };
  return { host: url.host, post };
}

function createSdkClient(Sdk: typeof OpenAI, url: URL, key: string): OpenAI {
  class CompatibleClient extends Sdk {
    // The library drops a JSON error that is not under `error`, which is how several servers send theirs.
    protected override makeStatusError(
      status: number,
      body: { error?: unknown } | undefined,
      text: string | undefined,
      headers: Headers,
    ): APIError {
      return super.makeStatusError(status, { error: body?.error ?? body ?? text }, text, headers);
    }
  }
  return new CompatibleClient({
    baseURL: url.href,
    // The library insists on a key, so it gets a placeholder, and the header is removed again.
    apiKey: key === '' ? 'none' : key,
    defaultHeaders: key === '' ? { Authorization: null } : {},
    maxRetries: 0,
    logLevel: 'off',
  });
}

function checkedUrl(text: string): URL {
  const address = text === '' ? OPENAI_URL : text.replace(/\/chat\/completions\/?$/, '');
  const url = URL.canParse(address) ? new URL(address) : null;
  // The address is not quoted, since a key that was pasted into the wrong variable would be printed.
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new UsageError('The base URL of the model endpoint must start with `https://` or `http://`.');
  }
  if (url.username || url.password || url.search) {
    throw new UsageError('The base URL of the model endpoint must hold no user name, password or query.');
  }
  return url;
}

function checkedKey(key: string): string {
  if (/^[\w.~+/=:@!#$%&*|^-]*$/.test(key)) return key;
  throw new UsageError('The API key holds a space, a quote or another character that keys do not. Paste it again.');
}

function describe(details: unknown): string {
  if (typeof details === 'string') return details;
  const { message, code, param } = (details ?? {}) as Record<string, unknown>;
  if (typeof message !== 'string') return JSON.stringify(details ?? '');
  const labels = [code, param].filter((label) => typeof label === 'string');
  return labels.length === 0 ? message : `${message} (${labels.join(', ')})`;
}

function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  const { cause } = error as { cause?: unknown };
  return cause ? rootCause(cause) : error;
}

function retryAfterMs(headers: Headers | undefined): number | null {
  const header = headers?.get('retry-after') ?? '';
  const waits = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now(),
  ];
  return waits.find((milliseconds) => milliseconds >= 0) ?? null;
}
