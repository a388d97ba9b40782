import MarkdownIt from 'markdown-it';
import { toHtml } from '../../src/output/writers/html.js';
import { toMarkdown } from '../../src/output/writers/markdown.js';
import { cutTable, filePath, folded, icon, lines, linked, list, literal, only } from '../../src/output/document.js';
import { page, paragraph, quote, section, strong, table } from '../../src/output/document.js';
import { paletteFor, toTerminal } from '../../src/output/writers/terminal.js';

const plain = paletteFor(false);
const ROWS = [
  ['`中文`', '5%'],
  ['`b`', '100%'],
  ['`c`', '0%'],
];
const RESULT = page(
  { title: [icon('fail'), 'It broke'], level: 3, titleLast: true, footer: 'abc1234' },
  section(
    'Cases',
    cutTable(['Case', 'Rate'], ROWS, 2, (count) => `${count} left`),
  ),
  section('Empty', list([]), table(['Nothing'], []), paragraph(''), folded('Also empty', null)),
  folded('More', list([[strong('P0'), ' ', filePath('a.md:3')], 'two', 'three'], 1)),
);

test('Markdown starts with the title, and leaves out what is empty', () => {
  expect(toMarkdown(RESULT).split('\n\n')).toEqual([
    '### ❌ It broke',
    '#### Cases',
    '| Case | Rate |\n| --- | --- |\n| `中文` | 5% |\n| `b` | 100% |',
    '1 left',
    '<details>\n<summary>More</summary>',
    '- **P0** `a.md:3`\n- … and 2 more',
    '</details>',
    '<sub>abc1234</sub>',
  ]);
});

test('a terminal ends with the title, and aligns wide characters and figures', () => {
  expect(toTerminal(RESULT, plain)).toBe(`▸ More
  - P0 a.md:3
  - … and 2 more

▸ Cases
  Case    Rate
  ──────  ────
  \`中文\`    5%
  \`b\`     100%

  1 left

✖ It broke

abc1234
`);
});

test('HTML has the same headings, cells and items', () => {
  const html = toHtml(RESULT);
  expect(html).toMatch(/^<h3>❌ It broke<\/h3><h4>Cases<\/h4><table>/);
  expect(html).toContain('<tr><th scope="row"><code>b</code></th><td>100%</td></tr>');
  expect(html).toContain('<details><summary>More</summary><ul><li><b>P0</b> <code>a.md:3</code></li>');
  expect(html).not.toMatch(/empty/i);
});

test('a stacked table puts its last cell below the row in a terminal only', () => {
  const content = table(['Skill', 'Why'], [[[only('terminal', icon('pass')), 'a'], lines(['One.', 'Two.'])]], {
    stacked: true,
  });
  expect(toTerminal(content, plain)).toBe('✔ a\n    One.\n    Two.\n');
  expect(toMarkdown(content)).toContain('| a | One.<br>Two. |');
});

test.each(['::error::x', '##[error]x', '</details><img src=x>"|[a](//b)', 'a\n::error::b\u001B[2J', '`<img>` ```'])(
  '%j stays text in every place and form',
  (hostile) => {
    const texts = [hostile, literal(hostile), filePath(hostile), strong(hostile)];
    const content = page(
      { title: hostile, level: 1, footer: hostile },
      texts.map((text) => [
        section(text, paragraph(text), list([text]), quote(null, paragraph(text))),
        table([text, text], [[text, lines([text, text])]]),
        table([text, text], [[text, text]], { stacked: true }),
      ]),
      { kind: 'code', language: 'diff', lines: [hostile] },
    );
    expect(new MarkdownIt({ html: true }).render(toMarkdown(content))).not.toMatch(/<img|<a |<\/details/);
    expect(toHtml(content)).not.toMatch(/<img|<a |<\/details/);
    expect(toTerminal(content, plain)).not.toMatch(/^\s*(::|##)/m);
    expect(toMarkdown(content) + toHtml(content) + toTerminal(content, plain)).not.toContain('\u001B');
  },
);

test('a URL cannot end its link', () => {
  const content = paragraph(linked('a', 'https://example.com/")<b>'));
  expect(toHtml(content)).toBe('<p><a href="https://example.com/&quot;)&lt;b&gt;">a</a></p>');
  expect(toMarkdown(content)).toBe('[a](https://example.com/"%29%3cb%3e)');
});
