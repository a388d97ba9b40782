// Says who controls a download's address, and whether an entry of the config's `trusted-hosts` covers it.
import { code } from '../../common/text.js';
import { wordSet } from '../../skill/scripts/names.js';

export interface Address {
  readonly host: string;
  /** The segments of its path. */
  readonly path: readonly string[];
}

/** The part of an address that one party controls. */
export interface Owner {
  /** Such as `acme.com`, `acme.github.io` or `github.com/acme`. */
  readonly site: string;
  /** Such as `acme`. */
  readonly name: string;
  /** Set for an account on a service where anyone can publish. */
  readonly isShared: boolean;
}

/** Anyone can publish here, under the first part of the path. */
const SHARED_BY_PATH = wordSet(`
  github.com gist.github.com gist.githubusercontent.com gitlab.com bitbucket.org codeberg.org gitee.com huggingface.co
  sourceforge.net cdn.jsdelivr.net unpkg.com esm.sh registry.npmjs.org storage.googleapis.com s3.amazonaws.com
  drive.google.com docs.google.com sites.google.com script.google.com dropbox.com cdn.discordapp.com pastebin.com
  paste.rs rentry.co glot.io transfer.sh 0x0.st bit.ly tinyurl.com t.co is.gd git.io`);
/** Anyone can have a subdomain here. */
const SHARED_BY_SUBDOMAIN = wordSet(`
  github.io githubusercontent.com gitlab.io pages.dev workers.dev r2.dev trycloudflare.com vercel.app netlify.app
  herokuapp.com onrender.com fly.dev railway.app deno.dev replit.app repl.co glitch.me surge.sh web.app firebaseapp.com
  appspot.com run.app googleapis.com googleusercontent.com amazonaws.com cloudfront.net windows.net azurewebsites.net
  azureedge.net digitaloceanspaces.com aliyuncs.com myqcloud.com supabase.co dropboxusercontent.com hf.space ngrok.io
  ngrok.app ngrok-free.app duckdns.org blogspot.com readthedocs.io`);
/** Such as `co.uk`. Documentation gives each made-up party a subdomain of `example.com`. */
const TWO_PART_SUFFIX = /^(?:(?:co|com|org|net|ac|edu|gov|ne|or)\.[a-z]{2}|example\.(?:com|org|net))$/;
const HOST = /^(?:[a-z\d_-]+\.)*[a-z\d-]+$/;
const REGIONAL_S3 = /^s3[.-][\w.-]+\.amazonaws\.com$/;

/** Null if it is no URL, or if part of its host is filled in later. */
export function parseAddress(url: string): Address | null {
  // curl and the URL standard disagree on where a backslash ends the host.
  if (url.includes('\\') || !URL.canParse(url)) return null;
  const { hostname, pathname } = new URL(url);
  const written = hostname.replace(/^www\.|\.$/g, '');
  const host = written === 'raw.githubusercontent.com' ? 'github.com' : written;
  if (!HOST.test(host) || /%2f|%5c/i.test(pathname)) return null;
  return { host, path: (host === 'github.com' ? pathname.toLowerCase() : pathname).split('/').filter(Boolean) };
}

function isSharedByPath(host: string): boolean {
  return SHARED_BY_PATH.has(host) || REGIONAL_S3.test(host);
}

export function ownerOf({ host, path: [account = ''] }: Address): Owner {
  if (isSharedByPath(host)) return { site: `${host}/${account}`, name: account, isShared: true };
  const labels = host.split('.');
  const lastTwo = labels.slice(-2).join('.');
  if (SHARED_BY_SUBDOMAIN.has(lastTwo)) return { site: host, name: labels[0] ?? '', isShared: true };
  const own = labels.slice(TWO_PART_SUFFIX.test(lastTwo) ? -3 : -2);
  return { site: own.join('.'), name: own[0] ?? '', isShared: false };
}

/** An entry is a host or a URL. A `*` at either end means the same as none. */
function parseEntry(entry: string): Address | null {
  const bare = entry.replace(/^https:\/\//i, '').replace(/^\*?\.|\/\*{1,2}$/g, '');
  return /[\s*,@]|:\/\//.test(bare) ? null : parseAddress(`https://${bare}`);
}

/** What is wrong with an entry of `trusted-hosts`, as the end of a sentence. */
export function problemOfEntry(entry: string): string | null {
  if (/^http:\/\//i.test(entry)) return `${code(entry)} is not HTTPS, and only HTTPS can be trusted`;
  const address = parseEntry(entry);
  if (!address?.host.includes('.')) {
    return `${code(entry)} is not a host. Write one host in each entry, such as \`get.example.com\` or \`github.com/OWNER\``;
  }
  const { host, path } = address;
  if (isSharedByPath(host) && path.length === 0) {
    return `anyone can publish on ${code(entry)}. Add the account, as in ${code(`${entry.replace(/[/*]+$/, '')}/OWNER`)}`;
  }
  const isSuffix = SHARED_BY_SUBDOMAIN.has(host) || (TWO_PART_SUFFIX.test(host) && !host.startsWith('example.'));
  return isSuffix ? `anyone can publish under ${code(host)}. Name one site, as in ${code(`NAME.${host}`)}` : null;
}

/** An entry covers its subdomains, except those where anyone can publish, and all that is below its path. */
export function isCovered(address: Address, entries: readonly string[]): boolean {
  return entries.some((entry) => {
    const trusted = parseEntry(entry);
    if (!trusted) return false;
    const isBelow = address.host.endsWith(`.${trusted.host}`) && !isSharedByPath(address.host);
    return (address.host === trusted.host || isBelow) && trusted.path.every((part, at) => address.path[at] === part);
  });
}
