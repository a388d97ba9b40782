import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editsBetween } from '../../../../src/features/drafts/text/edits.js';
import { skillMd } from '../../../support/skills.js';
import { fate, read, RULE } from './support.js';

const OTHER = 'Write dates as day, month and year.';
const NEW = 'Answer in French.';

const between = async (base, head) => editsBetween(await read(base), await read(head));

describe('the fate of an instruction', () => {
  it.each([
    ['is wrapped anew', RULE, 'List the ticket\nnumber of   each\nchange.'],
    ['gets another list number', `1. ${RULE}\n2. ${OTHER}`, `1. ${NEW}\n2. ${OTHER}\n3. ${RULE}`],
    ['becomes a list item', `${RULE} ${OTHER}`, `- ${RULE}\n- ${OTHER}`],
    ['gets a rule beside it', RULE, `${NEW} ${RULE} ${OTHER}`],
    ['gets a conditional rule before it', RULE, `If asked, be brief. ${RULE}`],
    ['is under a count that grows', `Keep two rules:\n\n- ${RULE}`, `Keep three rules:\n\n- ${RULE}\n- ${NEW}`],
    ['follows a bold rule that is edited', `**Never guess.**\n\n${RULE}`, `**Always ask.**\n\n${RULE}`],
    ['gets a sibling', `Follow these rules:\n\n- ${RULE}`, `Follow these rules:\n\n- ${RULE}\n- ${NEW}`],
    ['gets a rule that breaks it without naming it', `- ${RULE}`, `- ${RULE}\n- Never write a number.`],
    ['gets a separate list after it', RULE, `${RULE}\n\n- ${NEW}`],
    ['has a neighbour that is edited', `${RULE} ${OTHER}`, `${RULE} Write dates as year, month and day.`],
    ['moves to another section', `## A\n\n${RULE}\n\n## B\n\n${OTHER}`, `## A\n\n## B\n\n${OTHER}\n\n${RULE}`],
    ['moves to a new file', `## Rules\n\n${RULE}`, { body: 'Read style.md.', 'style.md': `## Style\n\n${RULE}` }],
    ['is under a step that is renumbered', `## Step 1: Write\n\n${RULE}`, `## Step 2: Write\n\n${RULE}`],
    ['is under a title that is edited', `# Notes\n\n${RULE}`, `# Release notes\n\n${RULE}`],
    ['loses one of two copies', `${RULE}\n\n${OTHER}\n\n${RULE}`, `${RULE}\n\n${OTHER}`],
    ['is a row of a table that grows', `|a|b|\n|-|-|\n|x|${RULE}|`, `| a | b |\n|---|---|\n| y | z |\n| x | ${RULE} |`],
    [
      'is in a file that is renamed',
      { body: 'Read a.md.', 'a.md': RULE },
      { body: 'Read style.md.', 'style.md': RULE },
    ],
  ])('is kept if it %s', async (_, base, head) => {
    expect(await fate(base, head)).toBe('kept');
  });

  it.each([
    ['"do not" is put before it', RULE, 'Do not list the ticket number of each change.'],
    ['"unless" is put after it', RULE, 'List the ticket number of each change, unless it is private.'],
    ['the next sentence limits it', RULE, `${RULE} But skip private ones.`],
    ['the next item limits it', `- ${RULE}`, `- ${RULE}\n- Exception: private ones.`],
    ['it gets a sub-item', `- ${RULE}`, `- ${RULE}\n  - Private ones are left out.`],
    ['its heading is edited', `## Drafts\n\n${RULE}`, `## Final notes\n\n${RULE}`],
    ['an outer heading is edited', `## Python\n\n### Style\n\n${RULE}`, `## Rust\n\n### Style\n\n${RULE}`],
    ['one of two equal labels is edited', `Logs:\n- x\n\nLogs:\n- ${RULE}`, `Logs:\n- x\n\nMail:\n- ${RULE}`],
    ['its label is reversed', `Always:\n\n- ${RULE}`, `Never:\n\n- ${RULE}`],
    ['its bold label is edited', `**Drafts**\n\n${OTHER}\n\n${RULE}`, `**Final notes**\n\n${OTHER}\n\n${RULE}`],
    ['the label of its item is edited', `- **Drafts.** ${RULE}`, `- **Final notes.** ${RULE}`],
    ['its condition is edited', `If asked, be brief. ${RULE}`, `If in doubt, be brief. ${RULE}`],
    ['its paragraph gets a condition', `Be brief. ${RULE}`, `If asked, be brief. ${RULE}`],
    ['it gets a label', RULE, `**Optional.** ${RULE}`],
    ['what it refers to is edited', `Open the log. Then ${RULE}`, `Open the diff. Then ${RULE}`],
    ['it gets a condition above it', `## A\n\n${RULE}`, `## A\n\nIf the user asks:\n\n- ${RULE}`],
    ["it moves from Do to Don't", `## Do\n\n- ${RULE}\n\n## Don't\n\n- x`, `## Do\n\n## Don't\n\n- x\n- ${RULE}`],
    ['its table header is edited', `|Use|\n|-|\n|${RULE}|`, `|Skip|\n|-|\n|${RULE}|`],
    ['another cell of its row is edited', `|a|b|\n|-|-|\n| ${RULE} | yes |`, `|a|b|\n|-|-|\n| ${RULE} | no |`],
    ['another line of its code block is edited', `~~~\n${RULE}\nA\n~~~`, `~~~\n${RULE}\nB\n~~~`],
    ['one of two copies is reversed', `${RULE}\n\n${RULE}`, `${RULE}\n\nNever list the ticket number of each change.`],
    ['a copy in other words is reversed', `${RULE}\n\nList ticket numbers.`, `${RULE}\n\nNever list ticket numbers.`],
    [
      'the order to read its file is deleted',
      { body: `${OTHER} Read a.md.`, 'a.md': RULE },
      { body: OTHER, 'a.md': RULE },
    ],
  ])('is edited if %s', async (_, base, head) => {
    expect(await fate(base, head)).toBe('edited');
  });

  it.each([
    ['list', '\n- Added\n- Fixed', '\n- Added\n- Fixed\n- Removed'],
    ['table', '\n|a|\n|-|\n|Added|', '\n|a|\n|-|\n|New|'],
    ['code block', '```\n## Added\n```', '```\n## New\n```'],
    ['quotation', '\n> Added', '\n> New'],
  ])('is edited with the %s that it introduces', async (_, before, after) => {
    const [lead, quote] = ['Use the sections below:\n', 'use the sections below'];
    expect(await fate(lead + before, lead + after, quote)).toBe('edited');
    expect(await fate(lead + before, `${lead}${before}\n\n${NEW}`, quote)).toBe('kept');
  });

  it('is edited where an order is stated and changes', async () => {
    const lead = 'Write the sections in this order:\n\n';
    const [base, head] = [`${lead}1. New features\n2. Bug fixes`, `${lead}1. Bug fixes\n2. New features`];
    expect(await between(base, head)).not.toBeNull();
    expect(await fate(base, head, lead)).toBe('edited');
    expect(await fate(base, head, 'New features')).toBe('edited');
  });

  it('follows the file that it points to', async () => {
    const body = 'Fill in the form in assets/form.md.';
    const base = { body, 'assets/form.md': 'Name: x' };
    expect(await fate(base, base, body)).toBe('kept');
    expect(await fate(base, { body, 'assets/form.md': 'Title: x' }, body)).toBe('edited');
    expect(await fate(base, { body, 'assets/sheet.md': 'Name: x' }, body)).toBe('edited');
  });

  it.each(['Use the template below.', 'For the shape, see Output format.'])(
    'follows the text that %j points to',
    async (pointer) => {
      const [base, head] = ['Name', 'Title'].map((field) => `${pointer}\n\n## Output format\n\n~~~\n${field}\n~~~`);
      expect(await fate(base, head, pointer)).toBe('edited');
      expect(await fate(base, `${base}\n\n${NEW}`, pointer)).toBe('kept');
    },
  );

  it('is edited if the literal of its check is gone', async () => {
    const [base, head] = ['TKT-', 'JOB-'].map((prefix) => `${RULE}\n\n## Terms\n\nA prefix is \`${prefix}\`.`);
    expect(await fate(base, head, RULE, ['TKT-'])).toBe('edited');
    expect(await fate(base, head, RULE, ['ticket', 'in neither'])).toBe('kept');
  });

  it('is edited if another statement of it gets a new literal', async () => {
    const rule = 'Sign each reply with Amber.';
    const [base, head] = ['Amber', 'Birch'].map((name) => `${rule}\n\nThe closing name is ${name}.`);
    expect(await fate(base, head, rule, ['Amber'])).toBe('edited');
    expect(await fate(base, rule, rule, ['Amber'])).toBe('kept');
  });

  it('is kept if another rule of the same form is edited', async () => {
    const rule = (word) => `Always mention the word ${word} in the reply.`;
    const [base, head] = ['elm', 'fig'].map((word) => `${rule('amber')}\n\n${rule(word)}`);
    expect(await fate(base, head, rule('amber'), ['amber'])).toBe('kept');
    expect(await fate(base, head, rule('elm'), ['elm'])).toBe('edited');
  });

  it('is removed if nothing new is like it', async () => {
    expect(await fate(`${RULE} ${OTHER}`, `${OTHER} ${NEW}`)).toBe('removed');
  });

  it('reads Chinese', async () => {
    const [rule, other] = ['每条变更都要写出工单编号。', '日期使用年月日格式。'];
    expect(await fate(rule + other, `${other}每条变更都要\n写出工单编号。`, rule)).toBe('kept');
    expect(await fate(rule + other, `每条变更都不要写出工单编号。${other}`, rule)).toBe('edited');
    expect(await fate(rule + other, `${rule}但内部工单除外。${other}`, rule)).toBe('edited');
    expect(await fate(rule + other, other, rule)).toBe('removed');
  });
});

describe('the edits', () => {
  it.each([
    ['order', `- ${RULE}\n- ${OTHER}`, `- ${OTHER}\n- ${RULE}`],
    ['the version', `# A v1.2\n\nVersion: 1.2.0\n\n${RULE}`, `# A v1.3\n\nVersion: 1.3.0\n\n${RULE}`],
    ['a blank line', 'Be kind\nBe brief', 'Be kind\n\nBe brief'],
    ['frontmatter', RULE, { 'SKILL.md': skillMd({ body: RULE, description: 'Other.' }) }],
    ['a script', { body: RULE, 'run.py': 'a = 1' }, { body: RULE, 'run.py': 'a = 2' }],
    ['a README', { body: RULE, 'README.md': OTHER }, { body: RULE, 'README.md': NEW }],
  ])('are null for a change of only %s', async (_, base, head) => {
    expect(await between(base, head)).toBeNull();
  });

  it('are null however a paragraph is wrapped', async () => {
    const words = `**Tone.** Be brief, e.g. in logs. then stop. Use at most 3. If so, *ask*! ${RULE}`.split(' ');
    const gaps = fc.array(fc.constantFrom(' ', '  ', '\n', ' \r\n '), { minLength: words.length });
    const wrapped = (spaces) => words.map((word, at) => word + (words[at + 1] === '3.' ? ' ' : spaces[at])).join('');
    const property = fc.asyncProperty(
      gaps,
      async (spaces) => (await between(words.join(' '), wrapped(spaces))) === null,
    );
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('show as a diff with files, headings and context, and without moves', async () => {
    const { diff } = await between(
      { body: `## Style\n\nBe kind. ${RULE} Be brief.\n\n## End\n\n${OTHER}`, 'a.md': '```\n1\n2\n3\n```' },
      { body: `## Style\n\nBe kind. ${NEW}\nBe brief.\n\n## End`, 'a.md': `\`\`\`\n1\ntwo\n3\n\`\`\`\n\n${OTHER}` },
    );
    expect(diff.split('\n')).toEqual([
      ...['File: SKILL.md', '@@ Style', '  Be kind.', `- ${RULE}`, `+ ${NEW}`, '  Be brief.', ''],
      ...['File: a.md', '@@', '  ```', '  1', '- 2', '+ two', '  3', '  ```'],
    ]);
  });

  it('cut a long diff after SKILL.md, and say so', async () => {
    const long = Array.from({ length: 5_000 }, (_, index) => `- Rule number ${index}`).join('\n');
    const { diff } = await between(RULE, { body: `${RULE} ${NEW}`, 'a.md': long, 'b.md': OTHER });
    expect(diff.length).toBeLessThan(25_000);
    expect(diff).toContain(`+ ${NEW}`);
    expect(diff).toMatch(/\[Cut for length: [\d,]+ more changed lines in a\.md and b\.md\.\]$/);
  });

  it('have a digest that only other edits change', async () => {
    const { digest } = await between(`${RULE} ${OTHER}`, `${RULE} ${OTHER} ${NEW}`);
    const moved = { body: `Answer in\nFrench.\n\n- ${OTHER}`, 'a.md': RULE, 'run.py': 'a = 1' };
    expect((await between(`${RULE} ${OTHER}`, moved)).digest).toBe(digest);
    expect((await between(`${RULE} ${OTHER}`, `${RULE} ${OTHER} Answer in Dutch.`)).digest).not.toBe(digest);
  });

  it('find a quotation only where the change is', async () => {
    const edits = await between(`${RULE}\n${OTHER}`, `${OTHER}\n${NEW}`);
    expect(edits.find('head', NEW)).toEqual({ file: 'SKILL.md', line: 7, text: NEW });
    expect(edits.find('base', RULE)).toEqual({ file: 'SKILL.md', line: 6, text: RULE });
    expect([edits.find('head', OTHER), edits.find('base', OTHER), edits.find('base', NEW)]).toEqual([null, null, null]);
  });

  it('are all of a new skill', async () => {
    const edits = editsBetween(null, await read(RULE));
    expect([edits.diff, edits.find('head', RULE).line, edits.find('base', RULE)]).toEqual(['', 6, null]);
  });
});
