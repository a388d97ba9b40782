import { findings, review, skillAt } from '../support/review.js';
import { SOUND_DESCRIPTION } from '../support/skills.js';

const OTHER = 'Books a table at a restaurant for a given evening. Use when someone plans a dinner out.';
const CHINESE = '把开支的表格按月汇总成一张总表。当用户想知道钱花在哪里时使用。';
const at = (path, description = SOUND_DESCRIPTION) => skillAt(path, { name: 'tally', description });
const marketplace = (...plugins) => ({ '.claude-plugin/marketplace.json': JSON.stringify({ plugins }) });
const duplicates = async (base, head) => findings(await review(base, head), 'name-duplicate');

test.each([
  ['two categories', 'skills/home/tally', 'skills/work/tally', OTHER, 2],
  ['a header copied to another folder', 'skills/tally', 'skills/dinner', OTHER, 2],
  ['an identical copy', 'skills/home/tally', 'skills/work/tally', SOUND_DESCRIPTION, 0],
  ['a reworded copy', 'skills/home/tally', 'skills/work/tally', `${SOUND_DESCRIPTION} Also for budgets.`, 0],
  ["two hosts' folders", '.claude/skills/tally', '.agents/skills/tally', OTHER, 0],
  ['a folder for each host', 'skills/codex/tally', 'skills/cursor/tally', OTHER, 0],
  ['a folder for each language', 'skills/tally', 'skills/de/tally', OTHER, 0],
  ['a translation', 'skills/west/tally', 'skills/east/tally', CHINESE, 0],
  ['a retired skill', 'skills/tally', 'skills/deprecated/tally', OTHER, 0],
  ['two collections', 'home/skills/tally', 'work/skills/tally', OTHER, 0],
])('%s', async (_, first, second, description, count) => {
  expect(await duplicates(null, { ...at(first), ...at(second, description) })).toHaveLength(count);
});

test('each plugin has its own names', async () => {
  const skills = { ...at('skills/home/tally'), ...at('skills/work/tally', OTHER) };
  const listing = (...folders) => ({ source: './', skills: folders.map((folder) => `./skills/${folder}/tally`) });
  expect(await duplicates(null, { ...skills, ...marketplace(listing('home'), listing('work')) })).toEqual([]);
  expect(await duplicates(null, { ...skills, ...marketplace(listing('home', 'work')) })).toHaveLength(2);
});

test('is new in the skill that takes the name, and fixed when that is renamed', async () => {
  const clash = { ...at('skills/tally'), ...at('skills/dinner', OTHER) };
  expect(await duplicates(at('skills/tally'), clash)).toEqual(['new P1 name-duplicate']);
  const renamed = { ...at('skills/tally'), ...skillAt('skills/dinner', { description: OTHER }) };
  expect(await duplicates(clash, renamed)).toContain('fixed P1 name-duplicate');
});
