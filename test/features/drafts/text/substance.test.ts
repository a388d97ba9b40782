import { describe, expect, it } from 'vitest';
import { substanceDigest } from '../../../../src/features/drafts/text/substance.js';
import { skillMd } from '../../../support/skills.js';
import { snapshotOf } from './support.js';

const digest = async (version, options) => substanceDigest(await snapshotOf(version), options);
const withFields = (fields) => ({ 'SKILL.md': skillMd({ fields }) });
const both = (path, before, after) => [{ [path]: before }, { [path]: after }];
const titled = (number, fields) => ({ 'SKILL.md': skillMd({ fields, body: `# Notes v${number}\n\nGo.` }) });
const named = (body, path) => ['Be kind.', 'Be brief.'].map((text) => ({ body, [path]: text }));

describe('the digest of substance', () => {
  it.each([
    ['wrapping', '- One two\n  three.\n\n> Four five', '-  One\n   two three.  \n\n\n> Four\n> five\n'],
    ['wrapping in Chinese', '必须使用中文。', '必须使\n用中文。'],
    ['CRLF and a BOM', {}, { 'SKILL.md': `\uFEFF${skillMd().replaceAll('\n', '\r\n')}` }],
    ['table padding', '|a|b|\n|-|-|\n|1|2|', '| a   | b |\n| --- | - |\n| 1   | 2 |'],
    ['the layout of JSON', ...both('a.json', '{"a":[1,2]}', '{\n  "a": [1, 2]\n}\n')],
    ['indentation in JavaScript', ...both('a.js', 'if (a)\n  b();', 'if (a)\n\tb();\n')],
    ['a version field', withFields('version: 1.0.0'), withFields('version: 1.1.0')],
    ['a new version in metadata', {}, withFields('metadata:\n  version: "2"')],
    ['a version line', '# A\n\n**Version:** 1.2.3\n\nGo.', '# A\n\n**Version:** 1.3.0\n\nGo.'],
    ["a version after the skill's name", '# Demo skill v1.2\n\nGo.', '# Demo skill v1.3\n\nGo.'],
    ["a title's version that is declared", titled('1.9', 'version: 1.9.0'), titled('1.10', 'version: 1.10')],
    [
      'one that is declared in metadata',
      titled('1.2', 'metadata:\n  version: "1.2"'),
      titled('2.0', 'metadata:\n  version: "2"'),
    ],
    ['a licence that is named', ...named('See LICENSE.txt for the terms.', 'LICENSE.txt')],
    ['a README beside a file that is named', ...named('Write CHANGELOG.md.', 'README.md')],
    ["a manifest's version", ...both('package.json', '{"version":"1.0.0"}', '{"version":"1.0.1"}')],
    ['a version in TOML', ...both('pyproject.toml', '[project]\nversion = "1"', '[project]\nversion = "2"')],
    ['files for people', { 'README.md': 'a' }, { 'README.md': 'b', 'CHANGELOG.md': 'c', LICENSE: 'd' }],
  ])('ignores %s', async (_, base, head) => {
    expect(await digest(head)).toBe(await digest(base));
  });

  it.each([
    ['a word', 'Be brief.', 'Be kind.'],
    ['order', '- A\n- B', '- B\n- A'],
    ['the nesting of a list', '- A\n- B', '- A\n  - B'],
    ['a link definition', '[a]: x.html', '[a]: y.html'],
    ['the version of a tool', 'Use Node version 22.1.', 'Use Node version 24.1.'],
    ['a version under a tool', '# A\n\n## Node\n\n- Version: 22.1', '# A\n\n## Node\n\n- Version: 24.1'],
    ["a tool's version in the title", '# Upgrade to React v18.2', '# Upgrade to React v19.0'],
    ['one beside a declared version', titled('18.2', 'version: 1.0.0'), titled('19.0', 'version: 1.1.0')],
    ['a README that is to be applied', ...named('Apply the house rules in README.md to every reply.', 'README.md')],
    ['a README that is only named', ...named('The README has the house rules.', 'README.md')],
    ['a changelog that is named', ...named('Match the style of CHANGELOG.md.', 'CHANGELOG.md')],
    ['a version in code', '```\nversion: 1.2.3\n```', '```\nversion: 1.2.4\n```'],
    ["a dependency's version", withFields('needs:\n  version: 1'), withFields('needs:\n  version: 2')],
    ["a template's version", ...both('assets/package.json', '{"version":"1"}', '{"version":"2"}')],
    ['indentation in a code block', '```\na\nb\n```', '```\na\n  b\n```'],
    ['indentation in Python', ...both('a.py', 'if a:\n  b\nc', 'if a:\n  b\n  c')],
    ['indentation in YAML', ...both('a.yml', 'a:\nb:', 'a:\n  b:')],
    ['a tab in a Makefile', ...both('Makefile', 'a:\n\tb', 'a:\n  b')],
    ['CRLF that breaks a shell script', ...both('a.sh', 'a\nb\n', 'a\r\nb\r\n')],
    ['a space in a JSON string', ...both('a.json', '["a b"]', '["ab"]')],
    ['a script that is named like a file for people', ...both('install.sh', 'a', 'b')],
    ['a reference that is named like one', ...both('references/install.md', 'a', 'b')],
    ['binary content', ...both('a.png', Buffer.from([0, 1]), Buffer.from([0, 2]))],
    ['the executable bit', ...both('a.sh', 'a', { content: 'a', executable: true })],
    ["a file's name", { 'a.md': 'x' }, { 'b.md': 'x' }],
  ])('changes with %s', async (_, base, head) => {
    expect(await digest(head)).not.toBe(await digest(base));
  });

  it('changes with a file that is left out', async () => {
    const snapshot = await snapshotOf({});
    const leaving = (version) => ({ ...snapshot, leftOutDetails: new Map([['a', { cause: 'suite', version }]]) });
    expect(substanceDigest(leaving('1'))).not.toBe(substanceDigest(leaving('2')));
  });

  it('counts the frontmatter unless the agent does not get it', async () => {
    const head = withFields('allowed-tools: Read');
    expect(await digest(head)).not.toBe(await digest({}));
    expect(await digest(head, { withFrontmatter: false })).toBe(await digest({}, { withFrontmatter: false }));
  });
});
