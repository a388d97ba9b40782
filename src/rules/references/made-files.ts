// Files that a skill's own commands download, unpack, copy or build, so that it need not ship them.
import { posix } from 'node:path';
import { memoizeByContent } from '../../common/content-cache.js';
import { joinContinuedLines, linesMatching } from '../../common/lines.js';
import { nameOf, parentOf } from '../../tree/tree.js';
import type { Skill } from '../../skill/skill.js';
import { COPIERS, DOWNLOADERS } from '../../skill/references/commands.js';
import { KNOWN_FILE, RESOURCE_FOLDER } from '../../skill/references/file-kinds.js';
import type { Locator } from '../../skill/references/locate.js';
import type { Reference } from '../../skill/references/reference.js';
import { isAnchoredHere, parseFolderPath } from '../../skill/references/paths.js';

const MAX_FOLDERS = 8;

/** In a command or in a sentence. */
const FETCHES =
  /\b(?:clon(?:e[sd]?|ing)|download(?:s|ed|ing)?|un(?:pack|zip)|Expand-Archive|tar|curl|wget|iwr|submodule)\b|下载|克隆|解压/gi;
const README = /^readme\b/i;
const ADDRESS = /:\/\/[^\s"'`?#]+/g;
const WITHOUT_EXTENSION = /(?:^|\/)[^./]+$/;
const COMPILED_SOURCE = /\.(?:c|cc|cpp|go|rs|swift)$/;
const BUILT_FROM: readonly (readonly [product: RegExp, source: RegExp])[] = [
  [/\.[cm]?js$/, /\.(?:[cm]?ts|[jt]sx)$/],
  [/\.py$/, /\.ipynb$/],
];

/** The lines of a skill that download, unpack, copy or build a file. Unless `isSure`, they only suggest that. */
export interface Creation {
  readonly lines: ReadonlySet<string>;
  readonly isSure: boolean;
}

type SkillTexts = Pick<Skill, 'documents' | 'scripts' | 'files'>;

/** All the text that a `Creation` takes its lines from. */
export function textsWithCommands({ documents, scripts, files }: SkillTexts): string[] {
  const code = scripts.map(({ file }) => files.get(file)?.text ?? '');
  return [...documents.map(({ text }) => text), ...code];
}

const fetchingLinesIn = memoizeByContent((text: string): readonly string[] =>
  linesMatching(joinContinuedLines(text), FETCHES).map((line) => line.text),
);

/** The order of commands is ignored: installation steps often come after the usage, or in another document. */
export class MadeFiles {
  private readonly outputs: CommandOutputs;
  /** The lines about fetching that have a URL, by the last part of the URL. */
  private readonly addresses = new LinesByOutput();
  private readonly fetches = new Set<string>();
  private readonly hasCompiledSource: boolean;

  constructor(
    skill: SkillTexts,
    names: readonly string[],
    private readonly locator: Locator,
  ) {
    const { documents, scripts, files } = skill;
    this.outputs = new CommandOutputs(names, locator, scripts.length > 0);
    this.hasCompiledSource = [...files.keys()].some((path) => COMPILED_SOURCE.test(path));
    // A README's commands install the skill itself, so they fetch files that the skill should ship.
    const instructions = documents.filter(({ file }) => !README.test(file));
    for (const { text } of instructions) creatingCommandsIn(text).forEach((command) => this.outputs.note(command));
    for (const line of textsWithCommands(skill).flatMap((text) => fetchingLinesIn(text))) {
      this.fetches.add(line);
      for (const [address] of line.matchAll(ADDRESS)) this.addresses.add(nameOf(address), line);
    }
  }

  /** Null if nothing suggests that the file is made. */
  creationOf({ path, written }: Pick<Reference, 'path' | 'written'>): Creation | null {
    const { files, downloads, createdFolders, filledFolders, builds, ownArchiveUnpacks } = this.outputs;
    const folders = foldersOf(KNOWN_FILE.test(path) ? path : `${path}/`);
    const newFolders = folders.filter((folder) => this.isUnshipped(folder));
    const isInNewPlace = newFolders.length > 0 && newFolders[0] === folders[0];
    // A command that runs in another folder names only the last part of the path.
    const places = newFolders.flatMap((folder) => [folder, nameOf(folder)]);
    const sure = [
      files.of(path),
      files.of(posix.normalize(written)),
      downloads.of(nameOf(path)),
      ...places.map((place) => filledFolders.of(place) ?? createdFolders.of(place)),
      isInNewPlace && ownArchiveUnpacks,
      this.hasSourceOf(path) && builds,
    ].find(hasLines);
    if (sure) return { lines: sure, isSure: true };
    const guessed = [
      this.addresses.of(nameOf(path)),
      ...['', ...folders].map((folder) => filledFolders.of(folder)),
      newFolders.length > 0 && this.fetches,
    ].find(hasLines);
    return guessed ? { lines: guessed, isSure: false } : null;
  }

  /** A folder that the skill neither has nor would be expected to have. */
  private isUnshipped(folder: string): boolean {
    return !RESOURCE_FOLDER.test(`${nameOf(folder)}/`) && !this.locator.hasFolder(folder);
  }

  /** Whether the skill ships what the file could be built from. */
  hasSourceOf(path: string): boolean {
    if (WITHOUT_EXTENSION.test(path)) return this.hasCompiledSource;
    const source = BUILT_FROM.find(([product]) => product.test(path))?.[1];
    return source !== undefined && this.locator.filesNamedLike(path).some((own) => source.test(own));
  }
}

function hasLines(lines: ReadonlySet<string> | undefined | false): lines is ReadonlySet<string> {
  return lines !== undefined && lines !== false && lines.size > 0;
}

/** `a` and `a/b`, for `a/b/c.py`. */
function foldersOf(path: string): string[] {
  const names = path.split('/', MAX_FOLDERS + 1).slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

const PROGRAMS = {
  download: DOWNLOADERS,
  copy: COPIERS,
  unpack: 'tar(?= (?:\\S{1,400} ){0,4}(?:-?[a-z]{0,4}x[a-z]{0,4}|--extract)\\b)|unzip|Expand-Archive',
  clone: '(?:git|gh repo) clone|git submodule add|degit',
  folder: 'mkdir|(?:py(?:thon)?[\\d.]* -m|uv) venv|virtualenv|(?:uv )?pip3? install(?= .{0,200}--target| --target)',
  build:
    'tsc|esbuild|(?:npm|pnpm|yarn|bun)(?: run)? build|jupyter nbconvert|c?make(?! (?:sure|an?|the|it)\\b)|(?:go|cargo|swift) build|g?cc|g\\+\\+|clang|swiftc|rustc',
} as const;

interface CreatingCommand {
  readonly kind: keyof typeof PROGRAMS;
  /** The words after the program, without options, numbers, quotes and the value of `-b` or `-u`. */
  readonly operands: readonly string[];
  /** The whole line that it stands on. */
  readonly line: string;
}

const MAX_COMMAND_LENGTH = 2000;
const ANY_PROGRAM = new RegExp(`\\b(?:${Object.values(PROGRAMS).join('|')})(?![\\w-])`, 'g');
const BETWEEN_COMMANDS = /[;|`()]|&&| #| \d?>/;
/** A prompt, the marks of a quote or list, a keyword, an assignment or a launcher, and the program's folder. */
const BEFORE_PROGRAM = /^\s*(?:(?:[$%❯>{-]|PS>|then|else|do|\w+=\S*|sudo|npx(?: -y)?|bunx|uv run) +)*(?:\/[\w/]*\/)?/
  .source;
/** A branch or a user, which would look like a folder. */
const OPTION_WITH_NAME = / (?:-b|--branch|-u|--user) \S+/g;
const STARTS = Object.entries(PROGRAMS).map(([kind, names]) => ({
  kind: kind as CreatingCommand['kind'],
  start: new RegExp(`${BEFORE_PROGRAM}(?:${names})(?:\\.exe)?(?=\\s|$)`),
}));

const creatingCommandsIn = memoizeByContent((text: string): readonly CreatingCommand[] =>
  linesMatching(joinContinuedLines(text), ANY_PROGRAM).flatMap(({ text: line }) =>
    line.split(BETWEEN_COMMANDS).flatMap((command) => {
      const found = command.length > MAX_COMMAND_LENGTH ? undefined : STARTS.find(({ start }) => start.test(command));
      if (!found) return [];
      const words = command.replace(found.start, '').replace(OPTION_WITH_NAME, '').replace(/["']/g, '').split(/\s+/);
      return [{ kind: found.kind, operands: words.filter((word) => /^(?!-|\d*$)/.test(word)), line }];
    }),
  ),
);

/** Lines of text, by the file or folder that they create. */
class LinesByOutput {
  private readonly byOutput = new Map<string, Set<string>>();

  add(product: string, line: string): void {
    this.byOutput.set(product, (this.byOutput.get(product) ?? new Set<string>()).add(line));
  }

  of(product: string): ReadonlySet<string> | undefined {
    return this.byOutput.get(product);
  }
}

class CommandOutputs {
  readonly files = new LinesByOutput();
  /** By file name only, because the text seldom says which folder a download goes to. */
  readonly downloads = new LinesByOutput();
  readonly createdFolders = new LinesByOutput();
  /** The folders that something is put into. The empty path is the skill's own folder. */
  readonly filledFolders = new LinesByOutput();
  readonly builds = new Set<string>();
  readonly ownArchiveUnpacks = new Set<string>();

  constructor(
    private readonly names: readonly string[],
    private readonly locator: Locator,
    private readonly hasScripts: boolean,
  ) {}

  note(command: CreatingCommand): void {
    const { kind, operands, line } = command;
    if (kind === 'build') this.builds.add(line);
    else if (kind === 'copy') this.noteCopy(command);
    else if (kind === 'clone') this.noteClone(command);
    else if (kind === 'folder') for (const place of this.placesOf(operands)) this.createdFolders.add(place, line);
    else this.noteDownloadOrUnpacking(command);
  }

  private noteDownloadOrUnpacking({ kind, operands, line }: CreatingCommand): void {
    const addresses = operands.filter((word) => word.includes('://'));
    // `.` is wherever the command runs, which is seldom the skill's folder.
    const others = operands.filter((word) => !/:\/\/|^\.\/?$/.test(word));
    for (const word of others) if (!KNOWN_FILE.test(word)) this.noteFilling(word, line);
    const isShipped = (place: string): boolean => this.locator.has(place) && !this.locator.hasFolder(place);
    if (kind === 'unpack' && this.placesOf(others).some(isShipped)) this.ownArchiveUnpacks.add(line);
    const keepsName = !others.some((word) => KNOWN_FILE.test(word));
    if (keepsName) for (const address of addresses) this.downloads.add(nameOf(address.replace(/[?#].*/, '')), line);
  }

  private noteClone({ operands, line }: CreatingCommand): void {
    const repository = operands.findIndex((word) => word.includes('/'));
    if (repository < 0) return;
    const folder = operands[repository + 1] ?? nameOf(operands[repository] ?? '').replace(/\.git$/, '');
    this.noteFilling(folder, line);
  }

  private noteFilling(folder: string, line: string): void {
    const [place] = this.placesOf([folder]);
    // A download into the skill's install folder is the skill itself. It may bring more only if the skill has no
    // scripts.
    const installsItself =
      place === '' && this.hasScripts && parseFolderPath(folder, this.names).anchor === 'installed';
    if (place !== undefined && !installsItself) this.filledFolders.add(place, line);
  }

  private noteCopy({ operands, line }: CreatingCommand): void {
    const [destination] = this.placesOf(operands.slice(-1));
    if (destination === undefined) return;
    for (const source of operands.slice(0, -1)) {
      const name = nameOf(source.replaceAll('\\', '/').replace(/\/$/, ''));
      const copy = posix.join(destination, name);
      const [own] = this.placesOf([source]);
      const staysInPlace = own === copy || (destination !== '' && [own, parentOf(own ?? '')].includes(destination));
      // Copying the skill, or a part of it to the same place, only installs it.
      if (staysInPlace || own === '' || this.names.includes(own ?? '')) continue;
      if (KNOWN_FILE.test(name) && !name.includes('*')) this.files.add(copy, line);
      else this.filledFolders.add(destination || copy, line);
    }
  }

  /** The words as paths from the skill's folder, without those that surely point elsewhere. */
  private placesOf(words: readonly string[]): string[] {
    return words
      .map((word) => parseFolderPath(word, this.names))
      .filter((parsed) => parsed.anchor === 'none' || isAnchoredHere(parsed))
      .map(({ path }) => path.replace(/\/$/, ''));
  }
}
