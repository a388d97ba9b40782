import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { INPUT_NAMES, readInputs } from '../../src/action/inputs.js';

const metadata = parse(readFileSync('action.yml', 'utf8'));

function read(inputs) {
  const variables = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  for (const [name, value] of variables) vi.stubEnv(name, value);
  return readInputs();
}
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('action.yml declares the inputs that are read, with a default only for the token', () => {
  expect(Object.keys(metadata.inputs).sort()).toEqual(INPUT_NAMES.toSorted());
  expect(INPUT_NAMES.filter((name) => 'default' in metadata.inputs[name])).toEqual(['github-token']);
});

test('the manual lists every input and output', () => {
  const manual = readFileSync('docs/workflows.md', 'utf8');
  const names = Object.keys({ ...metadata.inputs, ...metadata.outputs });
  expect(names.filter((name) => !manual.includes(`| \`${name}\` |`))).toEqual([]);
});

test('inputs that a runner leaves empty are left to the config and the event', () => {
  const inputs = read(Object.fromEntries(INPUT_NAMES.map((name) => [name, ''])));
  expect(inputs).toMatchObject({ paths: null, configPath: null, mode: null, reportOnly: null, comment: true });
});

test.each([
  ['skills, my tools', ['skills', 'my tools']],
  ['./skills/\r\n\r\n  tools\\pdf \r\n# drafts\r\n', ['skills', 'tools/pdf']],
  ['- skills\n- skills/', ['skills']],
  ['.', ['']],
])('paths: %j', (paths, expected) => {
  expect(read({ paths }).paths).toEqual(expected);
});

test.each([
  [{ path: 'skills' }, 'no input `path`. Did you mean `paths`?'],
  [{ token: 'x' }, 'no input `token`. Did you mean `github-token`?'],
  [{ 'config-file': 'x' }, 'no input `config-file`. Did you mean `config`?'],
  [{ mode: 'changed' }, '`mode` cannot be `changed`. Did you mean `changes`?'],
  [{ comment: 'flase' }, '`comment` cannot be `flase`. Did you mean `false`?'],
  [{ comment: 'no' }, '`comment` cannot be `no`. The choices are `true` and `false`.'],
  [{ paths: 'skills/**' }, 'without `*`'],
  [{ paths: 'a/../../b' }, 'inside the repository'],
  [{ config: '/etc/skilldelta.yml' }, 'inside the repository'],
  [{ 'artifact-name': 'cards/pdf' }, 'allows no `/`'],
  [{ 'api-timeout': '20s' }, 'whole number of seconds'],
])('refuses %j', (inputs, message) => {
  expect(() => read(inputs)).toThrow(message);
});

test("a workflow's own INPUT_ variable only warns", () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  read({ file_name: 'data.csv' });
  expect(write).toHaveBeenCalledWith(expect.stringMatching(/^::warning.*`file_name`, so it is ignored/));
});
