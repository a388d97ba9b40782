// Fixes for top-level fields. Each gives `{}` where it would not be safe, so that it can be spread into an observation.
import { quote } from '../../skill/header/quote.js';
import type { Skill } from '../../skill/skill.js';
import type { Observation } from '../rule.js';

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
export function isCutText(comment: string): boolean {
  return /^#[^\s#]/.test(comment);
}
