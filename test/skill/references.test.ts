import fc from 'fast-check';
import { referenceRules } from '../../src/rules/references/index.js';
import { applyRule } from '../../src/rules/rule.js';
import { parseInline } from '../../src/skill/markdown/inline.js';
import { fenced, saying } from '../support/references.js';
import { demoSkill, skillMd } from '../support/skills.js';

const FILES = ['scripts/tally.py', 'references/guide.md', 'unused.md'];

async function readAndCheck(text) {
  const skill = await demoSkill(saying(text, FILES));
  const base = { skill, tree: skill.tree, movedFiles: new Map() };
  const findings = referenceRules.flatMap((rule) => applyRule(rule, skill, { hosts: [], base }));
  return { skill, findings };
}

test.each([
  ['Run `python scripts/tally.py`.', { use: 'run', target: 'scripts/tally.py', direct: false }],
  ['See guide.md.', { use: 'read', target: 'references/guide.md', written: 'guide.md' }],
  ['Save it as `totals.csv`.', { use: 'write', target: null, excuse: 'output' }],
  ['It began as `tally.py`.', { use: 'mention', target: 'scripts/tally.py' }],
])('reads %s', async (text, reference) => {
  expect((await readAndCheck(text)).skill.references.all()).toMatchObject([{ file: 'SKILL.md', ...reference }]);
});

test.each(['cd ${CLAUDE_SKILL_DIR}/scripts\n# Read references/guide.md', 'cd scripts # see references/guide.md'])(
  'a `cd` does not move the path in a comment on it: %j',
  async (commands) => {
    const { skill } = await readAndCheck(fenced(commands));
    expect(skill.references.all().at(-1)).toMatchObject({ target: 'references/guide.md' });
  },
);

test('finds code spans and links with their places', () => {
  const text = 'a ``x ` [no](no.md)`` [b `c`](d(1).md "t") <!-- [e](f.md) -->';
  const { codeSpans, links } = parseInline(text);
  expect(codeSpans.map(({ start, end }) => text.slice(start, end))).toEqual(['x ` [no](no.md)', 'c']);
  expect(links).toMatchObject([{ destination: 'd(1).md', destinationStart: text.indexOf('d(1)') }]);
});

test('puts every path of damaged text on its own line, and blames no change where there is none', async () => {
  const pieces = [
    ...'`[]()<>{}"\'$/\\*#|% \n',
    '```sh\n',
    '](',
    '../',
    'cd ',
    'python ',
    '{baseDir}/',
    'Guide.md',
    '运行',
    ...FILES,
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  const property = fc.asyncProperty(texts, async (text) => {
    const { skill, findings } = await readAndCheck(text);
    for (const { line, written } of skill.references.all())
      expect(skill.body.lines[line - 1]).toContain(written.split('\n')[0]);
    for (const { message } of findings) expect(message).not.toContain('this change');
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test.each(['a', 'a/', '[', '[a](', '` ``', '<a ', '$(', '{', 'a.md ', '`references/Guide.md` '])(
  'survives a huge line of %s',
  async (piece) => {
    const line = `${piece.repeat(20_000 / piece.length)} x.md`;
    const { findings } = await readAndCheck(`${line}\n\n${fenced(line)}\n\nSee [it](gone.md).`);
    expect(findings).toContainEqual(expect.objectContaining({ subject: 'gone.md' }));
  },
);

describe('what is left unread', () => {
  const place = fc.constantFrom(
    '',
    '',
    './',
    '../',
    '../other/',
    '{baseDir}/',
    '$SKILL_DIR/',
    '<skill>/',
    '${CLAUDE_PLUGIN_ROOT}/',
    '~/.claude/skills/demo/',
    '/home/ann/demo/',
    'src/',
  );
  const name = fc.constantFrom(
    ...FILES,
    'Guide.md',
    'tally.py',
    'scripts/gone.py',
    'Scripts/tally.py',
    'references/gone.md',
    'references\\gone.md',
    'gone.md',
    'references/api guide.md',
    'Unused.md',
    'bin/tool',
    'docs/Plan',
    'data.json',
  );
  const sentence = fc.constantFrom(
    'See `@`.',
    'Read @ first.',
    'Run `@`.',
    'Run `python @`.',
    '- **@**: details',
    '[It](@#top)',
    '[Above](#set-up)',
    '## Set up',
    '<!--\n## Set up\n-->',
    'Read _@_ first.',
    'Read this,@ first.',
    '阅读：@',
    'Read `@`.',
    '## 🔧 Set-up!',
    fenced('# Set up'),
    'Save it as `@`.',
    fenced('@ --help'),
    fenced('cd scripts\npython @'),
    fenced('cat @'),
  );
  const text = fc
    .array(fc.tuple(sentence, place, name), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.map(([words, ...path]) => words.replace('@', () => path.join(''))).join('\n\n'));
  const skillWith = (inEntry, inOther) =>
    demoSkill({
      ...saying('', [...FILES, 'bin/tool', 'docs/plan']),
      'SKILL.md': skillMd({ extra: `See references/more.md.\n\n${inEntry}` }),
      'references/more.md': inOther,
    });

  test('holds no excuse in a percent-encoded link', async () => {
    const entry = 'Run `python scripts/gen-it.py`.';
    expect((await skillWith(entry, 'Nothing.')).references.missing()).toHaveLength(1);
    const { references } = await skillWith(entry, 'If it exists, read [it](scripts/gen%2Dit.py).');
    expect(references.missing()).toEqual([]);
  });

  test('holds no missing file', async () => {
    const property = fc.asyncProperty(text, text, async (inEntry, inOther) => {
      const { references } = await skillWith(inEntry, inOther);
      expect(references.missing()).toEqual(references.all().filter(({ missing }) => missing !== null));
    });
    await fc.assert(property, { seed: 8, numRuns: 300 });
  });

  test('holds no finding', async () => {
    const findingsIn = async (inOther) => {
      const skill = await skillWith('', inOther);
      return referenceRules.flatMap((rule) => applyRule(rule, skill, { hosts: [], base: null }));
    };
    // A document with a link that names no heading is always read.
    const property = fc.asyncProperty(text, async (inOther) => {
      expect(await findingsIn(inOther)).toEqual(await findingsIn(`${inOther}\n\n[Top](#)`));
    });
    await fc.assert(property, { seed: 9, numRuns: 1000 });
  });
});
