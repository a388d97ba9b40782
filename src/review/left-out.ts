// The skills that a review does not read. Each is named with its reason, so that no pass is taken to cover it.
import { compareText } from '../common/text.js';
import type { LeftOut } from '../report/report.js';
import { discoverSkills, EVERYWHERE } from '../skill/discover.js';
import { findEntry } from '../skill/layout.js';
import type { Side } from './side.js';
import type { DueSkill } from './due-skill.js';
import { sameFiles } from './touched.js';

/** `withOutside` adds those outside the paths, which takes a search of the whole tree. */
export async function leftOutSkills(
  { head, base }: { head: Side; base: Side | null },
  subjects: readonly DueSkill[],
  withOutside: boolean,
): Promise<LeftOut[]> {
  const { skills, excluded } = head.discovery;
  const known = new Set([...skills, ...excluded.map(({ path }) => path)]);
  const outside = withOutside
    ? (await discoverSkills(head.tree, EVERYWHERE)).skills.filter((path) => !known.has(path))
    : [];
  const reviewed = new Set(subjects.map(({ path }) => path));
  return [...excluded, ...outside.map((path): LeftOut => ({ path, reason: 'paths' }))]
    .filter(({ path }) => !reviewed.has(path))
    .map(({ path, reason }) => ({ path: path || '.', reason, ...(base && { touched: isTouched(base, head, path) }) }))
    .sort((a, b) => compareText(a.path, b.path));
}

function isTouched(base: Side, head: Side, path: string): boolean {
  const isListed = ({ manifests }: Side): boolean => manifests.some(({ listed }) => listed.has(path));
  return !findEntry(base.tree, path) || !sameFiles(base.tree, head.tree, path) || (isListed(head) && !isListed(base));
}
