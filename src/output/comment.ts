import { groupBy } from '../common/collections.js';
import { code, plural } from '../common/text.js';
import { comparePriorities, type Finding, isOfKind, type Priority } from '../report/finding.js';
import { addedCapabilities, blocks } from '../report/gate.js';
import type { Notice, Report, SkillReport } from '../report/report.js';
import { benchmarkCases } from './benchmark.js';
import { skillsTable } from './comment-table.js';
import { leftOutLines } from './left-out.js';
import { bullets, folded, link, message, mono, paragraphs, section, table, text } from './markdown.js';
import { plainText } from './messages.js';
import { capabilityClauses, fileOf, findingPhrase, NOT_CHECKED, skillLabeller, WAIVER_LABEL } from './phrases.js';
import { triggerChanges } from './triggers.js';
import { outcomeOf } from './verdict.js';

export interface CommentOptions {
  readonly mostCharacters?: number;
  /** A link to a line of a file at the head, by its path from the repository's root. */
  readonly fileUrl?: (path: string, line: number) => string;
  readonly cardsUrl?: string;
  readonly summaryUrl?: string;
  /** Shown in place of the commit that was checked, which may be a merge that nobody has seen. */
  readonly headCommit?: string;
  /** A benchmark that a command asked for stands below, and is of another commit. */
  readonly hasOldBenchmark?: boolean;
}

const GITHUB_COMMENT_LIMIT = 65_536;
/** Lists are cut to each of these lengths in turn, until the comment fits. */
const LIST_LENGTHS = [5000, 500, 200, 100, 50, 25, 12, 5, 1, 0];
const OPEN_ITEMS = { blockers: 20, warnings: 8, capabilities: 8, leftOut: 3 };
const VALUES_NAMED = 6;
const SUBJECT = 'this pull request';
const OLD_BENCHMARK = '**The benchmark below is of an earlier commit.** `/skilldelta bench` runs it again.';
const HOW_TO_WAIVE = `<sub>False alarm? Put ${mono('skilldelta-waive RULE: reason')} in a comment above that line, and ask a maintainer for the label ${mono(WAIVER_LABEL)}.</sub>`;
export const ICONS = { pass: '✅', warn: '⚠️', fail: '❌' };

export function headline(report: Report): string {
  return plainText(outcomeOf(report, SUBJECT).sentence).replaceAll('`', '');
}

export function renderComment(report: Report, options: CommentOptions = {}): string {
  return fitted((most) => compose(report, options, most), options.mostCharacters ?? GITHUB_COMMENT_LIMIT);
}

/** Writes with ever shorter lists, until the text fits. */
export function fitted(write: (most: number) => string, mostCharacters: number): string {
  let written = '';
  for (const most of LIST_LENGTHS) {
    written = write(most);
    if (written.length <= mostCharacters) break;
  }
  return written;
}

interface Placed {
  readonly skill: SkillReport;
  readonly finding: Finding;
}

function compose(report: Report, options: CommentOptions, most: number): string {
  const { tone, sentence, otherReasons } = outcomeOf(report, SUBJECT);
  const all = report.skills
    .flatMap((skill) => skill.findings.map((finding) => ({ skill, finding })))
    .sort((a, b) => comparePriorities(a.finding.priority, b.finding.priority));
  const lines = (placed: readonly Placed[]): string[] =>
    placed.map((one, index) => (index < most + OPEN_ITEMS.blockers ? findingLine(one, options) : ''));
  const blockers = lines(all.filter(({ finding }) => blocks(finding, report.gate)));
  const others = (status: Finding['status'], priority?: Priority): string[] =>
    lines(all.filter(({ finding }) => isOfKind(finding, status, priority) && !blocks(finding, report.gate)));
  const foldedList = (items: readonly string[], one: string, many?: string): string =>
    folded(plural(items.length, one, many), bullets(items, most));
  const openList = (heading: string, items: readonly string[], open: number): string =>
    section(heading, paragraphs(bullets(items.slice(0, open), most), foldedList(items.slice(open), 'more', 'more')));

  return `${paragraphs(
    `### ${ICONS[tone]} ${message(sentence)}`,
    noticeBox(report.notices, most),
    skillsTable(report, most),
    bullets(otherReasons.map(message), most),
    openList('**Blockers**', blockers, OPEN_ITEMS.blockers),
    all.some(({ finding }) => blocks(finding, report.gate) && !finding.waiver) ? HOW_TO_WAIVE : '',
    openList(
      `**${report.base ? 'New warnings' : 'Warnings'}** (these do not block)`,
      others('new', 'P1'),
      OPEN_ITEMS.warnings,
    ),
    openList('**New capabilities**', capabilityLines(report), OPEN_ITEMS.capabilities),
    triggerChanges(report, most),
    openList('**Left out of the check**', leftOutLines(report).map(message), OPEN_ITEMS.leftOut),
    foldedList(others('new', 'P2'), report.base ? 'new suggestion' : 'suggestion'),
    foldedList(others('fixed'), 'finding fixed', 'findings fixed'),
    foldedList(others('waived'), 'finding waived', 'findings waived'),
    foldedList(others('existing'), 'finding that was already there', 'findings that were already there'),
    folded('Rubric changes', rubricChanges(report, most)),
    benchmarkCases(report, most),
    notInspected(report, most),
    footer(report, options),
    options.hasOldBenchmark ? OLD_BENCHMARK : '',
  )}\n`;
}

function findingLine({ skill, finding }: Placed, { fileUrl }: CommentOptions): string {
  const file = fileOf(skill, finding);
  // A fixed finding's line is the base's, so there is nothing at the head to link to.
  const place =
    finding.status === 'fixed' ? mono(file) : link(mono(`${file}:${finding.line}`), fileUrl?.(file, finding.line));
  return `**${finding.priority}** ${place} ${message(findingPhrase(finding))} <sub>${finding.rule}</sub>`;
}

export function noticeBox(notices: readonly Notice[], most: number): string {
  const shown = notices.filter(({ kind }) => kind !== 'not-inspected');
  const level = shown.some(({ kind }) => kind.endsWith('invalid') || kind === 'no-base') ? 'WARNING' : 'NOTE';
  const lines = shown.map((notice) => message(notice.message));
  const body = lines.length === 1 ? lines.join('') : bullets(lines, most);
  return body && `[!${level}]\n${body}`.replace(/^/gm, '> ');
}

function capabilityLines(report: Report): string[] {
  const label = skillLabeller(report);
  return report.skills.flatMap((skill) => {
    const clauses = capabilityClauses(addedCapabilities(skill), VALUES_NAMED);
    const subject = skill.change === 'added' ? code(label(skill)) : `${code(label(skill))} now`;
    return clauses.length === 0 ? [] : [message(`${subject} ${clauses.join('; ')}.`)];
  });
}

function rubricChanges(report: Report, most: number): string {
  const label = skillLabeller(report);
  const changes = report.skills.flatMap((skill) => {
    const changed = skill.scores.rubric.criteria.filter(
      ({ score, base }) => score !== null && base !== null && score !== base,
    );
    return Array.from(
      groupBy(changed, ({ evidence }) => evidence),
      ([evidence, criteria]) => ({ skill, evidence, criteria }),
    );
  });
  const rows = changes
    .slice(0, most)
    .map(({ skill, evidence, criteria }) => [
      mono(label(skill)),
      criteria.map(({ title, base, score }) => `${text(title)} ${base ?? ''}&nbsp;→&nbsp;${score ?? ''}`).join(', '),
      message(evidence),
    ]);
  const rest = changes.length > most ? `… and ${changes.length - most} more, on the skill cards.` : '';
  return paragraphs(table(['Skill', 'Criteria, of 4', 'Why'], rows), rest);
}

function notInspected({ skills, notices }: Report, most: number): string {
  const lines = [
    ...notices.filter(({ kind }) => kind === 'not-inspected').map((notice) => message(notice.message)),
    ...skills.flatMap((skill) =>
      skill.notInspected.map((unread) => `${mono(fileOf(skill, unread))}: ${text(unread.reason)}.`),
    ),
  ];
  return folded('What was not inspected', bullets(lines, most));
}

function footer(report: Report, { headCommit, cardsUrl, summaryUrl }: CommentOptions): string {
  const { base, gate, skills } = report;
  const head = (headCommit ?? report.head.commit)?.slice(0, 7) ?? 'working tree';
  const unbenchmarked = skills.every(({ benchmark }) => benchmark === null) ? 'This check ran no benchmark.' : '';
  const caveats = gate.reasons.length === 0 && skills.length > 0 ? [NOT_CHECKED, unbenchmarked] : [];
  const facts = [
    base ? `${head} against ${base.commit.slice(0, 7)}` : head,
    cardsUrl === undefined ? '' : link('skill cards', cardsUrl),
    summaryUrl === undefined ? '' : link('job summary', summaryUrl),
    `reproduce: ${mono(commandFor(report))}`,
  ];
  const lines = [caveats.filter(Boolean).join(' '), facts.filter(Boolean).join(' · ')];
  return `<sub>${lines.filter(Boolean).join('<br>')}</sub>`;
}

/** The command that gives this report on the author's own machine. */
function commandFor({ base, skills }: Report): string {
  const models = new Set(skills.flatMap(({ benchmark }) => benchmark?.models.map(({ model }) => model) ?? []));
  const words = [
    'skilldelta check',
    base ? `--base ${base.ref}` : '',
    skills.some(({ scores }) => scores.rubric.judge?.status === 'judged') ? '--judge' : '',
    models.size > 0 ? '--bench' : '',
    ...Array.from(models, (model) => `--model ${model}`),
  ];
  return words.filter(Boolean).join(' ');
}
