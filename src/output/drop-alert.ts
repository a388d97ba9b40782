import { code, plural } from '../common/text.js';
import type { Drop } from '../report/history.js';
import { dayOf } from './history.js';
import { link, message, mono, paragraphs, table } from './markdown.js';

/** An issue holds 65,536 characters. The rest is for the words around the table, and the markers. */
const TABLE_CHARACTERS = 35_000;

export interface AlertContext {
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
  const rule = `A skill is listed for a new P0, or for a fall of ${plural(points, 'point')} or more.`;
  const end = `It leaves the list when it recovers, or after ${plural(days, 'day')}, and the issue closes itself once the list is empty.`;
  return paragraphs(
    dropsTable(drops, context),
    'To see the findings, run `skilldelta check` with the path of a skill.',
    `<sub>${rule} ${end} To accept these results now, close it: only another drop opens it again.</sub>`,
  );
}

export function dropsTable(drops: readonly Drop[], { repositoryUrl }: AlertContext): string {
  let room = TABLE_CHARACTERS;
  const rows = drops
    .map(({ path, losses, since: { date, commit } }) => [
      mono(path),
      losses.map(message).join('<br>'),
      dayOf(date) + (commit === null ? '' : ` · ${link(commit.slice(0, 7), `${repositoryUrl}/commit/${commit}`)}`),
    ])
    .filter((row) => (room -= row.join(' | ').replaceAll('|', '\\|').length) > 0);
  const rest = drops.length - rows.length;
  return paragraphs(
    table(['Skill', 'What got worse', 'Since'], rows),
    rest > 0 ? `… and ${plural(rest, 'more skill')}.` : '',
  );
}

export function renderNoDrops({ days }: AlertContext): string {
  return `No skill is listed now. Each has recovered, was removed, or has kept its lower result for ${plural(days, 'day')}.`;
}
