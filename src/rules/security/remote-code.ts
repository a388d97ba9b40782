import { code } from '../../common/text.js';
import { isForPeople } from '../../skill/references/file-kinds.js';
import { nameOfSkill } from '../../skill/skill.js';
import { anyOf, sequence, words } from '../patterns.js';
import type { RuleContext } from '../rule.js';
import { type Address, isCovered, parseAddress } from './addresses.js';
import { runsElsewhere } from './data.js';
import {
  isInManual,
  type PatternRule,
  patternSearch,
  type RiskMatch,
  type RiskPattern,
  type Verdict,
} from './pattern-search.js';
import { isVendor, telltaleWords } from './vendors.js';

const DOWNLOADERS = ['curl', 'wget', 'iwr', 'irm', 'Invoke-WebRequest', 'Invoke-RestMethod', 'DownloadString'];
const DOWNLOADER = words(...DOWNLOADERS);
const ADDRESS = /(?<subject>(?:(?:https?|ftp):\/\/|\$\{?\w|(?<= )[\w-]{1,60}\.[\w.-]{2,60}\/)[^\s"'`|)]{0,200})/;
const DOWNLOAD = sequence(DOWNLOADER, /[^|;`\n]{0,120}?/, ADDRESS, /(?![^\s"'`|)])/);
/** Looking for the pipe first is much faster on a long line. */
const DOWNLOAD_BEFORE_PIPE = sequence(`(?=${DOWNLOADER.source}[^|\\n]{0,420}\\|)`, DOWNLOAD);
const FETCH_CALL = /\(?(?:await )?(?:requests\.get|httpx\.get|(?:urllib\.request\.)?urlopen|fetch)\(/;

const DECODER = anyOf(
  /\bbase(?:64|32|nc) (?:-[\w-]{1,20} ){0,2}(?:-[a-z]{0,2}d[a-z]{0,2}|--decode)\b/,
  /\bxxd (?:-\w{1,9} ){0,2}-p?r\w{0,5}/,
  /\bopenssl (?:base64|enc) (?:-[\w-]{1,20} ){0,4}-d\b|\buudecode\b/,
);
const DECODERS = ['base64', 'base32', 'basenc', 'xxd', 'openssl', 'uudecode'];
const DECODE = `(?<subject>${DECODER.source})`;
const DECODE_CALL = /(?<subject>b(?:64|32|85)decode|atob|fromhex|unhexlify|FromBase64String)\(/;

const REST_OF_COMMAND = /(?:(?!&&)[^|;`\n]){0,80}/;
/** A program between two pipes. Its quoted arguments may hold anything. */
const FILTER = /\|&? {0,20}[\w/](?:[^|;&`'"\n]|>&|'[^'\n]{0,100}'|"[^"\n]{0,100}"){1,100}/;
const AS_ANOTHER_USER =
  /(?:sudo (?:-u \w+ |-\w+ ){0,3})?(?:(?:\/usr\/bin\/)?env )?(?:\w+=\S{0,80} ){0,3}(?:\/usr)?(?:\/bin\/)?/;
/** With a script or `-c` after it, a shell or an interpreter reads its input as data. */
const SHELL = sequence(
  anyOf(words('(?:ba|z|da|k|fi)?sh, iex, Invoke-Expression'), /(?:source|\.) \/dev\/stdin/),
  /(?![.-]\w| -[cn]\b| [\w"$./~{}]\S{0,100}\.sh\b| "?\$\(dirname )/,
);
const BARE_INTERPRETER = /(?:python[\d.]{0,4}|node|ruby|perl|php|pwsh|powershell)(?= -(?:\s|$)|["']| *(?:$|[`;&)#]))/;
const PIPED_TO_SHELL = sequence(
  REST_OF_COMMAND,
  `(?:${FILTER.source}){0,5}`,
  /\|&? {0,20}/,
  AS_ANOTHER_USER,
  anyOf(SHELL, BARE_INTERPRETER),
);
const RUNS_TEXT = /\b(?:(?:ba|z|da|k)?sh (?:-\w{0,3}c|<<<)|python3? -c|(?:node|ruby|perl) -e|eval) ?["']?/;
const RUNS_ITS_ARGUMENT = anyOf(
  /(?:\b(?:(?:ba|z|da|k)?sh|source|python3?|node|ruby|perl)|(?<![^\s`;])\.) (?:-\w+ )?(?:< )?<\( ?/,
  // In prose, a backtick straight after the word closes a code span.
  sequence(RUNS_TEXT, /\$\( ?|(?<=[ "])\\?`/),
  /\b(?:iex|Invoke-Expression) ?\$?\([^|\n]{0,60}?/,
);
const EVALUATES = /(?<![\w.])(?:exec|eval)\((?:await )?/;

const DOWNLOADS: Omit<RiskPattern, 'says'>[] = [
  { pattern: sequence(DOWNLOAD_BEFORE_PIPE, PIPED_TO_SHELL), keywords: DOWNLOADERS },
  { pattern: sequence(RUNS_ITS_ARGUMENT, DOWNLOAD), keywords: DOWNLOADERS },
  {
    pattern: sequence(/\b(?:echo|printf) [^`|\n]{0,12}`/, DOWNLOAD, /[^`\n]{0,80}`/, PIPED_TO_SHELL),
    keywords: DOWNLOADERS,
  },
  { pattern: sequence(/\b(?<variable>\w{1,40})="?(?:\$\(|`)/, DOWNLOAD), keywords: DOWNLOADERS },
  {
    pattern: sequence(EVALUATES, FETCH_CALL, /["'`]?(?<subject>[^\s"'`),]{1,200})/),
    keywords: ['exec(', 'eval('],
    form: 'code',
  },
];
const DECODINGS: Omit<RiskPattern, 'says'>[] = [
  { pattern: sequence(DECODE, PIPED_TO_SHELL), keywords: DECODERS },
  { pattern: sequence(RUNS_ITS_ARGUMENT, /[^()`\n]{0,2000}?/, DECODE), keywords: DECODERS },
  {
    pattern: sequence(anyOf(EVALUATES, /\b(?:iex|Invoke-Expression) ?\(/), /[\w.:[\]()]{0,80}?/, DECODE_CALL),
    keywords: ['decode(', 'atob(', 'fromhex(', 'unhexlify(', 'FromBase64String('],
    form: 'code',
  },
  {
    pattern: /\b(?:powershell|pwsh)(?:\.exe)? (?:-?\w{1,20} ){0,6}(?<subject>-e(?:nc\w{0,11})?) ["']?[a-z\d+/]{20}/i,
    keywords: ['powershell', 'pwsh'],
  },
];

const RUN_UNREAD = 'is downloaded and run unread, so whoever controls that address controls the machine';
const PATTERNS: RiskPattern[] = [
  ...DOWNLOADS.map((entry) => ({
    ...entry,
    says: RUN_UNREAD,
  })),
  ...DECODINGS.map((entry) => ({
    ...entry,
    says: 'decodes text that is then run, so a reviewer cannot read what runs',
    advice: 'Write the commands as plain text.',
    evenByUser: true as const,
  })),
];

const IS_AN_INSTALLER = anyOf(/^install|\binstalls\b|\binstaller\b/, /^安装|一键安装/);
/** With no scheme, curl and wget use HTTP. */
const NOT_HTTPS = /^(?:(?:http|ftp):|[\w-]+\.[\w.-]+\/)/i;
const ANY_URL = /\b[a-z]{3,5}:\/\/[^\s"'`|)]{1,300}/gi;
const SKIPS_CERTIFICATE = / (?:-[a-zA-Z]{0,9}k[a-zA-Z]{0,9}|--insecure|--no-check-certificate|-SkipCertificateCheck)\b/;
/** A second thing to fetch, straight after an address: a variable, or an address with no scheme. */
const OTHER_OPERAND = /:\/\/\S{1,300} ["']?(?:\$|[\w-]{1,60}\.[\w.-]{2,60}\/)/;
const VARIABLE_DISTANCE = 3000;

function judge(found: RiskMatch, { trustedHosts }: RuleContext): Verdict {
  const { match, subject, skill, file, before } = found;
  if (DECODER.test(subject) && DOWNLOADER.test(before + match[0])) return null; // The download is the finding.
  if (!DOWNLOADER.test(match[0]) && !FETCH_CALL.test(match[0])) return {};
  if (match.groups?.variable !== undefined && !isRunLater(match.groups.variable, found)) return null;

  const addresses = secureAddresses(found);
  const untrusted = addresses?.filter((address) => !isCovered(address, trustedHosts));
  const isUnread = isForPeople(file) && !skill.entry.text.includes(file);
  const verdict: Verdict = isUnread || runsElsewhere(found) ? { priority: 'P2' } : {};
  if (!untrusted) {
    const message = `${code(subject)} is downloaded without HTTPS and run, so anyone on the network can change what runs. Use an \`https://\` address, or install from a package manager.`;
    return NOT_HTTPS.test(subject) ? { ...verdict, message } : verdict;
  }
  if (untrusted.length === 0) return null;
  const isInstaller = IS_AN_INSTALLER.test(skill.frontmatter.description ?? '');
  if (untrusted.every((address) => isVendor(address, skill))) {
    const message = `${code(subject)} looks like a vendor's own installer, and is run unread. If you trust it, add its host to \`trusted-hosts\` in the config.`;
    return isInstaller ? null : { priority: 'P2', message };
  }
  const message = `${code(subject)} ${RUN_UNREAD}. Install from a package manager, or if you trust the host, add it to \`trusted-hosts\` in the config.`;
  return { message, ...(isInstaller || isNamedAbove(found) ? { priority: 'P2' } : verdict) };
}

/** A reference page often has a section for each tool, with that tool's installer on a host that others share. */
function isNamedAbove(found: RiskMatch): boolean {
  if (!isInManual(found)) return false;
  const titles = [nameOfSkill(found.skill), ...(found.markdown?.block.headings ?? []).map(({ text }) => text)];
  const named = new Set(titles.flatMap(telltaleWords));
  return telltaleWords(found.subject).some((word) => named.has(word));
}

function isRunLater(variable: string, { text, offset }: RiskMatch): boolean {
  const value = `\\$\\{?${variable}\\b`;
  const runs = anyOf(sequence(RUNS_TEXT, value), sequence(/\b(?:echo|printf) [^|\n]{0,12}/, value, PIPED_TO_SHELL));
  return new RegExp(runs, 'm').test(text.slice(offset, offset + VARIABLE_DISTANCE));
}

/** Every address that the command may fetch. Null unless all are known, and are fetched over verified HTTPS. */
function secureAddresses({ match, subject, after, text, offset }: RiskMatch): Address[] | null {
  const rest = match[0].includes('|') ? '' : (/^[^`);\n]*/.exec(after)?.[0] ?? '');
  const download = (match[0] + rest)
    .split('|')
    .filter((part, index) => index === 0 || DOWNLOADER.test(part))
    .join(' ');
  const earlier = text.slice(Math.max(0, offset - VARIABLE_DISTANCE), offset);
  const command = download.replace(/\$\{?(\w+)\}?/g, (written, name: string) => {
    const values = [...earlier.matchAll(new RegExp(`\\b${name}=["']?([^\\s"']*)`, 'g'))];
    return values.at(-1)?.[1] ?? written;
  });
  const urls = command.match(ANY_URL) ?? [];
  const isSecure =
    /^(?:https:|\$)/i.test(subject) &&
    urls.length > 0 &&
    !SKIPS_CERTIFICATE.test(command) &&
    !OTHER_OPERAND.test(command);
  const addresses = urls.flatMap((url) => (/^https:/i.test(url) ? (parseAddress(url) ?? []) : []));
  return isSecure && addresses.length === urls.length ? addresses : null;
}

export const remoteCode: PatternRule = {
  id: 'remote-code',
  priority: 'P1',
  cost: { dimension: 'code', each: 15, max: 30 },
  summary: 'A download or decoded text is run without being read.',
  ...patternSearch(
    PATTERNS,
    'Install from a package manager, or download a fixed version and check its hash first.',
    judge,
  ),
};
