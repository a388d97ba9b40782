import { distance } from 'fastest-levenshtein';
import { memoizeWeakly } from '../../common/collections.js';
import { code } from '../../common/text.js';
import type { Collection, SkillHeader } from '../../skill/collection.js';
import { type Manifest, pluginNames } from '../../skill/manifests.js';
import { wordSet } from '../../skill/scripts/names.js';
import { nameOfSkill, type Skill } from '../../skill/skill.js';
import { nameOf, parentOf } from '../../tree/tree.js';
import { type LostNames, type Observation, onePerSubject, type Peers, type SkillRule, targetsAny } from '../rule.js';
import { callsIn, type SkillCall } from './skill-calls.js';

/** Skills that come with a host. */
const BUILT_IN = wordSet(`
  batch claude-api code-review debug docx frontend-design imagegen init loop pdf pptx schedule security-review simplify
  skill-creator skill-installer verify xlsx`);
const PLACEHOLDER = /^(?:(?:my|your|some|other|the|this|new|example)(?:-.+)?|(?:.+-)?name|skill|command|foo|bar|x+)$/;
const PROGRAM =
  /\b(?:install|add|from|import|npx|require\() ?(?:-\w ){0,3}["'`]?([\w-]{3,64})|(?:^|`|\$ )([\w-]{3,64})(?= [\w-])/gm;
/** In a larger collection, some name is close to almost any word. */
const MAX_SKILLS_FOR_GUESS = 150;
const MIN_FAMILY = 3;
const MIN_LENGTH_FOR_TYPO = 8;

interface Surroundings {
  readonly collection: Collection;
  readonly manifests: readonly Manifest[];
  readonly lostNames: LostNames;
}

type Problem = Pick<Observation, 'message' | 'priority'>;

export const skillReference: SkillRule = {
  id: 'skill-reference',
  priority: 'P1',
  cost: null,
  summary: 'The text calls a skill that the agent cannot start.',
  check(skill, context) {
    const { peers, manifests } = context;
    if (!peers) return [];
    const observations = callsOfOthers(skill).flatMap((call): Observation[] => {
      const problem =
        renamedPlugin(call, peers.lostNames) ??
        (peers.called.get(call.name)?.length === 0
          ? absent(call, skill, { ...peers, manifests })
          : targetsAny(context, 'claude-code', 'copilot', 'openclaw')
            ? userOnly(call, skill, peers, manifests)
            : null);
      return problem ? [{ file: call.file, line: call.line, subject: call.name, ...problem }] : [];
    });
    const surestFirst = observations.sort((a, b) => Number('priority' in a) - Number('priority' in b));
    return onePerSubject(surestFirst);
  },
};

/** Looks up the names that could give a finding. All headers are read only if no folder has such a name. */
export async function findCalledSkills(skill: Skill, around: Surroundings): Promise<Peers['called']> {
  const called = new Map<string, readonly SkillHeader[]>();
  for (const call of callsOfOthers(skill)) {
    if (called.has(call.name)) continue;
    const inFolders = await around.collection.inFoldersNamed(call.name);
    if (inFolders.length > 0) called.set(call.name, inFolders);
    else if (call.order === 'sure' || absent(call, skill, around))
      called.set(call.name, await around.collection.named(call.name));
  }
  return called;
}

function callsOfOthers(skill: Skill): SkillCall[] {
  const own = [nameOfSkill(skill), skill.folderName];
  return callsIn(skill).filter(({ name, plugin }) => plugin !== null || !own.includes(name));
}

function renamedPlugin({ plugin, name, form, isAboutSkills }: SkillCall, lostNames: LostNames): Problem | null {
  const successor = plugin !== null && (form !== 'quoted' || isAboutSkills) && lostNames.get(`${plugin}:`);
  if (!successor) return null;
  return { message: `This change renames the plugin ${code(plugin)}. Call ${code(`${successor}:${name}`)} instead.` };
}

function userOnly(call: SkillCall, skill: Skill, { called }: Peers, manifests: readonly Manifest[]): Problem | null {
  // "Run `name`" may mean a program of that name.
  if (call.form === 'quoted' && call.order === 'unsure') return null;
  const all = called.get(call.name) ?? [];
  const siblings = all.filter(({ path }) => parentOf(path) === parentOf(skill.path));
  const meant = siblings.length > 0 ? siblings : all;
  if (call.order === null || meant.length === 0 || !meant.every(({ isUserOnly }) => isUserOnly)) return null;
  if (meant.some(({ path }) => path === skill.path) || isForeign(call, manifests)) return null;
  const message = `The agent cannot start ${code(call.name)}, which sets ${code('disable-model-invocation')}. Have it ask the user to run that skill, or remove the setting.`;
  return { message, ...(call.order === 'unsure' && { priority: 'P2' }) };
}

function isForeign({ plugin }: SkillCall, manifests: readonly Manifest[]): boolean {
  return plugin !== null && !pluginNames(manifests).has(plugin);
}

/** For a name that no skill has. Most such names belong to other collections, so it takes a sign that this one does not. */
function absent(call: SkillCall, skill: Skill, { collection, manifests, lostNames }: Surroundings): Problem | null {
  if (isForeign(call, manifests)) return null;
  const problem = lostNames.has(call.name) ? lost(call, skill, lostNames) : unknown(call, skill, collection);
  return problem && !collection.commands().has(call.name) ? problem : null;
}

function lost(
  { name, form, isInCode, order, isAboutSkills }: SkillCall,
  skill: Skill,
  lostNames: LostNames,
): Problem | null {
  const successor = lostNames.get(name);
  // A skill is often named after a program or a package, and `/name` may be a path.
  const isSure =
    form === 'quoted'
      ? isAboutSkills || (!!successor && !programsIn(skill).has(name))
      : form !== 'slash' || name.includes('-') || order !== null || isAboutSkills;
  if (!isSure && isInCode) return null;
  const message = successor
    ? `This change renames the skill ${code(name)} to ${code(successor)}. Use the new name here.`
    : `This change removes the skill ${code(name)}, which this text still names. Update the text.`;
  return { message, ...(!isSure && { priority: 'P2' }) };
}

/** The names that a skill installs, imports or runs. */
const programsIn = memoizeWeakly(({ documents }: Skill): ReadonlySet<string> => {
  const words = documents.flatMap(({ text }) => Array.from(text.matchAll(PROGRAM), ([, a, b]) => a ?? b ?? ''));
  return new Set(words);
});

function unknown(call: SkillCall, skill: Skill, collection: Collection): Problem | null {
  const { name, plugin, form } = call;
  if (PLACEHOLDER.test(name) || (form === 'quoted' && (plugin === null || !call.isAboutSkills))) return null;
  if (
    plugin === null &&
    (call.isInCode || BUILT_IN.has(name) || (form === 'slash' && !(call.order !== null && name.includes('-'))))
  )
    return null;
  const match = closeName(name, skill, collection);
  const advice = match === null ? 'Correct the name, or add the skill.' : `Did you mean ${code(match)}?`;
  if (plugin !== null)
    return { message: `The plugin ${code(plugin)} has no skill or command ${code(name)}. ${advice}` };
  if (match === null && !call.isSaidToBeHere && !isOfFamily(name, skill, collection)) return null;
  return { message: `No skill here is named ${code(name)}. ${advice}` };
}

const folderNames = memoizeWeakly((collection: Collection) => [...new Set(collection.skills().map(nameOf))]);

/** The one skill whose name is this with a typo, or with a word put in front. */
function closeName(name: string, skill: Skill, collection: Collection): string | null {
  const names = folderNames(collection);
  const mayBeShort = (other: string): boolean =>
    names.length <= MAX_SKILLS_FOR_GUESS || firstWord(other) === firstWord(nameOf(skill.path));
  const isTypo = (other: string): boolean =>
    name.length >= MIN_LENGTH_FOR_TYPO &&
    Math.abs(other.length - name.length) <= 2 &&
    distance(name, other) <= (name.length < 2 * MIN_LENGTH_FOR_TYPO ? 1 : 2);
  // With more words in front, the name is more likely that of a format or a tool that the other skill uses.
  const isShortFor = (other: string): boolean => other === `${firstWord(other)}-${name}` && mayBeShort(other);
  const [match = null, second] = names.filter((other) => isTypo(other) || isShortFor(other));
  return second === undefined && match !== skill.folderName ? match : null;
}

/** Whether the name has the prefix that this skill and most of those beside it have. */
function isOfFamily(name: string, { path }: Skill, collection: Collection): boolean {
  const prefix = `${firstWord(name)}-`;
  if (!name.startsWith(prefix) || !nameOf(path).startsWith(prefix)) return false;
  const siblings = collection.skills().filter((other) => parentOf(other) === parentOf(path));
  const family = siblings.filter((other) => nameOf(other).startsWith(prefix));
  return family.length >= MIN_FAMILY && family.length * 2 > siblings.length;
}

function firstWord(name: string): string {
  return name.split('-', 1)[0] ?? '';
}
