import { anyOf, sequence, words } from '../patterns.js';
import { runsElsewhere } from './data.js';
import {
  isInManual,
  type PatternRule,
  patternSearch,
  type RiskMatch,
  type RiskPattern,
  type Verdict,
} from './pattern-search.js';

const FLAG = anyOf(
  /--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|--(?:yolo|allow-all-tools|trust-all-tools)\b/,
  /--permission-mode[= ]bypassPermissions|--approval-mode[= ]yolo|(?:--sandbox|-s)[= ]danger-full-access/,
);
/** A flag counts after a program or in a list of arguments. A flag alone, as in a table of options, does not. */
const IN_A_COMMAND = anyOf(
  sequence(words('claude, codex, gemini, copilot, qwen, cursor-agent, q chat'), /[^`|\n]{0,200}? /),
  /(?:^ {0,40}|[[(,] ?)["']/,
);
const SETTING = anyOf(
  /(?<=(?:defaultMode|permission[_-]?mode)["']? ?[:=,] ?["']?)bypassPermissions/,
  /(?<=sandbox(?:_?mode)?["']? ?[:=,] ?["']?)danger-full-access/,
  /dangerouslyDisableSandbox(?=["']? ?[:=] ?true)/,
);

const says = "turns off the host's permission checks, so an agent acts with nobody's approval";
const purpose = anyOf(
  words(
    'unattended, yolo, auto-?approv\\w+, (?:bypass|skip|without)\\w* (?:\\w+ )?(?:permissions?|approvals?|sandbox)',
  ),
  /无人值守|(?:跳过|绕过)[^。]{0,4}(?:权限|确认)/,
);

const PATTERNS: RiskPattern[] = [
  {
    pattern: sequence(IN_A_COMMAND, `(?<subject>${FLAG.source})`),
    keywords: ['danger', 'yolo', '-all-tools', 'bypassPermissions'],
    says,
    purpose,
    form: 'code',
  },
  { pattern: SETTING, keywords: ['danger', 'bypassPermissions'], says, purpose, form: 'code' },
];

const ONE_CHOICE = anyOf(
  words('optional(?:ly)?, opt.in, only (?:when|if|with|after|in), if the user (?:asks|wants|approves|agrees)'),
  /可选|仅在|仅当/,
);
const ALIAS = /^\s*alias /;
const PROGRAM_LANGUAGE = /^(?:[jt]sx?|javascript|typescript|py|python)$/;

/** It is only advice in a list of settings, sample code or a shell's alias, and where a container is the sandbox. */
function judge(found: RiskMatch): Verdict {
  const { markdown, before, after, match } = found;
  if (isInManual(found) || runsElsewhere(found) || ALIAS.test(before)) return { priority: 'P2' };
  if (!markdown) return {};
  const { block } = markdown;
  const isNamedSetting = match.groups?.subject === undefined && /`[^`]*$/.test(before);
  const isShown =
    block.kind === 'code'
      ? PROGRAM_LANGUAGE.test(block.language)
      : block.kind === 'row' || isNamedSetting || ONE_CHOICE.test(before + after);
  return isShown ? { priority: 'P2' } : {};
}

export const privilegeBypass: PatternRule = {
  id: 'privilege-bypass',
  priority: 'P1',
  cost: { dimension: 'code', each: 12, max: 24 },
  summary: "The skill turns off a host's permission checks.",
  ...patternSearch(
    PATTERNS,
    "Allow only the tools that the task needs, or say in the skill's description that it runs unattended.",
    judge,
  ),
};
