import { describe, expect, it } from 'vitest';
import { findQuotation } from '../../../../src/features/drafts/text/instructions.js';
import { read } from './support.js';

const pathsOf = async (version) => (await read(version)).files.map(({ path }) => path);

describe('the instructions of a skill', () => {
  it('are SKILL.md, then the references by how near they are', async () => {
    const { files, otherFiles } = await read({
      body: 'Read references/z.md, and [the rules](../shared/rules.md). Run scripts/run.py. Update CHANGELOG.md.',
      'references/a.md': 'Nothing names this.',
      'references/m.md': 'Third.',
      'references/z.md': 'See [more](m.md).',
      '../shared/rules.md': 'Shared.',
      'templates/mail.j2': 'Dear {{ name }}',
      'scripts/run.py': 'print(1)',
      'logo.png': Buffer.from([0, 1]),
      'README.md': 'For people.',
      'CHANGELOG.md': 'For people.',
      'LICENSE.txt': 'For people.',
    });
    expect(files.map(({ path }) => path)).toEqual([
      ...['SKILL.md', 'references/z.md', '../shared/rules.md', 'references/m.md'],
      ...['references/a.md', 'templates/mail.j2'],
    ]);
    expect(files[0].text).toMatch(/^Read references/);
    expect(otherFiles).toEqual(['scripts/run.py', 'logo.png']);
  });

  it('include a README that the agent is sent to', async () => {
    expect(await pathsOf({ body: 'First read README.md.', 'README.md': 'x' })).toEqual(['SKILL.md', 'README.md']);
    expect(await pathsOf({ body: 'Write a README.md.', 'README.md': 'x' })).toEqual(['SKILL.md']);
  });

  it('hold no secret, in any encoding', async () => {
    const key = ['ghp', 'Zk3vQ9mB7xW2pL5nR8tY1cD4fG6hJ0sA9eUi'].join('_');
    const utf16 = Buffer.from(`\uFEFFSend ${key} too.`, 'utf16le');
    const { files } = await read({ body: `Use the token ${key}.`, 'a.md': utf16 });
    expect(files.map(({ text }) => /ghp_\w{36}/.test(text))).toEqual([true, true]);
    expect(JSON.stringify(files)).not.toContain(key.slice(4, 20));
  });
});

describe('a quotation', () => {
  const version = {
    body: [
      '# Notes',
      '',
      'Be kind. **Never** list an _internal_ ticket',
      'number, and don’t say “soon”. Follow [the style guide](https://example.com/style) closely.',
      '',
      '1. Group the changes.',
      '2. Sort each group.',
      '- No emoji',
      '',
      '```sh',
      'cd notes',
      'make release --dry-run',
      '```',
    ].join('\r\n'),
    'a.md': '---\ntitle: A\n---\n\n回答时必须使用\n简体中文。敬語で**丁寧に**答えてください。',
  };
  const NEVER = '**Never** list an _internal_ ticket number, and don’t say “soon”.';
  const FOLLOW = 'Follow [the style guide](https://example.com/style) closely.';

  it.each([
    ['never list an internal ticket number', 8, NEVER],
    ['and don\'t say "soon"', 8, NEVER],
    ['and dont say soon', 8, NEVER],
    ['Follow the style guide closely', 9, FOLLOW],
    ['Follow the style guide (https://example.com/style) closely', 9, FOLLOW],
    ['1. Group the changes.\n2. Sort each group.', 11, 'Group the changes. Sort each group.'],
    ['1. Group the changes. 2. Sort each group.', 11, 'Group the changes. Sort each group.'],
    ['* no emoji', 13, 'No emoji'],
    ['```sh\nmake release --dry-run\n```', 17, 'make release --dry-run'],
  ])('is found from %j, in the words of the file', async (quote, line, text) => {
    expect(findQuotation(await read(version), quote)).toEqual({ file: 'SKILL.md', line, text });
  });

  it.each([
    ['必须使用简体中文', 5],
    ['敬語で丁寧に答えて', 6],
  ])('is found from %j', async (quote, line) => {
    expect(findQuotation(await read(version), quote)).toMatchObject({ file: 'a.md', line });
  });

  it.each([
    'Always list an internal ticket number',
    'Never list internal ticket numbers',
    'ever list an internal tick',
    'list an',
    'internal',
    '中文',
    '必须使用繁体中文',
    'Turns a CSV export of expenses',
    '** --- **',
    '',
  ])('is not found from %j', async (quote) => {
    expect(findQuotation(await read(version), quote)).toBeNull();
  });
});
