// What the names of folders and files say about where skills are.
import { type Entry, nameOf, parentOf, type Tree } from '../tree/tree.js';
import { SKILL_FILE } from './skill.js';

const SAMPLE_FOLDER = /^(assets|references?|examples?|templates?|tests?|evals|fixtures)$/i;
const FIXTURE_FOLDER = /^(_*(fixtures?|tests?|templates?)_*|test[-_]?(data|fixtures))$/i;
const TEMPLATE_SKILL = /^([._]+template|skill[-_]template|template[-_]skill)$/i;
const DOCUMENT_FOLDER = /^(docs?|documentation|wiki|commands|agents|prompts|rules|content|public|static|src)$/i;

export function isNeverEntered(folderName: string): boolean {
  return folderName === 'node_modules' || folderName === '.git';
}

/** A child of `skills/` is a skill whatever it is called, even `templates` or `docs`. */
function isInSkillsFolder(folder: string): boolean {
  return /skills$/i.test(nameOf(parentOf(folder)));
}

/** The folder's `SKILL.md`, or else a file of that name in another letter case. */
export function findEntry(tree: Tree, folder: string): Entry | null {
  const entries = tree.list(folder);
  const exact = entries.get(SKILL_FILE);
  if (exact) return exact.kind === 'folder' ? null : exact;
  for (const [name, entry] of entries) {
    if (name.length === SKILL_FILE.length && name.toLowerCase() === 'skill.md' && entry.kind !== 'folder') return entry;
  }
  return null;
}

/** Whether a folder that was come upon, rather than named, is a skill. `docs/skill.md` is a page about skills. */
export function holdsSkill(tree: Tree, folder: string): boolean {
  const entry = findEntry(tree, folder);
  if (!entry) return false;
  if (nameOf(entry.path) === SKILL_FILE || isInSkillsFolder(folder)) return true;
  return !folder.split('/').some((name) => DOCUMENT_FOLDER.test(name));
}

/** Inside a skill, any `SKILL.md` in or below such a folder is a sample that belongs to that skill. */
export function isSampleFolder(tree: Tree, folder: string): boolean {
  return SAMPLE_FOLDER.test(nameOf(folder)) && !(isInSkillsFolder(folder) && holdsSkill(tree, folder));
}

/** Skills in or below such a folder are the repository's own test input or blank forms. */
export function isFixtureFolder(tree: Tree, folder: string): boolean {
  if (TEMPLATE_SKILL.test(nameOf(folder))) return true;
  return FIXTURE_FOLDER.test(nameOf(folder)) && !(isInSkillsFolder(folder) && holdsSkill(tree, folder));
}
