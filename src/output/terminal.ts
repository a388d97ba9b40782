import { plural } from '../common/text.js';
import { type Finding, isOpen } from '../report/finding.js';
import { addedCapabilities } from '../report/gate.js';
import type { Report, SkillReport } from '../report/report.js';
import { assessedLines } from './assessed.js';
import { benchmarkLines } from './benchmark-terminal.js';
import { leftOutLines } from './left-out.js';
import { plainText } from './messages.js';
import { paint, type Palette } from './palette.js';
import {
  capabilityClauses,
  changePhrase,
  coveragePhrase,
  fileOf,
  findingPhrase,
  NOT_CHECKED,
  scorePhrase,
} from './phrases.js';
import { triggerLines } from './triggers.js';
import { outcomeOf } from './verdict.js';

export { paint, type Palette, paletteFor } from './palette.js';

const VALUES_NAMED = 8;

export function outcomeLines(report: Report, palette: Palette): string[] {
  const { tone, sentence, otherReasons } = outcomeOf(report, 'this change');
  const mark = { pass: palette.green('✔'), warn: palette.yellow('!'), fail: palette.red('✖') }[tone];
  return [
    `${mark} ${palette.bold(paint(sentence, palette))}`,
    ...otherReasons.map((reason) => `  - ${paint(reason, palette)}`),
  ];
}

export function renderTerminal(report: Report, palette: Palette): string {
  const open = report.skills.flatMap(({ findings }) => findings).filter(isOpen);
  const fixable = open.filter(({ fix }) => fix).length;
  const notes = [
    fixable > 0 ? `\`skilldelta check --fix\` can mend ${plural(fixable, 'finding')}.` : '',
    open.length > 0 ? '`skilldelta explain RULE` says more about a rule.' : '',
    report.gate.reasons.length === 0 && report.skills.length > 0 ? NOT_CHECKED : '',
  ].filter(Boolean);
  const ending = [
    ...leftOutLines(report).map((line) => `${palette.dim('left out')} ${paint(line, palette)}`),
    ...report.notices.map(({ message }) => `${palette.yellow('note')} ${paint(message, palette)}`),
    ...outcomeLines(report, palette),
    ...notes.map((note) => palette.dim(`  ${note}`)),
  ];
  const groups = [...report.skills.map((skill) => skillLines(skill, palette)), ending];
  return `${groups.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function skillLines(skill: SkillReport, palette: Palette): string[] {
  const { scores, unscored } = skill;
  const change = changePhrase(skill);
  const clauses = capabilityClauses(addedCapabilities(skill), VALUES_NAMED);
  const figures = [
    `static ${scorePhrase(scores.static)}`,
    `rubric ${scorePhrase(scores.rubric)}, ${coveragePhrase(skill)}`,
    scores.rubric.verdict ?? 'no verdict',
  ];
  // A line never starts with a skill's own text, which a CI log could take for a command.
  return [
    `▸ ${palette.bold(plainText(skill.path))}${change && ` (${paint(change, palette)})`}`,
    `  ${unscored === null ? figures.join(' · ') : `not scored: ${unscored}`}`,
    ...skill.findings.flatMap((finding) => findingLines(finding, skill, palette)),
    ...(clauses.length === 0 ? [] : [`  ${palette.magenta('now')} ${paint(clauses.join('; '), palette)}`]),
    ...skill.notInspected.map(({ file, reason }) => palette.dim(`  not inspected: ${plainText(file)}, as ${reason}`)),
    ...(skill.benchmark ? benchmarkLines(skill.benchmark, palette) : []),
    ...triggerLines(skill, palette),
    ...assessedLines(skill, palette),
  ];
}

function findingLines(finding: Finding, skill: SkillReport, palette: Palette): string[] {
  const { priority, status, rule, line } = finding;
  const urgent = { P0: palette.red, P1: palette.yellow, P2: palette.blue }[priority];
  const colour = { new: urgent, existing: palette.dim, waived: palette.dim, fixed: palette.green }[status];
  const label = skill.change === null && status === 'new' ? priority : `${priority} ${status}`;
  const heading = `  ${colour(label)}  ${plainText(fileOf(skill, finding))}:${line}  ${palette.dim(rule)}`;
  return status === 'fixed' ? [heading] : [heading, `      ${paint(findingPhrase(finding), palette)}`];
}
