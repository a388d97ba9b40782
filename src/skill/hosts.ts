import type { HostVerdict } from '../report/traits.js';
import type { Skill } from './skill.js';

export function hostVerdicts(skill: Skill): HostVerdict[] {
  return skill.scripts.flatMap(() => []);
}
