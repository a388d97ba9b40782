import type { SkillFile } from '../skill.js';
import type { Script } from './script.js';

export function parseScripts(files: ReadonlyMap<string, SkillFile>): Promise<Script[]> {
  return Promise.resolve([...files].flatMap(() => []));
}
