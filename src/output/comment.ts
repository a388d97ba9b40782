// The pull-request comment: the verdict, a table of skills, and then what changed, most urgent first.
import { posix } from 'node:path';
import { groupBy } from '../common/collections.js';
import { code, plural, visible } from '../common/text.js';
import { comparePriorities, countFindings, type Finding, isOfKind, type Priority } from '../report/finding.js';
import { addedCapabilities, blocks, type Notice, type Report, type SkillReport } from '../report/report.js';
import {
  captioned,
  type Content,
  cutTable,
  filePath,
  folded,
  icon,
  joined,
  lines,
  linked,
  list,
  literal,
  page,
  paragraph,
  quote,
  type Row,
  small,
  strong,
  styled,
  table,
  type Text,
} from './document.js';
import { DESCRIPTIONS, evaluationColumns } from './evaluations/index.js';
import {
  capabilityClauses,
  changePhrase,
  commitsPhrase,
  coveragePhrase,
  deltaCaveat,
  fileOf,
  findingLine,
  findingsPhrase,
  leftOutLines,
  NOT_CHECKED,
  scorePhrase,
  skillLabeller,
  WAIVER_LABEL,
} from './phrases.js';
import { outcomeOf } from './results/verdict.js';
import { toMarkdown } from './writers/markdown.js';

export interface CommentOptions {
  readonly maxCharacters?: number;
  /** A link to a line of a file at the head. `path` is from the repository's root. */
  readonly fileUrl?: (path: string, line: number) => string;
  readonly cardsUrl?: string;
  readonly summaryUrl?: string;
  /** Shown in place of the commit that was checked, which may be a merge commit that GitHub made. */
  readonly headCommit?: string;
  /** Below this text, the comment has a benchmark of another commit. */
  readonly hasOldBenchmark?: boolean;
}

const GITHUB_COMMENT_LIMIT = 65_536;
/** Lists are cut to each of these lengths in turn, until the comment fits. */
const LIST_LENGTHS = [5000, 500, 200, 100, 50, 25, 12, 5, 1, 0];
const MAX_UNFOLDED = { blockers: 20, warnings: 8, capabilities: 8, leftOut: 3, rows: 12 };
const MAX_VALUES_NAMED = 6;
/** This many skills that only moved, and between the same folders, share one row. */
const MIN_GROUPED_MOVES = 4;
const MAX_LABEL_LENGTH = 80;
const SUBJECT = 'this pull request';
const OLD_BENCHMARK = [strong('The benchmark below is of an earlier commit.'), ' `/skilldelta bench` runs it again.'];
const HOW_TO_WAIVE = `False alarm? Put \`skilldelta-waive RULE: reason\` in a comment above that line, and ask a maintainer for the label \`${WAIVER_LABEL}\`.`;

/** The comment's heading as plain text. */
export function headline(report: Report): string {
  return visible(outcomeOf(report, SUBJECT).sentence).replaceAll('`', '');
}

export function renderComment(report: Report, options: CommentOptions = {}): string {
  const write = (max: number): string => `${toMarkdown(describeChange(report, options, max))}\n`;
  return fitted(write, options.maxCharacters ?? GITHUB_COMMENT_LIMIT);
}

/** Writes the text with shorter and shorter lists, until it fits. */
export function fitted(write: (max: number) => string, maxCharacters: number): string {
  let written = '';
  for (const max of LIST_LENGTHS) {
    written = write(max);
    if (written.length <= maxCharacters) break;
  }
  return written;
}

function describeChange(report: Report, options: CommentOptions, max: number): Content {
  const { tone, sentence, otherReasons } = outcomeOf(report, SUBJECT);
  const findings = report.skills
    .flatMap((skill) => skill.findings.map((finding) => ({ skill, finding, isBlocker: blocks(finding, report.gate) })))
    .sort((a, b) => comparePriorities(a.finding.priority, b.finding.priority));
  const linesOf = (some: typeof findings): Text[] =>
    some.map(({ skill, finding }) => findingLine(finding.priority, placeOf(finding, skill, options), finding));
  const blockers = findings.filter(({ isBlocker }) => isBlocker);
  const others = (status: Finding['status'], priority?: Priority): Text[] =>
    linesOf(findings.filter(({ finding, isBlocker }) => !isBlocker && isOfKind(finding, status, priority)));
  const foldedList = (items: readonly Text[], one: string, many?: string): Content =>
    folded(plural(items.length, one, many), list(items, max));
  const openList = (caption: Text, items: readonly Text[], unfolded: number): Content =>
    captioned(caption, list(items.slice(0, unfolded), max), foldedList(items.slice(unfolded), 'more', 'more'));
  const warningsCaption = [strong(report.base ? 'New warnings' : 'Warnings'), ' (these do not block)'];

  const comment = page(
    { title: [icon(tone), sentence], level: 3, footer: footer(report, options) },
    describeNotices(report.notices, max),
    skillsTable(report, max),
    list(otherReasons, max),
    openList(strong('Blockers'), linesOf(blockers), MAX_UNFOLDED.blockers),
    blockers.some(({ finding }) => !finding.waiver) ? paragraph(small(HOW_TO_WAIVE)) : null,
    openList(warningsCaption, others('new', 'P1'), MAX_UNFOLDED.warnings),
    openList(strong('New capabilities'), capabilityLines(report), MAX_UNFOLDED.capabilities),
    DESCRIPTIONS.map((one) => one.commentSection?.(report, max) ?? null),
    openList(strong('Left out of the check'), leftOutLines(report), MAX_UNFOLDED.leftOut),
    foldedList(others('new', 'P2'), report.base ? 'new suggestion' : 'suggestion'),
    foldedList(others('fixed'), 'finding fixed', 'findings fixed'),
    foldedList(others('waived'), 'finding waived', 'findings waived'),
    foldedList(others('existing'), 'finding that was already there', 'findings that were already there'),
    folded('Rubric changes', rubricChanges(report, max)),
    DESCRIPTIONS.map((one) => one.commentFold?.(report, max) ?? null),
    folded('What was not inspected', list(notInspected(report), max)),
  );
  return [comment, options.hasOldBenchmark ? paragraph(OLD_BENCHMARK) : null];
}

/** The table of skills, worst first. Rows past one screen are folded, and those past `max` are only counted. */
function skillsTable(report: Report, max: number): Content {
  const label = skillLabeller(report);
  const moves = [...groupBy(report.skills.filter(onlyMoved), movePhrase)].filter(
    ([, skills]) => skills.length >= MIN_GROUPED_MOVES,
  );
  const grouped = new Set(moves.flatMap(([, skills]) => skills));
  const ranked = report.skills
    .filter((skill) => !grouped.has(skill))
    .map((skill) => ({ skill, urgency: urgencyOf(skill, report) }))
    .sort((a, b) => b.urgency - a.urgency);

  const { titles, cells } = evaluationColumns(report.skills);
  const header = ['Skill', 'Static', 'Rubric', ...titles, 'Findings'];
  const rows = [
    ...moves.map(([move, skills]) => [
      `${plural(skills.length, 'skill')} moved ${move}`,
      '±0',
      '±0',
      ...titles.map(() => '–'),
      'none new',
    ]),
    ...ranked.map(({ skill }) => rowOf(skill, label(skill), cells(skill))),
  ];
  const shown = Math.min(MAX_UNFOLDED.rows, max);
  const rest = rows.length > max ? `… and ${rows.length - max} more, in \`report.json\`.` : null;
  return [
    table(header, rows.slice(0, shown)),
    folded(plural(rows.length - shown, 'more skill'), table(header, rows.slice(shown, max)), rest),
    paragraph(small(deltaCaveat(report.skills))),
  ];
}

function rowOf(skill: SkillReport, label: string, evaluationCells: Row): Row {
  const { scores, unscored, change } = skill;
  const whyUnscored = unscored === null || change === 'removed' ? '–' : literal(`not scored: ${unscored}`);
  // A blocker changes the verdict but not the total, so the total alone would look fine.
  const warning = scores.rubric.verdict === 'Not Ready' ? strong('Not Ready') : '';
  return [
    joined([code(label, MAX_LABEL_LENGTH), changePhrase(skill)], ' '),
    scores.static.head === null ? whyUnscored : scorePhrase(scores.static),
    scores.rubric.head === null
      ? '–'
      : joined([scorePhrase(scores.rubric), warning, small(coveragePhrase(skill))], ' '),
    ...evaluationCells,
    unscored === null || skill.findings.length > 0 ? findingsPhrase(skill) : '–',
  ];
}

function urgencyOf(skill: SkillReport, { gate }: Report): number {
  const { findings, scores, error } = skill;
  const hasRegressed = DESCRIPTIONS.some((one) => one.hasRegressed?.(skill));
  const signsWorstFirst = [
    error !== null || hasRegressed || findings.some((finding) => blocks(finding, gate)),
    countFindings(findings, 'new', 'P1') > 0,
    (scores.static.delta ?? 0) < 0,
    countFindings(findings, 'fixed') > 0,
    countFindings(findings, 'new') > 0,
  ];
  return signsWorstFirst.reduce((urgency, sign) => urgency * 2 + Number(sign), 0);
}

function onlyMoved(skill: SkillReport): boolean {
  const { change, findings, scores } = skill;
  if (change !== 'renamed' || scores.static.delta !== 0 || scores.rubric.delta !== 0) return false;
  return (
    !DESCRIPTIONS.some((one) => one.cell?.(skill)) &&
    findings.every(({ status }) => status !== 'new' && status !== 'fixed')
  );
}

/** "from `a/` to `b/`", without the last folders if both paths share them. */
function movePhrase({ previousPath, path }: SkillReport): string {
  let [from, to] = [posix.dirname(previousPath ?? path), posix.dirname(path)];
  while (from !== to && posix.basename(from) === posix.basename(to))
    [from, to] = [posix.dirname(from), posix.dirname(to)];
  return from === to ? `within ${code(`${to}/`)}` : `from ${code(`${from}/`)} to ${code(`${to}/`)}`;
}

function placeOf(finding: Finding, skill: SkillReport, { fileUrl }: CommentOptions): Text {
  const file = fileOf(skill, finding);
  // A fixed finding's line is on the base, so there is nothing at the head to link to.
  if (finding.status === 'fixed') return filePath(file);
  return linked(filePath(`${file}:${finding.line}`), fileUrl?.(file, finding.line));
}

export function describeNotices(notices: readonly Notice[], max: number): Content {
  const shown = notices.filter(({ kind }) => kind !== 'not-inspected');
  const isWarning = shown.some(({ kind }) => kind.endsWith('invalid') || kind === 'no-base');
  const messages = shown.map(({ message }) => message);
  return quote(isWarning ? 'WARNING' : 'NOTE', messages.length === 1 ? messages : list(messages, max));
}

function capabilityLines(report: Report): string[] {
  const label = skillLabeller(report);
  return report.skills.flatMap((skill) => {
    const clauses = capabilityClauses(addedCapabilities(skill), MAX_VALUES_NAMED);
    if (clauses.length === 0) return [];
    return `${code(label(skill))}${skill.change === 'added' ? '' : ' now'} ${clauses.join('; ')}.`;
  });
}

/** A row for each cause, since one finding can move several criteria. */
function rubricChanges(report: Report, max: number): Content {
  const label = skillLabeller(report);
  const rows = report.skills.flatMap((skill) => {
    const changed = skill.scores.rubric.criteria.filter(
      ({ score, base }) => score !== null && base !== null && score !== base,
    );
    return [...groupBy(changed, ({ evidence }) => evidence)].map(([evidence, criteria]) => {
      const moves = criteria.map(({ title, base, score }) => [
        literal(title),
        ' ',
        styled('no-wrap', `${base ?? ''} → ${score ?? ''}`),
      ]);
      return [code(label(skill)), joined(moves, ', '), evidence];
    });
  });
  return cutTable(['Skill', 'Criteria, of 4', 'Why'], rows, max, (count) => `… and ${count} more, on the skill cards.`);
}

function notInspected({ skills, notices }: Report): Text[] {
  return [
    ...notices.filter(({ kind }) => kind === 'not-inspected').map(({ message }) => message),
    ...skills.flatMap((skill) =>
      skill.notInspected.map((unread) => [filePath(fileOf(skill, unread)), ': ', literal(unread.reason), '.']),
    ),
  ];
}

function footer(report: Report, { headCommit, cardsUrl, summaryUrl }: CommentOptions): Text {
  const { head, base, gate, skills } = report;
  const noBenchmark = skills.every(({ benchmark }) => benchmark === null) ? ' This check ran no benchmark.' : '';
  // The benchmark is first in the list, and its `--model` options read best at the end.
  const flags = new Set(
    DESCRIPTIONS.toReversed().flatMap((one) => skills.flatMap((skill) => one.flags?.(skill) ?? [])),
  );
  const command = ['skilldelta check', ...(base ? [`--base ${base.ref}`] : []), ...flags].join(' ');
  const facts = [
    commitsPhrase(headCommit ?? head.commit, base),
    cardsUrl === undefined ? '' : linked('skill cards', cardsUrl),
    summaryUrl === undefined ? '' : linked('job summary', summaryUrl),
    `reproduce: ${code(command)}`,
  ];
  return lines([gate.reasons.length === 0 && skills.length > 0 ? NOT_CHECKED + noBenchmark : '', joined(facts, ' · ')]);
}
