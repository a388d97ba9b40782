const SCHEME = /(?:git\+)?(?:https?|wss?|ftps?|ssh):\/\//;
const USER = /[^\s/@]{1,200}@/;
const DOMAIN = /(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}/;
/** What may follow a host. Anything else, such as `{` or `$`, means that part of its name is filled in later. */
const HOST_END = /(?=$|[/:?#\s])/;

const URL_START = new RegExp(`^${SCHEME.source}(?:${USER.source})?(${DOMAIN.source})${HOST_END.source}`, 'i');
const BARE_ADDRESS = new RegExp(`^(?:[\\w.-]{1,64}@)?(${DOMAIN.source})${HOST_END.source}`, 'i');
const THIS_MACHINE = /^(127\.|0\.0\.0\.0$)|\.localhost$/;
/** Hosts whose URLs name XML namespaces and schemas, and are never fetched. */
const NAMESPACE = /^(schemas?|ns|xmlns)\.|(^|\.)(w3|purl|json-schema|openxmlformats|sitemaps|oasis-open)\.org$/;

/** The host of a text that starts with a URL. One in the middle of a message is a link for a reader. */
export function hostOfUrl(text: string): string | null {
  return remoteHost(URL_START.exec(text)?.[1]);
}

/** The host of `example.org/path` or `user@example.org:path`, for a word that is known to be an address. */
export function hostOfAddress(text: string): string | null {
  return remoteHost(BARE_ADDRESS.exec(text)?.[1]);
}

function remoteHost(written: string | undefined): string | null {
  const host = written?.toLowerCase();
  return host === undefined || THIS_MACHINE.test(host) || NAMESPACE.test(host) ? null : host;
}
