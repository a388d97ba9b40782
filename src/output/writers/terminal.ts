// The terminal writer.
import { stripVTControlCharacters } from 'node:util';
import CliTable from 'cli-table3';
import colors from 'picocolors';
import { plural, visible } from '../../common/text.js';
import {
  blocksOf,
  type Content,
  type ContentBlock,
  paragraph,
  type Row,
  small,
  strong,
  type Table,
  type Text,
  visibleLine,
  writeText,
} from '../document.js';

export type Palette = ReturnType<typeof colors.createColors>;

const COLOURS = { pass: 'green', warn: 'yellow', fail: 'red', info: 'blue', quiet: 'dim', small: 'dim' } as const;
const INDENT = '  ';
const COLUMN_GAP = '  ';
const FRAME_PARTS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid right right-mid';
const NO_FRAME = Object.fromEntries(FRAME_PARTS.split(' ').map((part) => [part, '']));
const MAX_RULE_LENGTH = 76;
/** A longer block of code would push the result off the screen. */
const MAX_CODE_LINES = 60;
/** A CI runner takes a line that starts like this for a command. */
const CI_COMMAND = /^\s*(?=::|##)/;

export function paletteFor(coloured: boolean): Palette {
  return colors.createColors(coloured);
}

/** Code is coloured, or keeps its backticks where there is no colour. */
export function paint(text: Text, palette: Palette): string {
  const { green, yellow, red, blue, dim } = palette;
  return writeText(text, {
    form: 'terminal',
    lineBreak: '\n',
    icons: { pass: green('✔'), warn: yellow('!'), fail: red('✖'), info: blue('i'), quiet: dim('-') },
    plain: (plain) => plain,
    code: (code) => (palette.isColorSupported ? palette.cyan(code) : `\`${code}\``),
    path: visible,
    styled(written, style) {
      // The marks of `git diff --word-diff`, since a log has no colours.
      if (style === 'added') return green(`{+${written}+}`);
      if (style === 'removed') return red(`[-${written}-]`);
      return style === 'no-wrap' ? written : palette[style === 'strong' ? 'bold' : COLOURS[style]](written);
    },
    link: (written) => written,
  });
}

/** The result ends with a line break. */
export function toTerminal(content: Content, palette: Palette): string {
  const lines = writeBlocks(blocksOf(content), palette, false);
  return `${lines.map((line) => line.replace(CI_COMMAND, '$&\\')).join('\n')}\n`;
}

/** An empty line separates the blocks of a page. Within a section, only tables get one. */
function writeBlocks(blocks: readonly ContentBlock[], palette: Palette, isNested: boolean): string[] {
  const hasColumns = (block: ContentBlock | undefined): boolean =>
    block !== undefined && ('body' in block ? block.body.some(hasColumns) : block.kind === 'table' && !block.stacked);
  return blocks.flatMap((block, index) => {
    const isApart = index > 0 && (!isNested || hasColumns(block) || hasColumns(blocks[index - 1]));
    return [...(isApart ? [''] : []), ...writeBlock(block, palette, isNested)];
  });
}

function writeBlock(block: ContentBlock, palette: Palette, isNested: boolean): string[] {
  const linesOf = (text: Text): string[] => paint(text, palette).split('\n');
  switch (block.kind) {
    case 'paragraph':
      return linesOf(block.text);
    case 'list':
      return block.items.flatMap((item) => linesOf(['- ', item]));
    case 'table':
      return block.stacked ? block.rows.flatMap((row) => stackedRow(row, palette)) : columns(block, palette);
    case 'code':
      return codeLines(block.language, block.lines, palette);
    case 'side-by-side':
      return block.columns.flatMap(({ title, lines }) => [...linesOf(strong(title)), ...codeLines('', lines, palette)]);
    case 'quote':
      return writeBlocks(block.body, palette, true).map((line) => `│ ${line}`);
    case 'section':
    case 'folded': {
      const [first, second] = block.body;
      if (isNested && first?.kind === 'paragraph' && !second)
        return linesOf([strong([block.title, ':']), ' ', first.text]);
      const body = writeBlocks(block.body, palette, true).map(indent);
      return [...linesOf(['▸ ', strong(block.title)]), ...body];
    }
    case 'page': {
      const title = paragraph(strong(block.title));
      const foldedFirst = block.body.toSorted((a, b) => Number(b.kind === 'folded') - Number(a.kind === 'folded'));
      const main = block.titleLast ? [foldedFirst, title] : [title, block.body];
      return writeBlocks(blocksOf([main, paragraph(small(block.footer ?? ''))]), palette, false);
    }
  }
}

function stackedRow(row: Row, palette: Palette): string[] {
  const cells = row.map((cell) => paint(cell, palette));
  const below = (cells.pop() ?? '').split('\n').filter(Boolean);
  return [cells.filter(Boolean).join(COLUMN_GAP), ...below.map(indent).map(indent)];
}

/** A table has no frame, so that one long cell in the last column does not make every line wrap. */
function columns({ header, rows }: Table, palette: Palette): string[] {
  const [head = [], ...body] = [header, ...rows].map((row) => row.map((cell) => paint(cell, palette)));
  const isFigures = (column: number): boolean =>
    body.every((row) => !/\p{L}/u.test(stripVTControlCharacters(row[column] ?? '')));
  const grid = new CliTable({
    head,
    colAligns: head.map((_, column) => (isFigures(column) ? 'right' : 'left')),
    chars: { ...NO_FRAME, middle: COLUMN_GAP, 'mid-mid': COLUMN_GAP },
    style: { head: [], border: [], compact: true, 'padding-left': 0, 'padding-right': 0 },
  });
  grid.push(...body);
  const padded = grid.toString().split('\n');
  const [titles = '', rule = '', ...lines] = padded.map((line) => line.trimEnd());
  const ruleLength = Math.max(MAX_RULE_LENGTH, stripVTControlCharacters(titles).length);
  return [titles, palette.dim(rule.slice(0, ruleLength)), ...lines];
}

function codeLines(language: string, lines: readonly string[], palette: Palette): string[] {
  const coloured = (line: string): string => {
    if (language !== 'diff' || !/^[+-]/.test(line)) return line;
    return line.startsWith('+') ? palette.green(line) : palette.red(line);
  };
  const shown = lines.slice(0, MAX_CODE_LINES).map((line) => `│ ${coloured(visibleLine(line))}`);
  const rest = lines.length - shown.length;
  return rest === 0 ? shown : [...shown, palette.dim(`… and ${plural(rest, 'more line')}`)];
}

function indent(line: string): string {
  return line && INDENT + line;
}
