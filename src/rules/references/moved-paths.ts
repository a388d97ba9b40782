import { childOf, nameOf, parentOf } from '../../tree/tree.js';

/**
 * Returns a function that gives a path's place after these moves. A path that is not a moved file follows its folder.
 */
export function pathMover(movedFiles: ReadonlyMap<string, string>): (path: string) => string {
  const moves = new Map(movedFiles);
  for (let [from, to] of movedFiles) {
    do {
      [from, to] = [parentOf(from), parentOf(to)];
      if (from !== '' && from !== to && !moves.has(from)) moves.set(from, to);
    } while (from !== '' && nameOf(from) === nameOf(to));
  }
  return (path) => {
    for (let moved = path; moved !== ''; moved = parentOf(moved)) {
      const to = moves.get(moved);
      if (to !== undefined) return moved === path ? to : childOf(to, path.slice(moved.length + 1));
    }
    return path;
  };
}
