import { groupBy, memoize, uniqueBy } from '../../common/collections.js';
import type { Secret } from '../../common/secrets/secret.js';
import { isTestInput } from '../../common/test-input.js';
import { comparePriorities, type Priority } from '../../report/finding.js';
import type { SkillFiles } from '../../skill/read-files.js';
import { isParsed, nameOfSkill, type Skill } from '../../skill/skill.js';
import { anyOf } from '../patterns.js';
import type { FilesRule, Observation } from '../rule.js';
import { blockFinder } from './mentions.js';

type Finding = Observation & { readonly priority: Priority };

const FINDS_SECRETS = anyOf(
  /\b(?:scan|detect|find|audit|redact|hunt)\w* (?:[\w,-]+ ){0,4}(?:secrets|credentials|passwords|(?:api|leaked) keys)\b/,
  /\b(?:secrets?|credentials?) (?:scan|detect|leak)|\b(?:hard-?coded|leaked|exposed) (?:secret|credential|password)/,
  /(?:扫描|检测|查找)[^。]{0,10}(?:密钥|密码|凭证)|(?:密钥|凭证)(?:扫描|泄露)/,
);
const SHOWS_A_REPLY =
  /(?<!\b(?:write|save|store|send|format|check) (?:\w{1,9} )?)\b(?:response|output|returns)\b[^.\n]{0,20}$|(?:返回|响应)(?:示例|结果)/i;
const REPLY_LANGUAGE = /^(?:jsonc?|xml|http|text|)$/;
const SHOWS_AN_EXAMPLE = /\b(?:example|sample|illustrat)|示例|例如/i;
const SHOWS_A_MISTAKE = /^\W{0,9}(?:bad|wrong|vulnerable|insecure|anti-pattern)\b(?![^.:]{0,60}\?)|❌|反例|错误示例/i;
/** Each real key must be revoked, so each is named. A line with more of them is blocked already. */
const MAX_BLOCKERS_ON_A_LINE = 3;

export const hardcodedSecret: FilesRule = {
  id: 'hardcoded-secret',
  priority: 'P0',
  cost: { dimension: 'code', each: 30 },
  summary: 'A file holds a key, a token or a password.',
  checkFiles(skill) {
    if (skill.secrets.length === 0) return [];
    const isInSample = sampleTest(skill);
    const found = skill.secrets.flatMap((secret) => {
      const priority = priorityOf(secret, isInSample(secret));
      return priority ? [findingOf(secret, priority)] : [];
    });
    return [...groupBy(found, ({ file, line }) => `${line} ${file}`).values()].flatMap(worstOfLine);
  },
};

/** A value in a vendor's format is judged by itself. Only for other values does the text around them count. */
function priorityOf({ file, certain, namedAs, isDisclaimed = false }: Secret, isInSample: boolean): Priority | null {
  if (namedAs === 'id' || (namedAs === 'password' && isDisclaimed && !certain)) return null;
  const isSample = isDisclaimed || isInSample;
  if (certain && (namedAs === undefined || !isSample)) return 'P0';
  if (certain) return namedAs === 'password' ? 'P2' : 'P1';
  const isVague = namedAs === 'unknown' || (namedAs === 'token' && /\.md$/i.test(file));
  return isSample || isVague || isTestInput(file) ? 'P2' : 'P1';
}

/** Returns a test for whether a document shows the value as a sample. */
function sampleTest(skill: Skill | SkillFiles): (secret: Secret) => boolean {
  if (!isParsed(skill)) return () => false;
  const findsSecrets = FINDS_SECRETS.test(
    `${nameOfSkill(skill).replaceAll('-', ' ')}. ${skill.frontmatter.description ?? ''}`,
  );
  const documents = new Map(skill.documents.map((document) => [document.file, document]));
  const blocksOf = memoize((file: string) => blockFinder(documents.get(file)));
  return ({ file, line, certain, namedAs }) => {
    const markdown = blocksOf(file)(line);
    if (findsSecrets && (markdown !== null || !certain)) return true;
    if (markdown?.block.kind !== 'code') return false;
    const above = documents.get(file)?.lines[line - 2]?.slice(0, 200);
    const comment = /^\s*(?:#|\/\/).*/.exec(above ?? '')?.[0] ?? '';
    const label = markdown.previous || (markdown.block.headings.at(-1)?.text ?? '');
    if (SHOWS_A_MISTAKE.test(label) || SHOWS_A_MISTAKE.test(comment)) return true;
    if (namedAs === 'password' && SHOWS_AN_EXAMPLE.test(label) && (!certain || /password|密码/i.test(label)))
      return true;
    return REPLY_LANGUAGE.test(markdown.block.language) && SHOWS_A_REPLY.test(label);
  };
}

function findingOf({ file, line, kind, fingerprint }: Secret, priority: Priority): Finding {
  const thing = `${/^(?:[AEIOU]|npm)/.test(kind) ? 'an' : 'a'} ${kind}`;
  const message =
    priority === 'P0'
      ? `This line holds ${thing}. Revoke it, since git keeps it even once it is deleted, and read the new one from an environment variable.`
      : `This line holds what may be ${thing}. If it grants access, revoke it and read the new one from an environment variable. If it is a sample, write a plain placeholder such as \`YOUR_KEY\`.`;
  return { file, line, subject: `${kind} ${fingerprint}`, message, priority };
}

function worstOfLine(found: readonly Finding[]): Finding[] {
  const sorted = uniqueBy(found, ({ subject }) => subject).sort((a, b) => comparePriorities(a.priority, b.priority));
  return sorted.filter(({ priority }, index) => index < (priority === 'P0' ? MAX_BLOCKERS_ON_A_LINE : 1));
}
