import { isUtf8 } from 'node:buffer';
import { createHash, hash } from 'node:crypto';
import { posix } from 'node:path';
import binaryExtensions from 'binary-extensions';
import { flatMap, sum } from '../common/collections.js';
import { formatBytes, LIMITS } from '../common/limits.js';
import { compareText } from '../common/text.js';
import { decodeText, nameOf, type Tree, type TreeFile } from '../tree/tree.js';
import { findEntry } from './layout.js';
import { listOwnFiles, type OwnFile } from './own-files.js';
import { maskerOf } from './secrets/mask.js';
import type { Secret } from './secrets/secret.js';
import { REVIEW_SHEET, type SkillFile, type SkillFiles, type Unread } from './skill.js';

const BINARY_EXTENSIONS = new Set(binaryExtensions.map((extension) => `.${extension}`));
const CARRIAGE_RETURN = 13;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

type SizedFile = OwnFile & { readonly size: number };

/** Reads a skill's files within the limits. The folder need not exist, nor hold a `SKILL.md`. */
export async function readSkillFiles(tree: Tree, path: string): Promise<SkillFiles> {
  const listing = listOwnFiles(tree, path);
  const entryName = nameOf(findEntry(tree, path)?.path ?? '');
  const isEntry = (file: OwnFile): boolean => file.path === entryName;
  const sized = await Promise.all(
    (listing.overLimit ? listing.files.filter(isEntry) : listing.files).map(async ({ path, target }) => ({
      path,
      target,
      size: target.kind === 'file' ? await tree.size(target) : 0,
    })),
  );
  const bytes = sum(sized.map(({ size }) => (size > LIMITS.fileBytes ? 0 : size)));
  const tooLarge = bytes > LIMITS.skillBytes ? `it is over the limit of ${formatBytes(LIMITS.skillBytes)}` : null;
  const wanted = (tooLarge ? sized.filter(isEntry) : sized).sort((a, b) => compareText(a.path, b.path));
  const read = maskAll(await Promise.all(wanted.map((file) => readFile(tree, file))));
  const files = new Map(read.map(({ file }) => [file.path, file]));
  const hashed = [...files.values()].filter((file) => file.path !== REVIEW_SHEET);
  return {
    tree,
    path,
    folderName: path === '' ? tree.rootName : nameOf(path),
    files,
    vendored: listing.vendored.map((folder) => posix.relative(`/${path}`, `/${folder}`)),
    entry: files.get(entryName) ?? null,
    overLimit: listing.overLimit ?? tooLarge,
    secrets: flatMap(read, ({ secrets }) => secrets),
    contentHash: sha256(hashed.map((file) => `${file.path}\0${file.digest}\0`).join('')),
  };
}

function maskAll(unmasked: readonly SkillFile[]): { file: SkillFile; secrets: readonly Secret[] }[] {
  const mask = maskerOf(new Map(unmasked.map(({ path, text }) => [path, text ?? ''])));
  return unmasked.map((file) => {
    const { text, secrets } = mask(file.path, file.text ?? '');
    return { file: secrets.length === 0 ? file : { ...file, text }, secrets };
  });
}

/** Its secrets are not yet masked. */
async function readFile(tree: Tree, own: SizedFile): Promise<SkillFile> {
  const { path, target, size } = own;
  const executable = target.kind === 'file' ? target.executable : null;
  const withoutText = (unread: Unread, digest: string = unread): SkillFile => {
    return { path, size, executable, digest, text: null, unread, encoding: null };
  };
  if (target.kind === 'missing') return withoutText('dangling');
  if (target.kind === 'opaque') return withoutText(target.reason);

  const hasBinaryName = BINARY_EXTENSIONS.has(posix.extname(path).toLowerCase());
  if (size > LIMITS.fileBytes)
    return withoutText(hasBinaryName ? 'binary' : 'too-large', await largeDigest(tree, target, size));
  const bytes = await tree.read(target);
  // Some names, such as `.key` and `.dat`, are used for text as well, so the content decides.
  if (bytes.includes(0)) return withoutText(hasBinaryName ? 'binary' : 'not-text', sha256(bytes));
  const validUtf8 = isUtf8(bytes);
  if (hasBinaryName && !validUtf8) return withoutText('binary', sha256(bytes));

  const text = decodeText(bytes);
  if (text.startsWith(LFS_POINTER)) return withoutText('lfs', sha256(text));
  const hasByteOrderMark = bytes.toString('utf8', 0, 3) === '\uFEFF';
  const encoding = !validUtf8 ? 'not-utf8' : hasByteOrderMark ? 'utf8-with-bom' : 'utf8';
  const digest = sha256(encoding === 'utf8' && !bytes.includes(CARRIAGE_RETURN) ? bytes : text);
  const file: SkillFile = { path, size, executable, digest, text, unread: null, encoding };
  const hasCrlf = bytes[bytes.indexOf('\n') - 1] === CARRIAGE_RETURN;
  return hasCrlf ? { ...file, crlf: target.objectId === null ? 'on-disk' : 'in-git' } : file;
}

/** Git's own id, so that a committed file need not be read. */
async function largeDigest(tree: Tree, file: TreeFile, size: number): Promise<string> {
  if (file.objectId !== null) return file.objectId;
  if (size > LIMITS.skillBytes) return `${size} bytes`;
  return createHash('sha1')
    .update(`blob ${size}\0`)
    .update(await tree.read(file))
    .digest('hex');
}

function sha256(content: string | Buffer): string {
  return hash('sha256', content);
}
