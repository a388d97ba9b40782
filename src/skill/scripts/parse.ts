import { posix } from 'node:path';
import { memoizeByContent } from '../../common/content-cache.js';
import { LIMITS } from '../../common/limits.js';
import { SKILL_FILE } from '../layout.js';
import type { SkillFile } from '../read-files.js';
import { hasPlaceholder, isBundle, languageOf, namesRunBy, roleOf } from './classify.js';
import type { FactSheet, SkillScope } from './fact-sheet.js';
import type { Dependency, Language, Script, Unparsed } from './script.js';

type ParseResult =
  | { readonly sheet: Readonly<FactSheet>; readonly unparsed: null }
  | { readonly sheet: null; readonly unparsed: Unparsed };

type ParsedScript = Pick<Script, 'file' | 'language' | 'role'> & ParseResult;

/** Finds a skill's scripts by extension and by shebang, and parses them. Nothing is run. */
export async function parseScripts(files: ReadonlyMap<string, SkillFile>): Promise<Script[]> {
  const scripts: ParsedScript[] = [];
  const namesRun = namesRunBy(files.get(SKILL_FILE)?.text ?? '');
  for (const file of files.values()) {
    const language = file.text === null && file.unread !== 'too-large' ? null : languageOf(file.path, file.text ?? '');
    if (language === null) continue;
    const result = await parseFile(file, language);
    const isTemplate = Boolean(result.sheet?.syntaxError) && hasPlaceholder(file.text ?? '');
    scripts.push({ file: file.path, language, role: isTemplate ? 'sample' : roleOf(file.path, namesRun), ...result });
  }
  return linkScripts(scripts, [...files.keys()]);
}

/** Parses a script of the repository that a skill runs. Null if the file is no script. */
export async function parseOutsideScript(path: string, text: string | null): Promise<Script | null> {
  const language = text === null ? null : languageOf(path, text);
  if (text === null || language === null) return null;
  const result = await parseFile({ path, text, size: text.length }, language);
  return linkScripts([{ file: path, language, role: 'tool', ...result }], [])[0] ?? null;
}

async function parseFile(
  { path, text, size }: Pick<SkillFile, 'path' | 'text' | 'size'>,
  language: Language,
): Promise<ParseResult> {
  if (language === 'other') return notParsed('no-parser');
  if (isBundle(path, text ?? '', language)) return notParsed('bundle');
  if (text === null || size > LIMITS.scriptBytes) return notParsed('too-large');
  if (text.trim() === '') return notParsed('empty');
  // Outside `.tsx`, TypeScript reads `<T>value` as a cast.
  const allowsJsx = language === 'javascript' || (language === 'typescript' && path.endsWith('x'));
  const sheet = await parseSource(text, language, allowsJsx);
  return sheet ? { sheet, unparsed: null } : notParsed('too-complex');
}

function notParsed(reason: Unparsed): ParseResult {
  return { sheet: null, unparsed: reason };
}

/** Null if the parser gave up. */
const parseSource = memoizeByContent(
  async (source: string, language: Language, allowsJsx: boolean): Promise<Readonly<FactSheet> | null> => {
    try {
      if (language === 'python') return await (await import('./python/read.js')).readPython(source);
      if (language === 'shell') return (await import('./shell/read.js')).readShell(source);
      const { readJavaScript } = await import('./javascript/read.js');
      return readJavaScript(source, { isTypeScript: language === 'typescript', allowsJsx });
    } catch (error) {
      // The parsers recurse, so extreme nesting overflows the stack.
      if ((error as Error).name === 'RangeError') return null;
      throw error;
    }
  },
);

/** Adds what depends on the other scripts: which names they provide, and which scripts they load. */
function linkScripts(scripts: readonly ParsedScript[], paths: readonly string[]): Script[] {
  const tools = scripts.filter(({ role }) => role === 'tool');
  const shellTools = tools.filter(({ language }) => language === 'shell');
  const gather = (from: readonly ParsedScript[], key: 'loads' | 'functions' | 'assigned' | 'probed'): Set<string> =>
    new Set(from.flatMap(({ sheet }) => [...(sheet?.[key] ?? [])]));

  const loaded = gather(tools, 'loads');
  const assigned = gather(tools, 'assigned');
  const probed = gather(tools, 'probed');
  const commands = new Set([...gather(shellTools, 'functions'), ...scripts.map(({ file }) => posix.basename(file))]);
  const pythonPaths = paths.filter((path) => /\.(pyw?|pyi|so)$/.test(path));
  const pythonModules = new Set(pythonPaths.flatMap((path) => path.split('/').map(stemOf)));

  return scripts.map(({ sheet, ...script }) => {
    const around: SkillScope = {
      isLocalModule: (name) => script.language === 'python' && pythonModules.has(name),
      definesCommand: (name) => commands.has(name),
      // One script hands variables to another that it sources or starts.
      setsVariable: (name) => assigned.has(name),
    };
    const isLibrary = loaded.has(stemOf(script.file)) || (sheet !== null && !sheet.has('acts-on-load'));
    const own = sheet?.toFacts(around);
    // One script may check for what the others need.
    const checked = <Need extends Dependency>(need: Need): Need =>
      probed.has(need.name) ? { ...need, optional: true } : need;
    const facts = own ? { ...own, programs: own.programs.map(checked), packages: own.packages.map(checked) } : null;
    // A sample is finished in the user's project, so it need not parse as it stands.
    return { ...script, facts: facts && script.role === 'sample' ? { ...facts, syntaxError: null } : facts, isLibrary };
  });
}

function stemOf(path: string): string {
  return posix.parse(path).name;
}
