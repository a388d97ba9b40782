import fc from 'fast-check';
import { RULES } from '../../src/rules/index.js';
import { applyRule } from '../../src/rules/rule.js';
import { parseInline } from '../../src/skill/markdown/inline.js';
import { fenced, missingIn, saying } from '../support/references.js';
import { demoSkill } from '../support/skills.js';

const REFERENCE_RULES = ['phantom-tooling', 'broken-reference', 'path-anchor', 'not-executable', 'unused-file'];
const referenceRules = RULES.filter(({ id }) => REFERENCE_RULES.includes(id));
const FILES = ['scripts/tally.py', 'references/guide.md', 'unused.md'];

async function readAndCheck(text) {
  const skill = await demoSkill(saying(text, FILES));
  const base = { skill, tree: skill.tree, movedFiles: new Map() };
  const findings = referenceRules.flatMap((rule) => applyRule(rule, skill, { hosts: [], manifests: [], base }));
  return { skill, findings };
}

test.each([
  ['Run `python scripts/tally.py`.', { use: 'run', target: 'scripts/tally.py', direct: false }],
  ['See guide.md.', { use: 'read', target: 'references/guide.md', written: 'guide.md' }],
  ['Save it as `totals.csv`.', { use: 'write', target: null, ignoreReason: 'output' }],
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

test('a percent-encoded link in another document can make a script optional', async () => {
  const missingWith = (text) =>
    missingIn({ ...saying('See references/more.md.\n\nRun `python scripts/gen-it.py`.'), 'references/more.md': text });
  expect(await missingWith('Nothing.')).toHaveLength(1);
  expect(await missingWith('If it exists, read [it](scripts/gen%2Dit.py).')).toEqual([]);
});
