// Reference documents are most of a skill's text. Nearly all their paths belong to other projects, or are plainly right.
import { nameOf } from '../../tree/tree.js';
import { hasHeadingsForLinks } from '../markdown/anchors.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { Skill } from '../skill.js';
import { KNOWN_EXTENSION, RESOURCE_FOLDER, SCRIPT_FILE, topFolder } from './file-kinds.js';

const NOT_ON_THE_WEB = /(?![ <]{0,4}(?:[a-z][a-z\d+.-]{0,20}:|\/\/))/.source;
const LINK = new RegExp(`\\](?:\\((?!#)|:(?<=^ {0,3}\\[[^[\\]^]{1,300}\\]:))${NOT_ON_THE_WEB}`, 'im');
const HTML_LINK = new RegExp(`=["'](?<=(?:href|src)..)${NOT_ON_THE_WEB}`, 'i');
const OWN_FOLDER = /(?:skill|技能|plugin|base_?dir)(?:[^\s/\\]{0,60}|.{0,80}[}>\]%]"?)[/\\]/i;
const MODULE_THAT_IS_RUN = /-m scripts?\./i;
const ESCAPED_NAME = /\\_/;
/** These can be at fault whatever files the skill has. Joined into one pattern, they take twice as long. */
const IN_ANY_SKILL = [LINK, HTML_LINK, OWN_FOLDER, MODULE_THAT_IS_RUN, ESCAPED_NAME];
/** Searches for the extension, which is quick, and looks back for the word that it ends. */
const FILE_NAME = new RegExp(`${KNOWN_EXTENSION.source}(?<=([^\\s\`"'*=|([<]{1,400}))`, 'gi');
/** Punctuation that no space follows, with all before it, and emphasis. */
const MARKS_BEFORE_NAME = /^(?:.*[^\w.\u00C0-\u1FFF\u3040-\u30FA\u30FC-\uD7FF-])?_{0,2}/;
const LOOK_BACK = 100;
const CHANGE_OF_FOLDER = /(?:\b(?:cd|pushd|(?:Set|Push)-Location) |--(?:directory|cwd|chdir)[ =]|-C )(.{1,200})/g;
const INTERPRETER_BEFORE = /\b(?:python3?|node|bash|sh|bun|tsx|uv run) $/;

/** Returns a test for the documents, other than the entry, in which a path may be at fault. It parses nothing. */
export function concernFinder(
  { files }: Pick<Skill, 'files'>,
  names: readonly string[],
): (document: MarkdownDocument) => boolean {
  const paths = [...files.keys()];
  const exact = new Set([...paths, ...paths.map(nameOf)]);
  const lowerNames = new Set(paths.map((path) => nameOf(path).toLowerCase()));
  const folders = [...new Set(paths.map(topFolder))].filter((folder) => RESOURCE_FOLDER.test(folder));
  const commands = paths.filter((path) => !nameOf(path).includes('.')).map((path) => `/${nameOf(path)}`);
  const places = [...names.flatMap((name) => [`${name}/`, `${name}\\`]), ...commands];

  const isInDoubt = (word: string, before: string): boolean => {
    // In a code span, a name may have spaces.
    if (before.endsWith(' ') && folders.some((one) => before.startsWith(one, before.lastIndexOf('`') + 1))) return true;
    if (exact.has(word)) return word.includes('/') && SCRIPT_FILE.test(word) && !INTERPRETER_BEFORE.test(before);
    const path = word.replaceAll('\\', '/');
    if (path.includes('://')) return false;
    const name = nameOf(path).toLowerCase();
    return (
      (path.includes('../') && /\.md$/i.test(path)) ||
      lowerNames.has(name) ||
      lowerNames.has(name.replace(MARKS_BEFORE_NAME, '')) ||
      folders.some((one) => path.includes(one))
    );
  };
  return ({ text }) => {
    if (IN_ANY_SKILL.some((pattern) => pattern.test(text)) || places.some((place) => text.includes(place))) return true;
    if (!hasHeadingsForLinks(text)) return true;
    for (const match of text.matchAll(FILE_NAME)) {
      const word = match[1] ?? '';
      const start = match.index + match[0].length - word.length;
      if (isInDoubt(word, text.slice(Math.max(0, start - LOOK_BACK), start))) return true;
    }
    for (const [, folder = ''] of text.matchAll(CHANGE_OF_FOLDER)) {
      if (
        /skill|技能|base_?dir/i.test(folder) ||
        [...names, ...folders].some((name) => folder.includes(name.replace('/', '')))
      )
        return true;
    }
    return false;
  };
}
