import type { SkillReport } from './report.js';

export interface Gap {
  readonly part: 'benchmark' | 'trigger test' | 'judging';
  readonly reason: string;
}

/** The work with a model that was due for a skill, and could not finish. */
export function gapsIn({ benchmark, triggers, scores }: SkillReport): Gap[] {
  const { judge } = scores.rubric;
  const gaps: Gap[] = [];
  if (benchmark?.verdict === 'incomplete') gaps.push({ part: 'benchmark', reason: benchmark.reason });
  if (triggers?.status === 'incomplete') gaps.push({ part: 'trigger test', reason: triggers.reason });
  if (judge?.status === 'incomplete') gaps.push({ part: 'judging', reason: judge.reason });
  return gaps;
}
