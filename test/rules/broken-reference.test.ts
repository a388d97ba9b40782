import { brokenReference } from '../../src/rules/references/broken-reference.js';
import { phantomTooling } from '../../src/rules/references/phantom-tooling.js';
import { findMissingFiles } from '../../src/rules/references/missing-files.js';
import { applyRule } from '../../src/rules/rule.js';
import { loadSkill } from '../../src/skill/load.js';
import { withFixes } from '../support/fixes.js';
import { fenced, missingIn, saying } from '../support/references.js';
import { memoryTree, observe, skillMd } from '../support/skills.js';

test.each([
  ['See [the guide](references/guide.md).', 'references/guide.md'],
  ['See [the guide](./references/guide.md "Guide").', 'references/guide.md'],
  ['See [`guide`](references/guide.md?plain=1).', 'references/guide.md'],
  ['See [the guide](<references/column guide.md>).', 'references/column guide.md'],
  ['See [the guide](references/column%20guide.md).', 'references/column guide.md'],
  ['See [the guide][g].\n\n[g]: references/guide.md', 'references/guide.md'],
  ['If the export has a header, see [forms](FORMS.md).', 'FORMS.md'],
  ['![Chart](assets/chart.png)', 'assets/chart.png'],
  ['<img width="40" src="assets/chart.png">', 'assets/chart.png'],
  ['See [the ledger](../ledger/SKILL.md).', '../ledger/SKILL.md'],
  ['Read `../ledger/references/guide.md` first.', '../ledger/references/guide.md'],
  ['Read references/guide.md.', 'references/guide.md'],
  ['Read @references/guide.md first.', 'references/guide.md'],
  ['Read `references/guide.md:12`.', 'references/guide.md'],
  ['Read `references\\guide.md`.', 'references/guide.md'],
  ['Read `references/column guide.md`.', 'references/column guide.md'],
  ['Read references/column\\_guide.md now.', 'references/column_guide.md'],
  ['Read _references/guide.md_ now.', 'references/guide.md'],
  ['- **references/guide.md**: the columns', 'references/guide.md'],
  ['| Topic | File |\n|-|-|\n|Columns|references/guide.md|', 'references/guide.md'],
  ['详见references/列说明.md中的表格。', 'references/列说明.md'],
  ['If the file has a header row, read `references/guide.md`.', 'references/guide.md'],
  ["Don't forget to read `references/guide.md`.", 'references/guide.md'],
  ['Create the report using the template in `assets/report.docx`.', 'assets/report.docx'],
  ["Copy `assets/report.html` into the user's project.", 'assets/report.html'],
  ['Before you write the report, read `references/guide.md`.', 'references/guide.md'],
  ['Read `{baseDir}/guide.md`.', 'guide.md'],
  [fenced('cat references/guide.md'), 'references/guide.md'],
  ['Guides in `references/`:\n\n- `guide.md`: the columns', 'guide.md'],
  ['## Reference files\n\n- **guide.md**: the columns', 'guide.md'],
])('finds the path in %s', async (text, path) => {
  expect(await missingIn(saying(text))).toEqual([`P1 broken-reference ${path}`]);
  expect(await missingIn(saying(text, [path]))).toEqual([]);
});

test.each([
  ['a short name', 'Read `guide.md`.', ['references/deep/guide.md']],
  ['a name in another Unicode form', 'Read `references/caf\u00e9.md`.', ['references/cafe\u0301.md']],
  ['an output', 'Save the notes to `references/notes-2024.md`. Later, read `references/notes-2024.md`.', []],
  ['an output in Chinese', '将结果保存到 `references/结果.md`。', []],
  ['the output of a command', fenced('pandoc in.docx -o references/guide.md'), []],
  ['state in the skill', 'Read `{baseDir}/state.json`.', []],
  ['an optional file', 'If `references/house-style.md` exists, follow it.', []],
  ['a read that may fail', fenced('cat references/house-style.md 2>/dev/null'), []],
  ['advice to authors', 'When it grows, move the details to `references/details.md`.', []],
  ["another skill's file", 'The `ledger` skill knows the banks. Read `references/banks.md` there.', []],
  ["a tool's file", 'This is settled in the Quill repository. See `examples/basic.md`.', []],
  ['a link to a file that a step writes', `${fenced('make-index > docs/index.md')}\n\nOpen [it](docs/index.md).`, []],
  ['a link to an output', 'Store the totals at [totals](run/totals.json).', []],
  ['a planned link', '- [Taxes](references/taxes.md): how each country rounds the amounts on a bill (planned)', []],
  ["a tool's samples", 'Quill ships three styles, listed in `examples/styles/`.', []],
  ['an optional link', 'Follow [the style](references/house-style.md) if present.', []],
  ['an illustration', 'Give each topic a file, such as `references/finance.md`.', []],
  ['a specimen', '**Bad:** "See `references/finance.md` for more."', []],
  ['a plan', '## Roadmap\n\n- `references/guide.md`: the columns', []],
  ['a file said to be gone', '`references/guide.md` was removed in version 2.', []],
  [
    'patterns',
    'Read `references/*.md`, `references/{a,b}.md`, `references/<topic>.md` and `references/[lang].md`.',
    [],
  ],
  ["the project's files", 'Read `package.json`, `src/app.ts`, `docs/setup.md` and `CLAUDE.md`.', []],
  ['words with slashes', 'Check scripts/commands and/or `@scope/cli`, with Node.js.', []],
  [
    'web links',
    '[references/guide.md](https://example.com/references/guide.md), [mail](mailto:a@example.com), [docs](/docs/a.md)',
    [],
  ],
  ['placeholder links', '[Title](url), [Title]({link}), [Title](path/to/file.md), [Title]()', []],
  ['a link shown as code', 'Link like this: `[Guide](guide.md)`.', []],
  ['a link in a sample', fenced('See [the guide](references/guide.md)', 'markdown'), []],
  ['a path out of the tree', 'See [this](../../../other/guide.md).', []],
  [
    'a file of the sibling that it names',
    'As in ledger, read `references/guide.md`.',
    ['../ledger/SKILL.md', '../ledger/references/guide.md'],
  ],
])('says nothing of %s', async (_, text, paths) => {
  expect(await missingIn(saying(text, paths))).toEqual([]);
});

test.each([
  ['See [the themes](themes/).', 'link', 'P1'],
  ['See [the ledger](../ledger).', 'link', 'P1'],
  ['Write it so:\n\n> Logins use tokens ([notes](docs/login.md)).', 'link', 'P2'],
  ['Read `{baseDir}/guide.md`.', 'anchored', 'P1'],
  ['Guides in `references/`:\n\n- `guide.md`: the columns', 'listed', 'P1'],
  ['The columns are many (`references/guide.md`).', 'references', 'P1'],
  ['Open `assets/report.html`.', 'resource', 'P1'],
  [fenced('python scripts/tally.py'), 'script', 'P1'],
  [fenced('git clone https://example.com/kit\npython scripts/tally.py'), 'script', 'P2'],
])('%j is found by the row %s, as a %s', async (text, basis, priority) => {
  expect(await observe(brokenReference, saying(text))).toMatchObject([{ basis, priority }]);
});

test("only advises on a file that the skill's script may write", async () => {
  const files = { ...saying('Read `references/rates.md`.'), 'scripts/fetch.py': 'open("references/rates.md", "w")\n' };
  expect(await missingIn(files)).toEqual(['P2 broken-reference references/rates.md']);
});

test.each([
  ['Read `notes.md`.', 'P1'],
  ['', 'P2'],
])('a path in another document, where the entry says %j, is a %s', async (text, priority) => {
  const files = { ...saying(text), 'notes.md': 'Read `references/guide.md`.' };
  expect(await missingIn(files)).toEqual([`${priority} broken-reference references/guide.md`]);
});

test('takes a folder that the skill ships for its own', async () => {
  const text = '- `guides/rent.md`\n- `guides/food.md`\n- `guides/travel.md`';
  expect(await missingIn(saying(text))).toEqual([]);
  expect(await missingIn(saying(text, ['guides/rent.md', 'guides/food.md']))).toEqual([
    'P1 broken-reference guides/travel.md',
  ]);
});

test('reads links in reference documents from their folder or from the skill, and leaves templates alone', async () => {
  const files = {
    'references/guide.md': '[a](near.md) [b](references/near.md) [c](../SKILL.md) [d](gone.md) [e](./gone.md)',
    'references/near.md': '',
    'assets/readme.md': '[Licence](LICENSE.md)',
  };
  expect(await observe(brokenReference, files)).toMatchObject([
    { file: 'references/guide.md', subject: 'references/gone.md' },
  ]);
});

test.each([
  ['[a](guide.md)', 'references/guide.md', 'If `references/guide.md` is meant'],
  ['[a](references/guide.md)', 'references/guide.mdx', 'If `references/guide.mdx` is meant'],
  ['[a](references/colums.md)', 'references/columns.md', 'If `references/columns.md` is meant'],
  ['[a](../shared/guide.md)', '../../shared/guide.md', 'If `../../shared/guide.md` is meant'],
])('says what %s probably meant', async (text, path, advice) => {
  const [{ message, fix }] = await observe(brokenReference, saying(text, [path]));
  expect(message).toContain(advice);
  expect(fix).toBeUndefined();
});

test('fixes the letter case of every mention, and of nothing else', async () => {
  const text = (path) =>
    `Read [${path}](./${path}#top), then \`{baseDir}/${path}\`.\n\n> - See ${path}, not https://example.com/References/GUIDE.md`;
  const files = saying(text('References/GUIDE.md'), ['references/guide.md']);
  const findings = await observe(brokenReference, files);
  expect(findings).toHaveLength(1);
  expect(withFixes(files['SKILL.md'], findings)).toBe(saying(text('references/guide.md'))['SKILL.md']);
});

describe('anchors', () => {
  const guide =
    '# Guide\n\n## 🧾 Rent & [bills](../SKILL.md)\n\n## Notes\n\n## Notes\n\n## 列说明\n\n## Gas &amp; water\n\n<a id="extra"></a>';
  const check = (link) => observe(brokenReference, { ...saying(`See [this](${link}).`), 'references/guide.md': guide });

  test.each(['-rent--bills', 'rent-bills', 'gas--water', 'notes-1', encodeURI('列说明'), 'extra', 'L4'])(
    'accepts #%s',
    async (anchor) => {
      expect(await check(`references/guide.md#${anchor}`)).toEqual([]);
    },
  );

  test.each([
    ['references/guide.md#note', 'references/guide.md#note', 'If `#notes` is meant'],
    ['#summary-table', 'SKILL.md#summary-table', 'this document has no such heading'],
  ])('advises on %s', async (link, subject, advice) => {
    expect(await check(link)).toMatchObject([{ priority: 'P2', subject, message: expect.stringContaining(advice) }]);
  });
});

describe('with a base', () => {
  const removing = (text, path) => missingIn(saying(text), { baseFiles: saying(text, [path]) });

  test.each([
    ['See [the guide](references/guide.md).', 'references/guide.md'],
    ['If the export has a header, read `forms.md`.', 'forms.md'],
    ['| Topic | File |\n|-|-|\n| Columns | `references/guide.md` |', 'references/guide.md'],
    ['Load `data/rates.json`.', 'data/rates.json'],
    ['Read the files in `references/`, starting with `references/guide.md`.', 'references/guide.md'],
    ['See [the ledger](../ledger/references/guide.md).', '../ledger/references/guide.md'],
  ])('blocks %s once the change removes the file', async (text, path) => {
    expect(await removing(text, path)).toEqual([`P0 broken-reference ${path}`]);
  });

  test.each([
    ['an output', 'Write the totals to `data/totals.json`, then read `data/totals.json`.', 'data/totals.json'],
    ['an optional file', 'Read `references/style.md` if it exists.', 'references/style.md'],
    ["a file named like the project's", 'Read `README.md` to learn what it does.', 'README.md'],
    ["the project's own file", "Read the project's `docs/style.md`.", 'docs/style.md'],
    ["a file of the same name at the repository's root", 'Read `docs/style.md`.', '../../docs/style.md'],
    ["a template's file of the same name", 'Read `lib/utils.ts`.', 'assets/starter/lib/utils.ts'],
    ["the project's folder", 'Read the files in `docs/`.', 'docs/style.md'],
    ['a folder that is only written to', 'Working files go in `{baseDir}/data/`.', 'data/seed.json'],
    ['a sibling in a drawing', fenced('├─ one → skills/rent/SKILL.md', ''), '../rent/SKILL.md'],
    ['a bare name in passing', 'Exports are often called `rates.csv`.', 'assets/rates.csv'],
  ])('says nothing when the change removes %s', async (_, text, path) => {
    expect(await removing(text, path)).toEqual([]);
  });

  test.each([
    ['Read the matching file from the `themes/` directory.', 'themes/'],
    ['Read `themes/<name>.md`.', 'themes/<name>.md'],
  ])('blocks %s once the change removes the folder', async (text, subject) => {
    expect(await removing(text, 'themes/dusk.md')).toEqual([`P0 broken-reference ${subject}`]);
    const baseFiles = saying(text, ['themes/dusk.md', 'themes/dawn.md']);
    expect(await missingIn(saying(text, ['themes/dawn.md']), { baseFiles })).toEqual([]);
  });

  test('blocks a link whose folder was moved above the skill', async () => {
    const text = 'See [the guide](references/guide.md).';
    const baseFiles = saying(text, ['references/guide.md']);
    expect(await observe(brokenReference, saying(text, ['../references/guide.md']), { baseFiles })).toMatchObject([
      { priority: 'P0', message: expect.stringContaining('or write `../references/guide.md`') },
    ]);
  });

  test.each([
    ['references/guide.md', 'Read `references/guide.md`.', 'P0'],
    ['README.md', '', 'P1'],
    ['CHANGELOG.md', 'See `CHANGELOG.md`.', 'P1'],
  ])('blocks only in a document that guides the agent: %s', async (file, text, priority) => {
    const files = { ...saying(text), [file]: 'See [the script](scripts/old.py).' };
    expect(await observe(brokenReference, files, { baseFiles: { ...files, 'scripts/old.py': '' } })).toMatchObject([
      { file, priority },
    ]);
  });

  test('only warns of a removed file that is named in passing', async () => {
    expect(await removing('The rates in `data/rates.json` date from May.', 'data/rates.json')).toEqual([
      'P1 broken-reference data/rates.json',
    ]);
  });

  test.each([
    ['Read `src/ledger.ts` first.', ['P0']],
    [fenced('npx tsx src/ledger.ts'), ['P0']],
    ["Run the repository's `src/ledger.ts`.", ['P0']],
    [fenced('npx tsx "$CLAUDE_PROJECT_DIR"/src/ledger.ts'), ['P0']],
    ['The sums are in `src/ledger.ts`.', ['P1']],
    ['Check whether `src/ledger.ts` is imported.', ['P1']],
    ['This differs from `src/ledger.ts`.', ['P1']],
    ['This adds:\n\n- `src/ledger.ts`', []],
    ['Unlike the old hand-made `src/ledger.ts`, it streams.', []],
  ])("removing the repository's file under %j gives %j", async (text, priorities) => {
    const path = '.claude/skills/demo';
    const at = (files) => loadSkill(memoryTree({ [`${path}/SKILL.md`]: skillMd({ extra: text }), ...files }), path);
    const [before, after] = [await at({ 'src/ledger.ts': '' }), await at({})];
    const found = findMissingFiles(after, { base: { tree: before.tree, skill: before, movedFiles: new Map() } });
    expect(found.map(({ isPhantom, observation }) => (isPhantom ? 'P0' : (observation.priority ?? 'P1')))).toEqual(
      priorities,
    );
    for (const { observation } of found) expect(observation.basis).toBe('removed');
  });

  test('blocks the links that a moved document broke', async () => {
    const guide = 'See [rates](rates.md).';
    const baseFiles = { 'references/guide.md': guide, 'references/rates.md': '' };
    const context = { baseFiles, movedFiles: { 'references/guide.md': 'docs/guide.md' } };
    expect(
      await observe(
        brokenReference,
        { ...saying('Read `docs/guide.md`.'), 'docs/guide.md': guide, 'references/rates.md': '' },
        context,
      ),
    ).toMatchObject([
      { priority: 'P0', message: expect.stringContaining('moved this document. Write `../references/rates.md`') },
    ]);
  });

  test('blocks the links that a moved skill broke', async () => {
    const at = (path) =>
      loadSkill(
        memoryTree({
          [`${path}/SKILL.md`]: skillMd({ extra: 'See [it](../ledger/SKILL.md).' }),
          'skills/ledger/SKILL.md': '',
        }),
        path,
      );
    const [before, after] = [await at('skills/demo'), await at('skills/money/demo')];
    const base = { tree: before.tree, skill: before, movedFiles: new Map() };
    expect(applyRule(brokenReference, after, { hosts: [], base })).toMatchObject([
      { priority: 'P0', message: expect.stringContaining('moved the skill. Write `../../ledger/SKILL.md`') },
    ]);
  });
});

test('a folder in a sample project is not the folder of that name in the repository', async () => {
  const extra = 'The layers:\n\n```\nsrc/\n├── Commands/\n└── Queries/\n```\n\nHandlers go in `Commands/`.';
  expect(await observe(brokenReference, { 'SKILL.md': skillMd({ extra }), '../../commands/a.md': 'A' })).toEqual([]);
});

test.each([
  "Strip the prefix: `git symbolic-ref refs/remotes/origin/HEAD | sed 's|refs/remotes/origin/||'`. See `refs/remotes/origin/`.",
  "For other currencies, see `rate-tables`'s\n`references/rates.md`.",
])("a path that is git's or another skill's is not missing: %s", async (extra) => {
  expect(await observe(brokenReference, { 'SKILL.md': skillMd({ extra }) })).toEqual([]);
});

test.each([
  ['references/README.md', 'CONTRIBUTING.md', 'P2'],
  ['references/upstream.md', 'tutorials/deploy.md', 'P2'],
  ['references/upstream.md', '../useWidth/index.md', 'P2'],
  ['references/upstream.md', 'README-pt.md', 'P2'],
  ['references/upstream.md', 'rates.md', 'P1'],
  ['references/upstream.md', '../rates.md', 'P1'],
])('in %s, a dead link to %s is a %s', async (page, link, priority) => {
  const files = { 'SKILL.md': skillMd({ extra: `See [more](${page}).` }), [page]: `See [this](${link}).` };
  expect(await observe(brokenReference, files)).toMatchObject([{ priority }]);
});

test.each(['python3 SCRIPTS/tally.py', 'cd <path-to-skill>/demo/scripts\npython3 tally.py'])(
  'a placeholder for a folder leads to the script: %s',
  async (command) => {
    const files = { 'SKILL.md': skillMd({ extra: `\`\`\`sh\n${command}\n\`\`\`` }), 'scripts/tally.py': '' };
    expect([...(await observe(brokenReference, files)), ...(await observe(phantomTooling, files))]).toEqual([]);
  },
);

test.each([
  ['a page that the instructions do not name', { 'docs/copied/guide.md': 'See [details](details.md).' }],
  ["the user's repository", { 'SKILL.md': skillMd({ extra: 'See [the form](.github/pull_request_template.md).' }) }],
])('a dead link is only advice in or to %s', async (_, files) => {
  expect(await observe(brokenReference, files)).toMatchObject([{ priority: 'P2' }]);
});
