const SERVICE = '/twirp/github.actions.results.api.v1.CacheService/';
const READ_ONLY_EVENTS = ['issue_comment', 'pull_request_target', 'workflow_run'];

/**
 * Adds GitHub's cache service to a `GitHubServer`, and returns its entries. As there, an entry cannot be replaced, is
 * found only with its own version, and the latest match of the first prefix that has one wins. A run on an event
 * that a stranger can cause may only read.
 */
export function serveCache(github) {
  const entries = [];
  const blobUrl = (entry) => `${github.url}/blobs/cache/${entries.indexOf(entry)}`;
  const methods = {
    CreateCacheEntry({ key, version }, { event }) {
      if (READ_ONLY_EVENTS.includes(event))
        return { ok: false, message: 'cache write denied: token has no writable scopes' };
      if (entries.some((entry) => entry.key === key && entry.version === version)) return { ok: false };
      entries.push({ key, version, bytes: null, finalized: false });
      return { ok: true, signed_upload_url: blobUrl(entries.at(-1)) };
    },
    FinalizeCacheEntryUpload({ key, size_bytes }) {
      const entry = entries.find((entry) => entry.key === key);
      entry.finalized = entry.bytes?.length === Number(size_bytes);
      return { ok: entry.finalized, entry_id: '1' };
    },
    GetCacheEntryDownloadURL({ key, restore_keys = [], version }) {
      const usable = entries.filter((entry) => entry.finalized && entry.version === version);
      const entry = [key, ...restore_keys]
        .map((prefix) => usable.findLast(({ key }) => key.startsWith(prefix)))
        .find(Boolean);
      return entry ? { ok: true, matched_key: entry.key, signed_download_url: blobUrl(entry) } : { ok: false };
    },
  };
  github.services.push(({ pathname }, bytes, request, response) => {
    if (pathname.startsWith(SERVICE)) {
      const claims = JSON.parse(Buffer.from(request.headers.authorization.split('.')[1], 'base64url'));
      const reply = methods[pathname.slice(SERVICE.length)](JSON.parse(bytes), claims);
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
    } else if (pathname.startsWith('/blobs/cache/')) {
      const entry = entries[pathname.split('/')[3]];
      if (request.method === 'GET') response.end(entry.bytes);
      else response.writeHead(201).end(void (entry.bytes = bytes));
    } else return false;
    return true;
  });
  return entries;
}
