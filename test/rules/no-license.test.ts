import { noLicense } from '../../src/rules/header/no-license.js';
import { observe, skillMd } from '../support/skills.js';

test.each([
  ['nothing', {}, 1],
  ['an empty field', { 'SKILL.md': skillMd({ fields: 'license:' }) }, 1],
  ["a sibling's file", { '../other/LICENSE': 'MIT' }, 1],
  ['a field', { 'SKILL.md': skillMd({ fields: 'license: MIT' }) }, 0],
  ['a file of its own', { 'LICENSE.txt': 'MIT' }, 0],
  ["the repository's file", { '../../COPYING': 'GPL' }, 0],
  ['frontmatter that cannot be read', { 'SKILL.md': '# Demo' }, 0],
])('case %#: %s', async (_, files, count) => {
  expect(await observe(noLicense, files)).toHaveLength(count);
});
