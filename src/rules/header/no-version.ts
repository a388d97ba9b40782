import { metadataOf } from '../../skill/header/frontmatter.js';
import { childOf, foldersAbove } from '../../tree/tree.js';
import type { SkillRule } from '../rule.js';

const VERSION_FILE = /^(?:version|changelog)(?:\.\w+)?$/i;
const PLUGIN_FOLDERS = ['.claude-plugin', '.codex-plugin'];

export const noVersion: SkillRule = {
  id: 'no-version',
  priority: 'P2',
  cost: { dimension: 'maintenance', each: 2 },
  summary: 'The skill states no version, and is not part of a plugin.',
  check(skill) {
    const { frontmatter, files, tree } = skill;
    const version = frontmatter.fields.get('version')?.value ?? metadataOf(frontmatter)?.version ?? null;
    if (!frontmatter.hasAllFields || version !== null) return [];
    if ([...files.keys()].some((path) => VERSION_FILE.test(path))) return [];
    const isPlugin = (folder: string): boolean =>
      PLUGIN_FOLDERS.some((name) => tree.list(folder).has(name) && tree.list(childOf(folder, name)).size > 0);
    if ([skill.path, ...foldersAbove(skill.path)].some(isPlugin)) return [];
    const message =
      'People who copied the skill cannot tell whether theirs is current. Add `version: "1.0.0"` under `metadata`.';
    return [{ file: skill.entry.path, line: 1, subject: 'version', message }];
  },
};
