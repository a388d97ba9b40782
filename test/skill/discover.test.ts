import fc from 'fast-check';
import { discoverSkills } from '../../src/skill/discover.js';
import { loadSkill } from '../../src/skill/load.js';
import { resolvePath } from '../../src/tree/tree.js';
import { memoryTree } from '../support/skills.js';

const filesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, 'text']));
const discover = (files, selection = {}) =>
  discoverSkills(memoryTree(files), { paths: ['.'], exclude: [], ...selection });

test.each([
  [
    'the usual folders',
    ['.claude/skills/a/SKILL.md', 'plugins/p/skills/b/SKILL.md'],
    ['.claude/skills/a', 'plugins/p/skills/b'],
  ],
  ['a root skill above others', ['SKILL.md', 'writing/a/SKILL.md'], ['', 'writing/a']],
  ['any letter case', ['a/skill.md', 'skills/b/Skill.MD'], ['a', 'skills/b']],
  ['no page that is called skill.md', ['docs/skill.md', '.claude/commands/skill.md'], []],
  ['no sample inside a skill', ['a/SKILL.md', 'a/assets/blank/SKILL.md', 'a/references/SKILL.md'], ['a']],
  ['nothing in node_modules', ['node_modules/p/SKILL.md'], []],
  ['a skill that is called templates', ['SKILL.md', 'skills/templates/SKILL.md'], ['', 'skills/templates']],
  ['no folder that is called SKILL.md', ['a/SKILL.md/notes.txt'], []],
])('finds %s', (_, paths, skills) => {
  expect(discover(filesAt(...paths)).skills).toEqual(skills);
});

test('counts fixtures and excluded skills, and checks one that is named', () => {
  const files = filesAt('test/fixtures/a/SKILL.md', 'template/SKILL.md', 'old/b/SKILL.md', 'skills/c/SKILL.md');
  const found = discover(files, { exclude: ['./old/'] });
  expect(found.skills).toEqual(['skills/c']);
  expect(found.excluded.map(({ reason }) => reason).sort()).toEqual(['config', 'fixture', 'fixture']);
  expect(discover(files, { paths: ['template', 'old/b'], exclude: ['old'] }).skills).toEqual(['old/b', 'template']);
});

test('takes globs, and a folder whose name only looks like one', () => {
  const files = filesAt('p/one/skills/a/SKILL.md', 'p/one/drafts/b/SKILL.md', '[x]/c/SKILL.md');
  expect(discover(files, { paths: ['p/*/skills'] }).skills).toEqual(['p/one/skills/a']);
  expect(discover(files, { paths: ['[x]'] }).skills).toEqual(['[x]/c']);
});

test('links to one folder or one SKILL.md are one skill, and cycles end', () => {
  const files = {
    'skills/a/SKILL.md': 'text',
    'skills/a/self': { link: '.' },
    '.claude/skills': { link: '../skills' },
    '.agents/skills/a': { link: '../../skills/a' },
    'mirror/a/SKILL.md': { link: '../../skills/a/SKILL.md' },
    'skills/gone': { link: 'nowhere' },
    'skills/loop': { link: 'loop' },
    'skills/skills': { link: '..' },
  };
  expect(discover(files).skills).toEqual(['skills/a']);
  expect(discover(files, { paths: ['.claude'] }).skills).toEqual(['skills/a']);
});

test('names the places that it could not search', () => {
  const files = { vendor: { submodule: true }, 'skills/far': { link: '../../elsewhere' } };
  expect([...discover(files).unopened].sort()).toEqual(['skills/far', 'vendor']);
});

test('a skill owns its samples and linked files, and not the skills nested in it', async () => {
  const tree = memoryTree({
    ...filesAt('a/SKILL.md', 'a/assets/form/SKILL.md', 'a/inner/SKILL.md', 'shared/util.md'),
    'a/common': { link: '../shared' },
    'a/passwords': { link: '/etc/passwd' },
    'a/model.bin': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
  });
  const { files } = await loadSkill(tree, 'a');
  expect([...files.values()].map(({ path, unread }) => `${path} ${unread}`)).toEqual([
    'SKILL.md null',
    'assets/form/SKILL.md null',
    'common/util.md null',
    'model.bin lfs',
    'passwords outside',
  ]);
});

test('any web of links is searched to an end, and never leads out of the tree', async () => {
  const name = fc.constantFrom('a', 'b', 'skills', 'SKILL.md');
  const target = fc.array(fc.oneof(name, fc.constantFrom('..', '.', '')), { minLength: 1, maxLength: 4 });
  const entry = fc.oneof(
    fc.constant('text'),
    target.map((parts) => ({ link: parts.join('/') })),
  );
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, entry, { maxKeys: 8 }), async (drawn) => {
      const isFolder = (file) => Object.keys(drawn).some((other) => other.startsWith(`${file}/`));
      const tree = memoryTree(Object.fromEntries(Object.entries(drawn).filter(([file]) => !isFolder(file))));
      for (const skill of discoverSkills(tree, { paths: ['.'], exclude: [] }).skills) {
        expect(resolvePath(tree, skill)).toEqual({ kind: 'folder', path: skill });
        expect((await loadSkill(tree, skill)).overLimit).toBeNull();
      }
    }),
    { seed: 11, numRuns: 300 },
  );
});
