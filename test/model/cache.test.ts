import { readdirSync, utimesSync } from 'node:fs';
import { z } from 'zod';
import { openCache } from '../../src/model/cache.js';
import { scratch } from '../support/scratch.js';

test('old entries are dropped, and no other file that has a hash for its name', async () => {
  const keyOf = (index) => String(index).repeat(64);
  const texts = ['Mine.', '{"mine":true}', '[]', '[ ["mine"] ]\n'];
  const others = Object.fromEntries(texts.map((text, index) => [`${keyOf(index)}.json`, text]));
  const at = scratch({ ...others, [`${keyOf(7)}.json/`]: '' });
  const open = () => openCache(at(), z.array(z.array(z.string())));
  const store = await open();
  await store.put(keyOf(8), [['old']]);
  for (const name of readdirSync(at())) utimesSync(at(name), 1, 1);
  await store.put(keyOf(9), [['new']]);

  await open();
  expect(readdirSync(at()).sort()).toEqual([0, 1, 2, 3, 7, 9].map((index) => `${keyOf(index)}.json`));
});
