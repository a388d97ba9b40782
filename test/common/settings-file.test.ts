import { z } from 'zod';
import { parseSettings } from '../../src/common/settings-file.js';

const read = (text) => parseSettings('a.yml', text, z.unknown());

test('names an odd space that breaks the YAML', () => {
  expect(() => read('rules:\n  one:\u00A0"off"\n  two: P0\n')).toThrow(/a\.yml:2.*non-breaking/);
});

test('does not blame an odd space in a value', () => {
  expect(() => read('reason: one\u00A0two: three\n')).toThrow(/cannot be read as YAML: Nested mappings/);
});

test.each([
  '```yaml\nrules: {}\n```\n',
  '\n```\nrules:\n  one: P0\n```',
  '~~~yml\n# Ours\nrules: {}\n~~~\n',
  'rules: {}\n```\n',
  '  ```yaml\n  rules: {}\n  ```\n',
])('names a code fence that was pasted with the YAML: %j', (text) =>
  expect(() => read(text)).toThrow(/Markdown code fence/),
);

test('gives the line of the fence, wherever the parser stopped', () => {
  expect(() => read('a: "x\n```\ny"\nb: [\n')).toThrow(/a\.yml:2.*code fence/);
});
