import type { SkillReport } from '../report/report.js';
import type { Criterion } from '../report/scores.js';
import { plainText } from './messages.js';
import { paint, type Palette } from './palette.js';
import { fileOf } from './phrases.js';

/** For the terminal: the criteria that a model scored, and those that a judge was asked about and left unscored. */
export function assessedLines(skill: SkillReport, palette: Palette): string[] {
  const { criteria, judge } = skill.scores.rubric;
  const isShown = ({ source }: Criterion): boolean =>
    source === 'judged' || source === 'benchmarked' || (source === 'unscored' && judge?.status === 'judged');
  return criteria.filter(isShown).flatMap(({ title, source, score, base, evidence, file, line }) => {
    const was = base === null || base === score ? '' : ` (was ${base})`;
    const level = score === null ? '' : ` ${score} of 4${was}`;
    const place = file === undefined ? '' : `  ${palette.dim(`${plainText(fileOf(skill, { file }))}:${line ?? 1}`)}`;
    // A model's words never start a line, where a CI log could take them for a command.
    return [`  ${palette.magenta(source)}${level}  ${plainText(title)}${place}`, `      ${paint(evidence, palette)}`];
  });
}
