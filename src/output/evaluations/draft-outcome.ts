// What the drafted results of a skill come to: for a heading, a table's cell and the order of skills.
import { sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { benchmarkGaps, type BenchmarkResult, isMeasured, notMeasured } from '../../report/benchmark.js';
import type { DraftedQuery } from '../../report/draft.js';
import { type Gap, gapsOf } from '../../report/evaluation.js';
import type { Report, SkillReport } from '../../report/report.js';
import type { PartGap } from './description.js';
import { effectOf, effectRank, type InstructionEffect, isUnopened } from './draft-phrases.js';
import { queriesGaps, queriesMoved } from './drafted-queries.js';

type Results = Pick<SkillReport, 'benchmark' | 'draft'>;
/** Names some of the report's skills. */
type Namer = (skills: readonly SkillReport[]) => string;

const MAX_SIBLINGS_NAMED = 2;

export const DRAFT_PARTS = { instructions: 'drafted instruction test', queries: 'drafted trigger test' };

export function draftedQueriesOf({ draft }: Pick<Results, 'draft'>): DraftedQuery[] {
  return draft?.queries?.status === 'measured' ? draft.queries.queries : [];
}

/** Whether an instruction or a query was measured. The verdict on drafted cases is in `benchmark`. */
export function hasDraftedResults(skill: Results): boolean {
  return (skill.draft?.instructions.length ?? 0) > 0 || draftedQueriesOf(skill).length > 0;
}

function effectsOf(skill: Results): InstructionEffect[] {
  const { benchmark, draft } = skill;
  const losesRequests = draftedQueriesOf(skill).some(
    ({ reading }) => reading === 'no-longer-fires' || reading === 'taken-from-sibling',
  );
  return [
    ...(benchmark?.drafted && benchmark.verdict === 'regressed' ? (['side-effect'] as const) : []),
    ...(benchmark?.drafted && benchmark.models.some((one) => isMeasured(one) && one.inDoubt)
      ? (['in-doubt'] as const)
      : []),
    ...(losesRequests ? (['differs'] as const) : []),
    ...(draft?.instructions.map(effectOf) ?? []),
  ];
}

/** 0 is the worst. */
export function draftRank(skill: Results): number {
  return Math.min(effectRank('none'), ...effectsOf(skill).map(effectRank));
}

export function hasSideEffect(skill: Results): boolean {
  return draftRank(skill) === effectRank('side-effect');
}

function behavesDifferently(skill: Results): boolean {
  return draftRank(skill) <= effectRank('differs');
}

export function hasDraftedWarning(skill: Results): boolean {
  return draftRank(skill) <= effectRank('ignored');
}

/** Such as "`pdf` behaves differently". An ignored instruction changes nothing, so it has other words. */
export function draftedWarning(skills: readonly SkillReport[], named: Namer): string | null {
  const different = skills.filter(behavesDifferently);
  if (different.length === 0) {
    const inDoubt = skills.filter((skill) => effectsOf(skill).includes('in-doubt'));
    if (inDoubt.length > 0) return `an instruction of ${named(inDoubt)} may be followed less often on drafted cases`;
    const ignored = withEffect(skills, 'ignored', named);
    const rows = skills.flatMap(({ draft }) => draft?.instructions.filter((one) => effectOf(one) === 'ignored') ?? []);
    const verb = rows.every(isUnopened) ? 'never opens the file with' : 'ignores';
    return ignored && `the model ${verb} ${ignored.phrase} on drafted cases`;
  }
  const does = (some: readonly SkillReport[], verb: string, rest: string): string[] => {
    const who = named(some);
    // Namesakes are named once.
    return some.length === 0 ? [] : [`${who} ${verb}${/^`[^`]*`$/.test(who) ? 's' : ''} ${rest}`];
  };
  const takers = different.filter(isNewAndOnlyTakes);
  const taken = takers.flatMap(draftedQueriesOf).filter(({ reading }) => reading === 'taken-from-sibling');
  const siblings = [...new Set(taken.map(({ sibling }) => code(sibling ?? '')))];
  const from = siblings.length > MAX_SIBLINGS_NAMED ? plural(siblings.length, 'other skill') : listOf(siblings);
  const changed = different.filter((skill) => !takers.includes(skill));
  return [
    ...does(changed, 'behave', 'differently'),
    ...does(takers, 'take', `${taken.length === 1 ? 'a drafted request' : 'drafted requests'} from ${from}`),
  ].join(', and ');
}

/** A new skill has no earlier behaviour to differ from. */
function isNewAndOnlyTakes({ benchmark, draft }: Results): boolean {
  if (draft?.queries?.status !== 'measured' || !draft.queries.isNew) return false;
  return !behavesDifferently({ benchmark, draft: { ...draft, queries: undefined } });
}

/** Such as "an edit to `pdf` takes effect on drafted cases". */
export function draftedNews(skills: readonly SkillReport[], named: Namer): string | null {
  const working = withEffect(skills, 'works', named);
  if (working) return `${working.phrase} ${working.count === 1 ? 'takes' : 'take'} effect on drafted cases`;
  const gaining = skills.filter((skill) => queriesMoved(skill.draft?.queries) && !behavesDifferently(skill));
  return gaining.length === 0 ? null : `more drafted requests now fire ${named(gaining)}`;
}

function withEffect(
  all: readonly SkillReport[],
  effect: InstructionEffect,
  named: Namer,
): { phrase: string; count: number } | null {
  const countIn = (skill: SkillReport): number => effectsOf(skill).filter((one) => one === effect).length;
  const skills = all.filter((skill) => countIn(skill) > 0);
  const count = sum(skills.map(countIn));
  if (count === 0) return null;
  const hasNewSkill = skills.some(({ draft }) => draft?.baseline === 'without_skill');
  const [noun, preposition] = hasNewSkill ? ['instruction', 'of'] : ['edit', 'to'];
  return { phrase: `${count === 1 ? `an ${noun}` : plural(count, noun)} ${preposition} ${named(skills)}`, count };
}

/**
 * The result that the Benchmark cell gives. If the benchmark had nothing to run, as for a new skill, its advice to write a
 * suite says less than the drafted result: then this is null where instructions were measured, or else says why none was.
 */
export function shownBenchmark({ benchmark, draft, suite, copyOf }: SkillReport): BenchmarkResult | null {
  if (!draft) return benchmark;
  if (benchmark && (benchmark.verdict !== 'skipped' || benchmarkGaps(benchmark).length > 0)) return benchmark;
  if (draft.instructions.length > 0) return null;
  if (draft.status === 'measured' || draft.reason === undefined) return benchmark;
  const hasOwnReason = benchmark !== null && (Boolean(suite) || benchmark.drafted === true || copyOf !== null);
  return hasOwnReason ? benchmark : notMeasured(draft.status, draft.reason);
}

/** Drafting was on and found nothing to try, as in a change of whitespace. */
export function hadNothingToTry(skill: Results): boolean {
  const { benchmark, draft } = skill;
  if (draft?.status !== 'skipped' || hasDraftedResults(skill) || draftGaps(skill).length > 0) return false;
  return !benchmark || (benchmark.verdict === 'skipped' && benchmarkGaps(benchmark).length === 0);
}

/** One failure, such as a drafter's, can stop the benchmark, the edits and the queries. It is one gap. */
export function draftGaps(skill: Results): Required<PartGap>[] {
  const { benchmark, draft } = skill;
  if (!draft) return [];
  // The drafter is asked twice about a skill that needs a live service, and words its answer anew.
  const cannotBeTried = benchmark?.drafted === true && benchmark.verdict === 'dependency-gated';
  const ofEdits = gapsOf(draft, draft.instructions.length > 0).filter(
    ({ extent }) => !cannotBeTried || extent !== 'not-run',
  );
  const all = [
    ...ofEdits.map((gap) => ({ ...gap, part: DRAFT_PARTS.instructions })),
    ...queriesGaps(draft.queries).map((gap) => ({ ...gap, part: DRAFT_PARTS.queries })),
  ];
  const known = benchmark ? benchmarkGaps(benchmark) : [];
  return all.filter((gap, index) => ![...known, ...all.slice(0, index)].some((other) => covers(other, gap)));
}

/** An `incomplete` gap decides the exit code, so only another of its kind can stand for it. */
function covers(known: Gap, gap: Gap): boolean {
  return known.reason.includes(gap.reason) && (gap.extent !== 'incomplete' || known.extent === 'incomplete');
}

/** Whether drafting is off, and would have tested a skill that was skipped. */
export function couldDraft({ skills }: Report): boolean {
  const lacksSuite = ({ benchmark, suite, copyOf }: SkillReport): boolean =>
    benchmark?.verdict === 'skipped' && suite === null && copyOf === null;
  return skills.some(lacksSuite) && !skills.some(({ draft, benchmark }) => draft ?? benchmark?.drafted);
}
