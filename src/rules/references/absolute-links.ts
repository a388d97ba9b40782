// Git stores a link's text, so a committed link to an absolute path leads to a file only on its author's machine.
import { posix } from 'node:path';
import { code } from '../../common/text.js';
import type { Reference } from '../../skill/references/reference.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, parentOf, nameOf, resolvePath } from '../../tree/tree.js';
import type { RuleContext } from '../rule.js';
import type { Breakage } from './broken-by-change.js';

/** Says what is wrong with a reference that leads to, or through, such a link in the skill. */
export function throughAbsoluteLink(skill: Skill, reference: Reference, base: RuleContext['base']): Breakage | null {
  const { target, opaque, path, excuse, use } = reference;
  const own = target ?? (opaque ? path : '');
  let link = own;
  while (link !== '' && skill.files.get(link)?.unread !== 'outside') link = parentOf(link);
  if (link === '' || excuse !== null || (use !== 'run' && use !== 'read')) return null;
  const entry = skill.tree.list(parentOf(childOf(skill.path, link))).get(nameOf(link));
  if (entry?.kind !== 'link' || !posix.isAbsolute(entry.target)) return null;
  const before = base?.skill;
  return {
    target: own,
    blocks: before ? resolvePath(before.tree, childOf(before.path, own)).kind === 'file' : false,
    explanation: `but ${link === path ? 'it' : code(link)} is a symbolic link to ${code(entry.target)}, which other machines do not have. Commit what it points to.`,
  };
}
