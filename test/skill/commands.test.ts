import fc from 'fast-check';
import { readSimply, readWithParser } from '../../src/skill/references/commands.js';

function readBy(reader, shell) {
  const roles = [];
  const sound = reader(shell, (node, role) => node && roles.push(`${node.pos}-${node.end} ${role}`));
  return { sound, roles: roles.sort() };
}

test('a plain command gets the roles that the shell parser gives it', () => {
  const words = [
    'python',
    'cat',
    'cp',
    'cd',
    'pushd',
    'popd',
    '-',
    'echo',
    'uv',
    'run',
    '-m',
    '-o',
    '--out=a/b',
    'scripts/a.py',
    'A=1',
    '2',
  ];
  const spellings = ['"a b/c.md"', "'x.sh'", '$HOME', '${DIR}/a', '{baseDir}', '*.md', '~/é', 'a[0]', '+=', '\\\n'];
  const syntax = ['if', 'then', 'done', 'time', '!', '[', ']', '[[', '(', ')', '{', '}', '$(', '`', "'", '"', '#'];
  const joints = ['|', '||', '&&', '&', ';', ';;', '\n', '>', '>>', '<', '<<', '2>', '2>&1', '>&', '|&'];
  const piece = fc.oneof(
    { weight: 10, arbitrary: fc.constantFrom(...words) },
    { weight: 3, arbitrary: fc.constantFrom(...spellings) },
    { weight: 3, arbitrary: fc.constantFrom(...joints) },
    { weight: 1, arbitrary: fc.constantFrom(...syntax) },
  );
  const script = fc
    .array(fc.tuple(piece, fc.constantFrom(' ', ' ', ' ', '\t', '')), { minLength: 1, maxLength: 9 })
    .map((pieces) => pieces.flat().join(''));
  let readWithoutParser = 0;
  const property = fc.property(script, (shell) => {
    const simply = readBy(readSimply, shell);
    if (simply.sound) readWithoutParser++;
    expect(simply).toEqual(simply.sound ? readBy(readWithParser, shell) : { sound: false, roles: [] });
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
  expect(readWithoutParser).toBeGreaterThan(1000);
});
