import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { type Frontmatter, parseFrontmatter } from '../../../skill/frontmatter.js';

/** `SKILL.md` with another description, and every other line as it was. Null where its header does not allow that. */
export function withDescription(skillText: string, description: string): string | null {
  const before = parseFrontmatter(skillText);
  const line = before.fields.get('description')?.line;
  if (before.problem || line === undefined) return null;

  const lines = skillText.split('\n');
  const later = [...before.fields.values()].map((field) => field.line).filter((other) => other > line);
  let end = Math.min(before.bodyLine - 1, ...later) - 1;
  while (end > line && /^(#|\s*$)/.test(lines[end - 1] ?? '')) end--;
  // Hosts that read YAML 1.1 take a bare `yes` or `12:30` for something other than text.
  const field = stringify({ description }, { lineWidth: 0, blockQuote: false, compat: 'yaml-1.1' }).trimEnd();
  const text = [...lines.slice(0, line - 1), field, ...lines.slice(end)].join('\n');

  const after = parseFrontmatter(text);
  const isExact = after.problem === null && after.description === description;
  return isExact && isDeepStrictEqual(otherFields(before), otherFields(after)) ? text : null;
}

function otherFields({ fields }: Frontmatter): unknown[] {
  return [...fields].filter(([key]) => key !== 'description').map(([key, { value }]) => [key, value]);
}
