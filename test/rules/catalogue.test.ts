import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { RULES } from '../../src/rules/index.js';
import { findings, review } from '../support/review.js';
import { skillMd } from '../support/skills.js';

const sources = readdirSync('src/rules', { recursive: true }).map((file) => file.split(/[/\\]/).at(-1));

/** The files that a section of a rule's page shows: each fence whose info string is `LANGUAGE PATH`. */
function filesUnder(heading, page) {
  const files = {};
  let section = '';
  const tokens = new MarkdownIt().parse(page, {});
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') section = tokens[index + 1].content;
    const path = token.type === 'fence' && section === heading && token.info.split(' ')[1];
    if (path) files[path] = token.content;
  }
  return files;
}

async function findingsIn(files, id) {
  const shown = Object.keys(files).find((path) => path.toLowerCase() === 'skill.md') ?? 'SKILL.md';
  const text = files[shown] ?? '';
  const all = { ...files, [shown]: text.startsWith('---') ? text : skillMd({ extra: text }) };
  const placed = Object.entries(all).map(([path, content]) => [posix.join('skills/demo', path), content]);
  return findings(await review(null, Object.fromEntries(placed)), id);
}

test('there is no page without a rule', () => {
  expect(readdirSync('docs/rules').sort()).toEqual(RULES.map(({ id }) => `${id}.md`).sort());
});

describe.each(RULES.map((rule) => [rule.id, rule]))('%s', (id, { priority, summary }) => {
  const page = readFileSync(`docs/rules/${id}.md`, 'utf8');

  test('has its code, its tests and its page under one name', () => {
    expect(sources).toContain(`${id}.ts`);
    expect(existsSync(`test/rules/${id}.test.ts`)).toBe(true);
    expect(page.replace(/\s+/g, ' ')).toContain(`# ${id} **${priority}.** ${summary}`);
  });

  const [reported, notReported] = [filesUnder('Reported', page), filesUnder('Not reported', page)];
  if (Object.keys(reported).length > 0) {
    test('reports what its page says that it does', async () => {
      expect(await findingsIn(reported, id)).not.toEqual([]);
    });
  }
  if (Object.keys(notReported).length > 0) {
    test('passes what its page says that it does', async () => {
      expect(await findingsIn(notReported, id)).toEqual([]);
    });
  }
});
