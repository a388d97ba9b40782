// Files that a skill's own commands download, unpack, copy or build, so that it need not ship them.
import { posix } from 'node:path';
import { nameOf } from '../../tree/tree.js';
import { joinContinuedLines, linesMatching } from '../../common/lines.js';
import type { Skill } from '../skill.js';
import { KNOWN_FILE, RESOURCE_FOLDER } from './file-kinds.js';
import type { Locator } from './locate.js';
import { makingCommandsIn } from './making-commands.js';
import { Lines, Products } from './products.js';
import type { Making, Reference } from './reference.js';

const MOST_FOLDERS = 8;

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

type Texts = Pick<Skill, 'documents' | 'scripts' | 'files'>;

/** All the text that a `Making` takes its lines from. */
export function textsThatMayMake({ documents, scripts, files }: Texts): string[] {
  const code = scripts.map(({ file }) => files.get(file)?.text ?? '');
  return [...documents.map(({ text }) => text), ...code].map(joinContinuedLines);
}

/** The order of the commands does not count, since how to install often follows how to use, or has its own document. */
export class MadeFiles {
  private readonly products: Products;
  /** Of the lines that speak of fetching, those with an address, by its last name. */
  private readonly addresses = new Lines();
  private readonly fetches = new Set<string>();
  private readonly hasCompiledSource: boolean;

  constructor(
    skill: Texts,
    names: readonly string[],
    private readonly locator: Locator,
  ) {
    const { documents, scripts, files } = skill;
    this.products = new Products(names, locator, scripts.length > 0);
    this.hasCompiledSource = [...files.keys()].some((path) => COMPILED_SOURCE.test(path));
    // The commands of a README install the skill, and so fetch what it should ship.
    const instructions = documents.filter(({ file }) => !README.test(file));
    for (const { text } of instructions) makingCommandsIn(text).forEach((command) => this.products.note(command));
    for (const text of textsThatMayMake(skill)) {
      for (const { text: line } of linesMatching(text, FETCHES)) {
        this.fetches.add(line);
        for (const [address] of line.matchAll(ADDRESS)) this.addresses.add(nameOf(address), line);
      }
    }
  }

  /** Null if nothing suggests that the file is made. */
  makingOf({ path, written }: Pick<Reference, 'path' | 'written'>): Making | null {
    const { files, downloads, createdFolders, filledFolders, builds, unpackingsOfOwnArchive } = this.products;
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
      isInNewPlace && unpackingsOfOwnArchive,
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
