import { anyOf, sequence, words } from '../patterns.js';
import type { SkillRule } from '../rule.js';
import { findRisk, type Risk } from './risks.js';

const FLAG = anyOf(
  /--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|--(?:yolo|allow-all-tools|trust-all-tools)\b/,
  /--permission-mode[= ]bypassPermissions|--approval-mode[= ]yolo|(?:--sandbox|-s)[= ]danger-full-access/,
);
/** A flag counts after a program or in a list of arguments. By itself, as in a table of options, it is only named. */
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

const PRIVILEGE_BYPASS: Risk = {
  topic: 'bypass',
  signs: [
    { pattern: sequence(IN_A_COMMAND, `(?<subject>${FLAG.source})`), says, purpose },
    { pattern: SETTING, says, purpose },
  ],
  advice: "Allow only the tools that the task needs, or say in the skill's description that it runs unattended.",
};

export const privilegeBypass: SkillRule = {
  id: 'privilege-bypass',
  priority: 'P1',
  cost: { dimension: 'code', each: 12, max: 24 },
  summary: "The skill turns off a host's permission checks.",
  check: (skill) => findRisk(skill, PRIVILEGE_BYPASS),
};
