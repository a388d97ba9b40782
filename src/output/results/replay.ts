import { maskSecrets } from '../../common/secrets/mask.js';
import { code, plural, truncate } from '../../common/text.js';
import { blocks, type Report } from '../../report/report.js';
import { type Content, limited, literal, page, styled, table } from '../document.js';
import { fileOf } from '../phrases.js';
import { describeOutcome } from './verdict.js';

export interface ReplayedChange {
  readonly commit: string;
  readonly date: string;
  readonly title: string;
  readonly report: Report;
}

const MAX_TITLE_LENGTH = 72;
const MAX_BLOCKERS = 5;

/** What the gate would have said about each past change. */
export function describeReplay(changes: readonly ReplayedChange[]): Content {
  const rows = changes.map(({ commit, date, title, report }) => [
    styled('warn', commit.slice(0, 7)),
    styled('quiet', date),
    literal(truncate(maskSecrets(title), MAX_TITLE_LENGTH)),
    describeOutcome(report, limited(blockersOf(report), MAX_BLOCKERS)),
  ]);
  const touching = changes.filter(({ report }) => report.skills.length > 0).length;
  const blocked = changes.filter(({ report }) => report.gate.reasons.length > 0).length;
  const title = `Of ${plural(changes.length, 'change')}, ${touching} touched a skill and ${blocked} would have been blocked.`;
  return page(
    { title, level: 3, titleLast: true },
    table(['Commit', 'Date', 'Change', 'Gate'], rows, { stacked: true }),
  );
}

function blockersOf({ skills, gate }: Report): string[] {
  return skills.flatMap((skill) =>
    skill.findings
      .filter((finding) => blocks(finding, gate))
      .map((finding) => `${code(`${fileOf(skill, finding)}:${finding.line}`)} ${finding.message}`),
  );
}
