import { posix } from 'node:path';
import { z } from 'zod';
import { lineFinder } from '../common/lines.js';
import { childOf, FileTooLargeError, foldersAbove, parentOf, readText, resolvePath, type Tree } from '../tree/tree.js';
import { findEntry, holdsSkill } from './layout.js';

/** A plugin or marketplace manifest, reduced to the folders that it names. */
export interface Manifest {
  /** Its path in the tree. */
  readonly file: string;
  /** The folder that its paths start from. */
  readonly root: string;
  /** The folder of each plugin that it describes, `root` among them. */
  readonly plugins: readonly string[];
  /** Where a host looks for those plugins' skills: each one's `skills` folder, and what the manifest adds to that. */
  readonly searched: ReadonlySet<string>;
  /** The line that names each folder, by the folder's path in the tree. */
  readonly listed: ReadonlyMap<string, number>;
  /** For each folder whose skills it lists one by one, the line of the last of them. */
  readonly enumerated: ReadonlyMap<string, number>;
}

const MANIFEST_FOLDERS = ['.claude-plugin', '.codex-plugin', '.cursor-plugin', '.github/plugin'];
const MANIFEST_FILES = [
  ...MANIFEST_FOLDERS.flatMap((folder) => [`${folder}/marketplace.json`, `${folder}/plugin.json`]),
  'openclaw.plugin.json',
];
const FIRST_NAMES = new Set(MANIFEST_FILES.map((file) => file.split('/')[0] ?? ''));

const pathsSchema = z.union([z.array(z.string()), z.string().transform((path) => [path])]).catch([]);
const manifestSchema = z.object({
  skills: pathsSchema,
  metadata: z.object({ pluginRoot: z.string() }).catch({ pluginRoot: '.' }),
  // A source that is not a string is in another repository.
  plugins: z.array(z.object({ source: z.string(), skills: pathsSchema }).nullable().catch(null)).catch([]),
});

/** The manifests at the root and in any folder above these skills. One that is not valid JSON is skipped. */
export async function findManifests(tree: Tree, skills: readonly string[]): Promise<Manifest[]> {
  const roots = new Set(['']);
  for (const skill of skills) {
    for (let folder = skill; !roots.has(folder); folder = parentOf(folder)) roots.add(folder);
  }
  const likely = [...roots].filter((root) => [...FIRST_NAMES].some((name) => tree.list(root).has(name)));
  const found = await Promise.all(likely.flatMap((root) => MANIFEST_FILES.map((file) => read(tree, root, file))));
  return found.filter((manifest) => manifest !== null);
}

async function read(tree: Tree, root: string, name: string): Promise<Manifest | null> {
  const file = childOf(root, name);
  try {
    const text = await readText(tree, file);
    const parsed = manifestSchema.safeParse(JSON.parse(text ?? 'null'));
    if (text === null || !parsed.success) return null;
    const { named, plugins, skills } = foldersOf(root, parsed.data);
    const real = (path: string): string => realPath(tree, path);
    const searched = new Set([...plugins.map((plugin) => childOf(plugin, 'skills')), ...skills].map(real));
    return { file, root, plugins: plugins.map(real), searched, ...locate(tree, text, named) };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof FileTooLargeError) return null;
    throw error;
  }
}

interface NamedFolder {
  readonly written: string;
  readonly path: string;
}

function foldersOf(
  root: string,
  { skills, plugins, metadata }: z.infer<typeof manifestSchema>,
): { named: NamedFolder[]; plugins: string[]; skills: string[] } {
  const below = (folder: string, written: string): NamedFolder => {
    const path = posix.join(folder, written, '.').replace(/\/SKILL\.md$/, '');
    return { written, path: path === '.' ? '' : path };
  };
  const local = plugins.flatMap((plugin) => {
    if (plugin === null || plugin.source.includes(':')) return [];
    const source = below(plugin.source.startsWith('.') ? root : posix.join(root, metadata.pluginRoot), plugin.source);
    return [{ source, skills: plugin.skills.map((skill) => below(source.path, skill)) }];
  });
  const own = skills.map((skill) => below(root, skill));
  const named = [...own, ...local.flatMap((plugin) => (plugin.skills.length === 0 ? [plugin.source] : plugin.skills))];
  return {
    named: named.filter(({ path }) => !/^\.\.|[*$]/.test(path)),
    plugins: [root, ...local.map(({ source }) => source.path)],
    skills: [...own, ...local.flatMap((plugin) => plugin.skills)].map(({ path }) => path),
  };
}

function realPath(tree: Tree, path: string): string {
  const real = resolvePath(tree, path);
  return real.kind === 'folder' ? real.path : path;
}

function locate(tree: Tree, text: string, folders: readonly NamedFolder[]): Pick<Manifest, 'listed' | 'enumerated'> {
  const lineAt = lineFinder(text);
  const offsets = new Map(Array.from(text.matchAll(/"([^"\n]*)"/g), (match) => [match[1], match.index]));
  const listed = new Map<string, number>();
  const enumerated = new Map<string, number>();
  for (const { written, path } of folders) {
    const line = lineAt(offsets.get(written) ?? 0);
    listed.set(realPath(tree, path), line);
    if (path !== '' && findEntry(tree, path)) enumerated.set(parentOf(path), line);
  }
  return { listed, enumerated };
}

/** Whether a host that installs from the manifest would look for a skill in this folder. */
export function loadsSkill(tree: Tree, { root, plugins, searched }: Manifest, skill: string): boolean {
  if (searched.has(skill) || (skill !== root && plugins.includes(skill))) return true;
  for (const folder of foldersAbove(skill)) {
    if (holdsSkill(tree, folder)) return false;
    // A plugin's own folder also holds its tests, so there only the first level counts.
    if (searched.has(folder)) return folder === parentOf(skill) || !plugins.includes(folder);
  }
  return false;
}
