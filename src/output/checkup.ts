import { plural } from '../common/text.js';
import type { Checkup, Diagnosis } from '../report/checkup.js';
import { message, paragraphs, table } from './markdown.js';
import { paint, type Palette } from './palette.js';

const TOPIC_WIDTH = 'workflow'.length;
const EMOJI = { ok: '✅', warning: '⚠️', failed: '❌', skipped: '➖' };

export function renderCheckupTerminal(checkup: Checkup, palette: Palette): string {
  const marks = {
    ok: palette.green('✔'),
    warning: palette.yellow('!'),
    failed: palette.red('✖'),
    skipped: palette.dim('-'),
  };
  const lines = checkup.checks.flatMap((check) =>
    linesOf(check).map((line, index) => {
      const label =
        index === 0 ? `${marks[check.status]} ${check.topic.padEnd(TOPIC_WIDTH)}` : ' '.repeat(TOPIC_WIDTH + 2);
      return `${label}  ${paint(line, palette)}`;
    }),
  );
  return `${lines.join('\n')}\n\n${palette.bold(headline(checkup))}\n`;
}

export function renderCheckupMarkdown(checkup: Checkup): string {
  const rows = checkup.checks.map((check) => [
    `${EMOJI[check.status]} ${check.topic}`,
    linesOf(check).map(message).join('<br>'),
  ]);
  return `${paragraphs(`### ${headline(checkup)}`, table(['Check', 'Result'], rows))}\n`;
}

function linesOf({ message: found, remedy }: Diagnosis): string[] {
  return [...found.split('\n'), ...(remedy === undefined ? [] : [remedy])];
}

function headline({ checks }: Checkup): string {
  const count = (status: Diagnosis['status']): number => checks.filter((check) => check.status === status).length;
  if (count('failed') > 0) return `${plural(count('failed'), 'check')} failed.`;
  return count('warning') > 0 ? `Nothing failed, with ${plural(count('warning'), 'warning')}.` : 'Nothing failed.';
}
