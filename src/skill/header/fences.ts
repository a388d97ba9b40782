// Finds the frontmatter in a SKILL.md, even where its fences are wrong.
import { LIMITS } from '../../common/limits.js';
import { code } from '../../common/text.js';
import { parseYaml } from '../../common/yaml.js';
import type { FrontmatterProblem } from '../frontmatter.js';

export interface Header {
  readonly problem: FrontmatterProblem | null;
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
  const source = sourceOf(lines, 1, end);
  if (NEAR_FENCE.test(next) || next.startsWith('---')) {
    const message = `The frontmatter ends with ${code(next)}, which does not close it. Write \`---\` alone on this line, with no indent.`;
    return { problem: { kind: 'unclosed', line: end + 1, message }, source, bodyLine: end + 2 };
  }
  const message = `The frontmatter is never closed. Add a line with only \`---\` after line ${end}.`;
  return { problem: { kind: 'unclosed', line: 1, message }, source, bodyLine: end + 1 };
}

function misplacedHeader(lines: readonly string[]): Header {
  const absent = (message: string): FrontmatterProblem => ({ kind: 'absent', line: 1, message });
  const first = lines[0] ?? '';
  const wrongFence = `The file starts with ${code(first)}, which does not open YAML frontmatter. Write \`---\` alone on line 1, with no indent.`;
  const top = lines.slice(0, MAX_LINES_ABOVE);
  const keyAt = top.findIndex((line) => REQUIRED_KEY.test(line));
  const opensWrongly = NEAR_FENCE.test(first) || TAGGED_FENCE.test(first);
  const start = top.findLastIndex((line, index) => index < keyAt && FENCE.test(line)) + 1 || Number(opensWrongly);

  if (keyAt === -1 || endOfFields(lines, start) <= keyAt) {
    const advice = opensWrongly
      ? `${wrongFence} Below it, write \`name:\` and \`description:\` as YAML.`
      : 'The file has no frontmatter, so hosts find no name or description. Start it with four lines: `---`, `name: …`, `description: …` and `---`.';
    return { problem: absent(advice), source: null, bodyLine: 1 };
  }
  const end = endOfFields(lines, start);
  const bodyLine = end + (NEAR_FENCE.test(lines[end] ?? '') ? 2 : 1);
  const message = start === 1 ? wrongFence : whatComesFirst(lines.slice(0, start));
  return { problem: absent(message), source: sourceOf(lines, start, end), bodyLine };
}

/** `above` is every line before the first field. */
function whatComesFirst(above: readonly string[]): string {
  if (above.length === 0) return 'The fields have no opening fence. Add a line with only `---` above them.';
  const where = `The frontmatter starts on line ${above.length}, and hosts look for it on line 1 only.`;
  const first = above.slice(0, -1).find((line) => line.trim() !== '');
  if (first === undefined) return `${where} Delete the blank space above it.`;
  if (/^(```|~~~)/.test(first)) return `${where} Delete the code fence around it.`;
  return `${where} Move ${first.trim().startsWith('<!--') ? 'the comment' : code(first, 60)} below its closing \`---\`.`;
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
