// Works out the folders that a script adds to `sys.path`, from expressions such as `Path(__file__).parent / "lib"`.
import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Aliases } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import { argumentsOf, dottedName, plainString } from './nodes.js';

const CHANGES_PATH = /\bsys\.path\s*(?:\.(?:insert|append|extend)\b|[[+=])|\baddsitedir\b/g;
const ADDS_FOLDER = wordSet('sys.path.insert sys.path.append site.addsitedir');
const JOINS = wordSet('str pathlib.Path os.fspath os.path.abspath os.path.realpath os.path.normpath os.path.join');
const JOINING_METHODS = wordSet('resolve absolute as_posix joinpath');
const MAX_STEPS = 24;

/** Each is relative to the script's folder, or null if it is known only at run time. */
export function addedFolders(root: Node, bare: string, aliases: Aliases): (string | null)[] {
  const changes = bare.match(CHANGES_PATH)?.length ?? 0;
  if (changes === 0) return [];
  const values = new Map<string, Node | null>();
  for (const assignment of root.descendantsOfType('assignment')) {
    const name = assignment.firstChild?.text ?? '';
    values.set(name, values.has(name) ? null : assignment.childForFieldName('right'));
  }

  const pathOf = (node: Node | null | undefined, steps: number): string | null => {
    if (!node || steps > MAX_STEPS) return null;
    const join = (start: Node | null | undefined, ...rest: (string | null)[]): string | null => {
      const from = rest.includes(null) ? null : pathOf(start, steps + 1);
      return from === null ? null : posix.join(from, rest.join('/'));
    };
    switch (node.type) {
      case 'identifier':
        return node.text === '__file__' ? node.text : join(values.get(node.text));
      case 'parenthesized_expression':
        return join(node.firstNamedChild);
      case 'binary_operator':
        return join(node.firstChild, plainString(node.lastChild));
      case 'attribute':
        return node.lastChild?.text === 'parent' ? join(node.firstChild, '..') : null;
      case 'subscript': {
        const level = /\.parents\[(\d)\]$/.exec(node.text)?.[1];
        return level === undefined ? null : join(node.firstChild?.firstChild, '../'.repeat(Number(level)) + '..');
      }
      case 'call': {
        const callee = dottedName(node.firstChild, aliases);
        const given = argumentsOf(node).positional;
        if (callee === 'os.path.dirname') return join(given[0], '..');
        if (JOINS.has(callee)) return join(given[0], ...given.slice(1).map(plainString));
        const isMethod = JOINING_METHODS.has(node.firstChild?.lastChild?.text ?? '');
        return isMethod ? join(node.firstChild?.firstChild, ...given.map(plainString)) : null;
      }
      default:
        return null;
    }
  };
  const folders = root
    .descendantsOfType('call')
    .filter((call) => ADDS_FOLDER.has(dottedName(call.firstChild, aliases)))
    .map((call) => pathOf(argumentsOf(call).positional.at(-1), 0));
  return folders.length < changes ? [...folders, null] : folders;
}
