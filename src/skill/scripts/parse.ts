import { posix } from 'node:path';
import { LIMITS } from '../../common/limits.js';
import { SKILL_FILE, type SkillFile } from '../skill.js';
import { hasPlaceholder, isBundle, languageOf, namesRunBy, roleOf } from './classify.js';
import type { FactSheet, Surroundings } from './fact-sheet.js';
import type { Language, Script, Unparsed } from './script.js';

interface ReadScript extends Pick<Script, 'file' | 'language' | 'role'> {
  readonly sheet: FactSheet | null;
  readonly unparsed: Unparsed | null;
}

/** Finds a skill's scripts by extension and by shebang, and parses them. Nothing is run. */
export async function parseScripts(files: ReadonlyMap<string, SkillFile>): Promise<Script[]> {
  const read: ReadScript[] = [];
  let namesRun: ReadonlySet<string> | undefined;
  const isRun = (name: string): boolean => (namesRun ??= namesRunBy(files.get(SKILL_FILE)?.text ?? '')).has(name);
  for (const file of files.values()) {
    const language = file.text === null && file.unread !== 'too-large' ? null : languageOf(file.path, file.text ?? '');
    if (language === null) continue;
    const result = await readScript(file, language);
    const [sheet, unparsed] = typeof result === 'string' ? [null, result] : [result, null];
    const isTemplate = Boolean(sheet?.syntaxError) && hasPlaceholder(file.text ?? '');
    const role = isTemplate ? 'sample' : roleOf(file.path, isRun);
    // A sample is finished in the user's project, so it need not parse as it stands.
    if (sheet && role === 'sample') sheet.syntaxError = null;
    read.push({ file: file.path, language, role, sheet, unparsed });
  }
  return read.length === 0 ? [] : relate(read, [...files.keys()]);
}

async function readScript({ path, text, size }: SkillFile, language: Language): Promise<FactSheet | Unparsed> {
  if (language === 'other') return 'no-parser';
  if (isBundle(path, text ?? '', language)) return 'bundle';
  if (text === null || size > LIMITS.scriptBytes) return 'too-large';
  if (text.trim() === '') return 'empty';
  try {
    return (await readWithParser(path, text, language)) ?? 'too-complex';
  } catch (error) {
    // The parsers recurse, so extreme nesting overflows the stack.
    if ((error as Error).name === 'RangeError') return 'too-complex';
    throw error;
  }
}

async function readWithParser(path: string, text: string, language: Language): Promise<FactSheet | null> {
  if (language === 'python') return (await import('./python/read.js')).readPython(text);
  if (language === 'shell') return (await import('./shell/read.js')).readShell(text);
  return (await import('./javascript/read.js')).readJavaScript(path, text, language === 'typescript');
}

/** Settles what one script alone cannot: which names the skill's other files provide, and who loads whom. */
function relate(scripts: readonly ReadScript[], paths: readonly string[]): Script[] {
  const tools = scripts.filter(({ role }) => role === 'tool');
  const shellTools = tools.filter(({ language }) => language === 'shell');
  const gather = (from: readonly ReadScript[], key: 'loads' | 'functions' | 'assigned'): Set<string> =>
    new Set(from.flatMap(({ sheet }) => [...(sheet?.[key] ?? [])]));

  const loaded = gather(tools, 'loads');
  const assigned = gather(tools, 'assigned');
  const commands = new Set([...gather(shellTools, 'functions'), ...scripts.map(({ file }) => posix.basename(file))]);
  const pythonPaths = paths.filter((path) => /\.(pyw?|pyi|so)$/.test(path));
  const pythonModules = new Set(pythonPaths.flatMap((path) => path.split('/').map(stemOf)));

  return scripts.map(({ sheet, ...script }) => {
    const around: Surroundings = {
      isLocalModule: (name) => script.language === 'python' && pythonModules.has(name),
      definesCommand: (name) => commands.has(name),
      // One script hands variables to another that it sources or starts.
      setsVariable: (name) => assigned.has(name),
    };
    const isLibrary = loaded.has(stemOf(script.file)) || (sheet !== null && !sheet.has('acts-on-load'));
    return { ...script, facts: sheet?.toFacts(around) ?? null, isLibrary };
  });
}

function stemOf(path: string): string {
  return posix.parse(path).name;
}
