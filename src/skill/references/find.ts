import type { Skill } from '../skill.js';
import type { Reference } from './reference.js';

export function findReferences(skill: Omit<Skill, 'references'>): Reference[] {
  return skill.documents.flatMap(() => []);
}
