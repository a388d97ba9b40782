// The names of skills and plugins that a change adds, removes or replaces.
import pMap from 'p-map';
import { groupBy } from '../common/collections.js';
import type { LostNames } from '../rules/rule.js';
import type { SkillHeader } from '../skill/collection.js';
import { findEntry } from '../skill/layout.js';
import { pluginNames } from '../skill/manifests.js';
import { nameOf } from '../tree/tree.js';
import type { Side } from './side.js';
import type { DueSkill } from './touched.js';

const READ_CONCURRENCY = 64;

interface NameChanges {
  readonly lost: LostNames;
  /** The names that came, went, or changed who may start their skill. */
  readonly changed: readonly string[];
}

export async function findNameChanges(base: Side, head: Side, touched: readonly DueSkill[]): Promise<NameChanges> {
  const headerAt = async ({ tree, collection }: Side, path: string | null): Promise<SkillHeader | undefined> =>
    path !== null && findEntry(tree, path) ? (await collection.headersOf([path]))[0] : undefined;
  const namesOf = (header?: SkillHeader): string[] => (header ? [header.name, nameOf(header.path)] : []);
  const lost = new Map<string, string | null>();
  const changed = new Set<string>();
  const compare = async ({ path, basePath, change }: DueSkill): Promise<void> => {
    const [then, now] = [await headerAt(base, change === 'added' ? null : basePath), await headerAt(head, path)];
    const [before, after] = [namesOf(then), namesOf(now)];
    for (const name of [...before, ...after]) {
      if (!after.includes(name)) lost.set(name, after[before.lastIndexOf(name)] ?? null);
      if (before.includes(name) !== after.includes(name) || then?.isUserOnly !== now?.isUserOnly) changed.add(name);
    }
  };
  await pMap(touched, compare, { concurrency: READ_CONCURRENCY });
  for (const [name, successor] of renamedPlugins(base, head)) {
    lost.set(`${name}:`, successor);
    changed.add(`${name}:`);
  }
  return { lost, changed: [...changed].filter((name) => name !== '') };
}

/** Several plugins may share a root, so a rename is sure only where the root has one name on each side. */
function renamedPlugins(base: Side, head: Side): [string, string][] {
  const [before, after] = [pluginNames(base.manifests), pluginNames(head.manifests)];
  const afterByRoot = groupBy(after.keys(), (name) => after.get(name));
  return [...groupBy(before.keys(), (name) => before.get(name))].flatMap(([root, [name = '', ...others]]) => {
    const [successor, ...more] = afterByRoot.get(root) ?? [];
    return successor === undefined || after.has(name) || others.length + more.length > 0 ? [] : [[name, successor]];
  });
}
