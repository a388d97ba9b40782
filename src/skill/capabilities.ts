import type { Capability } from '../report/traits.js';
import type { Skill } from './skill.js';

export function capabilitiesOf(skill: Skill): Capability[] {
  return skill.scripts.flatMap(() => []);
}
