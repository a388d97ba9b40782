// Builds a skill with an edited `SKILL.md`, in memory. Nothing here writes to disk.
import { isDeepStrictEqual } from 'node:util';
import { createTwoFilesPatch, diffArrays, FILE_HEADERS_ONLY } from 'diff';
import { stringify } from 'yaml';
import { restoreSecrets } from '../../common/secrets/mask.js';
import { type Frontmatter, parseFrontmatter } from '../../skill/header/frontmatter.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import { childOf, nameOf, parentOf, resolvePath, type Tree, type TreeFile } from '../../tree/tree.js';

const BYTE_ORDER_MARK = '\uFEFF';

/**
 * `text` is an edit of `skill.entry.text`, in which a model saw placeholders for the secrets. Null if a secret cannot
 * be restored, or if the result cannot be read as a skill.
 */
export async function revise(skill: Skill, text: string): Promise<Skill | null> {
  const restored = restoreSecrets(text, skill.entry.text);
  if (restored === null) return null;
  const bytes = Buffer.from(withOriginalEncoding(restored, skill.entry.text, await savedEntry(skill)));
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

/** Keeps `SKILL.md` in memory, so that an edit by the author during the search does not change it. */
export async function withFrozenEntry(skill: Skill): Promise<Skill> {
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

/** Replaces the description in `SKILL.md`. Null if that cannot be done without changing another field. */
export function withDescription(skillText: string, description: string): string | null {
  const before = parseFrontmatter(skillText);
  const line = before.fields.get('description')?.line;
  if (before.problem || line === undefined) return null;

  const lines = skillText.split('\n');
  const later = [...before.fields.values()].map((field) => field.line).filter((other) => other > line);
  let end = Math.min(before.bodyLine - 1, ...later) - 1;
  while (end > line && /^(#|\s*$)/.test(lines[end - 1] ?? '')) end--;
  // Hosts that read YAML 1.1 do not treat an unquoted `yes` or `12:30` as text.
  const field = stringify({ description }, { lineWidth: 0, blockQuote: false, compat: 'yaml-1.1' }).trimEnd();
  const text = [...lines.slice(0, line - 1), field, ...lines.slice(end)].join('\n');

  const after = parseFrontmatter(text);
  const isExact = after.problem === null && after.description === description;
  return isExact && isDeepStrictEqual(otherFields(before), otherFields(after)) ? text : null;
}

function otherFields({ fields }: Frontmatter): unknown[] {
  return [...fields].filter(([key]) => key !== 'description').map(([key, { value }]) => [key, value]);
}

/** A diff for `git apply`. `file` is the path to name in it. */
export function diffOf(file: string, before: string, after: string): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, '', '', options);
}

/** Restores what decoding removed: the byte-order mark, and the line ending of each unchanged line. */
function withOriginalEncoding(text: string, view: string, saved: Buffer): string {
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
