import { formatBytes, LIMITS } from '../../common/limits.js';
import { isParsed, SKILL_FILE, type SkillFile, type SkillFiles } from '../../skill/skill.js';
import type { FilesRule, Observation } from '../rule.js';

export const limitExceeded: FilesRule = {
  id: 'limit-exceeded',
  priority: 'P0',
  summary: 'A skill, a file or the frontmatter is past a stated limit, so it was not checked.',
  checkFiles(skill) {
    const file = skill.entry?.path ?? SKILL_FILE;
    if (skill.overLimit !== null) {
      const message = `The skill was not checked: ${skill.overLimit}. Move bulk data out of its folder.`;
      return [{ file, line: 1, subject: 'skill', message }];
    }
    const found = [...skill.files.values()]
      .filter(({ unread }) => unread === 'too-large')
      .map((large) => tooLarge(skill, large));
    const problem = isParsed(skill) ? skill.frontmatter.problem : null;
    if (problem?.kind !== 'limit') return found;
    const message = `The frontmatter was not read: ${problem.message}. Move the detail to the body or to a reference file.`;
    return [{ file, line: problem.line, subject: 'frontmatter', message }, ...found];
  },
};

function tooLarge(skill: SkillFiles, file: SkillFile): Observation {
  return {
    file: file.path,
    line: 1,
    subject: 'size',
    // A large data file leaves the rest of the skill sound, but without its entry nothing can be said of it.
    priority: file.path === skill.entry?.path ? 'P0' : 'P1',
    message: `The file was not checked, not even for secrets: at ${formatBytes(file.size)} it is over the limit of ${formatBytes(LIMITS.fileBytes)}. Split it, or keep it outside the skill.`,
  };
}
