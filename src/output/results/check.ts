// What `skilldelta check` prints: each skill in full, and then the verdict.
import { plural } from '../../common/text.js';
import { type Finding, isOpen } from '../../report/finding.js';
import { addedCapabilities, type Report, type SkillReport } from '../../report/report.js';
import { DESCRIPTIONS } from '../evaluations/index.js';
import { type Content, filePath, lines, literal, paragraph, type Row, section, small } from '../document.js';
import { styled, table } from '../document.js';
import { type Palette, terminalLines, toTerminal } from '../writers/terminal.js';
import { capabilityClauses, changePhrase, coveragePhrase, fileOf, findingLabel } from '../phrases.js';
import { findingPhrase, leftOutLines, NOT_CHECKED, scorePhrase } from '../phrases.js';
import { describeOutcome } from './verdict.js';

const MAX_VALUES_NAMED = 8;
const PRIORITY_TONES = { P0: 'fail', P1: 'warn', P2: 'info' } as const;

export function renderTerminal(report: Report, palette: Palette): string {
  const open = report.skills.flatMap(({ findings }) => findings).filter(isOpen);
  const fixable = open.filter(({ fix }) => fix).length;
  const hints = [
    fixable > 0 ? `\`skilldelta check --fix\` can fix ${plural(fixable, 'finding')}.` : '',
    open.length > 0 ? '`skilldelta explain RULE` says more about a rule.' : '',
    report.gate.reasons.length === 0 && report.skills.length > 0 ? NOT_CHECKED : '',
  ];
  const ending = lines([
    ...leftOutLines(report).map((line) => [styled('quiet', 'left out'), ' ', line]),
    ...report.notices.map(({ message }) => [styled('warn', 'note'), ' ', message]),
    describeOutcome(report),
    ...hints.map((hint) => hint && small(`  ${hint}`)),
  ]);
  return toTerminal([report.skills.map(describeSkill), paragraph(ending)], palette);
}

export function outcomeLines(report: Report, palette: Palette): string[] {
  return terminalLines(paragraph(describeOutcome(report)), palette);
}

function describeSkill(skill: SkillReport): Content {
  const { scores, unscored } = skill;
  const change = changePhrase(skill);
  const capabilities = capabilityClauses(addedCapabilities(skill), MAX_VALUES_NAMED).join('; ');
  const figures = [
    `static ${scorePhrase(scores.static)}`,
    `rubric ${scorePhrase(scores.rubric)}, ${coveragePhrase(skill)}`,
    scores.rubric.verdict ?? 'no verdict',
  ];
  const findings = skill.findings.map((finding) => findingRow(finding, skill));
  return section(
    [filePath(skill.path), change && ` (${change})`],
    unscored === null ? figures.join(' · ') : `not scored: ${unscored}`,
    table(['Priority', 'Place', 'Rule', 'Message'], findings, { stacked: true }),
    capabilities && paragraph(styled('info', 'now'), ' ', capabilities),
    skill.notInspected.map(({ file, reason }) => paragraph(small(literal(`not inspected: ${file}, as ${reason}`)))),
    DESCRIPTIONS.map((one) => section(one.title, one.details(skill))),
  );
}

function findingRow(finding: Finding, skill: SkillReport): Row {
  const { priority, status, rule, line } = finding;
  const tones = { new: PRIORITY_TONES[priority], existing: 'quiet', waived: 'quiet', fixed: 'pass' } as const;
  return [
    styled(tones[status], findingLabel(finding, skill)),
    filePath(`${fileOf(skill, finding)}:${line}`),
    small(rule),
    status === 'fixed' ? '' : findingPhrase(finding),
  ];
}
