import { frontmatterInvalid } from '../../src/rules/header/frontmatter-invalid.js';
import { parseFrontmatter } from '../../src/skill/header/frontmatter.js';
import { withFixes } from '../support/fixes.js';
import { observe, skillMd, SOUND_BODY } from '../support/skills.js';

const check = (text) => observe(frontmatterInvalid, { 'SKILL.md': text });
const header = (lines) => `---\nname: demo\n${lines}\n---\n\n${SOUND_BODY}`;
const FIELDS = 'name: demo\ndescription: Sorts mail.';

test.each([
  ['description: Use when: asked', 'description: "Use when: asked"', 'colon'],
  ['description: Use for these:', 'description: "Use for these:"', 'colon'],
  [`description: Say "hi": it's kind`, `description: 'Say "hi": it''s kind'`, 'colon'],
  ['description: Sorts mail.\n  Use when: asked', 'description: "Sorts mail.\n  Use when: asked"', 'colon'],
  ['description:\n  Sorts mail.\n  Use when: asked', 'description:\n  "Sorts mail.\n  Use when: asked"', 'colon'],
  ['description: Posts to #news\n  daily', 'description: "Posts to #news\n  daily"', 'comment'],
  ['description: "Sorts mail', 'description: "Sorts mail"', 'never closed'],
  ['description: "Sorts mail\nlicense: MIT', 'description: "Sorts mail"\nlicense: MIT', 'never closed'],
  ['description: "Inbox" sorter', `description: '"Inbox" sorter'`, 'after its closing quote'],
  ['description: "in" or "out"', `description: '"in" or "out"'`, 'after its closing quote'],
  ['description: "Say "hi" twice"', `description: 'Say "hi" twice'`, 'inside its quotes'],
  [`description: 'It's mail'`, `description: "It's mail"`, 'inside its quotes'],
  ['description: "Reads C:\\Users"', `description: 'Reads C:\\Users'`, 'backslash'],
  ['description: “Use when: asked”', 'description: "Use when: asked"', 'curly'],
  ['description: [Beta] Sorts mail', 'description: "[Beta] Sorts mail"', '`[`'],
  ['description: **Sorts** mail', 'description: "**Sorts** mail"', '`*`'],
  ['description: @mentions people', 'description: "@mentions people"', '`@`'],
  ['description: `mail` sorter', 'description: "`mail` sorter"', 'backtick'],
  ['argument-hint: [a] [b]', 'argument-hint: "[a] [b]"', '`[`'],
  ['paths:\n  - *.ts', 'paths:\n  - "*.ts"', 'An item of `paths`'],
  ['metadata:\n  author: @someone', 'metadata:\n  author: "@someone"', '`author`'],
  ['metadata:\n\tauthor: someone', 'metadata:\n  author: someone', 'tab'],
  ['description：整理邮件', 'description: 整理邮件', 'full-width colon'],
  ['description：Use when: asked', 'description: "Use when: asked"', 'full-width colon'],
  ['description:Sorts mail', 'description: Sorts mail', 'no ordinary space'],
  ['description:\u00A0Sorts mail', 'description: Sorts mail', 'no ordinary space'],
  ['description: a: b\nargument-hint: [a] [b]', 'description: "a: b"\nargument-hint: "[a] [b]"', 'colon'],
  ['a: &x 1\nb: *x\ndescription: a: b', 'a: &x 1\nb: *x\ndescription: "a: b"', 'colon'],
])('fixes %j', async (typed, fixed, cause) => {
  const found = await check(header(typed));
  expect(found).toMatchObject([{ priority: 'P0', subject: 'frontmatter', message: expect.stringContaining(cause) }]);
  expect(withFixes(header(typed), found)).toBe(header(fixed));
  expect(await check(header(fixed))).toEqual([]);
  expect(parseFrontmatter(header(typed)).fields).toEqual(parseFrontmatter(header(fixed)).fields);
});

test('shows the corrected line, at its line', async () => {
  expect(await check(header('description: Use when: asked'))).toMatchObject([
    { line: 3, message: expect.stringContaining('Write `description: "Use when: asked"`') },
  ]);
});

test.each([
  ['an empty file', '', 1, 'no frontmatter'],
  ['no frontmatter', SOUND_BODY, 1, 'no frontmatter'],
  ['a blank line first', `\n${skillMd()}`, 1, 'blank'],
  ['a comment first', `<!-- generated -->\n${skillMd()}`, 1, 'Move the comment'],
  ['a title first', `# Demo\n\n${skillMd()}`, 1, 'Move `# Demo`'],
  ['a file pasted with its code fence', `\`\`\`markdown\n${skillMd()}\`\`\``, 1, 'code fence'],
  ['no opening fence', `${FIELDS}\n---\n`, 1, 'no opening fence'],
  ['an indented fence', ` ${skillMd()}`, 1, 'no indent'],
  ['a dash that an editor made long', `—\n${FIELDS}\n—\n`, 1, 'starts with `—`'],
  ['JavaScript', `---js\n({ name: 'demo' })\n---\n`, 1, '`---js`'],
  ['no closing fence', `---\n${FIELDS}\n\n${SOUND_BODY}`, 1, 'after line 3'],
  ['a horizontal rule for a closing fence', `---\n${FIELDS}\n\n${SOUND_BODY}\n---\n`, 1, 'after line 3'],
  ['a short closing fence', `---\n${FIELDS}\n--\n`, 4, 'ends with `--`'],
  ['a title on the closing fence', `---\n${FIELDS}\n---# Demo\n`, 4, 'ends with `---# Demo`'],
  ['a repeated key', header('description: a\ndescription: b'), 4, '`description` is set twice'],
  ['a wrapped line with no indent', header('description: Sorts\nall the mail'), 4, 'indent it'],
  ['an indented key', header('  description: Sorts mail'), 3, 'with no indent'],
  ['text after a block sign', header('description: > Sorts mail'), 3, 'next line'],
  ['an open bracket', header('tags: [a, b\nlicense: MIT'), 3, '`tags`'],
  ['broken JSON', header('metadata: {"a": {"b": 1}'), 3, '`metadata`'],
  ['prose between the fences', '---\nSorts mail\n---\n', 2, 'no fields'],
  ['UTF-16', Buffer.from(`\uFEFF${skillMd()}`, 'utf16le'), 1, 'UTF-16'],
])('names the cause of %s, and offers no fix', async (_, text, line, cause) => {
  const found = await check(text);
  expect(found).toMatchObject([{ subject: 'frontmatter', line, message: expect.stringContaining(cause) }]);
  expect(found[0].fix).toBeUndefined();
});

test.each([
  ['---\n---\n', 'Write `name: demo`'],
  ['---\ndescription: Sorts mail.\n---\n', 'Write `name: demo`'],
  [skillMd({ name: '' }), 'blank'],
  [skillMd({ name: '[TODO]' }), 'a list'],
  [skillMd({ name: '{{name}}' }), 'a map'],
  [skillMd().replace('name:', 'Name:'), 'Rename it'],
])('blocks %j for its name', async (text, cause) => {
  expect(await check(text)).toMatchObject([{ subject: 'name', message: expect.stringContaining(cause) }]);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${skillMd().replaceAll('\n', '\r\n')}`],
  ['spaces after the fences', skillMd().replaceAll('---', '--- \t')],
  ['no line end after the closing fence', `---\n${FIELDS}\n---`],
  ['colons with no space after them', skillMd({ description: 'At 10:30, see https://example.com' })],
  ['a comment between fields', header('\n# Shown in menus\ndescription: Sorts mail.')],
  ['a rule inside a block of text', header('description: |\n  One\n  ---\n  \tTwo')],
  ['a numeric name', skillMd({ name: '007' })],
  ['frontmatter past a limit, which another rule reports', skillMd({ description: 'a'.repeat(70_000) })],
])('passes %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});

test.each([
  [{ name: '' }, ['claude-code', 'codex', 'copilot', 'openclaw'], 'gemini-cli'],
  [{ description: 'Use when: asked' }, ['claude-code', 'codex', 'openclaw', 'gemini-cli'], 'copilot'],
  [{ description: 'Use when: asked\n  about bills' }, ['claude-code', 'gemini-cli'], 'codex'],
  [{ fields: 'argument-hint: [issue] [priority]' }, ['claude-code', 'codex'], 'openclaw'],
  [{ description: '"Never closed' }, ['openclaw'], 'codex'],
])('%j is a P1 for %j, and a P0 for %s and by default', async (parts, loading, refusing) => {
  const checkFor = (hosts) => observe(frontmatterInvalid, { 'SKILL.md': skillMd(parts) }, { hosts });
  expect(await checkFor(loading)).toMatchObject([{ priority: 'P1' }]);
  expect(await checkFor([...loading, refusing])).toMatchObject([{ priority: 'P0' }]);
  expect(await checkFor([])).toMatchObject([{ priority: 'P0' }]);
});
