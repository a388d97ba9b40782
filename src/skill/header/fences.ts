// Finds the frontmatter in a SKILL.md, even where its fences are wrong.
import { LIMITS } from '../../common/limits.js';
import { parseYaml } from '../../common/yaml.js';

/** `hasWrongFence` means that a line looks like a fence, but is not exactly `---`. */
export type FenceProblem =
  /** `fieldsStart` counts the lines above the fields. It is null if no fields were found. */
  | { readonly kind: 'absent'; readonly hasWrongFence: boolean; readonly fieldsStart: number | null }
  | { readonly kind: 'unclosed'; readonly hasWrongFence: boolean; readonly lastFieldLine: number };

interface Header {
  readonly problem: FenceProblem | null;
  /** The YAML, padded with blank lines at the start so that its line numbers match the file's. */
  readonly source: string | null;
  readonly bodyLine: number;
}

const FENCE = /^---[ \t]*$/;
/** Common wrong fences: another kind or number of dashes, an indent, or YAML's `...`. */
const NEAR_FENCE = /^\s*(?:[-–—]{2,}|[–—]|\.\.\.|\+\+\+)\s*$/;
const TAGGED_FENCE = /^---\s*[a-z]+\s*$/i;
const REQUIRED_KEY = /^(?:name|description)[:：]/i;
/** A key, an indented line, a list item, or the end of a bracketed value. */
const YAML_LINE = /^(?:[a-z][\w-]*[:：]|[ \t]+\S|- |[\]}])/;
/** Further down, a `name:` line is more likely a sample than misplaced frontmatter. */
const MAX_LINES_ABOVE = 20;

export function findHeader(text: string): Header {
  const firstLine = text.split('\n', 1)[0] ?? '';
  if (!FENCE.test(firstLine)) return misplacedHeader(text.split('\n'));
  const closingStart = text.indexOf('\n---');
  if (closingStart === -1) return unclosedHeader(text.split('\n'));

  const source = text.slice('---'.length, closingStart);
  const closingLine = source.split('\n').length + 1;
  const closing = text.split('\n', closingLine).at(-1) ?? '';
  if (!FENCE.test(closing) || swallowsBody(source)) return unclosedHeader(text.split('\n'));
  return { problem: null, source, bodyLine: closingLine + 1 };
}

/** Without its closing fence, frontmatter runs on to the first horizontal rule of the instructions. */
function swallowsBody(source: string): boolean {
  const heading = source.search(/\n\n#{1,3} /);
  if (heading === -1 || parseYaml(source, LIMITS.frontmatterBytes).problem?.kind !== 'syntax') return false;
  const nextLine = source
    .slice(heading)
    .split('\n')
    .find((line) => line.trim() !== '' && !line.startsWith('#'));
  return nextLine !== undefined && !/^[a-z][\w-]*:/.test(nextLine);
}

function unclosedHeader(lines: readonly string[]): Header {
  const end = endOfFields(lines, 1);
  const next = lines[end] ?? '';
  const hasWrongFence = NEAR_FENCE.test(next) || next.startsWith('---');
  return {
    problem: { kind: 'unclosed', hasWrongFence, lastFieldLine: end },
    source: sourceOf(lines, 1, end),
    bodyLine: end + (hasWrongFence ? 2 : 1),
  };
}

function misplacedHeader(lines: readonly string[]): Header {
  const first = lines[0] ?? '';
  const top = lines.slice(0, MAX_LINES_ABOVE);
  const keyAt = top.findIndex((line) => REQUIRED_KEY.test(line));
  const opensWrongly = NEAR_FENCE.test(first) || TAGGED_FENCE.test(first);
  const start = top.findLastIndex((line, index) => index < keyAt && FENCE.test(line)) + 1 || Number(opensWrongly);

  if (keyAt === -1 || endOfFields(lines, start) <= keyAt) {
    return { problem: { kind: 'absent', hasWrongFence: opensWrongly, fieldsStart: null }, source: null, bodyLine: 1 };
  }
  const end = endOfFields(lines, start);
  const bodyLine = end + (NEAR_FENCE.test(lines[end] ?? '') ? 2 : 1);
  const problem: FenceProblem = { kind: 'absent', hasWrongFence: start === 1, fieldsStart: start };
  return { problem, source: sourceOf(lines, start, end), bodyLine };
}

/** The index of the first line from `start` on that is clearly not part of the fields. */
function endOfFields(lines: readonly string[], start: number): number {
  let end = start;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (NEAR_FENCE.test(line) || line.startsWith('---')) return index;
    if (line.trim() === '') continue;
    const followsField = index === end;
    if (!YAML_LINE.test(line) && !(followsField && /^(#|[\w-]+:)/.test(line))) break;
    end = index + 1;
  }
  return end;
}

function sourceOf(lines: readonly string[], start: number, end: number): string {
  return '\n'.repeat(start) + lines.slice(start, end).join('\n');
}
