import { readFileSync } from 'node:fs';
import { RULES } from '../../src/rules/index.js';
import { MEASURES } from '../../src/score/measures/index.js';
import { COSTS } from '../../src/score/static/costs.js';

const page = readFileSync('docs/scoring.md', 'utf8');

test('the scorer knows every rule, and no other', () => {
  expect([...COSTS.keys()].sort()).toEqual(RULES.map(({ id }) => id).sort());
});

test.each([...COSTS].filter(([, cost]) => cost !== null))('the docs give the cost of %s', (rule, { each, most }) => {
  expect(page).toContain(`\`${rule}\` ${each}${most > each ? ` (${most})` : ''}`);
});

test.each(Object.keys(MEASURES))('the docs describe the measure %s', (name) => {
  expect(page).toContain(`| \`${name}\``);
});
