import { pastProfiles, PROFILES } from '../history/profiles.js';
import { type Damage, type History, readEntries } from '../history/store.js';
import type { ExtraPage } from '../site/leaderboard/frame.js';
import { profilePage } from '../site/leaderboard/profile.js';

/** The site's pages that are about something other than skills. */
export async function extraPages(history: History): Promise<{ pages: ExtraPage[]; damaged: Damage[] }> {
  const reading = await readEntries(history, PROFILES);
  const page = profilePage(pastProfiles(reading));
  return { pages: page ? [page] : [], damaged: reading.damaged };
}
