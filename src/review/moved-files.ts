import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { SkillFile, SkillFiles } from '../skill/read-files.js';
import { nameOf } from '../tree/tree.js';
import { distinctiveLines, indexByFeature, MIN_SIMILARITY, pairBest, similarity } from './similarity.js';

interface FileFeatures {
  readonly file: SkillFile;
  readonly lines: ReadonlySet<string>;
  readonly features: readonly string[];
}

/** Maps the old path of each file that the change moved within a skill to its new path. */
export function findMovedFiles(base: SkillFiles, head: SkillFiles): Map<string, string> {
  const onlyIn = (side: SkillFiles, other: SkillFiles): FileFeatures[] =>
    [...side.files.values()].filter(({ path }) => !other.files.has(path)).map(describe);
  const gone = onlyIn(base, head);
  const arrivalsLike = indexByFeature(gone.length === 0 ? [] : onlyIn(head, base), ({ features }) => features);
  const moves = pairBest(
    gone.flatMap((from) =>
      arrivalsLike(from.features).flatMap((to) => {
        const weight = fileSimilarity(from, to);
        // Among equals, such as empty files, the nearest name wins.
        const nearness = 1 / (100 + distance(from.file.path, to.file.path));
        return weight < MIN_SIMILARITY ? [] : [{ from: from.file.path, to: to.file.path, weight: weight + nearness }];
      }),
    ),
  );
  if (base.entry && head.entry && base.entry.path !== head.entry.path) moves.set(base.entry.path, head.entry.path);
  return moves;
}

function describe(file: SkillFile): FileFeatures {
  const lines = new Set(distinctiveLines(file.text ?? ''));
  return { file, lines, features: [file.digest, nameOf(file.path), ...lines] };
}

function fileSimilarity(from: FileFeatures, to: FileFeatures): number {
  const sameKind = posix.extname(from.file.path) === posix.extname(to.file.path);
  if (from.file.digest === to.file.digest && (from.file.size > 0 || sameKind)) return 2;
  return similarity(from.lines, to.lines) + (nameOf(from.file.path) === nameOf(to.file.path) ? MIN_SIMILARITY : 0);
}
