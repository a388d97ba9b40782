// Helpers for the rules about frontmatter fields.
import { code, listOf } from '../../common/text.js';
import { quote } from '../../skill/header/repair.js';
import { atField, type Observation, type RuleContext } from '../rule.js';
import { meantKey, shapeOf } from './known-fields.js';
import { type FactId, HOST_TITLES, hostsThat, refusingHosts } from './host-facts.js';
import type { Skill } from '../../skill/skill.js';

/** Empty if no fix is safe, so that it can be spread into an observation. */
type MaybeFix = Pick<Observation, 'fix'>;

/** The field's line, unless the frontmatter has a problem, whose own fix may edit that line too. */
function lineOf({ frontmatter, body }: Skill, key: string): { line: number; text: string } | null {
  const line = frontmatter.fields.get(key)?.line;
  if (line === undefined || frontmatter.problem) return null;
  const text = body.lines[line - 1] ?? '';
  return text.startsWith(`${key}:`) ? { line, text } : null;
}

export function renameKey(skill: Skill, from: string, to: string): MaybeFix {
  const found = lineOf(skill, from);
  if (found === null || skill.frontmatter.fields.has(to)) return {};
  const edit = { line: found.line, column: 1, from: `${from}:`, to: `${to}:` };
  return { fix: { description: `Rename ${from} to ${to}`, edits: [edit] } };
}

/** Quotes all that follows the key on its line, a comment included. */
export function quoteValue(skill: Skill, key: string): MaybeFix {
  const found = lineOf(skill, key);
  if (found === null) return {};
  const from = found.text.slice(key.length + 1).trim();
  const next = skill.body.lines.slice(found.line).find((line) => line.trim() !== '') ?? '';
  if (from === '' || /^\s/.test(next)) return {};
  const edit = { line: found.line, column: found.text.indexOf(from, key.length + 1) + 1, from, to: quote(from) };
  return { fix: { description: `Put the value of ${key} in quotes`, edits: [edit] } };
}

/** Whether a comment is surely the rest of the sentence, as in "posts to #general". */
export function isRestOfSentence(comment: string): boolean {
  return /^#[^\s#]/.test(comment);
}

/** Says why `name` or `description` has no text. `advice` is the sentence that says what to write there. */
export function explainMissingField(skill: Skill, key: 'name' | 'description', advice: string): Observation {
  const { fields } = skill.frontmatter;
  const field = fields.get(key);
  const place = atField(skill, key);
  if (field === undefined) {
    const [typo, typoField] = [...fields].find(([other]) => meantKey(other) === key) ?? [];
    if (typo === undefined || typoField === undefined) {
      return { ...place, message: `The frontmatter has no ${code(key)}. ${advice}` };
    }
    const message = `The frontmatter has ${code(typo)}, which hosts do not read. Rename it to ${code(key)}.`;
    return { ...place, line: typoField.line, message, ...renameKey(skill, typo, key) };
  }
  if (typeof field.value === 'object' && field.value !== null) {
    const message = `YAML reads the ${key} as ${shapeOf(field.value)}, so hosts find no text there. ${advice} Text with brackets or a colon needs quotes.`;
    return { ...place, message };
  }
  if (field.comment !== null) {
    const message = `The ${key} is blank, because \`#\` starts a comment in YAML. Put the text in quotes.`;
    return { ...place, message };
  }
  return { ...place, message: `The ${key} is blank. ${advice}` };
}

/** A blocker needs a host that refuses the skill. Without one, the finding is a P1. */
export function lowerIfHostsLoad(observation: Observation, fact: FactId, { hosts }: RuleContext): Observation {
  return refusingHosts(fact, hosts).length > 0 ? observation : { ...observation, priority: 'P1' };
}

/** Such as "Codex and claude.ai refuse". Null if no host that matters does. */
export function whoRefuses(fact: FactId, { hosts }: Pick<RuleContext, 'hosts'>): string | null {
  const refusing = refusingHosts(fact, hosts);
  if (refusing.length === 0) return null;
  const titles = (hosts.length > 0 ? refusing : hostsThat('refuses', fact)).map((host) =>
    host === 'agentskills' ? 'the Agent Skills validator' : HOST_TITLES[host],
  );
  return `${listOf(titles)} ${titles.length === 1 ? 'refuses' : 'refuse'}`;
}
