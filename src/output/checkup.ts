import { plural } from '../common/text.js';
import type { Checkup, Diagnosis } from '../report/checkup.js';
import { toMarkdown } from './markdown.js';
import { type Content, icon, lines, page, table } from './messages.js';
import { type Palette, toTerminal } from './palette.js';

const TONES = { ok: 'pass', warning: 'warn', failed: 'fail', skipped: 'quiet' } as const;

export const renderCheckupMarkdown = (checkup: Checkup): string => `${toMarkdown(describeCheckup(checkup))}\n`;
export const renderCheckupTerminal = (checkup: Checkup, palette: Palette): string =>
  toTerminal(describeCheckup(checkup), palette);

/** What `skilldelta doctor` found. */
export function describeCheckup(checkup: Checkup): Content {
  const rows = checkup.checks.map(({ status, topic, message, remedy = '' }) => [
    [icon(TONES[status]), topic],
    lines([...message.split('\n'), remedy]),
  ]);
  return page({ title: headline(checkup), level: 3, titleLast: true }, table(['Check', 'Result'], rows));
}

function headline({ checks }: Checkup): string {
  const count = (status: Diagnosis['status']): number => checks.filter((check) => check.status === status).length;
  if (count('failed') > 0) return `${plural(count('failed'), 'check')} failed.`;
  return count('warning') > 0 ? `Nothing failed, with ${plural(count('warning'), 'warning')}.` : 'Nothing failed.';
}
