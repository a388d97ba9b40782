import { plural } from '../../common/text.js';
import type { Checkup, CheckupItem } from '../../report/doctor.js';
import { type Content, icon, lines, page, table } from '../document.js';

const TONES = { ok: 'pass', warning: 'warn', failed: 'fail', skipped: 'quiet' } as const;

/** What `skilldelta doctor` found. */
export function describeCheckup(checkup: Checkup): Content {
  const rows = checkup.checks.map(({ status, topic, message, remedy = '' }) => [
    [icon(TONES[status]), topic],
    lines([...message.split('\n'), remedy]),
  ]);
  return page({ title: headline(checkup), level: 3, titleLast: true }, table(['Check', 'Result'], rows));
}

function headline({ checks }: Checkup): string {
  const count = (status: CheckupItem['status']): number => checks.filter((check) => check.status === status).length;
  if (count('failed') > 0) return `${plural(count('failed'), 'check')} failed.`;
  return count('warning') > 0 ? `Nothing failed, with ${plural(count('warning'), 'warning')}.` : 'Nothing failed.';
}
