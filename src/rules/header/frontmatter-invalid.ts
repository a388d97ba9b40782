import { isUtf16 } from '../../common/decode.js';
import { holdsSecret } from '../../common/secrets/mask.js';
import { code } from '../../common/text.js';
import type { YamlProblem } from '../../common/yaml.js';
import type { Edit } from '../../report/finding.js';
import type { FenceProblem } from '../../skill/header/fences.js';
import type { FrontmatterProblem } from '../../skill/header/frontmatter.js';
import { LOWER_CASE_KEY, type QuotingCause, type Repair, type YamlEntry } from '../../skill/header/repair.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import type { FilesRule, Observation, RuleContext } from '../rule.js';
import { explainMissingField, lowerIfHostsLoad } from './fields.js';
import { frontmatterFault } from './traits.js';

// All parse errors share one subject. Fixing one error may reveal another, which must not count as new.
const UNREADABLE = 'frontmatter';

export const frontmatterInvalid: FilesRule = {
  id: 'frontmatter-invalid',
  priority: 'P0',
  cost: { dimension: 'configuration', each: 20 },
  summary: 'The frontmatter is absent, is not valid YAML, or gives no name.',
  checkFiles(skill, context) {
    if (isParsed(skill)) return [...unreadable(skill, context), ...nameless(skill, context)];
    if (!skill.entry || (skill.entry.unread !== 'not-text' && !isUtf16(skill.entry.encoding))) return [];
    const message =
      'The file has NUL bytes, as a file saved as UTF-16 or "Unicode" does, so hosts find no frontmatter. Save it as UTF-8.';
    return [{ file: skill.entry.path, line: 1, subject: UNREADABLE, message }];
  },
};

function unreadable(skill: Skill, context: RuleContext): Observation[] {
  const { problem } = skill.frontmatter;
  const fault = frontmatterFault(skill);
  if (problem === null || fault === null) return [];
  const { line, message, fix } = describeFrontmatterProblem(problem, skill.body.lines);
  const observation = { file: skill.entry.path, line, subject: UNREADABLE, message, ...(fix && { fix }) };
  return [lowerIfHostsLoad(observation, fault, context)];
}

function nameless(skill: Skill, context: RuleContext): Observation[] {
  const { name, hasAllFields } = skill.frontmatter;
  if (name !== null || !hasAllFields) return [];
  const advice = skill.folderName === null ? 'Give the skill a name.' : `Write ${code(`name: ${skill.folderName}`)}.`;
  return [lowerIfHostsLoad(explainMissingField(skill, 'name', advice), 'no-name', context)];
}

type ProblemDescription = Pick<Observation, 'line' | 'message' | 'fix'>;

const MAX_SHOWN_LINE_LENGTH = 1200;

/** Each continues "The value of `key`". */
const QUOTING_CAUSES: Record<Exclude<QuotingCause, 'reserved-start'>, string> = {
  'unclosed-quote': 'opens a quote that is never closed',
  'text-after-quote': 'goes on after its closing quote',
  'curly-quotes': 'is in curly quotes, which YAML takes for text',
  backslash: 'has a backslash, which starts an escape inside double quotes',
  'nested-quote': 'has a quote inside its quotes',
  colon: 'has a colon before a space or a line end, which YAML takes for a new key',
  comment: 'has ` #`, which starts a comment in YAML',
  'not-plain': 'is not plain YAML text',
};

/** `lines` are the lines of the whole file. */
export function describeFrontmatterProblem(problem: FrontmatterProblem, lines: readonly string[]): ProblemDescription {
  if (problem.kind === 'limit') return problem;
  if (problem.kind === 'absent') return { line: 1, message: describeAbsence(problem, lines) };
  if (problem.kind === 'unclosed') return describeUnclosed(problem, lines);
  const { repair } = problem;
  if (repair === null) return describeError(problem.error, problem.lines, problem.broken);
  return {
    line: repair.index + 1,
    message: `${causeOf(repair)}. ${adviceFor(repair, problem.lines)}`,
    fix: { description: 'Make the frontmatter valid YAML', edits: editsBetween(lines, problem.lines) },
  };
}

function describeUnclosed(
  { hasWrongFence, lastFieldLine }: FenceProblem & { kind: 'unclosed' },
  lines: readonly string[],
): ProblemDescription {
  if (hasWrongFence) {
    const message = `The frontmatter ends with ${code(lines[lastFieldLine] ?? '')}, which does not close it. Write \`---\` alone on this line, with no indent.`;
    return { line: lastFieldLine + 1, message };
  }
  const message = `The frontmatter is never closed. Add a line with only \`---\` after line ${lastFieldLine}.`;
  return { line: 1, message };
}

function describeAbsence(
  { hasWrongFence, fieldsStart }: FenceProblem & { kind: 'absent' },
  lines: readonly string[],
): string {
  const wrongFence = `The file starts with ${code(lines[0] ?? '')}, which does not open YAML frontmatter. Write \`---\` alone on line 1, with no indent.`;
  if (fieldsStart !== null) return hasWrongFence ? wrongFence : whatComesFirst(lines.slice(0, fieldsStart));
  return hasWrongFence
    ? `${wrongFence} Below it, write \`name:\` and \`description:\` as YAML.`
    : 'The file has no frontmatter, so hosts find no name or description. Start it with four lines: `---`, `name: …`, `description: …` and `---`.';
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

function causeOf(repair: Repair): string {
  if (repair.kind === 'separator') {
    const found = repair.separator.includes('：') ? 'a full-width colon' : 'a colon with no ordinary space after it';
    return `${code(repair.key)} is followed by ${found}, so YAML sees no key`;
  }
  if (repair.kind === 'indent') {
    const character = repair.indent.includes('\t') ? 'a tab' : 'a no-break or full-width space';
    return `This line is indented with ${character}, and YAML allows only plain spaces`;
  }
  const { entry, owner, cause, value } = repair;
  const subject = `${entry.key === null ? 'An item' : 'The value'} of ${owner === null ? 'the frontmatter' : code(owner)}`;
  if (cause !== 'reserved-start') return `${subject} ${QUOTING_CAUSES[cause]}`;
  return `${subject} starts with ${value.startsWith('`') ? 'a backtick' : code(value.charAt(0))}, which has a meaning in YAML`;
}

/** For a value of several lines, showing only the first repaired line would mislead. */
function adviceFor(repair: Repair, repairedLines: readonly string[]): string {
  if (repair.kind !== 'quotes' || !repair.value.includes('\n')) return showLine(repairedLines[repair.index] ?? '');
  return `Put ${code(repair.quoted.charAt(0))} before its first word and after its last, on line ${repair.entry.end}.`;
}

/** A message cannot quote a backtick or a secret, and a line that is not exact must not be offered for pasting. */
function showLine(line: string): string {
  const isExact = line.length <= MAX_SHOWN_LINE_LENGTH && !line.includes('`') && !holdsSecret(line);
  return isExact
    ? `Write ${code(line, MAX_SHOWN_LINE_LENGTH)}`
    : 'Put the whole value in quotes, or run `skilldelta check --fix`.';
}

function editsBetween(before: readonly string[], after: readonly string[]): Edit[] {
  // The opening fence is not part of the YAML, so the first line is never edited.
  return after.flatMap((to, index) => {
    const from = before[index] ?? to;
    return index === 0 || from === to ? [] : [{ line: index + 1, column: 1, from, to }];
  });
}

/** For an error that has no safe fix. */
function describeError(
  found: YamlProblem | null,
  lines: readonly string[],
  broken: YamlEntry | null,
): ProblemDescription {
  const at = (line: number, message: string): ProblemDescription => ({ line, message });
  if (found === null) return at(2, 'The frontmatter holds no fields. Write each as `key: value` on a line of its own.');
  if (found.kind === 'repeated-key') {
    return at(found.line, `${found.message}, which YAML forbids. Keep one of the two.`);
  }
  if (broken?.key) {
    const { key, start, end } = broken;
    const [first = '', ...rest] = lines.slice(start, end);
    const unindented = rest.findIndex((line) => /^[^\s#\]}-]/.test(line));
    if (unindented !== -1) {
      const advice = `If it continues ${code(key)}, indent it: ${code(`  ${rest[unindented] ?? ''}`)}`;
      return at(start + unindented + 2, `This line has neither a key nor an indent. ${advice}`);
    }
    if (/: +[|>][+-]? +[^\s#]/.test(first)) {
      return at(
        start + 1,
        `Text cannot follow \`>\` or \`|\` on the line of ${code(key)}. Move it to the next line, and indent it.`,
      );
    }
    const indented = /: +[^\s|>"'[{#]/.test(first) ? rest.findIndex((line) => LOWER_CASE_KEY.test(line)) : -1;
    if (indented !== -1) {
      const advice = `If it is a field, write ${code(rest[indented]?.trim() ?? '')} with no indent. If it is text, put the whole value in quotes.`;
      return at(start + indented + 2, `This line is indented, so it continues the value of ${code(key)}. ${advice}`);
    }
  }
  // An open bracket or quote is noticed only where the next field starts.
  const line = broken && found.line > broken.end ? broken.start + 1 : found.line;
  const place = broken?.key ? `The value of ${code(broken.key)}` : 'The frontmatter';
  return at(line, `${place} is not YAML: ${code(found.message)}. Check its brackets, quotes and indents.`);
}
