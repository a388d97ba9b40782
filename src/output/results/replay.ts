import { groupBy } from '../../common/collections.js';
import { maskSecrets } from '../../common/secrets/mask.js';
import { code, compareText, listOf, plural, truncate } from '../../common/text.js';
import { isOfKind } from '../../report/finding.js';
import { policyErrors } from '../../report/notices.js';
import { blocks, type Report } from '../../report/report.js';
import {
  captioned,
  type Content,
  limited,
  list,
  literal,
  paragraph,
  type Row,
  strong,
  styled,
  table,
} from '../document.js';
import { foldCopies, foldFindings } from '../repeats.js';
import { describeOutcome } from './verdict.js';

export interface ReplayedChange {
  readonly commit: string;
  readonly date: string;
  readonly title: string;
  readonly report: Report;
}

/** All that the result shows of one change. */
export interface ReplayRow {
  readonly shortCommit: string;
  readonly cells: Row;
  /** The rules and other causes that would have blocked it. */
  readonly blockedBy: readonly string[];
  /** The rules of its new P1 findings, and whatever else puts a warning sign on its comment. */
  readonly warnedBy: readonly string[];
}

const MAX_TITLE_LENGTH = 72;
const MAX_BLOCKERS = 5;
const MAX_COMMITS = 10;

export function summariseChange({ commit, date, title, report }: ReplayedChange): ReplayRow {
  const { skills, gate, notices } = report;
  const findings = skills.flatMap((skill) => skill.findings);
  const rulesOf = (some: typeof findings): string[] => [...new Set(some.map(({ rule }) => code(rule)))];
  const failures = skills.filter(({ error }) => error !== null).length;
  const shortCommit = commit.slice(0, 7);
  return {
    shortCommit,
    cells: [
      styled('warn', shortCommit),
      styled('quiet', date),
      literal(truncate(maskSecrets(title), MAX_TITLE_LENGTH)),
      describeOutcome(report, limited([...policyErrors(notices), ...blockersOf(report)], MAX_BLOCKERS)),
    ],
    blockedBy: [
      ...rulesOf(findings.filter((finding) => blocks(finding, gate))),
      ...(policyErrors(notices).length > 0 ? ['A config that is not valid'] : []),
      ...(gate.unmet.length > failures ? ['A score limit in the config'] : []),
      ...(failures > 0 ? ['A skill that could not be checked'] : []),
    ],
    warnedBy: [
      ...rulesOf(findings.filter((finding) => isOfKind(finding, 'new', 'P1'))),
      ...(skills.some(({ behaviour }) => behaviour?.removedRules.length) ? ['A removed or changed hard rule'] : []),
    ],
  };
}

/** What the gate would have said about each past change, and then about all of them. */
export function describeReplay(rows: readonly ReplayRow[]): Content {
  if (rows.length === 0) return 'No change to a skill was found.';
  const blocked = rows.filter(({ blockedBy }) => blockedBy.length > 0);
  const warned = rows.filter(({ blockedBy, warnedBy }) => blockedBy.length === 0 && warnedBy.length > 0);
  const quiet = rows.length - blocked.length - warned.length;
  return [
    table(
      ['Commit', 'Date', 'Change', 'Gate'],
      rows.map(({ cells }) => cells),
      { stacked: true },
    ),
    paragraph(
      strong(`Of ${plural(rows.length, 'change')} to skills, ${blocked.length} would have been blocked.`),
      ` ${warned.length} would have passed with a warning, and ${quiet} with none.`,
    ),
    captioned('Blocked by:', causesOf(blocked, 'blockedBy')),
    captioned('Warned by:', causesOf(warned, 'warnedBy')),
  ];
}

/** The most frequent cause comes first. */
function causesOf(rows: readonly ReplayRow[], key: 'blockedBy' | 'warnedBy'): Content {
  const pairs = rows.flatMap((row) => row[key].map((cause) => ({ cause, commit: row.shortCommit })));
  const causes = [...groupBy(pairs, ({ cause }) => cause)];
  causes.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  return list(
    causes.map(([cause, some]) => {
      const commits = some.map(({ commit }) => commit);
      return `${cause}: ${plural(commits.length, 'change')} (${listOf(commits, MAX_COMMITS)})`;
    }),
  );
}

function blockersOf(report: Report): string[] {
  return foldFindings(foldCopies(report).skills).flatMap(({ finding, places: [place] }) =>
    place && blocks(finding, report.gate) ? `${code(`${place.file}:${place.line}`)} ${finding.message}` : [],
  );
}
