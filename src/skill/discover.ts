// Decides which folders are checked as skills, and why the others are not.
import pMap from 'p-map';
import picomatch from 'picomatch';
import { keepReadable } from '../common/secrets/mask.js';
import { compareText } from '../common/text.js';
import type { LeftOut } from '../report/report.js';
import { isWithin, nameOf, parentOf, readTextIfSmall, resolvePath, type Tree } from '../tree/tree.js';
import { parseFrontmatter } from './header/frontmatter.js';
import { findEntry, holdsSkill, isAmongSkills, isNeverEntered, isWhereHostsLook } from './layout.js';
import { findManifests, loadsSkill, type Manifest } from './manifests.js';
import { listOwnFiles } from './own-files.js';
import { type FoundFolder, walk } from './walk.js';

/** Keys in the frontmatter of a site's page or an issue template. */
const PAGE_KEY = /^(title|layout|permalink|about|labels|sidebar_\w+)$/;
/** Files at the root of a site, which may serve a `skill.md` under exactly that name. */
const SITE_FILE =
  /^(index\.(html|mdx?)|(docs|mint|vercel)\.json|(_config|mkdocs)\.ya?ml|CNAME|(astro|next|nuxt|docusaurus)\.config\.\w+)$/;
const AMONG_TEMPLATES = /(^|\/)_*templates?_*(\/|$)/i;
const NAME_PLACEHOLDER = /^---\n(?:\w.*\n){0,3}name: *["']?\$?[{<[]/;
const READ_CONCURRENCY = 16;

export interface Selection {
  /** Skills, folders of skills, or globs for either. */
  readonly paths: readonly string[];
  readonly exclude: readonly string[];
}

export const EVERYWHERE: Selection = { paths: ['.'], exclude: [] };

export interface Discovery {
  /** The real folder of each skill, sorted. */
  readonly skills: readonly string[];
  readonly excluded: readonly LeftOut[];
  /** Submodules, and links out of the tree, that may hold more skills. */
  readonly unopened: readonly string[];
}

interface SkillCandidate extends Pick<FoundFolder, 'path' | 'hiddenAs'> {
  /** True if an entry of `paths` is exactly this folder. */
  readonly isNamed: boolean;
  readonly isExcluded: boolean;
}

interface PathSearch {
  readonly candidates: readonly SkillCandidate[];
  readonly unopened: readonly string[];
  readonly sampleFolders: ReadonlySet<string>;
}

/** Matches a path that any of the globs names, and everything below such a path. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map(normalizeGlob);
  if (patterns.includes('')) return () => true;
  const matches = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nonegate: true },
  );
  return (path) => matches(path);
}

export function normalizeGlob(glob: string): string {
  return glob
    .split(/[/\\]/)
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

/** A skill is checked if any of the selections includes it. */
export async function discoverSkills(tree: Tree, ...selections: readonly Selection[]): Promise<Discovery> {
  const searches = selections.flatMap(({ paths, exclude }) => {
    const isExcluded = pathMatcher(exclude);
    return paths.map((path) => search(tree, path, isExcluded));
  });
  const found = searches.flatMap(({ candidates }) => candidates);
  const manifests = await manifestsInUse(tree, found, searches);
  const candidates = [...found, ...selections.flatMap((selection) => listedPackages(tree, manifests, selection))];
  keepReadable(candidates.map(({ path }) => path));
  const isListed = (path: string): boolean => manifests.some((manifest) => loadsSkill(tree, manifest, path));
  const isListedByName = (path: string): boolean =>
    manifests.some(({ root, listed }) => path !== root && listed.has(path));

  const skills = new Set<string>();
  const excluded = new Map<string, LeftOut['reason']>();
  const classify = async (candidate: SkillCandidate): Promise<'skill' | 'uncertain' | 'page' | 'template'> => {
    const { path, isNamed } = candidate;
    if (!isNamed && (await isUnfilledTemplate(tree, path)) && !isListed(path)) return 'template';
    return holdsSkill(tree, path) || isListedByName(path) ? 'skill' : classifyByText(tree, candidate, found);
  };
  const kinds = await pMap(candidates, classify, { concurrency: READ_CONCURRENCY });
  for (const [index, { path, hiddenAs, isNamed, isExcluded }] of candidates.entries()) {
    if (kinds[index] === 'page') continue;
    if (isExcluded && !isNamed) excluded.set(path, 'config');
    else if (hiddenAs !== null && !isListed(path)) excluded.set(path, hiddenAs === 'sample' ? 'sample' : 'fixture');
    else if (kinds[index] === 'template') excluded.set(path, 'fixture');
    else if (kinds[index] === 'uncertain') excluded.set(path, 'file-name');
    else skills.add(path);
  }
  return {
    skills: [...skills].filter((skill) => !isAliasOfAnother(tree, skill, skills)).sort(compareText),
    excluded: [...excluded].filter(([path]) => !skills.has(path)).map(([path, reason]) => ({ path, reason })),
    unopened: [...new Set(searches.flatMap(({ unopened }) => unopened))],
  };
}

/** Whether the skill is in a folder of templates, and has a placeholder such as `{{name}}` as its name. */
async function isUnfilledTemplate(tree: Tree, path: string): Promise<boolean> {
  if (!AMONG_TEMPLATES.test(path)) return false;
  return NAME_PLACEHOLDER.test((await readTextIfSmall(tree, findEntry(tree, path)?.path ?? path)) ?? '');
}

function search(tree: Tree, given: string, isExcluded: (path: string) => boolean): PathSearch {
  const isGlob = resolvePath(tree, given).kind === 'missing' && picomatch.scan(given).isGlob;
  const route = isGlob ? picomatch.scan(normalizeGlob(given)).base : normalizeGlob(given);
  const start = resolvePath(tree, route);
  if (start.kind !== 'folder') return { candidates: [], unopened: [], sampleFolders: new Set() };
  const isSelected = pathMatcher([isGlob ? given : '.']);
  const kindOfRoute = (path: string): string => [isSelected(path), isExcluded(path)].join();
  const { places, unopened, sampleFolders } = walk(tree, { path: start.path, route }, kindOfRoute);
  // A link from a skills folder puts an excluded draft to use, so the draft is checked. But if hosts already load the
  // skill at its real path, the user excluded it on purpose.
  const isLinkedIn = ({ path, route, linkTarget, inSkillsFolder }: FoundFolder): boolean =>
    linkTarget !== null &&
    inSkillsFolder &&
    isExcluded(linkTarget) &&
    !isExcluded(route) &&
    !isWhereHostsLook(tree, path);
  const candidates = places
    .filter((place) => isSelected(place.path) || isSelected(place.route))
    .map((place) => ({
      path: place.path,
      hiddenAs: place.hiddenAs,
      isNamed: !isGlob && place.route === route,
      isExcluded: isExcluded(place.path) && !isLinkedIn(place),
    }));
  return { candidates, unopened: unopened.filter((path) => isSelected(path) && !isExcluded(path)), sampleFolders };
}

/** A manifest inside test data or samples counts only if a manifest outside them lists its plugin. */
async function manifestsInUse(
  tree: Tree,
  candidates: readonly SkillCandidate[],
  searches: readonly PathSearch[],
): Promise<Manifest[]> {
  const undecided = candidates.filter(({ path, hiddenAs }) => hiddenAs !== null || !holdsSkill(tree, path));
  const all = await findManifests(
    tree,
    undecided.map(({ path }) => path),
  );
  const real = all.filter(({ root }) => !searches.some(({ sampleFolders }) => sampleFolders.has(root)));
  const plugins = new Set(real.flatMap((manifest) => [...manifest.roots]));
  return all.filter(({ root }) => plugins.has(root));
}

/** The skills that manifests list in `node_modules`, which the search does not enter. */
function listedPackages(tree: Tree, manifests: readonly Manifest[], { paths, exclude }: Selection): SkillCandidate[] {
  return manifests
    .flatMap(({ listed }) => [...listed.keys()])
    .filter((path) => path.split('/').some(isNeverEntered) && holdsSkill(tree, path) && pathMatcher(paths)(path))
    .map((path) => ({ path, hiddenAs: null, isNamed: false, isExcluded: pathMatcher(exclude)(path) }));
}

/**
 * Classifies a `skill.md` in a place where no host looks. To be a skill, it needs a name, a description and a sign that
 * the folder belongs to it. Without that sign, it may be a file that a website serves under this exact name.
 */
async function classifyByText(
  tree: Tree,
  { path, isNamed }: SkillCandidate,
  all: readonly SkillCandidate[],
): Promise<'skill' | 'uncertain' | 'page'> {
  const text = await readTextIfSmall(tree, findEntry(tree, path)?.path ?? path);
  const { name, description, fields } = parseFrontmatter(text ?? '');
  const hasSkillFields = name !== null && description !== null;
  const slug = (words: string): string => words.toLowerCase().replace(/[\s_-]+/g, '-');
  if (hasSkillFields && slug(name) === slug(nameOf(path) || (tree.rootName ?? ''))) return 'skill';
  if ([...fields.keys()].some((key) => PAGE_KEY.test(key))) return hasSkillFields ? 'uncertain' : 'page';
  // A folder that the user named is a skill, unless it is the root (the default) or has other skills below it.
  if (isNamed && path !== '' && !all.some((other) => other.path !== path && isWithin(path, other.path))) return 'skill';
  if (!hasSkillFields) return 'page';
  const isOwnFolder =
    path === '' ? ![...tree.list('').keys()].some((file) => SITE_FILE.test(file)) : isAmongSkills(path);
  return isOwnFolder ? 'skill' : 'uncertain';
}

/** Whether its `SKILL.md` links to another skill's, and the review of that skill reads all of its files. */
function isAliasOfAnother(tree: Tree, skill: string, skills: ReadonlySet<string>): boolean {
  const entry = findEntry(tree, skill);
  if (entry?.kind !== 'link') return false;
  const file = resolvePath(tree, entry.path);
  if (file.kind !== 'file') return false;
  const other = parentOf(file.path);
  if (!skills.has(other) || findEntry(tree, other)?.path !== file.path) return false;
  // If the link points to a skill further down, the files beside the link belong to a repository or a plugin.
  if (isWithin(skill, other)) return true;
  return listOwnFiles(tree, skill).files.every(({ target }) => target.kind !== 'file' || isWithin(other, target.path));
}
