// The GitHub issue that lists the skills that got worse.
import { code, plural } from '../../common/text.js';
import type { Drop } from '../../report/history.js';
import { type Content, cutTable, filePath, joined, lines, paragraph, small } from '../document.js';
import { message, toMarkdown } from '../writers/markdown.js';
import { commitLink, dayOf } from './history.js';

/** An issue holds 65,536 characters. The rest is for the words around the table, and the markers. */
const MAX_TABLE_CHARACTERS = 35_000;

interface AlertContext {
  readonly repositoryUrl: string;
  readonly points: number;
  readonly days: number;
}

export function dropsTitle(drops: readonly Drop[]): string {
  const [only] = drops;
  const subject = only && drops.length === 1 ? code(only.path, 100) : plural(drops.length, 'skill');
  return `skilldelta: ${subject} got worse`;
}

export function renderDrops(drops: readonly Drop[], context: AlertContext): string {
  const { points, days } = context;
  if (drops.length === 0) {
    return `No skill is listed now. Each has recovered, was removed, or has kept its lower result for ${plural(days, 'day')}.`;
  }
  const rule = `A skill is listed for a new P0, or for a fall of ${plural(points, 'point')} or more.`;
  const end = `It leaves the list when it recovers, or after ${plural(days, 'day')}, and the issue closes itself once the list is empty.`;
  return toMarkdown([
    describeDrops(drops, context),
    'To see the findings, run `skilldelta check` with the path of a skill.',
    paragraph(small(`${rule} ${end} To accept these results now, close it: only another drop opens it again.`)),
  ]);
}

export function describeDrops(drops: readonly Drop[], { repositoryUrl }: AlertContext): Content {
  const rows = drops.map(({ path, losses, since: { date, commit } }) => [
    filePath(path),
    lines(losses),
    joined([dayOf(date), commit === null ? '' : commitLink(commit, repositoryUrl)], ' · '),
  ]);
  let room = MAX_TABLE_CHARACTERS;
  const fitting = rows.filter((row) => (room -= row.map(message).join(' | ').replaceAll('|', '\\|').length) > 0);
  const rest = (count: number): string => `… and ${plural(count, 'more skill')}.`;
  return cutTable(['Skill', 'What got worse', 'Since'], rows, fitting.length, rest);
}
