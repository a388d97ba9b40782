import { libraryAsSkill } from '../../src/rules/writing/library-as-skill.js';
import { observe, skillMd } from '../support/skills.js';

const block = (opening, lines) => `\`\`\`\n${opening}\n${'    pass\n'.repeat(lines)}\`\`\`\n\n`;

test.each([
  ['a long Python class', block('class Ledger:', 90), 1],
  ['several TypeScript classes', block('export class Ledger {', 30).repeat(3), 1],
  ['a short class', block('class Ledger:', 20), 0],
  ['long code with no class', block('def total():', 90), 0],
  ['a class among more instructions', block('class Ledger:', 90) + '- Check the next entry.\n'.repeat(100), 0],
])('%s', async (_, body, findings) => {
  expect(await observe(libraryAsSkill, { 'SKILL.md': skillMd({ body }) })).toHaveLength(findings);
});
