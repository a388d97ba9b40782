// An arm is a copy of the skill's own folder. A version that sends the agent to a file which is not in that copy would
// fail for a reason that no real user meets.
import { groupBy } from '../../common/collections.js';
import type { SkillSnapshot } from '../../harness/snapshot.js';
import { SKILL_FILE } from '../../skill/layout.js';
import type { Reference } from '../../skill/references/reference.js';
import type { Skill } from '../../skill/skill.js';
import { nameOf } from '../../tree/tree.js';

export interface SkillVersion {
  readonly skill: Skill;
  readonly snapshot: SkillSnapshot;
}

/** The references to files that exist, and that the version's arm does not get. */
export function unavailableReferences({ skill, snapshot }: SkillVersion): Reference[] {
  const byFile = groupBy(skill.references.all(), ({ file }) => file);
  const reached = new Set([skill.entry.path]);
  const unavailable: Reference[] = [];
  for (const file of reached) {
    for (const reference of byFile.get(file) ?? []) {
      const { target, use } = reference;
      if (target === null || use === 'write') continue;
      if (!target.startsWith('../') && !snapshot.leftOut.includes(target)) reached.add(target);
      else unavailable.push(reference);
    }
  }
  return unavailable;
}

/**
 * The files without which the arms cannot be compared. A version tells the agent to read or run them, and either
 * the path clearly means that file, or the instruction is new, in which case text may have been moved there.
 */
export function neededFiles(head: SkillVersion, base: SkillVersion | null): string[] {
  const [own, earlier] = [unavailableReferences(head), base ? unavailableReferences(base) : []];
  const isNew = ({ target }: Reference): boolean => base !== null && !earlier.some((old) => old.target === target);
  return targetsOf([...own, ...earlier].filter((one) => one.use !== 'mention' && (isClearlyNeeded(one) || isNew(one))));
}

/** A bare path often means the user's own project, and another skill's entry is usually only a pointer. */
function isClearlyNeeded({ anchor, form, path, target }: Reference): boolean {
  const isBare = anchor === 'none' && form !== 'link' && !path.startsWith('../') && target?.startsWith('../') === true;
  return !isBare && nameOf(path) !== SKILL_FILE;
}

export function targetsOf(references: readonly Reference[]): string[] {
  return [...new Set(references.flatMap(({ target }) => target ?? []))];
}
