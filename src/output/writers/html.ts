// The HTML writer, and the templates that the leaderboard and the viewer put its output into.
import { Eta } from 'eta';
import { memoize } from '../../common/collections.js';
import * as figures from '../../common/figures.js';
import { readShipped } from '../../common/shipped.js';
import { plural, visible } from '../../common/text.js';
import {
  blocksOf,
  columnText,
  type Content,
  type ContentBlock,
  type Text,
  type TextWriter,
  visibleLine,
  writeText,
} from '../document.js';
import { ICONS } from './markdown.js';

const eta = new Eta({ autoTrim: false });
const escape = eta.config.escapeFunction;

/** Both sites' style sheets have these classes. */
const CLASSES = { pass: 'good', warn: 'fair', fail: 'bad', info: 'quiet', quiet: 'quiet', small: 'quiet' };

const WRITER: TextWriter = {
  form: 'html',
  lineBreak: '<br>',
  icons: ICONS,
  plain: escape,
  code: (text) => tag('code', escape(text)),
  path: (text) => tag('code', escape(visible(text))),
  styled(written, style) {
    if (style === 'no-wrap') return written.replaceAll(' ', '&nbsp;');
    if (style === 'added' || style === 'removed') return tag(style === 'added' ? 'ins' : 'del', written);
    return style === 'strong' ? tag('b', written) : tag('span', written, ` class="${CLASSES[style]}"`);
  },
  link: (written, url) => tag('a', written, ` href="${escape(url)}"`),
};

/** `level` is that of the heading above the content. */
export function toHtml(content: Content, level: number = 1): string {
  return blocksOf(content)
    .map((block) => writeBlock(block, level))
    .join('\n');
}

function writeBlock(block: ContentBlock, level: number): string {
  const each = (name: string, texts: readonly Text[], attributes?: string): string =>
    texts.map((text) => tag(name, textHtml(text), attributes)).join('');
  switch (block.kind) {
    case 'paragraph':
      return each('p', [block.text]);
    case 'list':
      return tag('ul', each('li', block.items));
    case 'table': {
      const rows = block.rows.map((row) =>
        tag('tr', each('th', row.slice(0, 1), ' scope="row"') + each('td', row.slice(1))),
      );
      return tag(
        'table',
        tag('thead', tag('tr', each('th', block.header, ' scope="col"'))) + tag('tbody', rows.join('\n')),
      );
    }
    case 'code':
      return tag('pre', escape(block.lines.map(visibleLine).join('\n')));
    case 'side-by-side': {
      const titles = block.columns.map(({ title }) => title);
      const cells = each('td', block.columns.map(columnText));
      return tag('table', tag('thead', tag('tr', each('th', titles, ' scope="col"'))) + tag('tbody', tag('tr', cells)));
    }
    case 'quote':
      return tag('blockquote', toHtml(block.body, level));
    case 'section':
      return each(`h${level + 1}`, [block.title]) + toHtml(block.body, level + 1);
    case 'folded':
      return tag('details', each('summary', [block.title]) + toHtml(block.body, level));
    case 'page': {
      const footer = each('footer', block.footer ? [block.footer] : []);
      return each(`h${block.level}`, [block.title]) + toHtml(block.body, block.level) + footer;
    }
  }
}

function textHtml(text: Text): string {
  return writeText(text, WRITER);
}

function tag(name: string, html: string, attributes: string = ''): string {
  return `<${name}${attributes}>${html}</${name}>`;
}

interface Templates {
  /** A file of the folder, such as a style sheet. */
  readonly asset: (file: string) => string;
  /** Fills `NAME.eta`. */
  readonly render: (name: string, data: object) => string;
}

/** The templates in `templates/FOLDER`. Each gets its data, `helpers`, and this writer's functions. */
export function templatesIn(folder: string, helpers: object): Templates {
  const asset = memoize((file: string) => readShipped(`templates/${folder}/${file}`).replaceAll('\r\n', '\n'));
  const compiled = memoize((name: string) => eta.compile(asset(`${name}.eta`)));
  const render = (name: string, data: object): string =>
    eta.render(compiled(name), { ...figures, plural, textHtml, toHtml, partial: render, ...helpers, ...data });
  return { asset, render };
}
