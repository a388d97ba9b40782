// A review works through its skills from the first, and a helper from the last, until the two meet. Neither waits for
// the other, so a helper that starts late or fails changes nothing but the time.
import pMap from 'p-map';
import { knownSecretCount } from '../common/secrets/mask.js';
import type { Tree } from '../tree/tree.js';
import { reviewerOf, SKILLS_AT_ONCE, type SubjectReview, type Terms } from './reviewer.js';
import { surveySide } from './side.js';
import type { DueSkill } from './due-skill.js';

/** A review of one tree that is trusted, as data that can be sent to another thread. */
export interface Chore extends Omit<Terms, 'trusted' | 'approval'> {
  readonly subjects: readonly DueSkill[];
}

export interface Helper {
  /** The review of the skill at this path, if the helper has got to it. */
  take(path: string): SubjectReview | undefined;
  stop(): void;
}

/** Returns null where a helper would not pay. */
export type StartHelper = (chore: Chore) => Helper | null;

export async function helpWith(
  chore: Chore,
  tree: Tree,
  send: (path: string, review: SubjectReview) => void,
): Promise<void> {
  const review = reviewerOf(await surveySide(tree, chore.settings), null, { ...chore, trusted: null, approval: null });
  const reviewAndSend = async (subject: DueSkill): Promise<void> => {
    const known = knownSecretCount();
    const result = await review(subject);
    // The fault may be the helper's own, so the review gets to try for itself.
    // It must also find each secret for itself, to mask it.
    if (result.skill.error === null && knownSecretCount() === known) send(subject.path, result);
  };
  await pMap(chore.subjects.toReversed(), reviewAndSend, { concurrency: SKILLS_AT_ONCE });
}
