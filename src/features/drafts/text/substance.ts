import type { SkillSnapshot } from '../../../harness/snapshot.js';

/** Equal for versions that differ only in whitespace, in their own version number, or in files for people. */
export function substanceDigest(snapshot: SkillSnapshot): string {
  throw new Error('UNBUILT substanceDigest');
}
