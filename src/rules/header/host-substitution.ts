import { lineFinder } from '../../common/lines.js';
import { code, listOf, truncate } from '../../common/text.js';
import type { Block } from '../../skill/markdown/document.js';
import { blank, parseInline } from '../../skill/markdown/inline.js';
import type { Skill } from '../../skill/skill.js';
import { type Observation, onePerSubject, type SkillRule, targetsAny } from '../rule.js';
import { literalArguments } from './literal-arguments.js';

/** Claude Code's form of a command that runs at load. It knows nothing of Markdown, so the end may be in a later block. */
const LOAD_COMMAND = /(?<=^|\s)!`(?!`)([^`]*)(`?)/g;
/** One line that starts as a command can, and is no stand-in for one. */
const PLAUSIBLE_COMMAND = /^(?!(?:command|cmd|\.\.\.)$) ?(?:[\w/~$"([{]|\.[./ ])(?:.|\\\n)*$/;
const SAMPLE_LANGUAGES = new Set(['markdown', 'md', 'mdx', 'yaml', 'yml']);
const SAMPLE_WORD = /\b(?:examples?|samples?|syntax|such as|like this|e\.g\.)|示例|例如|语法|例[:：]/i;
const MAX_SUBJECT_LENGTH = 80;
const MAX_LINES_SHOWN = 5;

export const hostSubstitution: SkillRule = {
  id: 'host-substitution',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 4, max: 8 },
  summary: 'Claude Code runs or replaces text that was meant literally, or refuses a command that runs at load.',
  check(skill, context) {
    if (!targetsAny(context, 'claude-code')) return [];
    return [...replacedText(skill), ...loadCommands(skill)];
  },
};

/** One finding for the whole file, since a price list has many. */
function replacedText(skill: Skill): Observation[] {
  const found = literalArguments(skill);
  // `$20` is replaced only in a request of over twenty words.
  const likely = found.filter(({ position, isAside }) => position < 10 && !isAside);
  const shown = likely.length > 0 ? likely : found;
  const [first] = shown;
  if (first === undefined) return [];
  const token = `$${first.position}`;
  const lines = [...new Set(shown.map(({ line }) => String(line)))].slice(1);
  const others =
    lines.length === 0 ? '' : ` See also line${lines.length > 1 ? 's' : ''} ${listOf(lines, MAX_LINES_SHOWN)}.`;
  const advice = first.isCode ? 'move the code into a script' : 'write the amount without the sign';
  const message = `This skill takes arguments, so Claude Code replaces ${code(token)} here with word ${first.position + 1} of them. Write ${code(`\\${token}`)}, or ${advice}.${others}`;
  const priority = likely.length > 0 ? 'P1' : 'P2';
  return [
    {
      file: skill.entry.path,
      line: first.line,
      subject: likely.length > 0 ? 'argument' : 'minor argument',
      message,
      priority,
    },
  ];
}

function loadCommands(skill: Skill): Observation[] {
  const { text, blocks, lines } = skill.body;
  if (!text.includes('!`') && !text.includes('```!')) return [];
  const lastBacktickLine = lines.findLastIndex((line) => line.includes('`')) + 1;
  const observations = blocks.flatMap((block, index) => {
    const isCommandBlock = block.kind === 'code' && lines[block.line - 2]?.trim() === '```!';
    if (isCommandBlock) return refusedCommand(skill, block.text, block.line);
    const matches = [...block.text.matchAll(LOAD_COMMAND)];
    if (matches.length === 0) return [];
    const lineAt = lineFinder(block.text);
    const spans = block.kind === 'code' ? [] : parseInline(block.text).codeSpans;
    const [prose, spanEnds] = [blank(block.text, spans), new Set(spans.map(({ end }) => end))];
    const isSample = showsSample(block, blocks[index - 1]);
    const found = matches.flatMap(({ index: at, 1: command = '', 2: closing }) => {
      const line = block.line + lineAt(at) - 1;
      if (closing === '' && line >= lastBacktickLine) return [];
      const isCommand = closing !== '' && !spanEnds.has(at + 1) && PLAUSIBLE_COMMAND.test(command);
      const isInCodeSpan = prose[at] !== '!';
      const isMeant = isCommand && !isInCodeSpan && (!isSample || isApproved(skill, command));
      if (isMeant) return refusedCommand(skill, command, line);
      // Where a code span ends in `!`, what follows is unrelated text that may change.
      const before = block.text.slice(Math.max(0, at - MAX_SUBJECT_LENGTH), at + 1).split(/[`\n]/);
      return [unintendedCommand(skill, line, isCommand ? `!${command}` : (before.at(-1) ?? '!'))];
    });
    // One edit fixes a whole sample.
    return isSample ? found.slice(0, 1) : found;
  });
  return onePerSubject(observations);
}

/** Authors also put a command in a fence to format its output, so a fence alone does not make a sample. */
function showsSample(block: Block, previous: Block | undefined): boolean {
  if (block.kind !== 'code') return false;
  const introduction = previous?.kind === 'paragraph' ? previous.text.slice(-200) : '';
  return (
    SAMPLE_LANGUAGES.has(block.language) || SAMPLE_WORD.test(`${block.headings.at(-1)?.text ?? ''} ${introduction}`)
  );
}

function allowedTools({ frontmatter }: Skill): string {
  return [frontmatter.fields.get('allowed-tools')?.value]
    .flat()
    .filter((tool) => typeof tool === 'string')
    .join(' ');
}

function isApproved(skill: Skill, command: string): boolean {
  return allowedTools(skill).includes(`Bash(${command.trim().split(' ', 1)[0] ?? ''}`);
}

function unintendedCommand({ entry }: Skill, line: number, text: string): Observation {
  const subject = truncate(text.trim(), MAX_SUBJECT_LENGTH);
  const message = `Claude Code takes the \`!\` in ${code(subject)} and the backtick after it for a shell command, even in code or a sample. It runs that at load, and drops the skill if it fails. Put no backtick right after the \`!\`, or move this text to a reference file.`;
  return { file: entry.path, line, subject, message };
}

function refusedCommand(skill: Skill, command: string, line: number): Observation[] {
  const hasSubstitution = /(?<!\\)\$\((?!\()/.test(command.replace(/("[^"]*")|'[^']*'/g, '$1'));
  const allowsAnyCommand = /\bBash(?:\(\*\)|(?![\w(]))/.test(allowedTools(skill));
  if (!hasSubstitution || allowsAnyCommand || skill.frontmatter.fields.get('shell')?.text === 'powershell') return [];
  const message = `${code(command.trim(), MAX_SUBJECT_LENGTH)} runs when the skill loads, and has \`$(…)\`. Claude Code's permission check refuses that, and the skill then does not load. Use a plain command, or move it into a script.`;
  return [{ file: skill.entry.path, line, subject: truncate(`!${command.trim()}`, MAX_SUBJECT_LENGTH), message }];
}
