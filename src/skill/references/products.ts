// Where the commands that download, copy, unpack or build put their results, as paths from the skill's folder.
import { posix } from 'node:path';
import { nameOf, parentOf } from '../../tree/tree.js';
import { KNOWN_FILE } from './file-kinds.js';
import type { Locator } from './locate.js';
import type { MakingCommand } from './making-commands.js';
import { isAnchoredHere, spellFolder } from './spelling.js';

/** Lines of text, by what they make. */
export class Lines {
  private readonly byProduct = new Map<string, Set<string>>();

  add(product: string, line: string): void {
    this.byProduct.set(product, (this.byProduct.get(product) ?? new Set<string>()).add(line));
  }

  of(product: string): ReadonlySet<string> | undefined {
    return this.byProduct.get(product);
  }
}

export class Products {
  readonly files = new Lines();
  /** By file name alone, as the folder that a download lands in is seldom written beside it. */
  readonly downloads = new Lines();
  readonly createdFolders = new Lines();
  /** Those that something is put into. The skill's own is the empty path. */
  readonly filledFolders = new Lines();
  readonly builds = new Set<string>();
  readonly unpackingsOfOwnArchive = new Set<string>();

  constructor(
    private readonly names: readonly string[],
    private readonly locator: Locator,
    private readonly hasScripts: boolean,
  ) {}

  note(command: MakingCommand): void {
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
    for (const word of others) if (!KNOWN_FILE.test(word)) this.noteFilling(word, line);
    const isShipped = (place: string): boolean => this.locator.has(place) && !this.locator.hasFolder(place);
    if (kind === 'unpack' && this.placesOf(others).some(isShipped)) this.unpackingsOfOwnArchive.add(line);
    const keepsName = !others.some((word) => KNOWN_FILE.test(word));
    if (keepsName) for (const address of addresses) this.downloads.add(nameOf(address.replace(/[?#].*/, '')), line);
  }

  private noteClone({ operands, line }: MakingCommand): void {
    const repository = operands.findIndex((word) => word.includes('/'));
    if (repository < 0) return;
    const folder = operands[repository + 1] ?? nameOf(operands[repository] ?? '').replace(/\.git$/, '');
    this.noteFilling(folder, line);
  }

  private noteFilling(folder: string, line: string): void {
    const [place] = this.placesOf([folder]);
    // What goes to the place where the skill is installed is the skill. Only to one without scripts can that bring more.
    const installsItself = place === '' && this.hasScripts && spellFolder(folder, this.names).anchor === 'installed';
    if (place !== undefined && !installsItself) this.filledFolders.add(place, line);
  }

  private noteCopy({ operands, line }: MakingCommand): void {
    const [destination] = this.placesOf(operands.slice(-1));
    if (destination === undefined) return;
    for (const source of operands.slice(0, -1)) {
      const name = nameOf(source.replaceAll('\\', '/').replace(/\/$/, ''));
      const copy = posix.join(destination, name);
      const [own] = this.placesOf([source]);
      const staysInPlace = own === copy || (destination !== '' && [own, parentOf(own ?? '')].includes(destination));
      // To copy the skill, or a part of it to the same place, is to install it.
      if (staysInPlace || own === '' || this.names.includes(own ?? '')) continue;
      if (KNOWN_FILE.test(name) && !name.includes('*')) this.files.add(copy, line);
      else this.filledFolders.add(destination || copy, line);
    }
  }

  /** The words as paths from the skill's folder, less those that surely lie elsewhere. */
  private placesOf(words: readonly string[]): string[] {
    return words
      .map((word) => spellFolder(word, this.names))
      .filter((spelling) => spelling.anchor === 'none' || isAnchoredHere(spelling))
      .map(({ path }) => path.replace(/\/$/, ''));
  }
}
