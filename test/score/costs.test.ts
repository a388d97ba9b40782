import { readFileSync } from 'node:fs';
import { RULES } from '../../src/rules/index.js';
import { MEASURES } from '../../src/score/measures/index.js';

const page = readFileSync('docs/scoring.md', 'utf8');

test.each(RULES.filter(({ cost }) => cost !== null).map(({ id, cost }) => [id, cost]))(
  'the docs give the cost of %s',
  (rule, { each, max }) => {
    expect(page).toContain(`\`${rule}\` ${each}${max ? ` (${max})` : ''}`);
  },
);

test.each(Object.keys(MEASURES))('the docs describe the measure %s', (name) => {
  expect(page).toContain(`| \`${name}\``);
});
