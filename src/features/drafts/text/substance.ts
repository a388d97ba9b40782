// A digest of what a version of a skill gives the agent, without what cannot change the agent's behaviour.
import { memoizeWeakly } from '../../../common/collections.js';
import { digestOf } from '../../../common/digest.js';
import { isRecord } from '../../../common/json.js';
import { compareText } from '../../../common/text.js';
import type { SkillSnapshot } from '../../../harness/snapshot.js';
import { parseFrontmatter } from '../../../skill/header/frontmatter.js';
import { MarkdownDocument } from '../../../skill/markdown/document.js';
import { languageOf } from '../../../skill/scripts/classify.js';
import { type AgentFile, agentFilesOf, isTemplate } from './agent-files.js';
import { declaredVersion, withoutOwnVersion, withoutVersionField } from './own-version.js';
import { codeLines, collapse, unwrapped, withoutPadding } from './passages.js';

const MARKDOWN = /\.(?:md|mdx|mdc|markdown)$/i;
/** In any other kind of file, indentation may have a meaning. */
const FREE_INDENTATION =
  /\.(?:[cm]?[jt]sx?|css|scss|html?|xml|xsd|svg|sql|sh|bash|ps1|go|rs|java|c|h|cpp|cs|rb|php|toml)$/i;
/** Only at the top of the skill, or of its plugin. One in a template is that of the user's project. */
const MANIFEST =
  /^(?:\.\.\/)*(?:\.[\w-]+\/)?(?:package|plugin|manifest|metadata|_meta|skill|tile|marketplace|pyproject|cargo)\.(?:json|ya?ml|toml)$/i;
const LIST_MARKER = /^[\s>]*([-*+]|\d{1,9}[.)])\s/;

interface SubstanceOptions {
  /** False for the built-in agent, which gets only the body of `SKILL.md`. */
  readonly withFrontmatter?: boolean;
}

/** Equal for versions that differ only in whitespace, in their own version number, or in files for people. */
export function substanceDigest(snapshot: SkillSnapshot, { withFrontmatter = true }: SubstanceOptions = {}): string {
  const digestOfOne = (file: AgentFile): string =>
    file.role === 'entry' && file.text !== null
      ? digestOf(entryOf(file.text, snapshot.name, withFrontmatter))
      : fileDigest(file);
  const files = agentFilesOf(snapshot)
    .filter(({ role }) => role !== 'people')
    .sort((a, b) => compareText(a.path, b.path))
    .map((file) => [file.path, file.executable, digestOfOne(file)]);
  const leftOut = [...snapshot.leftOutDetails].sort(([a], [b]) => compareText(a, b));
  return digestOf([files, leftOut]);
}

/** For any file but `SKILL.md`. */
export const fileDigest = memoizeWeakly((file: AgentFile): string => digestOf(substanceOf(file)));

function entryOf(text: string, name: string, withFrontmatter: boolean): unknown {
  const lines = text.split('\n');
  const length = parseFrontmatter(text).bodyLine - 1;
  const header = withFrontmatter ? frontmatterOf(text, lines.slice(0, length)) : null;
  const body = withoutOwnVersion(lines.slice(length).join('\n'), { name, version: declaredVersion(text) });
  return [header, markdownOf(body)];
}

function substanceOf({ path, content, text, role }: AgentFile): unknown {
  // Bytes that cannot be decoded would all read the same.
  if (text === null || text.includes('\uFFFD')) return Buffer.from(content);
  if (MARKDOWN.test(path)) {
    const body = new MarkdownDocument(path, text).text;
    const header = codeLines(text.slice(0, text.length - body.length));
    return [isTemplate(path) ? header : withoutVersionField(header), markdownOf(body)];
  }
  if (path === 'VERSION') return null;
  if (/\.json$/i.test(path)) return jsonOf(path, text);
  const lines = MANIFEST.test(path) ? withoutManifestVersion(path, codeLines(text)) : codeLines(text);
  if (role === 'instructions' && /\.txt$/i.test(path)) return unwrapped(text);
  // A shell script, or a `#!` line, stops working with CRLF line ends or a byte-order mark.
  const isFragile = text.startsWith('#!') || languageOf(path, text) === 'shell';
  const isBroken = isFragile && /^\uFEFF|\r/.test(content.toString());
  return [isBroken, FREE_INDENTATION.test(path) ? lines.map((line) => line.trimStart()) : lines];
}

/** By its values where it can be parsed, so that a description may be wrapped anew. */
function frontmatterOf(text: string, lines: readonly string[]): unknown {
  const kept = withoutVersionField(codeLines(lines.join('\n')));
  if (parseFrontmatter(text).problem) return kept;
  const { fields, problem } = parseFrontmatter(`${kept.join('\n')}\n`);
  if (problem) return kept;
  return Array.from(fields, ([name, { value }]) => [name, name === 'description' ? collapse(String(value)) : value]);
}

/** The words, with what whitespace does mean in Markdown: the depth of a list item, and the indentation of code. */
function markdownOf(text: string): string {
  const { blocks, lines } = new MarkdownDocument('', text, 1);
  const parts: string[] = [];
  let next = 0;
  // Rules, fences, link definitions and the line below a table's header are in no block.
  const addLinesUpTo = (end: number): void => {
    for (; next < end; next++)
      parts.push((lines[next] ?? '').replace(/[\s>]+/g, '').replace(/^[|:-]+$/, (rule) => rule.replace(/-+/g, '-')));
  };
  for (const block of blocks) {
    addLinesUpTo(block.line - 1);
    const marker = block.kind === 'code' ? undefined : LIST_MARKER.exec(lines[next] ?? '')?.[1];
    if (marker) parts.push(`\0${block.listDepth}${marker}`);
    if (block.quoted) parts.push('\0>');
    if (block.kind === 'code') parts.push(`\0${digestOf(codeLines(block.text))}`);
    else if (block.kind === 'heading') parts.push(`\0#${block.headings.at(-1)?.level ?? 0}`, block.text, '\0');
    else parts.push(block.kind === 'row' ? `\0|${withoutPadding(block.text)}` : block.text);
    next += block.text === '' && block.kind === 'code' ? 0 : block.text.replace(/\n$/, '').split('\n').length;
  }
  addLinesUpTo(lines.length);
  return unwrapped(parts.join(' '));
}

function jsonOf(path: string, text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (MANIFEST.test(path) && isRecord(value)) return JSON.stringify({ ...value, version: undefined });
    // Parsing would round long numbers.
    return text.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, '$1');
  } catch {
    return codeLines(text);
  }
}

function withoutManifestVersion(path: string, lines: readonly string[]): string[] {
  if (!/\.toml$/i.test(path)) return withoutVersionField(lines);
  let table = '';
  return lines.filter((line) => {
    if (line.startsWith('[')) table = line;
    return !(/^(?:\[(?:project|package|tool\.poetry)\])?$/.test(table) && /^version *=/.test(line));
  });
}
