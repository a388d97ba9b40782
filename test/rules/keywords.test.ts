import { parseRegExpLiteral } from '@eslint-community/regexpp';
import { RULES } from '../../src/rules/index.js';

/**
 * Whether every match of the pattern contains a keyword. It follows all paths through the pattern at once. The state of
 * a path is the start of a keyword that it has just read, and a path is dropped when it completes one.
 *
 * Assertions are ignored, and a wide character class breaks any keyword. So it can fail wrongly, but never pass wrongly.
 */
function isCovered(pattern, keywords) {
  const lowerCase = keywords.map((keyword) => keyword.toLowerCase());
  const afterCharacter = (state, character) => {
    let text = state + character.toLowerCase();
    if (lowerCase.some((keyword) => text.endsWith(keyword))) return [];
    while (!lowerCase.some((keyword) => keyword.startsWith(text))) text = text.slice(1);
    return [text];
  };
  const afterAny = (nodes, states) => [...new Set(nodes.flatMap((node) => after(node, states)))];
  const afterRepeats = ({ element, min, max }, states) => {
    let current = states;
    for (let count = 0; count < min; count++) current = after(element, current);
    const reached = new Set(current);
    for (let count = min; count < max && current.length > 0; count++) {
      current = after(element, current).filter((state) => !reached.has(state));
      for (const state of current) reached.add(state);
    }
    return [...reached];
  };
  const after = (node, states) => {
    if (node.type === 'Assertion' || states.length === 0) return states;
    if (node.type === 'Character')
      return states.flatMap((state) => afterCharacter(state, String.fromCodePoint(node.value)));
    if (node.type === 'Alternative') return node.elements.reduce((before, element) => after(element, before), states);
    if (node.type === 'Quantifier') return afterRepeats(node, states);
    if (node.type === 'CharacterClass' && !node.negate) return afterAny(node.elements, states);
    return node.alternatives ? afterAny(node.alternatives, states) : [''];
  };
  return after(parseRegExpLiteral(pattern).pattern, ['']).length === 0;
}

test.each([
  [/(?:curl|iwr) \S+ \| bash/, ['curl'], false],
  [/(?:curl|iwr) \S+ \| bash/, ['curl', 'iwr'], true],
  [/(?:curl|iwr) \S+ \| bash/, ['| BASH'], true],
  [/id_(?:rsa|dsa)/, ['id_rsa', 'id_dsa'], true],
  [/id_[rd]sa/, ['id_rsa'], false],
  [/id_[^r]sa/, ['id_rsa'], false],
  [/(?:sudo )?rm/, ['sudo'], false],
  [/to (?:the )*user/, ['to user', 'to the user'], false],
  [/to (?:the )*user/, ['to user', 'the user'], true],
  [/a(?!bc)/, ['bc'], false],
])('the proof: %s is covered by %j: %s', (pattern, keywords, expected) => {
  expect(isCovered(pattern, keywords)).toBe(expected);
});

const patterns = RULES.flatMap(({ id, patterns = [] }) => patterns.map((entry, index) => [index + 1, id, entry]));

test.each(patterns)('every match of pattern %d of %s contains one of its keywords', (_, __, { pattern, keywords }) => {
  expect(isCovered(pattern, keywords)).toBe(true);
});
