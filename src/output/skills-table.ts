// The comment's table of skills.
import { posix } from 'node:path';
import { groupBy } from '../common/collections.js';
import { code, listOf, plural, withCommas } from '../common/text.js';
import { countFindings } from '../report/finding.js';
import { blocks, type Report, type SkillReport } from '../report/report.js';
import {
  type Content,
  folded,
  joined,
  list,
  literal,
  paragraph,
  type Row,
  small,
  strong,
  styled,
  table,
} from './document.js';
import type { PageContext } from './evaluations/description.js';
import { couldDraft, hasDraftedResults, hasDraftedWarning, hasSideEffect } from './evaluations/draft-outcome.js';
import { DESCRIPTIONS, evaluationColumns, gapsIn } from './evaluations/index.js';
import { changePhrase, copiesPhrase, coveragePhrase, findingsPhrase } from './phrases.js';
import { scorePhrase, signed, skillLabeller } from './phrases.js';
import type { ShownReport, ShownSkill } from './repeats.js';
import { factsOf } from './results/behaviour.js';

/** More rows would push the warnings off the first screen. */
const MAX_UNFOLDED_ROWS = 4;
/** Drafted results make tall rows, and have a table of their own below. */
const MAX_UNFOLDED_DRAFTED_ROWS = 2;
/** This many skills that only moved, and between the same folders, share one row. */
const MIN_GROUPED_MOVES = 4;
const MAX_LABEL_LENGTH = 80;
const MAX_UNFOLDED_NOTES = 3;
const MAX_SKILLS_NAMED = 3;

/** Worst first. Rows past `max` are only counted. */
export function skillsTable(report: ShownReport, max: number): Content {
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
  // Beside a regression, a plain "Verdict: Good" would look like the overall result.
  const verdict = titles.length > 0 ? 'Hygiene' : 'Verdict';
  const header = ['Skill', verdict, 'Static', 'Rubric', 'Tokens a use', ...titles, 'Findings'];
  const rows = [
    ...moves.map(([move, skills]) => [
      `${plural(skills.length, 'skill')} moved ${move}`,
      '–',
      '±0',
      '±0',
      '–',
      ...titles.map(() => '–'),
      'none new',
    ]),
    ...ranked.map(({ skill }) => rowOf(skill, label(skill), cells(skill))),
  ];
  const shown = Math.min(report.skills.some(hasDraftedResults) ? MAX_UNFOLDED_DRAFTED_ROWS : MAX_UNFOLDED_ROWS, max);
  const rest = rows.length > max ? `… and ${rows.length - max} more, in \`report.json\`.` : null;
  return [
    table(header, rows.slice(0, shown)),
    folded(plural(rows.length - shown, 'more skill'), table(header, rows.slice(shown, max)), rest),
  ];
}

/** What the cells have no room for. Skills that share a note share its line, and those with a gap come first. */
export function tableNotes(report: Report, max: number, { isLocal }: PageContext = {}): Content {
  const label = skillLabeller(report);
  const all = report.skills
    .toSorted((a, b) => Number(gapsIn(b).length > 0) - Number(gapsIn(a).length > 0))
    .flatMap((skill) => DESCRIPTIONS.flatMap((one) => one.tableNotes?.(skill) ?? []).map((note) => ({ skill, note })));
  const notes = [...groupBy(all, ({ note }) => note)].map(([note, alike]) => {
    const names = alike.map(({ skill }) => code(label(skill), MAX_LABEL_LENGTH));
    return [listOf(names, MAX_SKILLS_NAMED), ': ', note];
  });
  const rest = notes.slice(MAX_UNFOLDED_NOTES);
  const howToDraft = `No suite? With ${isLocal ? '`--draft`' : 'the input `draft: true`'}, a model drafts cases that test the change.`;
  return [
    list(notes.slice(0, MAX_UNFOLDED_NOTES), max),
    folded(plural(rest.length, 'more reason'), list(rest, max)),
    report.base && couldDraft(report) ? paragraph(small(howToDraft)) : null,
  ];
}

function rowOf(skill: ShownSkill, label: string, evaluationCells: Row): Row {
  const { scores, unscored, change } = skill;
  const { verdict } = scores.rubric;
  const whyUnscored = unscored === null || change === 'removed' ? '–' : literal(`not scored: ${unscored}`);
  const rubric = [styled('no-wrap', scorePhrase(scores.rubric)), small(coveragePhrase(skill))];
  return [
    joined([code(label, MAX_LABEL_LENGTH), changePhrase(skill), copiesPhrase(skill.copies)], ' '),
    verdict === 'Not Ready' ? strong(verdict) : (verdict ?? whyUnscored),
    styled('no-wrap', scorePhrase(scores.static)),
    scores.rubric.head === null ? '–' : joined(rubric, ' '),
    styled('no-wrap', tokensCell(skill)),
    ...evaluationCells,
    unscored === null || skill.findings.length > 0 ? findingsPhrase(skill) : '–',
  ];
}

/** "1,840 (+610)". */
function tokensCell({ tokens, behaviour, change }: SkillReport): string {
  if (!tokens) return '–';
  const added = change === 'added' ? 0 : (behaviour?.tokens.body ?? 0);
  return `${withCommas(tokens.body)}${added === 0 ? '' : ` (${signed(added)})`}`;
}

function urgencyOf(skill: SkillReport, { gate }: Report): number {
  const { findings, scores, error } = skill;
  const hasRegressed = DESCRIPTIONS.some((one) => one.hasRegressed?.(skill));
  const signsWorstFirst = [
    error !== null || hasRegressed || findings.some((finding) => blocks(finding, gate)),
    hasSideEffect(skill),
    hasDraftedWarning(skill),
    countFindings(findings, 'new', 'P1') > 0,
    gapsIn(skill).length > 0,
    (scores.static.delta ?? 0) < 0,
    countFindings(findings, 'fixed') > 0,
    factsOf(skill).length > 0,
    countFindings(findings, 'new') > 0,
  ];
  return signsWorstFirst.reduce((urgency, sign) => urgency * 2 + Number(sign), 0);
}

function onlyMoved(skill: SkillReport): boolean {
  const { change, findings, scores } = skill;
  if (change !== 'renamed' || scores.static.delta !== 0 || scores.rubric.delta) return false;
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
