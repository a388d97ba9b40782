import { code } from '../../common/text.js';
import { gapsOf } from '../../report/evaluation.js';
import type { Report, SkillReport } from '../../report/report.js';
import type { Criterion } from '../../report/scores.js';
import { type Content, cutTable, filePath, folded, literal, styled, table } from '../document.js';
import { fileOf, levelPhrase, skillLabeller } from '../phrases.js';
import type { EvaluationDescription } from './description.js';

export const judgeDescription: EvaluationDescription = {
  name: 'judge run',
  title: 'Rubric criteria that a model assessed',
  gaps: ({ scores }) => gapsOf(scores.rubric.judge),
  details: assessedCriteria,
  isElsewhereOnCard: true,
  commentFold: changedOpinions,
  flags: ({ scores }) => (scores.rubric.judge?.status === 'judged' ? ['--judge'] : []),
};

/** The criteria that a model scored, and those that the judge was asked about and left unscored. */
function assessedCriteria(skill: SkillReport): Content {
  const { criteria, judge } = skill.scores.rubric;
  const isShown = ({ source }: Criterion): boolean =>
    source === 'judged' || source === 'benchmarked' || (source === 'unscored' && judge?.status === 'judged');
  const rows = criteria.filter(isShown).map((criterion) => {
    const { title, source, score, evidence, file, line = 1 } = criterion;
    return [
      [styled('info', source), score === null ? '' : ` ${levelPhrase(criterion, ' of 4')}`],
      literal(title),
      file === undefined ? '' : styled('quiet', filePath(`${fileOf(skill, { file })}:${line}`)),
      evidence,
    ];
  });
  return table(['Score', 'Criterion', 'Place', 'Evidence'], rows, { stacked: true });
}

/** A judge's opinion is in no delta, so the causes of the deltas do not show it. */
function changedOpinions(report: Report, max: number): Content {
  const label = skillLabeller(report);
  const rows = report.skills.flatMap((skill) =>
    skill.scores.rubric.criteria
      .filter(({ source, score, base }) => source === 'judged' && base !== null && score !== base)
      .map((one) => [code(label(skill)), literal(one.title), styled('no-wrap', levelPhrase(one)), one.evidence]),
  );
  const rest = (count: number): string => `… and ${count} more, on the skill cards.`;
  return folded("The judge's opinion of the change", cutTable(['Skill', 'Criterion', 'Of 4', 'Why'], rows, max, rest));
}
