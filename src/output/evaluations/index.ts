import type { Gap } from '../../report/evaluation.js';
import type { SkillReport } from '../../report/report.js';
import type { Text } from '../document.js';
import { benchmarkDescription } from './benchmark.js';
import type { CellOptions, EvaluationDescription } from './description.js';
import { draftDescription } from './draft.js';
import { judgeDescription } from './judge.js';
import { triggersDescription } from './triggers.js';

/** Every evaluation by a model, in the order in which results are shown. */
export const DESCRIPTIONS: readonly EvaluationDescription[] = [
  benchmarkDescription,
  draftDescription,
  triggersDescription,
  judgeDescription,
];

export interface NamedGap extends Gap {
  /** The evaluation's name. */
  readonly part: string;
}

export function gapsIn(skill: SkillReport): NamedGap[] {
  return DESCRIPTIONS.flatMap((one) => one.gaps(skill).map((gap) => ({ part: one.name, ...gap })));
}

/** The gaps from an outage, a limit or an interruption. The exit code reports them. */
export function unfinishedIn(skill: SkillReport): NamedGap[] {
  return gapsIn(skill).filter(({ extent }) => extent === 'incomplete');
}

/** A table column for each evaluation that has a cell for one of these skills. */
export function evaluationColumns(
  skills: readonly SkillReport[],
  options?: CellOptions,
): {
  titles: string[];
  cells: (skill: SkillReport) => Text[];
} {
  const shown = DESCRIPTIONS.filter((one) => skills.some((skill) => one.cell?.(skill)));
  return {
    titles: shown.map(({ title }) => title),
    cells: (skill) => shown.map((one) => one.cell?.(skill, options) ?? '–'),
  };
}
