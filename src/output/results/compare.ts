import { code } from '../../common/text.js';
import { type Finding, isOpen } from '../../report/finding.js';
import type { SkillReport } from '../../report/report.js';
import { type Content, table } from '../document.js';
import { coveragePhrase } from '../phrases.js';

type Pair = readonly [SkillReport, SkillReport];

/** Two skills side by side. Of the rubric's criteria, only those that differ are shown. */
export function describeComparison(pair: Pair): Content {
  const row = (title: string, cell: (skill: SkillReport) => string | number | null | undefined): string[] => [
    title,
    ...pair.map((skill) => String(cell(skill) ?? '–')),
  ];
  const titles = (of: (skill: SkillReport) => readonly { title: string }[]): string[] => [
    ...new Set(pair.flatMap(of).map(({ title }) => title)),
  ];
  const dimensions = titles(({ scores }) => scores.static.dimensions).map((title) =>
    row(`· ${title}`, ({ scores }) => {
      const dimension = scores.static.dimensions.find((one) => one.title === title);
      return dimension && dimension.earned !== null ? `${dimension.earned} of ${dimension.possible}` : null;
    }),
  );
  const criteria = titles(({ scores }) => scores.rubric.criteria).map((title) =>
    row(`· ${title}`, ({ scores }) => scores.rubric.criteria.find((one) => one.title === title)?.score),
  );
  const kindOf = ({ priority, rule }: Finding): string => `${priority} ${rule}`;
  const kindsIn = ({ findings }: SkillReport): string[] => findings.filter(isOpen).map(kindOf);
  const kinds = [...new Set(pair.flatMap(kindsIn))].sort();
  const header = row('', ({ path }) => code(path));
  return table(header, [
    row('Verdict', ({ scores, unscored }) => scores.rubric.verdict ?? (unscored && `not scored: ${unscored}`)),
    row('Static', ({ scores }) => scores.static.head),
    ...dimensions,
    row('Rubric', (skill) =>
      skill.scores.rubric.head === null ? null : `${skill.scores.rubric.head}, ${coveragePhrase(skill)}`,
    ),
    ...criteria.filter(([, a, b]) => a !== b),
    row('Tokens when loaded', ({ tokens }) => tokens?.body),
    row('Findings', (skill) => kindsIn(skill).length),
    ...kinds.map((kind) => row(`· ${kind}`, (skill) => kindsIn(skill).filter((one) => one === kind).length)),
  ]);
}
