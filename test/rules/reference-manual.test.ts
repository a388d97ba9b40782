import { referenceManual } from '../../src/rules/writing/reference-manual.js';
import { observe, skillMd } from '../support/skills.js';

test.each([
  ['a long explanation', 'A ledger is a list of entries.\n\n', 110, 1],
  ['a long explanation in Chinese', '账本是条目的列表。\n\n', 110, 1],
  ['a short explanation', 'A ledger is a list of entries.\n\n', 90, 0],
  ['a long procedure', '- Check the next entry.\n', 220, 0],
  ['a language that it cannot read', 'Un libro es una lista de los asientos.\n\n', 110, 0],
])('%s', async (_, text, repeats, findings) => {
  expect(await observe(referenceManual, { 'SKILL.md': skillMd({ body: text.repeat(repeats) }) })).toHaveLength(
    findings,
  );
});
