// Files that a skill's own commands download, unpack, copy or build, so that it need not ship them.
import { posix } from 'node:path';
import { nameOf } from '../../tree/tree.js';
import { joinContinuedLines, linesMatching } from '../lines.js';
import type { Skill } from '../skill.js';
import { KNOWN_FILE, RESOURCE_FOLDER } from './file-kinds.js';
import type { Locator } from './locate.js';
import { type MakingCommand, makingCommandsIn } from './making-commands.js';
import type { Making, Reference } from './reference.js';
import { isAnchoredHere, spell } from './spelling.js';

const MOST_FOLDERS = 8;

/** In a command or in a sentence. */
const FETCHES =
  /\b(?:clon(?:e[sd]?|ing)|download(?:s|ed|ing)?|un(?:pack|zip)|Expand-Archive|tar|curl|wget|iwr|submodule)\b|下载|克隆|解压/gi;
const ADDRESS = /:\/\/[^\s"'`?#]+/g;
const WITHOUT_EXTENSION = /(?:^|\/)[^./]+$/;
const COMPILED_SOURCE = /\.(?:c|cc|cpp|go|rs|swift)$/;
const BUILT_FROM: readonly (readonly [product: RegExp, source: RegExp])[] = [
  [/\.[cm]?js$/, /\.(?:[cm]?ts|[jt]sx)$/],
  [/\.py$/, /\.ipynb$/],
];

/** Lines of text, by what they make. */
class Lines {
  private readonly byProduct = new Map<string, Set<string>>();

  add(product: string, line: string): void {
    this.byProduct.set(product, (this.byProduct.get(product) ?? new Set<string>()).add(line));
  }

  of(product: string): ReadonlySet<string> | undefined {
    return this.byProduct.get(product);
  }
}

/** The order of the commands does not count, since how to install often follows how to use, or has its own document. */
export class MadeFiles {
  private readonly files = new Lines();
  /** By file name alone, as the folder that a download lands in is seldom written beside it. */
  private readonly downloads = new Lines();
  private readonly addresses = new Lines();
  private readonly createdFolders = new Lines();
  /** Those that something is put into. The skill's own is the empty path. */
  private readonly filledFolders = new Lines();
  private readonly builds = new Set<string>();
  private readonly unpackingsOfOwnArchive = new Set<string>();
  private readonly fetches = new Set<string>();
  private readonly hasScripts: boolean;
  private readonly hasCompiledSource: boolean;

  constructor(
    { documents, scripts, files }: Pick<Skill, 'documents' | 'scripts' | 'files'>,
    private readonly names: readonly string[],
    private readonly locator: Locator,
  ) {
    this.hasScripts = scripts.length > 0;
    this.hasCompiledSource = [...files.keys()].some((path) => COMPILED_SOURCE.test(path));
    for (const { text } of documents) makingCommandsIn(text).forEach((command) => this.note(command));
    const code = scripts.map(({ file }) => files.get(file)?.text ?? '');
    for (const text of [...documents.map((document) => document.text), ...code]) {
      for (const { text: line } of linesMatching(joinContinuedLines(text), FETCHES)) {
        this.fetches.add(line);
        for (const [address] of line.matchAll(ADDRESS)) this.addresses.add(nameOf(address), line);
      }
    }
  }

  /** Null if nothing suggests that the file is made. */
  makingOf({ path, written }: Pick<Reference, 'path' | 'written'>): Making | null {
    const folders = foldersOf(KNOWN_FILE.test(path) ? path : `${path}/`);
    const newFolders = folders.filter((folder) => this.isNew(folder));
    const isInNewPlace = newFolders.length > 0 && newFolders[0] === folders[0];
    // A command that runs in another folder names only the last part of the path.
    const places = newFolders.flatMap((folder) => [folder, nameOf(folder)]);
    const sure = [
      this.files.of(path),
      this.files.of(posix.normalize(written)),
      this.downloads.of(nameOf(path)),
      ...places.map((place) => this.filledFolders.of(place) ?? this.createdFolders.of(place)),
      isInNewPlace && this.unpackingsOfOwnArchive,
      this.hasSourceOf(path) && this.builds,
    ].find(hasLines);
    if (sure) return { lines: sure, isSure: true };
    const guessed = [
      this.addresses.of(nameOf(path)),
      ...['', ...folders].map((folder) => this.filledFolders.of(folder)),
      isInNewPlace && this.fetches,
    ].find(hasLines);
    return guessed ? { lines: guessed, isSure: false } : null;
  }

  private note(command: MakingCommand): void {
    const { kind, operands, line } = command;
    if (kind === 'build') this.builds.add(line);
    else if (kind === 'copy') this.noteCopy(command);
    else if (kind === 'clone') this.noteClone(command);
    else if (kind === 'folder') for (const place of this.placesOf(operands)) this.createdFolders.add(place, line);
    else this.noteDownloadOrUnpacking(command);
  }

  private noteDownloadOrUnpacking({ kind, operands, line }: MakingCommand): void {
    const addresses = operands.filter((word) => word.includes('://'));
    // `.` is wherever the command runs, which is seldom the skill's folder.
    const others = operands.filter((word) => !/:\/\/|^\.\/?$/.test(word));
    const places = this.placesOf(others);
    for (const place of places) if (!KNOWN_FILE.test(place)) this.filledFolders.add(place, line);
    if (kind === 'unpack' && places.some((place) => this.locator.has(place) && !this.locator.hasFolder(place)))
      this.unpackingsOfOwnArchive.add(line);
    const keepsName = !others.some((word) => KNOWN_FILE.test(word));
    if (keepsName) for (const address of addresses) this.downloads.add(nameOf(address.replace(/[?#].*/, '')), line);
  }

  private noteClone({ operands, line }: MakingCommand): void {
    const repository = operands.findIndex((word) => word.includes('/'));
    if (repository < 0) return;
    const folder = operands[repository + 1] ?? nameOf(operands[repository] ?? '').replace(/\.git$/, '');
    // A clone into the skill's own folder installs the skill. Only to one without scripts can it bring more.
    for (const place of this.placesOf([folder]))
      if (place !== '' || !this.hasScripts) this.filledFolders.add(place, line);
  }

  private noteCopy({ operands, line }: MakingCommand): void {
    const [destination] = this.placesOf(operands.slice(-1));
    if (destination === undefined) return;
    for (const source of operands.slice(0, -1)) {
      const name = nameOf(source.replaceAll('\\', '/').replace(/\/$/, ''));
      const copy = posix.join(destination, name);
      const [own] = this.placesOf([source]);
      // This installs a part of the skill in the same place of another copy of it.
      if (own !== undefined && (own === '' || own === copy || this.names.includes(own))) continue;
      if (KNOWN_FILE.test(name) && !name.includes('*')) this.files.add(copy, line);
      else this.filledFolders.add(destination || copy, line);
    }
  }

  /** The words as paths from the skill's folder, less those that surely lie elsewhere. */
  private placesOf(words: readonly string[]): string[] {
    return words
      .map((word) => spell({ written: `${word.replace(/[/\\]$/, '')}/`, form: 'command', role: null }, this.names))
      .filter((spelling) => spelling.anchor === 'none' || isAnchoredHere(spelling))
      .map(({ path }) => path.replace(/\/$/, ''));
  }

  /** A folder that the skill neither has nor would be expected to have. */
  private isNew(folder: string): boolean {
    return !RESOURCE_FOLDER.test(`${nameOf(folder)}/`) && !this.locator.hasFolder(folder);
  }

  private hasSourceOf(path: string): boolean {
    if (WITHOUT_EXTENSION.test(path)) return this.hasCompiledSource;
    const source = BUILT_FROM.find(([product]) => product.test(path))?.[1];
    return source !== undefined && this.locator.namesakes(path).some((own) => source.test(own));
  }
}

function hasLines(lines: ReadonlySet<string> | undefined | false): lines is ReadonlySet<string> {
  return lines !== undefined && lines !== false && lines.size > 0;
}

/** `a` and `a/b`, for `a/b/c.py`. */
function foldersOf(path: string): string[] {
  const names = path.split('/', MOST_FOLDERS + 1).slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}
