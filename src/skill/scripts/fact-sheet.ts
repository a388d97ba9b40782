import { lineFinder } from '../../common/lines.js';
import { hostOfUrl, isCredentialName, isSystemProgram, isSystemVariable, wordSet } from './names.js';
import type { Dependency, Import, ScriptFacts, SyntaxProblem, Trait } from './script.js';

/** A trait, or an observation that becomes a trait only together with another one. */
export type Sign = Trait | 'tests-path' | 'acts-on-load';

/**
 * How a variable is read. `strict` fails if it is unset. `defaulted` has a fallback or is only tested. `lenient` gives
 * an empty value, so other signs must show whether the variable is required.
 */
export type VariableAccess = 'strict' | 'lenient' | 'defaulted';

/** What each imported name stands for, such as `run` for `subprocess.run`. */
export type Aliases = Map<string, string>;

/** What the rest of the skill provides to a script. */
export interface SkillScope {
  isLocalModule(name: string): boolean;
  definesCommand(name: string): boolean;
  setsVariable(name: string): boolean;
}

const PROGRAM_NAME = /^[a-z][\w+-]{1,40}(\.\d{1,2})?$/i;
const SYSTEM_FOLDER = /^\/(usr\/(local\/)?|opt\/homebrew\/)?s?bin\//;
const NETWORK_PROGRAMS = wordSet('curl wget ssh scp sftp rsync nc gh http aws gcloud az');
const SAYS_REQUIRED = /required|not set|missing|must|please set|error|未设置|请设置|缺少/i;
const LIKE_A_FUNCTION = /_|^(?:usage|die|fail|fatal|error|warn|warning|info|log|debug)$/;
const MAX_MESSAGE_LENGTH = 400;

const NAME_SIGNS: readonly (readonly [Sign, RegExp])[] = [
  ['has-dry-run', /dry[-_]?run/i],
  ['retries', /retry|retries|backoff|max[-_]?attempts/i],
  ['sets-timeout', /(?<!set|clear)timeout|max-time/i],
  ['guards-writes', /backup|overwrite|no-?clobber/i],
];

/** Collects the facts about one script. The reader of each language fills it in, and nothing changes it afterwards. */
export class FactSheet {
  syntaxError: SyntaxProblem | null = null;
  /** The last part of the name of each module that it imports or file that it sources, without an extension. */
  readonly loads = new Set<string>();
  readonly functions = new Set<string>();
  readonly assigned = new Set<string>();
  /** Programs whose presence it checks. */
  readonly probed = new Set<string>();
  /** It loads code that is not available here, which may define any variable or function. */
  loadsUnknownCode = false;
  importFolders: ScriptFacts['importFolders'] = [];
  commandLine: ScriptFacts['commandLine'] = null;
  moduleSyntax: ScriptFacts['moduleSyntax'] = { commonJs: null, esm: null };
  readonly lineAt: (offset: number) => number;

  private readonly packages = new Map<string, Dependency>();
  private readonly imports = new Map<string, Import>();
  private readonly programs = new Map<string, number>();
  private readonly hosts = new Map<string, number>();
  private readonly signs = new Map<Sign, number>();
  private readonly variables = new Map<string, { line: number; accesses: Set<VariableAccess> }>();
  private readonly namedAsRequired = new Set<string>();
  private readonly seenNames = new Set<string>();

  constructor(source: string) {
    this.lineAt = lineFinder(source);
  }

  sign(signs: Sign | readonly Sign[], offset: number): void {
    for (const sign of typeof signs === 'string' ? [signs] : signs) this.keepFirst(this.signs, sign, offset);
  }

  package(name: string, offset: number, optional: boolean): void {
    this.packages.set(name, this.merged(this.packages.get(name), name, offset, optional));
  }

  import(path: string, offset: number, optional: boolean, how: Partial<Import> = {}): void {
    const known = this.imports.get(path);
    this.imports.set(path, {
      ...this.merged(known, path, offset, optional),
      mayBeMember: (how.mayBeMember ?? false) && (known?.mayBeMember ?? true),
      runsAtStart: (how.runsAtStart ?? false) || (known?.runsAtStart ?? false),
    });
  }

  program(written: string, offset: number): void {
    const name = written.replace(SYSTEM_FOLDER, '');
    if (NETWORK_PROGRAMS.has(name)) this.sign('network', offset);
    if (PROGRAM_NAME.test(name) && !isSystemProgram(name)) this.keepFirst(this.programs, name, offset);
  }

  variable(name: string, offset: number, access: VariableAccess): void {
    if (isSystemVariable(name)) return;
    const known = this.variables.get(name) ?? { line: this.lineAt(offset), accesses: new Set<VariableAccess>() };
    known.accesses.add(access);
    this.variables.set(name, known);
  }

  host(name: string | null, offset: number): void {
    if (name !== null) this.keepFirst(this.hosts, name, offset);
  }

  /** An identifier or an option. A name such as `dry_run` shows what the script supports. */
  name(text: string, offset: number): void {
    if (this.seenNames.has(text)) return;
    this.seenNames.add(text);
    for (const [sign, pattern] of NAME_SIGNS) if (pattern.test(text)) this.sign(sign, offset);
  }

  /** A string that may be shown to the user. */
  message(text: string, offset: number): void {
    const start = text.slice(0, MAX_MESSAGE_LENGTH);
    if (/^--[\w-]+$/.test(start)) this.name(start, offset);
    if (/^--help$|\busage:|用法/i.test(start)) this.sign('has-help', offset);
    if (!start.includes(' ') || !SAYS_REQUIRED.test(start)) return;
    for (const [name] of start.matchAll(/\b[A-Z][A-Z\d_]{2,}/g)) this.namedAsRequired.add(name);
  }

  /** Any string in the code. */
  literal(text: string, offset: number): void {
    this.host(hostOfUrl(text), offset);
    this.message(text, offset);
  }

  has(sign: Sign): boolean {
    return this.signs.has(sign);
  }

  /** Whether all its work is to start a program, on the line of `offset` or later. */
  onlyStartsProgramFrom(offset: number): boolean {
    const line = this.lineAt(offset);
    const hasOtherWork = this.has('network') || this.has('writes-files') || this.has('deletes-files');
    return !hasOtherWork && this.programs.size > 0 && [...this.programs.values()].every((first) => first >= line);
  }

  toFacts(around: SkillScope): ScriptFacts {
    const programs = [...this.programs]
      .filter(([name]) => !this.functions.has(name) && !around.definesCommand(name))
      .filter(([name]) => !this.loadsUnknownCode || !LIKE_A_FUNCTION.test(name))
      .map(([name, line]) => ({ name, line, optional: this.probed.has(name) }));
    const variables = [...this.variables]
      .filter(([name]) => !this.assigned.has(name) && !around.setsVariable(name))
      .map(([name, { line, accesses }]) => ({ name, line, required: this.isRequired(name, accesses) }));
    return {
      syntaxError: this.syntaxError,
      packages: [...this.packages.values()].filter(({ name }) => !around.isLocalModule(name)),
      imports: [...this.imports.values()],
      importFolders: this.importFolders,
      commandLine: this.commandLine,
      moduleSyntax: this.moduleSyntax,
      programs,
      variables,
      hosts: [...this.hosts].map(([name, line]) => ({ name, line })),
      traits: this.traits(programs[0]?.line),
    };
  }

  private isRequired(name: string, accesses: ReadonlySet<VariableAccess>): boolean {
    if (accesses.has('defaulted')) return false;
    if (this.namedAsRequired.has(name)) return true;
    if (this.loadsUnknownCode) return false;
    return !accesses.has('lenient') || isCredentialName(name);
  }

  private traits(firstProgram: number | undefined): Map<Trait, number> {
    const traits = new Map<Trait, number>();
    for (const [sign, line] of this.signs) if (sign !== 'tests-path' && sign !== 'acts-on-load') traits.set(sign, line);
    const infer = (trait: Trait, line: number | undefined): void => {
      if (line !== undefined && !traits.has(trait)) traits.set(trait, line);
    };
    const pathTest = this.signs.get('tests-path');
    const changesFiles = traits.has('writes-files') || traits.has('deletes-files');
    if (changesFiles) infer('guards-writes', pathTest);
    else traits.delete('guards-writes');
    if (traits.has('reports-errors') || traits.has('sets-exit-code')) infer('validates-input', pathTest);
    infer('process', firstProgram);
    return traits;
  }

  private merged(known: Dependency | undefined, name: string, offset: number, optional: boolean): Dependency {
    const line = known?.line ?? this.lineAt(offset);
    // Once a script has tried an import, later ones run only if that worked.
    return { name, line, optional: optional || (known?.optional ?? false) };
  }

  private keepFirst<Key>(lines: Map<Key, number>, key: Key, offset: number): void {
    lines.set(key, Math.min(this.lineAt(offset), lines.get(key) ?? Infinity));
  }
}

/** For each sign, the calls that show it: a full name, `module.*` for all of a module, or `*.method` on anything. */
type CallTable = Partial<Record<Sign, string>>;

/** Returns a function from the dotted name of what is called to the signs that the call shows. */
export function signFinder(table: CallTable): (callee: string) => Sign[] {
  const signs = new Map<string, Sign[]>();
  for (const [sign, callees] of Object.entries(table) as [Sign, string][]) {
    for (const callee of wordSet(callees)) signs.set(callee, [...(signs.get(callee) ?? []), sign]);
  }
  return (callee) => {
    const parts = callee.split('.');
    const keys = [callee, `${parts[0] ?? ''}.*`, parts.length > 1 ? `*.${parts.at(-1) ?? ''}` : ''];
    return keys.flatMap((key) => signs.get(key) ?? []);
  };
}

/** The program that a command line starts. Empty if its first word is filled in at run time. */
export function firstWord(commandLine: string): string {
  return /^\s*(?:sudo\s+)?([\w./+-]+)(?:\s|$)/.exec(commandLine)?.[1] ?? '';
}
