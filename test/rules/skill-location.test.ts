import { review, skillAt } from '../support/review.js';

const plugin = (fields = {}) => ({ '.claude-plugin/plugin.json': JSON.stringify({ name: 'home', ...fields }) });
const hosts = (list) => ({ '.skilldelta.yml': `hosts: [${list}]\n` });
const places = async (files) =>
  (await review(null, files)).skills.flatMap(({ findings }) =>
    findings.filter(({ rule }) => rule === 'skill-location').map(({ file }) => file),
  );

test.each([
  ['.claude/skills/tally', {}, 0],
  ['.claude/skills/money/tally', {}, 1],
  ['apps/web/.claude/skills/money/tally', {}, 1],
  ['.gemini/skills/money/tally', {}, 1],
  ['.claude/skill/tally', {}, 1],
  ['.claude/tally', {}, 1],
  ['.claude/skills', {}, 1],
  ['.claude/skills/archive/tally', {}, 0],
  ['.claude/skills/money/tally', hosts('codex'), 0],
  ['.claude/skills/money/tally', { '.claude/skills/tally': { link: 'money/tally' } }, 0],
  ['.claude/skills/money/tally', skillAt('.claude/skills/money'), 0],
  ['.agents/skills/money/tally', {}, 0],
  ['skills/money/tally', {}, 0],
  ['skills/money/tally', plugin(), 1],
  ['skills/money/tally', plugin({ skills: './skills/' }), 1],
  ['skills/money/tally', plugin({ skills: './skills/money' }), 0],
  ['skills/money/tally', { ...plugin({ skills: ['./skills/food/menu'] }), ...skillAt('skills/food/menu') }, 0],
  ['.claude-plugin/skills/tally', plugin(), 1],
])('%s (case %#)', async (path, others, count) => {
  expect(await places({ ...skillAt(path), ...others })).toHaveLength(count);
});

test.each([
  ['', '# Blank\n', []],
  ['claude-code', '# Blank\n', []],
  ['claude-ai', '---\nname: form\ndescription: A form.\n---\n', ['assets/form/SKILL.md']],
  ['codex', '---\nname: form\ndescription: A form.\n---\n', []],
  ['codex', '# Blank\n', ['assets/form/SKILL.md']],
])('a second SKILL.md, with hosts [%s] and text %j', async (list, text, expected) => {
  const skill = skillAt('tally', {}, { 'assets/form/SKILL.md': text });
  expect(await places({ ...skill, ...hosts(list) })).toEqual(expected);
});
