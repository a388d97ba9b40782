import { memoize, uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { isProjectSkill, pluginRoot } from '../../skill/references/locate.js';
import { referencesInInstructions } from './ownership.js';
import type { Reference } from '../../skill/references/reference.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, resolvePath } from '../../tree/tree.js';
import type { Observation, SkillRule } from '../rule.js';

const SET_BY_HOST = /^(?:CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)|CODEX_HOME|HOME|USERPROFILE|PWD)$/;
const SHELL_VARIABLE = /^\$(?:\{(\w+)\}|(\w+))(?:\/|$)/;
/** A word that does not start a path: where a variable of that name is set or explained. */
const VARIABLE_ON_ITS_OWN = /\b[A-Za-z]\w{0,60}\b(?!\}?"?[/\\])/g;
const HOME_FOLDER = /^(?:[A-Z]:)?\/(?:Users|home)\/([^/]+)/;
const ANYBODY = /^(?:user(?:name)?|you|me|name|your.*|claude|node|ubuntu)$|[<{[$]/i;
/** Documents for people, such as installation steps. */
const FOR_PEOPLE = /(?:^|\/)(?:readme|install|contributing)[^/]*$/i;

type PathProblem = Pick<Observation, 'message' | 'priority'>;

export const pathAnchor: SkillRule = {
  id: 'path-anchor',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 4, max: 8 },
  summary: 'A file exists, but the path to it will not find it once the skill is installed.',
  check(skill) {
    const explainedIn = memoize((file: string) => new Set(skill.files.get(file)?.text?.match(VARIABLE_ON_ITS_OWN)));
    const isExplainedToAgent = memoize((name: string) =>
      skill.documents.some(({ file }) => !FOR_PEOPLE.test(file) && explainedIn(file).has(name)),
    );
    const anchored = referencesInInstructions(skill).filter(
      ({ anchor, target }) => anchor !== 'none' && skill.files.has(target ?? ''),
    );
    const observations = anchored.flatMap((reference) => {
      const { file, line, target, form, ignoreReason } = reference;
      if (target === null || form === 'sample') return [];
      if ((ignoreReason !== null && ignoreReason !== 'placeholder') || FOR_PEOPLE.test(file)) return [];
      const isExplained = (name: string): boolean => explainedIn(file).has(name) || isExplainedToAgent(name);
      const problem = problemIn(skill, reference, target, isExplained);
      return problem ? [{ file, line, subject: target, ...problem }] : [];
    });
    const worstFirst = observations.sort((a, b) => Number('priority' in a) - Number('priority' in b));
    return uniqueBy(worstFirst, ({ file, subject }) => `${file}\0${subject}`);
  },
};

function problemIn(
  skill: Skill,
  reference: Reference,
  target: string,
  isExplained: (variable: string) => boolean,
): PathProblem | null {
  const { anchor, prefix, path, use } = reference;
  const advice = `Write ${code(target)}, which hosts read from the skill's folder.`;
  const [, braced, bare] = SHELL_VARIABLE.exec(prefix) ?? [];
  const variable = braced ?? bare;
  if (variable !== undefined && !SET_BY_HOST.test(variable)) {
    if (isExplained(variable)) return null;
    return {
      message: `No host sets ${code(variable)} and the skill does not define it, so a shell will not find ${code(`${prefix}/${path}`)}. Say what the variable stands for, or write ${code(target)}.`,
    };
  }
  if (anchor === 'plugin') {
    const root = pluginRoot(skill.tree, skill.path);
    if (root === null || resolvePath(skill.tree, childOf(root, path)).kind !== 'missing') return null;
    return {
      message: `${code(prefix)} is the plugin's folder, but ${code(target)} is in the skill's. Write ${code(`\${CLAUDE_SKILL_DIR}/${target}`)}.`,
    };
  }
  const [home, person] = HOME_FOLDER.exec(`${prefix}/${path}`) ?? [];
  if (home !== undefined && !ANYBODY.test(person ?? '')) {
    return { message: `The path to ${code(target)} starts in ${code(home)}, which only its author has. ${advice}` };
  }
  const isInstalledThere =
    isProjectSkill(skill.path) && `/${prefix}`.endsWith(`/${skill.path}`) && !/^(?:~|\$\{?HOME)/.test(prefix);
  const isPlaceholder = /[<{[]|path\/to/.test(prefix.replace('${', ''));
  if (anchor !== 'installed' || (use !== 'run' && use !== 'read') || isInstalledThere || isPlaceholder) return null;
  return {
    priority: 'P2',
    message: `The path to ${code(target)} works only where the skill is installed at ${code(prefix)}. ${advice}`,
  };
}
