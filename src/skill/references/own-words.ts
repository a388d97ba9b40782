// Reference documents are most of a skill's text, and nearly all the paths in them belong to other projects.
import { nameOf } from '../../tree/tree.js';
import { Keywords } from '../keywords.js';
import type { Skill } from '../skill.js';
import type { Mention } from './mentions.js';

/** Links, paths that leave the skill, and the names for its own folder. */
const ALWAYS = ['](', 'href=', 'src=', '../', '..\\', 'skill', '技能', 'plugin', 'dir}'];

/**
 * Returns a test that is false only for text in which no path can lead to one of the skill's files, be missing from
 * one of its folders, or say something of a path that the entry names.
 */
export function mayConcern(skill: Omit<Skill, 'references'>, inEntry: readonly Mention[]): (text: string) => boolean {
  const paths = [...skill.files.keys()];
  const words = [
    ...ALWAYS,
    ...[skill.folderName, skill.frontmatter.name].flatMap((name) => (name === null ? [] : [`${name}/`, `${name}\\`])),
    ...paths.flatMap((path) => path.split('/').slice(0, -1)),
    ...paths.map((path) => /^.[^. ]*[. ]?/.exec(nameOf(path))?.[0] ?? ''),
    ...inEntry.map(({ written }) => nameOf(written)).filter((name) => name.includes('.')),
  ];
  // Letter case and accents have other forms outside ASCII, and an underscore may be escaped.
  const searchable = words.map((word) => word.split('_').reduce((a, b) => (b.length > a.length ? b : a)));
  if (searchable.some((word) => word.length < 2 || /[^ -~\p{sc=Han}]/u.test(word))) return () => true;
  const keywords = new Keywords(searchable);
  return (text) => keywords.search(text) !== -1;
}
