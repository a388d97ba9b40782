import { formatBytes, LIMITS } from '../../common/limits.js';
import { plural } from '../../common/text.js';
import { SKILL_FILE } from '../../skill/layout.js';
import type { SkillFile, SkillFiles } from '../../skill/read-files.js';
import { isParsed } from '../../skill/skill.js';
import type { FilesRule, Observation, RuleContext } from '../rule.js';

export const limitExceeded: FilesRule = {
  id: 'limit-exceeded',
  priority: 'P0',
  cost: { dimension: 'documentation', each: 15, max: 30 },
  summary: 'A skill, a file or the frontmatter is past a stated limit, so it was not checked in full.',
  checkFiles(skill, { base }) {
    const large = [...skill.files.values()].filter(({ unread }) => unread === 'too-large');
    return [
      ...wholeSkill(skill),
      ...frontmatter(skill),
      ...large.map((file) => tooLarge(skill, file)),
      ...uncheckedChange(skill, base),
    ];
  },
};

function wholeSkill(skill: SkillFiles): Observation[] {
  if (skill.overLimit === null) return [];
  const message = `The skill was not checked in full: ${skill.overLimit}. Only secrets were looked for in ${plural(uncheckedFiles(skill).length, 'file')}. Move bulk data out of its folder.`;
  return [{ file: skill.entry?.path ?? SKILL_FILE, line: 1, subject: 'skill', message }];
}

function frontmatter(skill: SkillFiles): Observation[] {
  if (!isParsed(skill) || skill.frontmatter.problem?.kind !== 'limit') return [];
  const { line, message: reason } = skill.frontmatter.problem;
  const message = `The frontmatter was not read: ${reason}. Move the detail to the body or to a reference file.`;
  return [{ file: skill.entry.path, line, subject: 'frontmatter', message }];
}

function tooLarge(skill: SkillFiles, { path, size, digest }: SkillFile): Observation {
  const over = (limit: number): string =>
    `at ${formatBytes(size)} it is over the limit of ${formatBytes(limit)}. Split it, or keep it outside the skill.`;
  if (size > LIMITS.searchedBytes) {
    const message = `The file was not checked, not even for secrets: ${over(LIMITS.searchedBytes)}`;
    // With its content in the subject, each edit of it is a new blocker.
    return { file: path, line: 1, subject: `size ${digest}`, message };
  }
  // The rest of the skill can be checked without a large data file, but not without `SKILL.md`.
  const priority = path === skill.entry?.path ? 'P0' : 'P1';
  const message = `The file was only searched for secrets and hidden text: ${over(LIMITS.fileBytes)}`;
  return { file: path, line: 1, subject: 'size', priority, message };
}

/** If the skill was already over a limit, that blocker is not new. Without this finding, any edit would pass. */
function uncheckedChange(skill: SkillFiles, base: RuleContext['base']): Observation[] {
  if (!base?.skill || uncheckedFiles(base.skill).length === 0) return [];
  const known = new Set(Array.from(base.skill.files.values(), ({ digest }) => digest));
  const [first, ...others] = uncheckedFiles(skill).filter(({ digest }) => !known.has(digest));
  if (!first) return [];
  const files = others.length === 0 ? 'this file' : `this file and ${plural(others.length, 'other')}`;
  const message = `The change to ${files} was only searched for secrets, since the skill is past a limit. Bring it within the limit.`;
  return [{ file: first.path, line: 1, subject: 'change', message }];
}

/** The files that a limit keeps from the rules. Most rules need the entry, so without it that is all of them. */
function uncheckedFiles({ files, entry }: SkillFiles): SkillFile[] {
  const isEntryUnread = entry?.unread === 'too-large';
  return [...files.values()].filter(({ unread }) => unread === 'past-limit' || (isEntryUnread && unread !== 'binary'));
}
