// The skills of one tree, as their hosts list them. Nothing is searched or read until it is asked for, and then once.
import pMap from 'p-map';
import { groupBy, memoize, once } from '../common/collections.js';
import { decodeText } from '../common/decode.js';
import { LIMITS } from '../common/limits.js';
import { fallbackUnlessGitError } from '../tree/git.js';
import { childOf, entriesBelow, foldersAbove, nameOf, parentOf, resolvePath, type Tree } from '../tree/tree.js';
import type { Discovery } from './discover.js';
import { findEntry, holdsSkill } from './layout.js';
import type { Manifest } from './manifests.js';
import { walk } from './walk.js';

export interface SkillHeader {
  readonly path: string;
  /** The folder's name if the frontmatter gives none. */
  readonly name: string;
  /** As it is written, with any quotes and line breaks. */
  readonly description: string;
  /** Whether it sets `disable-model-invocation`. */
  readonly isUserOnly: boolean;
}

export interface Collection {
  /** The folder of every skill, also of those that the check leaves out. */
  readonly skills: () => readonly string[];
  readonly headersOf: (paths: readonly string[]) => Promise<SkillHeader[]>;
  /** The skills whose folder has this name. Reads no other header. */
  readonly inFoldersNamed: (name: string) => Promise<SkillHeader[]>;
  /** The skills with this name on their folder or in their header. Reads every header. */
  readonly named: (name: string) => Promise<readonly SkillHeader[]>;
  /** The names of commands, prompts, workflows and subagents, which a text calls just as it calls a skill. */
  readonly commands: () => ReadonlySet<string>;
}

const COMMAND_FOLDERS = [
  ...['commands', 'agents', 'workflows'].flatMap((folder) => [folder, `.claude/${folder}`]),
  '.github/prompts',
];
const BYTES_SEARCHED = 8192;
const READ_CONCURRENCY = 512;

/** `isWhole` says that the discovery searched the whole tree. */
export function openCollection(
  tree: Tree,
  discovery: Discovery,
  manifests: readonly Manifest[],
  isWhole: boolean,
): Collection {
  const skills = once(() => [...new Set([...discovery.skills, ...otherSkills(tree, discovery, isWhole)])]);
  const headerOf = memoize((path: string) => readHeader(tree, path));
  const headersOf: Collection['headersOf'] = (paths) => pMap(paths, headerOf, { concurrency: READ_CONCURRENCY });
  const byFolderName = once(() => groupBy(skills(), nameOf));
  const byName = once(async () => groupBy(await headersOf(skills()), ({ name }) => name));
  const inFoldersNamed: Collection['inFoldersNamed'] = (name) => headersOf(byFolderName().get(name) ?? []);
  return {
    skills,
    headersOf,
    inFoldersNamed,
    named: memoize(async (name: string) => [
      ...new Set([...(await inFoldersNamed(name)), ...((await byName()).get(name) ?? [])]),
    ]),
    commands: once(() => commandNames(tree, skills(), manifests)),
  };
}

/** The skills directly in a folder. */
export function skillsIn(tree: Tree, folder: string): string[] {
  return [...tree.list(folder).values()].flatMap(({ kind, path }) =>
    kind === 'folder' && holdsSkill(tree, path) ? [path] : [],
  );
}

function otherSkills(tree: Tree, { skills, excluded }: Discovery, isWhole: boolean): string[] {
  if (isWhole) return excluded.flatMap(({ path, reason }) => (reason === 'config' ? [path] : []));
  // Outside git, the root may be a whole home folder.
  if (tree.rootName !== null) return [...new Set(skills.map(parentOf))].flatMap((folder) => skillsIn(tree, folder));
  const { places } = walk(tree, { path: '', route: '' }, () => '');
  return places.flatMap(({ path, hiddenAs }) => (hiddenAs === null && holdsSkill(tree, path) ? [path] : []));
}

/** Parsing the YAML of thousands of skills would take most of a review's time, and only three fields are needed. */
async function readHeader(tree: Tree, path: string): Promise<SkillHeader> {
  const file = resolvePath(tree, findEntry(tree, path)?.path ?? path);
  const readable =
    file.kind === 'file' && (await tree.size(file).catch(fallbackUnlessGitError(Infinity))) <= LIMITS.fileBytes;
  // A skill that cannot be read is reported in its own review.
  const bytes = readable ? await tree.read(file).catch(fallbackUnlessGitError(Buffer.alloc(0))) : Buffer.alloc(0);
  // A substring keeps its whole source in memory, so the body is cut off before decoding.
  const opening = bytes.subarray(0, BYTES_SEARCHED);
  const closing = opening.indexOf('\n---');
  const [header = ''] = decodeText(closing === -1 ? opening : opening.subarray(0, closing)).split('\n---', 1);
  return {
    path,
    name: /^name:[ "']*([^"'\n#>|]*)/m.exec(header)?.[1]?.trim() || nameOf(path),
    description: /^description:(.*(?:\n(?![\w-]+:).*)*)/m.exec(header)?.[1]?.trim() ?? '',
    isUserOnly: /^disable-model-invocation:[ "']*true\b/im.test(header),
  };
}

function commandNames(tree: Tree, skills: readonly string[], manifests: readonly Manifest[]): Set<string> {
  const plugins = manifests.flatMap((manifest) => manifest.plugins);
  const roots = new Set([...skills, ...skills.flatMap(foldersAbove), ...plugins.map(({ root }) => root)]);
  const places = new Set([
    ...[...roots].flatMap((root) => COMMAND_FOLDERS.map((folder) => childOf(root, folder))),
    ...plugins.flatMap(({ commands }) => commands),
  ]);
  const files = [...places].flatMap((place) => {
    const found = resolvePath(tree, place);
    return found.kind === 'folder' ? [...entriesBelow(tree, found.path)] : found.kind === 'file' ? [found] : [];
  });
  return new Set(files.map(({ path }) => nameOf(path).replace(/\..*/, '')));
}
