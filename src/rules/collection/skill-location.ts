import { memoize, memoizeWeakly } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { parseFrontmatter } from '../../skill/header/frontmatter.js';
import { findEntry, isSetAside, SKILL_FILE } from '../../skill/layout.js';
import { foldersSearched, type Manifest, pluginsAround, skillsAt } from '../../skill/manifests.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, entriesBelow, foldersAbove, isWithin, nameOf, type Tree } from '../../tree/tree.js';
import { HOST_TITLES } from '../header/host-facts.js';
import { type Observation, type RuleContext, type SkillRule, targetsAny } from '../rule.js';

/** The hosts that look only one level below their skills folder. */
const SHALLOW_HOSTS = [
  { id: 'claude-code', home: '.claude' },
  { id: 'gemini-cli', home: '.gemini' },
] as const;

export const skillLocation: SkillRule = {
  id: 'skill-location',
  priority: 'P1',
  cost: null,
  summary: 'A host will not find the skill where it lies, or refuses a second `SKILL.md` in it.',
  check(skill, context) {
    const message = whyNotFound(skill, context);
    const misplaced = message === null ? [] : [{ file: skill.entry.path, line: 1, subject: 'location', message }];
    return [...misplaced, ...secondEntries(skill, context)];
  },
};

function whyNotFound({ tree, path }: Skill, context: RuleContext): string | null {
  const inFolder = whyHostMisses(path, context);
  const message = inFolder?.message ?? whyPluginMisses(path, context);
  if (message === null || isSetAside(path)) return null;
  // The skill above reads it as one of its files.
  if (foldersAbove(path).some((folder) => folder !== '' && findEntry(tree, folder))) return null;
  const isLinkedIn =
    inFolder !== null && skillsInHostFolder(tree)(inFolder.folder).has(path) && path !== inFolder.folder;
  return isLinkedIn || skillsInPlugins(context.manifests)(tree).has(path) ? null : message;
}

const skillsInHostFolder = memoizeWeakly((tree: Tree) => memoize((folder: string) => skillsAt(tree, [folder])));

const skillsInPlugins = memoizeWeakly((manifests: readonly Manifest[]) =>
  memoize((tree: Tree) => {
    const plugins = manifests.flatMap((manifest) => manifest.plugins).filter(({ host }) => host === 'claude-code');
    const ownFolders = plugins.map(({ root }) => root).filter((root) => findEntry(tree, root));
    return new Set([...skillsAt(tree, [...new Set(plugins.flatMap(foldersSearched))]), ...ownFolders]);
  }),
);

function whyHostMisses(path: string, context: RuleContext): { folder: string; message: string } | null {
  const names = path.split('/');
  const host = SHALLOW_HOSTS.find(({ id, home }) => names.includes(home) && targetsAny(context, id));
  if (!host) return null;
  const start = names.lastIndexOf(host.home) + 1;
  const [first = '', ...below] = names.slice(start);
  const folder = [...names.slice(0, start), 'skills'].join('/');
  // Other folders there, such as `plugins` and `commands`, have their own ways to load a skill.
  const isMisspelt = first !== 'skills' && (/^skills?$/i.test(first) || below.length === 0);
  const isWrongDepth = first === 'skills' && (below.length > 1 || (below.length === 0 && host.id === 'claude-code'));
  if (!isMisspelt && !isWrongDepth) return null;
  const message = `${HOST_TITLES[host.id]} does not find this skill: it reads only ${code(`${folder}/NAME/${SKILL_FILE}`)}. Move the skill there, or link to it from there.`;
  return { folder, message };
}

function whyPluginMisses(path: string, { manifests }: RuleContext): string | null {
  const plugins = pluginsAround(manifests, path).filter(({ host }) => host === 'claude-code');
  const [plugin] = plugins;
  if (!plugin) return null;
  const folder = childOf(plugin.root, 'skills');
  if (isWithin(childOf(plugin.root, '.claude-plugin'), path)) {
    return `Claude Code does not look for skills inside ${code('.claude-plugin')}. Move the skill to ${code(`${folder}/`)}.`;
  }
  // A manifest that picks among the folders below `skills` leaves the rest out on purpose.
  const picks = plugins.some(({ skills }) =>
    skills.some((named) => named.path !== folder && named.path !== plugin.root),
  );
  if (picks || !isWithin(folder, path)) return null;
  return `The plugin does not load this skill: Claude Code looks only one level below ${code(`${folder}/`)}. Move the skill up, or name its folder under ${code('skills')} in ${code(plugin.file)}.`;
}

/** Most hosts pass over a sample, so it is reported only where the config names a host that does not. */
function secondEntries({ tree, path, files }: Skill, { hosts }: RuleContext): Observation[] {
  const isInner = (file: string): boolean => file !== SKILL_FILE && nameOf(file) === SKILL_FILE;
  const at = (file: string, message: string): Observation => ({ file, line: 1, subject: 'second SKILL.md', message });
  if (hosts.includes('claude-ai')) {
    const message = `claude.ai refuses a skill that holds a second ${code(SKILL_FILE)}. Rename this file, or move it out of the skill.`;
    const below = Array.from(entriesBelow(tree, path), (entry) => entry.path.slice(path === '' ? 0 : path.length + 1));
    return below.filter(isInner).map((file) => at(file, message));
  }
  if (!hosts.includes('codex')) return [];
  const message = `Codex reads this file as a skill of its own, and reports it as invalid. Give it another name than ${code(SKILL_FILE)}.`;
  return [...files.values()]
    .filter((file) => isInner(file.path) && file.text !== null && parseFrontmatter(file.text).description === null)
    .map((file) => at(file.path, message));
}
