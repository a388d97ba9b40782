import { code } from '../../common/text.js';
import type { SkillHeader } from '../../skill/collection.js';
import { isSetAside, isSkillsFolder } from '../../skill/layout.js';
import { foldersSearched, type Manifest, type Plugin, pluginsAround } from '../../skill/manifests.js';
import { wordSet } from '../../skill/scripts/names.js';
import { nameOfSkill } from '../../skill/skill.js';
import { foldersAbove, isWithin, parentOf } from '../../tree/tree.js';
import { atField, type SkillRule } from '../rule.js';
import { overlapOf } from '../similar-skills.js';

/** In different folders, descriptions that share this much are versions of one skill. */
const VERSION_OVERLAP = 0.4;
/** Keeps the search linear where thousands of skills come from one template. */
const MAX_NAMESAKES = 50;

/** Words that mark a folder as the version for one host or language. */
const VARIANT_WORDS = wordSet(`
  claude codex copilot cursor gemini openclaw opencode windsurf kiro
  i18n l10n locales translations ar cn de en es fr hi id it ja jp ko kr nl pl pt ru th tr tw uk vi zh`);
const NOT_LATIN = /[^\P{L}\p{Script=Latin}]/u;

export const nameDuplicate: SkillRule = {
  id: 'name-duplicate',
  priority: 'P1',
  cost: null,
  summary: 'Two different skills install under one name.',
  check(skill, { peers, manifests }) {
    const name = nameOfSkill(skill);
    const others = peers?.namesakes.slice(0, MAX_NAMESAKES).filter(({ path }) => path !== skill.path) ?? [];
    const own = { path: skill.path, description: skill.frontmatter.description ?? '' };
    const rival = others.find((other) => installTogether(own.path, other.path, manifests) && !isVersion(own, other));
    if (!rival) return [];
    const message = `${code(rival.path)} is a different skill that is also named ${code(name)}, so an install keeps only one of them. Rename one.`;
    return [{ ...atField(skill, 'name'), subject: name, message }];
  },
};

function installTogether(a: string, b: string, manifests: readonly Manifest[]): boolean {
  if (isSetAside(a) || isSetAside(b) || isWithin(a, b) || isWithin(b, a)) return false;
  const [aroundA, aroundB] = [pluginsAround(manifests, a), pluginsAround(manifests, b)];
  if (aroundA[0] !== aroundB[0]) return false;
  const loading = (skill: string): Plugin[] =>
    aroundA.filter((plugin) => foldersSearched(plugin).some((folder) => isWithin(folder, skill)));
  const [loadingA, loadingB] = [loading(a), loading(b)];
  if (loadingA.length > 0 && loadingB.length > 0) return loadingA.some((plugin) => loadingB.includes(plugin));
  const collectionOf = (skill: string): string | undefined =>
    foldersAbove(skill).find((folder) => isSkillsFolder(folder) || /(^|\/)\.[^/]+$/.test(folder));
  return collectionOf(a) === collectionOf(b);
}

type Listing = Pick<SkillHeader, 'path' | 'description'>;

/** Whether one is a copy, a translation, an older release or another host's version of the other. */
function isVersion(a: Listing, b: Listing): boolean {
  const wordsOf = ({ path }: Listing): string[] => path.toLowerCase().split(/[/._-]/);
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  const differing = [...wordsA, ...wordsB].filter((word) => wordsA.includes(word) !== wordsB.includes(word));
  if (differing.some((word) => VARIANT_WORDS.has(word) || /^v\d+$/.test(word))) return true;
  // Two folders side by side are installed together, so there only a true copy does no harm.
  if (parentOf(a.path) === parentOf(b.path)) return overlapOf(a.description, b.description) === 1;
  if (NOT_LATIN.test(a.description) !== NOT_LATIN.test(b.description)) return true;
  return overlapOf(a.description, b.description) >= VERSION_OVERLAP;
}
