// The work with a model that was asked for, and has no whole result.
import { code, listOf, plural } from '../common/text.js';
import { type Benchmark, isMeasured } from './benchmark.js';
import type { SkillReport } from './report.js';

const CASES_NAMED = 3;

export interface Gap {
  readonly part: 'benchmark' | 'trigger test' | 'judging';
  /** It broke off, it never began, or its result leaves something out. */
  readonly extent: 'incomplete' | 'not-run' | 'partial';
  readonly reason: string;
}

type GapInPart = Omit<Gap, 'part'>;

/** A skill with nothing to measure, as when it has no suite or its files are unchanged, has no gap. */
export function gapsIn({ benchmark, triggers, scores }: SkillReport): Gap[] {
  const of = (part: Gap['part'], gaps: readonly GapInPart[]): Gap[] => gaps.map((gap) => ({ part, ...gap }));
  const siblingsRan = triggers !== undefined && triggers.siblings.length > 0;
  return [
    ...of('benchmark', benchmark ? benchmarkGaps(benchmark) : []),
    ...of('trigger test', triggers ? gapsByStatus(triggers, siblingsRan) : []),
    ...of('judging', scores.rubric.judge ? gapsByStatus(scores.rubric.judge, false) : []),
  ];
}

/** The gaps that are an outage, a cap or an interruption, which the exit code reports. */
export function unfinishedIn(skill: SkillReport): Gap[] {
  return gapsIn(skill).filter(({ extent }) => extent === 'incomplete');
}

export function benchmarkGaps({ verdict, reason, models, gaps = [] }: Benchmark): GapInPart[] {
  if (verdict === 'incomplete') return [{ extent: 'incomplete', reason }];
  if (verdict === 'dependency-gated') return [{ extent: 'not-run', reason }];
  if (verdict === 'skipped') return gaps.map((one) => ({ extent: 'not-run', reason: one }));
  const ofModels = models.flatMap((result) => {
    if (!isMeasured(result)) return `It has no result on ${code(result.model)}. ${result.reason}`;
    const names = result.notRun.map(({ name }) => code(name));
    const left = `It leaves out ${plural(names.length, 'case')}: ${listOf(names, CASES_NAMED)}.`;
    return [...result.notRun.slice(0, 1).map((first) => `${left} ${first.reason}`), ...(result.gaps ?? [])];
  });
  return [...new Set([...ofModels, ...gaps])].map((one) => ({ extent: 'partial', reason: one }));
}

function gapsByStatus(
  { status, reason = '', gaps = [] }: { status: string; reason?: string; gaps?: readonly string[] },
  hasPartRun: boolean,
): GapInPart[] {
  if (status === 'incomplete') return [{ extent: 'incomplete', reason }];
  const extent = status === 'skipped' && !hasPartRun ? 'not-run' : 'partial';
  return gaps.map((one) => ({ extent, reason: one }));
}
