import fc from 'fast-check';
import { discoverSkills } from '../../src/skill/discover.js';
import { loadSkill } from '../../src/skill/load.js';
import { childOf, resolvePath } from '../../src/tree/tree.js';
import { memoryTree } from '../support/skills.js';

const filesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, 'text']));
const discover = (files, selection = {}) =>
  discoverSkills(memoryTree(files), { paths: ['.'], exclude: [], ...selection });
const outcome = async (files, selection) => {
  const { skills, excluded } = await discover(files, selection);
  return [...skills, ...excluded.map(({ path, reason }) => `${path}: ${reason}`).sort()];
};
const plugin = (manifest = {}, root = '') => ({ [`${root}.claude-plugin/plugin.json`]: JSON.stringify(manifest) });
const marketplace = (...plugins) => ({ '.claude-plugin/marketplace.json': JSON.stringify({ plugins }) });

test.each([
  [
    'the usual folders',
    ['.claude/skills/a/SKILL.md', 'plugins/p/skills/b/SKILL.md'],
    ['.claude/skills/a', 'plugins/p/skills/b'],
  ],
  ['a root skill above others', ['SKILL.md', 'writing/a/SKILL.md'], ['', 'writing/a']],
  [
    'no sample inside a skill',
    ['a/SKILL.md', 'a/assets/blank/SKILL.md', 'a/references/SKILL.md', 'a/testdata/.claude/skills/b/SKILL.md'],
    ['a', 'a/assets/blank: sample', 'a/references: sample', 'a/testdata/.claude/skills/b: sample'],
  ],
  ['nothing in node_modules', ['node_modules/p/SKILL.md'], []],
  ['no folder that is called SKILL.md', ['a/SKILL.md/notes.txt'], []],
  [
    'no test input or unfilled template',
    ['template/SKILL.md', 'tests/skills/a/SKILL.md', 'test/fixtures/app/.claude/skills/a/SKILL.md'],
    ['template: fixture', 'test/fixtures/app/.claude/skills/a: fixture', 'tests/skills/a: fixture'],
  ],
])('finds %s', async (_, paths, found) => {
  expect(await outcome(filesAt(...paths))).toEqual(found);
});

describe.each(['templates', 'test', '__tests__', 'examples', 'assets', 'evals', '_template', 'fixtures'])(
  'a folder called %s',
  (name) => {
    const categories = [`skills/${name}`, `skills/${name}/a`, `skills/b/${name}/a`, `p/skills/${name}/a`];
    test.each([`.agents/skills/${name}`, `.agents/skills/${name}/a`, ...(name === '_template' ? [] : categories)])(
      'does not hide %s from a host, even below a skill at the root',
      async (path) => {
        expect(await outcome(filesAt(`${path}/SKILL.md`))).toEqual([path]);
        expect(await outcome(filesAt('SKILL.md', `${path}/SKILL.md`))).toEqual(['', path]);
      },
    );

    test.each([
      ['by name', `${name}/a`, plugin({ skills: [`./${name}/a`] })],
      ['by its file', `${name}/a`, plugin({ skills: [`./${name}/a/SKILL.md`] })],
      ['by its folder', `all/${name}/a`, plugin({ skills: './all' })],
      ['by the root', name, plugin({ skills: './' })],
      ['for OpenClaw', `${name}/a`, { 'openclaw.plugin.json': JSON.stringify({ skills: [name] }) }],
      ['as a plugin', `${name}/a`, marketplace({ source: `./${name}/a` })],
      ['in a plugin', `${name}/skills/a`, marketplace({ source: `./${name}`, skills: ['./other'] })],
      [
        "in a plugin's own manifest",
        `${name}/x/a`,
        { ...marketplace({ source: `./${name}` }), ...plugin({ skills: './x' }, `${name}/`) },
      ],
      ['inside a skill', `s/${name}/a`, { ...filesAt('s/SKILL.md'), ...plugin({ skills: ['./s', `./s/${name}/a`] }) }],
    ])('does not hide a skill that a manifest lists %s', async (_, path, others) => {
      expect((await discover({ ...filesAt(`${path}/SKILL.md`), ...others })).skills).toContain(path);
    });
  },
);

test.each([
  ["a host's folder among tests", 'test/.claude/skills/a', {}, ''],
  ['a plugin called templates', 'plugins/templates/skills/a', plugin({}, 'plugins/templates/'), ''],
  ['a skill called node_modules', 'skills/node_modules', {}, ''],
  ['a listed package', 'node_modules/p', plugin({ skills: ['./node_modules/p'] }), ''],
  ['a made-up plugin', 'fixtures/p/skills/a', plugin({ skills: ['./skills/a'] }, 'fixtures/p/'), ': fixture'],
  ["a module's fixtures", 'src/skills/__tests__/fixtures/a', {}, ': fixture'],
  ["a module's test data", 'internal/skills/testdata/a', {}, ': fixture'],
  ["a module's tests", 'src/skills/tests/a', {}, ': fixture'],
  ['a skill among sources', 'src/skills/templates', {}, ''],
  ["the fixtures of a collection's tests", 'skills/tests/fixtures/a', {}, ': fixture'],
  ['an unfilled template among skills', 'skills/_template', {}, ': fixture'],
  ['an unfilled template that a plugin loads', 'skills/_template', plugin(), ''],
  ["a plugin's tests", 'tests/a', { ...marketplace({ source: './' }), ...plugin({ skills: './' }) }, ': fixture'],
])('judges %s', async (_, path, others, reason) => {
  expect(await outcome({ ...filesAt(`${path}/SKILL.md`), ...others })).toEqual([path + reason]);
});

test('a category of templates may hold unfilled templates beside skills', async () => {
  const named = (name) => `---\nname: ${name}\ndescription: Text.\n---\n`;
  const files = {
    'skills/templates/a/SKILL.md': named('a'),
    'skills/templates/b/SKILL.md': named('{{name}}'),
    'skills/c/SKILL.md': named('{{name}}'),
  };
  expect(await outcome(files)).toEqual(['skills/c', 'skills/templates/a', 'skills/templates/b: fixture']);
});

describe('a file called skill.md', () => {
  const header = (...lines) => `---\n${lines.join('\n')}\n---\n\nText.\n`;
  const SKILL = header('name: pdf', 'description: Fills in forms.');
  const PAGE = header('title: Skills', 'description: What a skill is.');
  const ISSUE = header('name: New skill', 'about: Propose a skill');

  test.each([
    ['.github/ISSUE_TEMPLATE/skill.md', ISSUE],
    ['.github/ISSUE_TEMPLATE/SKILL.md', ISSUE],
    ['.github/PULL_REQUEST_TEMPLATE/skill.md', '## Checklist'],
    ['.gitlab/merge_request_templates/SKILL.md', '## Checklist'],
    ['.claude/commands/skill.md', header('description: Makes a skill.')],
    ['website/guide/skill.md', PAGE],
    ['handbook/skills/writing/skill.md', PAGE],
    ['handbook/skills/writing/skill.md', '# Writing'],
    ['blog/2026/Skill.md', '# Skill'],
    ['Skill.md', '# A page of a wiki'],
  ])('at %s is no skill', async (file, text) => {
    expect(await outcome({ [file]: text })).toEqual([]);
  });

  test.each([
    ['skills/a', 'Skill.MD', 'No header.', {}],
    ['app/.claude/skills/a', 'skill.md', PAGE, {}],
    ['p/skills/a', 'skill.md', 'No header.', plugin({}, 'p/')],
    ['p/skills/a', 'skill.md', 'No header.', filesAt('p/skills/b/SKILL.md')],
    ['p/team-skills/a', 'skill.md', SKILL, {}],
    ['a', 'skill.md', 'No header.', plugin({ skills: ['./a'] })],
    ['docs/pdf', 'skill.md', SKILL, {}],
    ['', 'skill.md', SKILL, {}],
  ])('in "%s" is a skill', async (folder, file, text, others) => {
    expect((await discover({ [childOf(folder, file)]: text, ...others })).skills).toContain(folder);
  });

  test('that a site may serve is named, and not checked', async () => {
    const files = { 'public/skill.md': SKILL, 'skill.md': SKILL, 'index.html': 'Home', ...plugin({ skills: './' }) };
    expect(await outcome(files)).toEqual([': file-name', 'public: file-name']);
  });

  test('is a skill where its folder is named, unless it is a page or the folder holds skills', async () => {
    const files = { 'a/skill.md': 'Text', 'b/skill.md': ISSUE, 'c/skill.md': 'Text', 'c/d/SKILL.md': SKILL };
    expect(await outcome(files, { paths: ['a', 'b', 'c'] })).toEqual(['a', 'c/d']);
  });
});

test('leaves out what config excludes, even if it is listed, and checks a skill that is named', async () => {
  const files = {
    ...filesAt('template/SKILL.md', 'old/b/SKILL.md', 'skills/c/SKILL.md'),
    ...plugin({ skills: './old' }),
  };
  expect(await outcome(files, { exclude: ['./old/'] })).toEqual(['skills/c', 'old/b: config', 'template: fixture']);
  expect(await outcome(files, { paths: ['template', 'old/b'], exclude: ['old'] })).toEqual(['old/b', 'template']);
});

test('takes globs, and a folder whose name only looks like one', async () => {
  const files = filesAt('p/one/skills/a/SKILL.md', 'p/one/drafts/b/SKILL.md', '[x]/c/SKILL.md');
  expect(await outcome(files, { paths: ['p/*/skills'] })).toEqual(['p/one/skills/a']);
  expect(await outcome(files, { paths: ['[x]'] })).toEqual(['[x]/c']);
});

test('links to one folder or one SKILL.md are one skill, and cycles end', async () => {
  const files = {
    'SKILL.md': { link: 'skills/a/SKILL.md' },
    'README.md': 'text',
    'skills/a/SKILL.md': 'text',
    'skills/a/self': { link: '.' },
    '.claude/skills': { link: '../skills' },
    '.agents/skills/a': { link: '../../skills/a' },
    'mirror/a/SKILL.md': { link: '../../skills/a/SKILL.md' },
    'skills/gone': { link: 'nowhere' },
    'skills/loop': { link: 'loop' },
    'skills/skills': { link: '..' },
  };
  expect(await outcome(files)).toEqual(['skills/a']);
  expect((await discover(files, { paths: ['.claude'] })).skills).toEqual(['skills/a']);
  expect(await outcome({ ...files, 'mirror/a/.env': 'its own' })).toEqual(['mirror/a', 'skills/a']);
});

test.each([
  ['a link to a whole folder', 'skills/old/a', { '.claude/skills': { link: '../skills' } }, ['skills/old']],
  [
    'a link to an installed skill',
    '.agents/skills/a',
    { '.claude/skills/a': { link: '../../.agents/skills/a' } },
    ['.agents'],
  ],
  ['a link that is excluded too', 'old/a', { 'skills/a': { link: '../old/a' } }, ['old', 'skills/a']],
])('%s does not undo an exclusion', async (_, path, links, exclude) => {
  expect(await outcome({ ...filesAt(`${path}/SKILL.md`), ...links }, { exclude })).toEqual([`${path}: config`]);
});

test('names the places that it could not search', async () => {
  const files = { vendor: { submodule: true }, 'skills/far': { link: '../../elsewhere' } };
  expect([...(await discover(files)).unopened].sort()).toEqual(['skills/far', 'vendor']);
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
      for (const skill of (await discoverSkills(tree, { paths: ['.'], exclude: [] })).skills) {
        expect(resolvePath(tree, skill)).toEqual({ kind: 'folder', path: skill });
        expect((await loadSkill(tree, skill)).overLimit).toBeNull();
      }
    }),
    { seed: 11, numRuns: 300 },
  );
});
