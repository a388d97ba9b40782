// A skill with another `SKILL.md`, held in memory. Nothing here writes to disk.
import { createTwoFilesPatch, diffArrays, FILE_HEADERS_ONLY } from 'diff';
import { restoreSecrets } from '../../common/secrets/mask.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import { childOf, nameOf, parentOf, resolvePath, type Tree, type TreeFile } from '../../tree/tree.js';

const BYTE_ORDER_MARK = '\uFEFF';

/**
 * `text` is an edit of `skill.entry.text`, in which a model saw stand-ins for the secrets. Null if one of those cannot
 * be put back, or if the result cannot be read as a skill.
 */
export async function revise(skill: Skill, text: string): Promise<Skill | null> {
  const restored = restoreSecrets(text, skill.entry.text);
  if (restored === null) return null;
  const bytes = Buffer.from(inAuthorsForm(restored, skill.entry.text, await savedEntry(skill)));
  const revised = await loadSkill(withFile(skill.tree, entryPath(skill), bytes), skill.path);
  return isParsed(revised) ? revised : null;
}

/** `SKILL.md` as it was, or would be, on disk. */
export async function savedEntry(skill: Skill): Promise<Buffer> {
  const file = resolvePath(skill.tree, entryPath(skill));
  if (file.kind !== 'file') throw new Error(`${entryPath(skill)} is gone.`);
  return skill.tree.read(file);
}

export function entryPath(skill: Skill): string {
  return childOf(skill.path, skill.entry.path);
}

/** A skill whose `SKILL.md` stays as it was read, whatever its author saves while the work goes on. */
export async function pinned(skill: Skill): Promise<Skill> {
  return { ...skill, tree: withFile(skill.tree, entryPath(skill), await savedEntry(skill)) };
}

export function bodyOf({ body, frontmatter }: Skill): string {
  return body.lines
    .slice(frontmatter.bodyLine - 1)
    .join('\n')
    .trim();
}

/** The text of `SKILL.md` with this body below its frontmatter. */
export function withBody({ body: { lines }, frontmatter }: Skill, body: string): string {
  const start = lines.findIndex((line, index) => index >= frontmatter.bodyLine - 1 && line.trim() !== '');
  return [...lines.slice(0, start < 0 ? frontmatter.bodyLine - 1 : start), body, ''].join('\n');
}

/** A diff that `git apply` takes. `file` is the path to name in it. */
export function diffOf(file: string, before: string, after: string): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, '', '', options);
}

/** Puts back what reading took away: the byte-order mark, and each kept line's own end. */
function inAuthorsForm(text: string, view: string, saved: Buffer): string {
  const original = saved.toString();
  const ends = original.match(/\r\n?|\n/g) ?? [];
  const usualEnd = ends.filter((end) => end === '\r\n').length > ends.length / 2 ? '\r\n' : '\n';
  let next = 0;
  const parts = diffArrays(view.split('\n'), text.split('\n')).flatMap(({ added, removed, value }) => {
    if (added) return value.flatMap((line) => [line, usualEnd]);
    const first = next;
    next += value.length;
    return removed ? [] : value.flatMap((line, index) => [line, ends[first + index] ?? usualEnd]);
  });
  return (original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '') + parts.slice(0, -1).join('');
}

function withFile(tree: Tree, path: string, bytes: Buffer): Tree {
  const entries = new Map(tree.list(parentOf(path)));
  const old = entries.get(nameOf(path));
  const file: TreeFile = { kind: 'file', path, objectId: null, executable: old?.kind === 'file' && old.executable };
  entries.set(nameOf(path), file);
  return {
    rootName: tree.rootName,
    list: (folder) => (folder === parentOf(path) ? entries : tree.list(folder)),
    size: (other) => (other.path === path ? Promise.resolve(bytes.length) : tree.size(other)),
    read: (other) => (other.path === path ? Promise.resolve(bytes) : tree.read(other)),
  };
}
