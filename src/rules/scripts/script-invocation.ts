import { posix } from 'node:path';
import { memoize } from '../../common/collections.js';
import { code, listOf, nearest } from '../../common/text.js';
import type { Invocation } from '../../skill/invocations.js';
import { isForPeople } from '../../skill/references/file-kinds.js';
import { isProjectSkill } from '../../skill/references/locate.js';
import { isReached } from '../../skill/references/reach.js';
import { type CommandLine, declares, findRefusal, type Refusal } from '../../skill/scripts/command-line.js';
import type { Script } from '../../skill/scripts/script.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import { foldersAbove, nameOf, parentOf } from '../../tree/tree.js';
import { documentText, isDeclaredPackage } from '../documented-needs.js';
import { type Observation, onePerSubject, type RuleContext, type SkillRule } from '../rule.js';
import { importedFile } from './local-imports.js';

type Problem = Pick<Observation, 'subject' | 'message' | 'priority'>;

/** The text shows the command in order to warn against it. */
const WARNS =
  /❌|✗|\b(?:wrong|incorrect|bad|don't|do not|never|no longer|instead of|not supported|removed|deprecated|rejected|planned|future)\b|错误|不要|不支持/i;
/** The text shows how the command used to be. */
const IN_THE_PAST =
  /^\W{0,9}(?:before|old)\W{0,9}$|\b(?:was|used to be|formerly|previously)\W{0,9}(?:\w{1,9} )?$|以前|旧版/i;
const MIGRATION_GUIDE = /migrat|upgrad/i;
const NEARBY = 160;
const MAX_COMPARED = 200;
const MAX_LISTED = 6;

export const scriptInvocation: SkillRule = {
  id: 'script-invocation',
  priority: 'P1',
  cost: { dimension: 'code', each: 6, max: 18 },
  summary: 'A documented command cannot work.',
  check(skill, { base }) {
    const importProblem = memoize((script: Script) => failedImport(skill, script));
    const observations = skill.invocations.flatMap((invocation): Observation[] => {
      const { reference, script } = invocation;
      if (script.facts?.syntaxError) return [];
      const problem =
        (reference.mention.role === 'module' ? null : importProblem(script)) ?? wrongModuleKind(skill, invocation);
      const problems = [problem, refusedWord(skill, invocation, base)].filter((each) => each !== null);
      if (problems.length === 0 || !isMeantToRun(skill, invocation)) return [];
      return problems.map((each) => ({ file: reference.file, line: reference.line, ...each }));
    });
    return onePerSubject(observations);
  },
};

function isMeantToRun(skill: Skill, { reference, script }: Invocation): boolean {
  const { ignoreReason, path, mention } = reference;
  if (ignoreReason === 'foreign' || ignoreReason === 'withdrawn') return false;
  if (reference.anchor === 'elsewhere' && reference.written.includes('skills/')) return false;
  // A short path may fit several files.
  if (skill.scripts.filter(({ file }) => `/${file}`.endsWith(`/${path}`)).length > 1 && path !== script.file)
    return false;
  const { block, lead, start } = mention;
  const before = block?.text.slice(Math.max(0, start - NEARBY), start) ?? '';
  if (block?.kind !== 'code') return !isDisowned(before.split(/[.;!?] /).at(-1) ?? '');
  const comments = `${before.split('\n\n').at(-1) ?? ''}${block.text.slice(start).split('\n', 1)[0] ?? ''}`.match(
    /#.*/g,
  );
  return ![...(comments ?? []), lead && lead.text.length < 40 ? lead.text : ''].some(isDisowned);
}

function isDisowned(text: string): boolean {
  return WARNS.test(text) || IN_THE_PAST.test(text);
}

function refusedWord(
  skill: Skill,
  { reference, script, words }: Invocation,
  base: RuleContext['base'],
): Problem | null {
  const parser = script.facts?.commandLine;
  const refusal = parser && findRefusal(parser, words);
  if (!parser || !refusal) return null;
  const { kind, word, after } = refusal;
  const subject = [script.file, word].join(' ');
  const command = code([script.file, ...after].join(' '));
  if (wasAccepted(script.file, words, refusal, base)) {
    const message = `This change removed the ${kind} ${code(word)} from ${command}, but this command still uses it. Restore it, or update the command.`;
    const { file, mention } = reference;
    const isPast = [file, ...(mention.block?.headings ?? []).slice(1).map(({ text }) => text)].some((name) =>
      MIGRATION_GUIDE.test(name),
    );
    const blocks = !isPast && !isForPeople(file) && isReached(skill, file);
    return { subject, message, ...(blocks && { priority: 'P0' }) };
  }
  return {
    subject,
    message: `${command} has no ${kind} ${code(word)}, so this command fails. ${adviceFor(parser, refusal)}`,
  };
}

/** Whether the base used the refused word too, and its parser listed the word and took the whole command. */
function wasAccepted(file: string, words: readonly string[], refusal: Refusal, base: RuleContext['base']): boolean {
  if (!base?.skill || !isParsed(base.skill)) return false;
  const before = base.skill.invocations.find(
    ({ script, words: used }) =>
      (base.movedFiles.get(script.file) ?? script.file) === file &&
      used.some((word) => word.split('=')[0] === refusal.word),
  );
  const parser = before?.script.facts?.commandLine;
  return parser ? declares(parser, refusal) && findRefusal(parser, words) === null : false;
}

function adviceFor(parser: CommandLine, refusal: Refusal): string {
  const { word, choices, after } = refusal;
  if (refusal.kind === 'option' && after.length > 0 && declares(parser, refusal))
    return `Put it before ${code(after.at(-1) ?? '')}.`;
  if (choices.length > MAX_COMPARED) return 'Correct the command or the script.';
  const meant = nearest(word, choices, Math.floor(word.length / 4));
  if (meant !== null) return `If ${code(meant)} is meant, write that.`;
  const shown = choices.filter((name) => !/^-\w$/.test(name)).map((name) => code(name));
  return `Correct the command or the script${shown.length === 0 ? '' : `, which takes ${listOf(shown, MAX_LISTED)}`}.`;
}

/** Python puts the script's own folder on its search path, and not the folder that it is started in. */
function failedImport(skill: Skill, script: Script): Problem | null {
  const { file, language, facts } = script;
  if (language !== 'python' || !facts) return null;
  if (skill.files.get(file)?.text?.includes('__package__') ?? true) return null;
  const imports = facts.imports.filter(
    ({ runsAtStart, optional, mayBeMember }) => runsAtStart && !optional && !mayBeMember,
  );
  const targets = imports.map(({ name }) => importedFile(skill, script, name));
  const changesPath = skill.scripts.some(
    (each) => (each === script || targets.includes(each.file)) && each.facts?.importFolders.length,
  );
  const failed = imports.find(({ name }, index) => {
    if (name.startsWith('.')) return true;
    const [top = ''] = name.split('/');
    const target = targets[index];
    if (!target || changesPath || target.startsWith(posix.join(parentOf(file), top))) return false;
    return !isDeclaredPackage(skill, top) && !mayBeOnPath(skill, file);
  });
  if (!failed) return null;
  const module = failed.name.replace(/^\.\//, '.').replaceAll('../', '..').replaceAll('/', '.');
  // The package starts in the folder from which the import would be found.
  const target = targets[imports.indexOf(failed)] ?? '';
  const root = failed.name.startsWith('.') ? '' : target.slice(0, target.lastIndexOf(failed.name));
  const asModule = `python3 -m ${file.slice(root.length).replace(/\.py$/, '').replaceAll('/', '.')}`;
  const message = `Run by its path, ${code(file)} cannot import ${code(module)}. Change the import, or run ${code(asModule)} in ${root === '' ? "the skill's folder" : code(root)}.`;
  return { subject: `${file} import`, message };
}

/** Whether the skill is installed as a package, or tells the agent to set the search path. */
function mayBeOnPath(skill: Skill, file: string): boolean {
  const isPackage = foldersAbove(file).some((folder) =>
    ['pyproject.toml', 'setup.py'].some((name) => skill.files.has(posix.join(folder, name))),
  );
  return isPackage || documentText(skill).includes('PYTHONPATH');
}

function wrongModuleKind(skill: Skill, { reference, script, launcher, manifest }: Invocation): Problem | null {
  const { file, language, facts } = script;
  if (language !== 'javascript' || !facts) return null;
  const hasNodeShebang = /^#!.{0,40}\bnode\n/.test(skill.files.get(file)?.text ?? '');
  if (!(reference.direct ? hasNodeShebang : /\bnode +["']?$/.test(launcher))) return null;
  // An installer leaves behind a `package.json` above the skill.
  const applies = !manifest?.file.startsWith('../') || file.startsWith('../') || isProjectSkill(skill.path);
  const byName = { '.mjs': 'module', '.cjs': 'commonjs' }[posix.extname(file)];
  const type = byName ?? (applies ? manifest?.type : undefined);
  const { commonJs, esm } = facts.moduleSyntax;
  const word = type === 'module' ? commonJs : type === 'commonjs' ? esm : null;
  if (word === null) return null;
  const cause = byName ? 'its name' : `the ${code('type')} in ${code(manifest?.file ?? '')}`;
  const [kind, extension] = type === 'module' ? ['an ES module', '.cjs'] : ['CommonJS', '.mjs'];
  const advice =
    commonJs && esm
      ? 'Use one kind of module in it.'
      : `Rename it to ${code(nameOf(file).replace(/\.\w+$/, extension))}.`;
  const message = `${code(file)} uses ${code(word)}, but Node runs it as ${kind} because of ${cause}, so it fails. ${advice}`;
  return { subject: `${file} module`, message };
}
