import { noVersion } from '../../src/rules/header/no-version.js';
import { observe, skillMd } from '../support/skills.js';

test.each([
  ['nothing', {}, 1],
  ['an empty field', { 'SKILL.md': skillMd({ fields: 'version:' }) }, 1],
  ['a field', { 'SKILL.md': skillMd({ fields: 'version: 1.2.0' }) }, 0],
  ['metadata', { 'SKILL.md': skillMd({ fields: 'metadata:\n  version: "1"' }) }, 0],
  ['a changelog', { 'CHANGELOG.md': '# 1.0.0' }, 0],
  ['a plugin around it', { '../../.claude-plugin/plugin.json': '{}' }, 0],
  ['frontmatter that cannot be read', { 'SKILL.md': '# Demo' }, 0],
])('case %#: %s', async (_, files, count) => {
  expect(await observe(noVersion, files)).toHaveLength(count);
});
