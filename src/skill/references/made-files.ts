// Files that a document's own commands download, unpack, copy or build, so that the skill need not ship them.
import { childOf, nameOf, parentOf } from '../../tree/tree.js';
import type { MarkdownDocument } from '../markdown/document.js';
import { KNOWN_FILE, RESOURCE_FOLDER } from './file-kinds.js';
import type { Locator } from './locate.js';
import type { Reading } from './reading.js';

const command = (names: string): RegExp => new RegExp(`(?<![\\w./-])(?:${names}) `);
const DOWNLOADS = command('curl|wget|Invoke-WebRequest|iwr');
const COPIES = command('cp|ln|mv|rsync|copy|Copy-Item');
const UNPACKS = command('tar -?[a-z]{0,4}x[a-z]{0,4}|unzip');
const MAKES_FOLDER = command('(?:git|repo) clone|degit|submodule add|mkdir|(?:-m|uv) venv|virtualenv');
const ANY_OF_THESE = new RegExp([DOWNLOADS, COPIES, UNPACKS, MAKES_FOLDER].map(({ source }) => source).join('|'));
const END_OF_COMMAND = /[;&|`]| #/;

const ADDRESS = /:\/\/[^\s"'`?#]+/g;
/** The last name of a word, less what a repository or an archive has after it. */
const LAST_NAME = /(?<![\w.-])([\w.-]{1,100}?)(?:\.(?:git|zip|tgz|tar(?:\.\w+)?))?[/\\]?(?=[\s"'`]|$)/g;
const BUILT_FROM: readonly (readonly [source: RegExp, product: string])[] = [
  [/\.(?:tsx?|jsx|coffee)$/, '.js'],
  [/\.mts$/, '.mjs'],
  [/\.ipynb$/, '.py'],
];

/** Returns a function for the first line of a document that makes the file which a path names. Infinity if none does. */
export function makerFinder(
  { lines }: MarkdownDocument,
  readings: readonly Reading[],
  locator: Locator,
): (reading: Reading) => number {
  const [built, downloaded, copied, folders] = [new FirstLines(), new FirstLines(), new FirstLines(), new FirstLines()];
  /** By line: the last name of the place that is copied to. */
  const destinations = new Map<number, string>();
  // An archive's name need not be that of the folder in it.
  let firstUnpacking = Infinity;
  for (const { text, line } of commandsThatMake(lines)) {
    const names = Array.from(text.matchAll(LAST_NAME), ([, name = '']) => name);
    if (DOWNLOADS.test(text)) for (const [address] of text.matchAll(ADDRESS)) downloaded.add(nameOf(address), line);
    else if (COPIES.test(text)) {
      const destination = names.at(-1) ?? '';
      destinations.set(line, destination);
      folders.add(destination, line);
    } else names.forEach((name) => folders.add(name, line));
    if (UNPACKS.test(text)) firstUnpacking = Math.min(firstUnpacking, line);
  }
  for (const { target, use, form, line } of readings) {
    if (target === null || form === 'link') continue;
    const destination = use === 'read' ? destinations.get(line) : undefined;
    if (destination !== undefined)
      for (const folder of [destination, '']) copied.add(childOf(folder, nameOf(target)), line);
    const [source, product = ''] = BUILT_FROM.find(([ending]) => ending.test(target)) ?? [];
    if (source && form === 'command' && use === 'mention') built.add(target.replace(source, product), line);
  }

  const isNew = (folder: string): boolean => !RESOURCE_FOLDER.test(`${nameOf(folder)}/`) && !locator.hasFolder(folder);
  return ({ path, written }) => {
    const above = foldersOf(KNOWN_FILE.test(path) ? path : `${path}/`);
    return Math.min(
      built.of(path),
      downloaded.of(nameOf(path)),
      copied.of(childOf(nameOf(parentOf(path)), nameOf(path))),
      copied.of(written.replace(/^\.[/\\]/, '')),
      above.slice(0, 1).some(isNew) ? firstUnpacking : Infinity,
      ...above.filter(isNew).map((folder) => folders.of(nameOf(folder))),
    );
  };
}

function commandsThatMake(lines: readonly string[]): { text: string; line: number }[] {
  return lines.flatMap((whole, index) => {
    const commands = ANY_OF_THESE.test(whole) ? whole.split(END_OF_COMMAND) : [];
    return commands.filter((text) => ANY_OF_THESE.test(text)).map((text) => ({ text, line: index + 1 }));
  });
}

/** `a` and `a/b`, for `a/b/c.py`. */
function foldersOf(path: string): string[] {
  const names = path.split('/').slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

class FirstLines {
  private readonly lines = new Map<string, number>();

  add(key: string, line: number): void {
    this.lines.set(key, Math.min(line, this.of(key)));
  }

  of(key: string): number {
    return this.lines.get(key) ?? Infinity;
  }
}
