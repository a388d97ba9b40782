import { isUtf16 } from '../../common/decode.js';
import { code } from '../../common/text.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import type { FilesRule, Observation } from '../rule.js';
import { explainMissingField, lowerIfHostsLoad } from './fields.js';
import { describeFrontmatterProblem } from './frontmatter-problem.js';

// All parse errors share one subject. Fixing one error may reveal another, which must not count as new.
const UNREADABLE = 'frontmatter';

export const frontmatterInvalid: FilesRule = {
  id: 'frontmatter-invalid',
  priority: 'P0',
  cost: { dimension: 'configuration', each: 20 },
  summary: 'The frontmatter is absent, is not valid YAML, or gives no name.',
  checkFiles(skill, context) {
    if (isParsed(skill)) return lowerIfHostsLoad([...unreadable(skill), ...nameless(skill)], skill, context);
    if (!skill.entry || (skill.entry.unread !== 'not-text' && !isUtf16(skill.entry.encoding))) return [];
    const message =
      'The file has NUL bytes, as a file saved as UTF-16 or "Unicode" does, so hosts find no frontmatter. Save it as UTF-8.';
    return [{ file: skill.entry.path, line: 1, subject: UNREADABLE, message }];
  },
};

function unreadable({ entry, body, frontmatter: { problem } }: Skill): Observation[] {
  if (problem === null || problem.kind === 'limit') return [];
  const { line, message, fix } = describeFrontmatterProblem(problem, body.lines);
  return [{ file: entry.path, line, subject: UNREADABLE, message, ...(fix && { fix }) }];
}

function nameless(skill: Skill): Observation[] {
  const { name, hasAllFields } = skill.frontmatter;
  if (name !== null || !hasAllFields) return [];
  const advice = skill.folderName === null ? 'Give the skill a name.' : `Write ${code(`name: ${skill.folderName}`)}.`;
  return [explainMissingField(skill, 'name', advice)];
}
