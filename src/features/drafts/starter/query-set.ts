import { plural } from '../../../common/text.js';
import { parentOf } from '../../../tree/tree.js';
import {
  DEFAULT_QUERY_SET_FILE,
  findQuerySet,
  isListing,
  listingOf,
  listingsIn,
  siblingsOf,
  writeQueries,
} from '../../triggers/index.js';
import { asJson, type DraftKind } from './draft.js';

export const querySetDraft: DraftKind = {
  noun: 'query set',
  file: DEFAULT_QUERY_SET_FILE,
  placesKey: 'triggers.sets',
  find: findQuerySet,
  recognises: (_, text) => /\bshould[-_]?trigger["']?\s*:/i.test(text),
  async write(model, skill) {
    const listing = listingOf(skill.path, skill.entry.text);
    const siblings = isListing(listing) ? siblingsOf(listing, await listingsIn(skill.tree, parentOf(skill.path))) : [];
    const outcome = await writeQueries(model, { skill, siblings });
    if (outcome.kind !== 'ok') return outcome;
    const entries = outcome.value.map(({ query, shouldTrigger }) => ({ query, should_trigger: shouldTrigger }));
    const positives = entries.filter((entry) => entry.should_trigger).length;
    const nearMisses = plural(entries.length - positives, 'near miss', 'near misses');
    const summary = `${plural(positives, 'query', 'queries')} that should fire and ${nearMisses}`;
    return { ...outcome, value: { text: asJson(entries), summary } };
  },
  advice: 'They are model-labelled: correct any label that you disagree with, and add requests from real use.',
  command: 'triggers',
};
