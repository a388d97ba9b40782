import fc from 'fast-check';
import { MarkdownDocument } from '../../src/skill/markdown/document.js';

test('blocks know their line, headings and fences', () => {
  const text = '---\ntitle: x\n---\n# One\n\n1. Step\n\n   ```Bash title\n   ls\n   ```\n\n## Two\n\n~~~\nopen';
  expect(new MarkdownDocument('a.md', text).blocks).toMatchObject([
    { kind: 'heading', line: 4 },
    { kind: 'paragraph', line: 6, numbered: true, listDepth: 1 },
    { kind: 'code', line: 9, language: 'bash', text: 'ls\n', closed: true },
    { kind: 'heading', line: 12 },
    { kind: 'code', line: 15, closed: false, headings: [{ text: 'One' }, { text: 'Two' }] },
  ]);
});

test('damaged Markdown gives blocks whose text stands on their line', () => {
  const piece = fc.constantFrom(
    '\n',
    '\n\n',
    '> ',
    '- ',
    '1. ',
    '```',
    '~~~',
    '    ',
    '# ',
    '| a | b |\n|-|-|\n',
    '<div>',
    'word',
    '[x]: y',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const { blocks, lines } = new MarkdownDocument('a.md', pieces.join(''));
      for (const block of blocks) expect(lines[block.line - 1] ?? '').toContain(block.text.split('\n')[0].trim());
    }),
    { seed: 5, numRuns: 500 },
  );
});
