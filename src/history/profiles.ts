import { type PastProfile, type Profile, type StoredProfile, storedProfileSchema } from '../report/profile.js';
import { type EntryKind, type NewEntry, newEntry } from './entry.js';
import type { Reading } from './store.js';

/** The subject is the mode. */
export const PROFILES: EntryKind<StoredProfile> = { name: 'profiles', version: 1, schema: storedProfileSchema };

/** Null for a profile without a grade, which is no baseline for the next. The schema drops all that is not kept. */
export function profileEntry(profile: Profile): NewEntry<StoredProfile> | null {
  if (profile.grade === null) return null;
  const data = storedProfileSchema.parse(profile);
  return newEntry(PROFILES, { subject: profile.mode, commit: profile.commit, data, now: new Date(profile.date) });
}

/** Oldest first. */
export function pastProfiles({ entries }: Reading<StoredProfile>): PastProfile[] {
  return entries.map(({ recordedAt, data }) => ({ ...data, date: recordedAt }));
}
