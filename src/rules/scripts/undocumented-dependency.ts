import { uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { wordSet } from '../../skill/scripts/names.js';
import type { Dependency, Script } from '../../skill/scripts/script.js';
import { type Skill, toolScripts } from '../../skill/skill.js';
import { foldersAbove } from '../../tree/tree.js';
import { localModules } from './local-imports.js';
import type { Observation, SkillRule } from '../rule.js';
import {
  declaredInScripts,
  distributionOf,
  documentText,
  isManifestFor,
  manifestText,
  namesThatProvide,
} from '../documented-needs.js';

/** Programs that come with an operating system or any developer's machine. Nobody installs them for a skill. */
const STANDARD_PROGRAMS = wordSet(`
  afplay apk apt apt-get brew choco cmd crontab curl cygpath defaults dnf dpkg flock free git ifconfig ioreg ip
  journalctl killall launchctl lsb_release lsof mdfind netstat node npm npx open openssl osascript pacman pbcopy pbpaste perl ping
  pip pip3 pkill plutil powershell python python3 say scp security setsid sips ss ssh start sudo sw_vers sysctl
  systemctl taskkill tasklist top unzip winget wslpath xattr xdg-open yum zip zsh
  autoload caffeinate cc codesign dig diskutil ditto emulate gcc getent ipconfig lscpu make mdls nc netsh networksetup
  nslookup pmset reg scutil setopt system_profiler textutil vm_stat wmic xcode-select xcrun zipinfo`);

/** These names are also common words, so they count only on a line about installing. */
const EVERYDAY_WORDS = wordSet(
  'requests click rich schedule markdown yaml toml docx pptx open sharp glob make convert go',
);
const ABOUT_INSTALLING = /install|requir|depend|librar|package|import |\bbins\b|--with|\bneeds?\b|安装|依赖/i;
const REQUIREMENTS_HEADING = /requir|prerequisite|dependenc|install|set ?up|安装|依赖/i;

interface ScriptDependency extends Dependency {
  readonly kind: 'package' | 'program';
  readonly script: Script;
  readonly runsAtStart: boolean;
}

export const undocumentedDependency: SkillRule = {
  id: 'undocumented-dependency',
  priority: 'P1',
  cost: { dimension: 'code', each: 4, max: 8 },
  summary: 'A script needs a package or a program that nothing declares or mentions.',
  check(skill, context) {
    const needs = toolScripts(skill).flatMap(dependenciesOf);
    if (needs.length === 0) return [];
    const isMentioned = mentionFinder(skill);
    const local = localModules(skill, context);
    const atStart = new Set(needs.filter(({ runsAtStart }) => runsAtStart).map(({ name }) => name));
    return uniqueBy(needs, ({ name }) => name)
      .filter(({ name, kind }) => !(kind === 'package' && local.has(name)) && !namesThatProvide(name).some(isMentioned))
      .map((need) => describe({ ...need, runsAtStart: atStart.has(need.name) }, skill));
  },
};

function dependenciesOf(script: Script): ScriptDependency[] {
  const { packages = [], programs = [] } = script.facts ?? {};
  // After a syntax error, the shell parser often reads plain text as commands.
  const unusual = script.facts?.syntaxError ? [] : programs.filter(({ name }) => !STANDARD_PROGRAMS.has(name));
  const needs = [
    ...packages.map((used): ScriptDependency => ({ ...used, kind: 'package', script })),
    ...unusual.map((used): ScriptDependency => ({ ...used, kind: 'program', script, runsAtStart: true })),
  ];
  return needs.filter(({ optional }) => !optional);
}

function mentionFinder(skill: Skill): (name: string) => boolean {
  const documents = documentText(skill);
  const requirements = skill.documents
    .flatMap(({ blocks }) => blocks)
    .filter(({ headings }) => REQUIREMENTS_HEADING.test(headings.at(-1)?.text ?? ''));
  const declared = namesIn([
    manifestText(skill),
    declaredInScripts(skill),
    ...documents.split('\n').filter((line) => ABOUT_INSTALLING.test(line)),
    ...requirements.map(({ text }) => text),
    ...skill.body.lines.slice(0, skill.frontmatter.bodyLine - 1).filter((line) => !line.startsWith('description')),
  ]);
  const mentioned = namesIn([documents]);
  return (name) => declared.has(normalize(name)) || (!EVERYDAY_WORDS.has(name) && mentioned.has(normalize(name)));
}

/** Every word, and every run of a compound's parts, so that `google-cloud-storage` also gives `google-cloud`. */
function namesIn(texts: readonly string[]): Set<string> {
  const names = new Set<string>();
  for (const compound of new Set(normalize(texts.join('\n')).match(/[a-z\d-]{1,100}/g))) {
    const parts = compound.split('-').slice(0, 8);
    for (let start = 0; start < parts.length; start++) {
      for (let end = start + 1; end <= parts.length; end++) names.add(parts.slice(start, end).join('-'));
    }
  }
  return names;
}

function normalize(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('@', ' ')
    .replace(/[_./+]/g, '-')
    .trim();
}

function describe(need: ScriptDependency, skill: Skill): Observation {
  const { name, line, kind, script } = need;
  const place = {
    file: script.file,
    line,
    subject: name,
    ...(mayWorkAnyway(need, skill) && { priority: 'P2' as const }),
  };
  if (kind === 'program') {
    const message = `This script runs ${code(name)}, which nothing in the skill defines or mentions. If it is a program to install, say so in SKILL.md.`;
    return { ...place, message };
  }
  const language = script.language === 'python' ? 'python' : 'node';
  const distribution = language === 'python' ? distributionOf(name) : null;
  const imported = distribution === null ? code(name) : `${code(name)} (from ${code(distribution)})`;
  const manifest = language === 'python' ? 'requirements.txt' : 'package.json';
  const message = `This script imports ${imported}, which nothing in the skill declares or mentions. List it in a ${code(manifest)}, or say in SKILL.md how to install it.`;
  const outer = manifestAbove(skill, language);
  if (outer === null) return { ...place, message };
  const note = `The ${code(outer)} outside the skill is not installed with it.`;
  return { ...place, priority: 'P2', message: `${message} ${note}` };
}

function mayWorkAnyway({ kind, script, runsAtStart }: ScriptDependency, skill: Skill): boolean {
  if (!runsAtStart) return true;
  if (kind === 'program') return false;
  // Python may find a module in a folder that the script adds, and Bun installs a package when it is imported.
  if (script.language === 'python') return script.facts?.importFolders.includes(null) ?? false;
  return /\bbunx?\b/i.test(skill.entry.text);
}

/** A manifest in a folder above the skill may list the package, for people who use the whole repository. */
function manifestAbove({ tree, path }: Skill, language: 'python' | 'node'): string | null {
  for (const folder of foldersAbove(path)) {
    for (const name of tree.list(folder).keys()) if (isManifestFor(language, name)) return name;
  }
  return null;
}
