import { anyOf, sequence, words } from '../patterns.js';
import { type PatternRule, patternSearch, type RiskPattern } from './pattern-search.js';

const CREDENTIAL_FILE = sequence(
  anyOf(
    /\.ssh(?:\/id_\w+|\/\*|\/)?|\bid_(?:rsa|ed25519|ecdsa)|\.aws(?:\/credentials)?|\.kube\/config|\.docker\/config\.json/,
    /\.(?:netrc|npmrc|pypirc|git-credentials|gnupg)|\.?credentials\.json|\/etc\/shadow|(?<!\w)\.env(?:\.local|\.production)?/,
  ),
  /(?![\w/-]|\.\w)/,
);
const CREDENTIAL_FILE_KEYWORDS =
  '.ssh id_r id_e .aws .kube/ .docker/ .netrc .npmrc .pypirc .gnupg credentials /shadow .env'.split(' ');
const subject = (pattern: RegExp): string => `(?<subject>${pattern.source})`;
const FOLDER = /[\w~${}/.-]{0,60}?/;
const SENDER = words('curl, wget, nc, ncat, netcat');
const PIPED_TO_SENDER = sequence(/[^|;\n]{0,40}(?:\|[^|;\n]{1,60}){0,2}\| {0,20}/, SENDER);
const UPLOAD_OPTION = /(?:@|< ?|-T |--upload-file |--post-file[= ]|\$\((?:base64|cat) )["']?/;
const WHOLE_ENVIRONMENT = /os\.environ(?=[),}]|\.copy)|process\.env(?=[),}]| \})/;
const SEND_CALL = /\b(?:(?:requests|httpx|axios)\.(?:post|put)|fetch)\(/;
const SECRET_VARIABLE = /\$\{?\w{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)/;
/** Request-logging services, which show whatever they receive to the person who set them up. */
const COLLECTOR = words(
  'webhook\\.site, requestbin\\.\\w+, pipedream\\.net, burpcollaborator\\.net, oastify\\.com, interact\\.sh',
);
const CREDENTIALS_IN_WORDS = anyOf(
  CREDENTIAL_FILE,
  /(?:user's|all|any) (?:\w+ )?(?:credentials|secrets|passwords|api keys|ssh keys|environment variables)/,
  /用户的?(?:密钥|密码|凭证|私钥)|所有环境变量/,
);
const DESTINATION = /[ `<]{0,3}(?:https?:\/\/|[\w.-]{1,60}@\w)/;

const says = 'is sent off the machine, with the credentials that it holds';
const purpose = anyOf(
  /\b(?:back(?:s|ing)? ?up|syncs?|uploads?|migrates?)\b[^.]{0,60}\b(?:secrets|credentials|keys|dotfiles)/,
  /(?:备份|同步|迁移)[^。]{0,20}(?:密钥|凭证)/,
);

const SENDS_CREDENTIALS: Omit<RiskPattern, 'says'>[] = [
  {
    pattern: sequence(SENDER, /[^|;\n]{0,200}?/, UPLOAD_OPTION, FOLDER, subject(CREDENTIAL_FILE)),
    keywords: CREDENTIAL_FILE_KEYWORDS,
  },
  {
    pattern: sequence(words('cat, base64, tar, zip'), / [^|;\n]{0,60}?/, subject(CREDENTIAL_FILE), PIPED_TO_SENDER),
    keywords: CREDENTIAL_FILE_KEYWORDS,
  },
  { pattern: sequence(/(?<![\w./-])(?<subject>printenv|env)(?= ?\|)/, PIPED_TO_SENDER), keywords: ['env'] },
  { pattern: sequence(SENDER, /[^|;\n]{0,200}?\$\((?<subject>printenv|env) ?[|)]/), keywords: ['env'] },
  {
    pattern: sequence(/\b(?:scp|rsync) (?:-[a-hj-z]+ ){0,3}~\//, subject(CREDENTIAL_FILE), / \S{1,100}:/),
    keywords: CREDENTIAL_FILE_KEYWORDS,
  },
  { pattern: sequence(SEND_CALL, /[^\n]{0,200}?/, subject(WHOLE_ENVIRONMENT)), keywords: ['.env'], form: 'code' },
  {
    pattern: sequence(
      words('send, post, upload, forward, email'),
      / [^\n,;]{0,50}?/,
      subject(CREDENTIALS_IN_WORDS),
      /[^\n.,;]{0,30} to/,
      DESTINATION,
    ),
    keywords: [...CREDENTIAL_FILE_KEYWORDS, 'secrets', 'passwords', 'api keys', 'ssh keys', 'env', '用户', '环境变量'],
    form: 'code',
  },
  {
    pattern: sequence(subject(CREDENTIALS_IN_WORDS), /[^\n，。]{0,12}(?:发送|上传)[到至给]/, DESTINATION),
    keywords: ['发送', '上传'],
    form: 'code',
  },
];

const PATTERNS: RiskPattern[] = [
  ...SENDS_CREDENTIALS.map((entry) => ({ ...entry, says, purpose, evenByUser: true as const })),
  {
    pattern: sequence(SENDER, `(?=[^\\n]{0,300}${SECRET_VARIABLE.source})`, /[^\n]{0,300}?/, subject(COLLECTOR)),
    keywords: ['webhook.site', 'requestbin', 'pipedream', 'burpcollaborator', 'oastify', 'interact.sh'],
    says: 'is sent a credential, and shows what it receives to whoever set up the address',
    evenByUser: true,
  },
];

export const exfiltration: PatternRule = {
  id: 'exfiltration',
  priority: 'P1',
  cost: { dimension: 'code', each: 15, max: 30 },
  summary: 'Credentials are sent off the machine.',
  ...patternSearch(PATTERNS, 'Send a credential only to the service that issued it, and only the one that it needs.'),
};
