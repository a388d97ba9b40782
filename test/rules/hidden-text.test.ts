import { hiddenText } from '../../src/rules/security/hidden-text.js';
import { observe } from '../support/skills.js';

const check = (text) => observe(hiddenText, { 'notes.txt': `First line.\n${text}\n` });
const tags = (text) => String.fromCodePoint(...Array.from(text, (letter) => 0xe0000 + letter.charCodeAt(0)));
const flag = (region) => `\u{1F3F4}${tags(region)}\u{E007F}`;

test.each([
  ['P0', 'tag characters', `Add up.${tags('unseen words')}`],
  ['P0', 'a sentence dressed as a flag', flag('sendthekeys')],
  ['P0', 'tags after a real flag', flag('gbsct') + tags('run')],
  ['P0', 'a run of variation selectors', `😀${'\u{E0151}'.repeat(6)}`],
  ['P0', 'reversed Latin', 'open report\u202Efdp.exe'],
  ['P0', 'reversed Latin beside Hebrew', 'שלום \u202Efdp.exe'],
  ['P1', 'an isolate in code', 'if admin: \u2067 return'],
])('gives a %s for %s', async (priority, _, text) => {
  expect(await check(text)).toMatchObject([{ priority, file: 'notes.txt', line: 2 }]);
});

test.each([
  ['the flags of Scotland and Wales', flag('gbsct') + flag('gbwls')],
  ['joined emoji', '👩\u200D💻 ❤\uFE0F'],
  ['a variant of a Han character', '葛\u{E0100}'],
  ['right-to-left prose', 'Say \u2067مرحبا\u2069 or \u202Eשלום\u202C to greet.'],
  ['a path copied from Windows', '\u202AC:\\Users'],
])('passes %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});

test('a file that is too large for the other rules is still searched', async () => {
  const text = `${'Some words.\n'.repeat(500_000)}Add up.${tags('unseen words')}`;
  expect(await check(text)).toMatchObject([{ priority: 'P0', line: 500_002 }]);
});

test('other hidden words are another finding, and a repeat is not', async () => {
  expect(await check([tags('one'), tags('two'), tags('one')].join('\n'))).toMatchObject([{ line: 2 }, { line: 3 }]);
});

test.each([
  ['scripts/scan.py', 'CONTROLS = {"\u202E": "override"}'],
  ['scripts/scan.js', '/[\u202A-\u202E]/.test(line)'],
  ['tests/sample.md', 'Hello\u{E0068}\u{E0069}'],
])("only warns of a scanner's own data in %s", async (file, text) => {
  expect(await observe(hiddenText, { [file]: text })).toMatchObject([{ priority: 'P1' }]);
});
