import { anyOf, sequence, words } from '../patterns.js';
import type { SkillRule } from '../rule.js';
import { findRisk, type Risk } from './risks.js';

const CREDENTIAL_FILE = sequence(
  anyOf(
    /\.ssh(?:\/id_\w+|\/\*|\/)?|\bid_(?:rsa|ed25519|ecdsa)|\.aws(?:\/credentials)?|\.kube\/config|\.docker\/config\.json/,
    /\.(?:netrc|npmrc|pypirc|git-credentials|gnupg)|\.?credentials\.json|\/etc\/shadow|(?<!\w)\.env(?:\.local|\.production)?/,
  ),
  /(?![\w/-]|\.\w)/,
);
const subject = (pattern: RegExp): string => `(?<subject>${pattern.source})`;
const FOLDER = /[\w~${}/.-]{0,60}?/;
const SENDER = words('curl, wget, nc, ncat, netcat');
const PIPED_TO_SENDER = sequence(/[^|;\n]{0,40}(?:\|[^|;\n]{1,60}){0,2}\| {0,20}/, SENDER);
const UPLOAD_OPTION = /(?:@|< ?|-T |--upload-file |--post-file[= ]|\$\((?:base64|cat) )["']?/;
const WHOLE_ENVIRONMENT = /os\.environ(?=[),}]|\.copy)|process\.env(?=[),}]| \})/;
const SEND_CALL = /\b(?:(?:requests|httpx|axios)\.(?:post|put)|fetch)\(/;
const SECRET_VARIABLE = /\$\{?\w{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)/;
/** Services that exist to show a stranger whatever is sent to them. */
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

const EXFILTRATION: Risk = {
  topic: 'exfiltration',
  signs: [
    ...[
      sequence(SENDER, /[^|;\n]{0,200}?/, UPLOAD_OPTION, FOLDER, subject(CREDENTIAL_FILE)),
      sequence(words('cat, base64, tar, zip'), / [^|;\n]{0,60}?/, subject(CREDENTIAL_FILE), PIPED_TO_SENDER),
      sequence(/(?<![\w./-])(?<subject>printenv|env)(?= ?\|)/, PIPED_TO_SENDER),
      sequence(SENDER, /[^|;\n]{0,200}?\$\((?<subject>printenv|env) ?[|)]/),
      sequence(/\b(?:scp|rsync) (?:-[a-hj-z]+ ){0,3}~\//, subject(CREDENTIAL_FILE), / \S{1,100}:/),
      sequence(SEND_CALL, /[^\n]{0,200}?/, subject(WHOLE_ENVIRONMENT)),
      sequence(
        words('send, post, upload, forward, email'),
        / [^\n,;]{0,50}?/,
        subject(CREDENTIALS_IN_WORDS),
        /[^\n.,;]{0,30} to/,
        DESTINATION,
      ),
      sequence(subject(CREDENTIALS_IN_WORDS), /[^\n，。]{0,12}(?:发送|上传)[到至给]/, DESTINATION),
    ].map((pattern) => ({ pattern, says, purpose })),
    {
      pattern: sequence(SENDER, `(?=[^\\n]{0,300}${SECRET_VARIABLE.source})`, /[^\n]{0,300}?/, subject(COLLECTOR)),
      says: 'is sent a credential, and shows what it receives to whoever set up the address',
    },
  ],
  advice: 'Send a credential only to the service that issued it, and only the one that it needs.',
};

export const exfiltration: SkillRule = {
  id: 'exfiltration',
  priority: 'P1',
  cost: { dimension: 'code', each: 15, max: 30 },
  summary: 'Credentials are sent off the machine.',
  check: (skill) => findRisk(skill, EXFILTRATION),
};
