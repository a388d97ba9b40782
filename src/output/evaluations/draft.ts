// Drafted cases and requests: what a change does to the agent, instruction by instruction.
import { code, plural } from '../../common/text.js';
import { isMeasured, needsWaiver } from '../../report/benchmark.js';
import type { DraftResult, InstructionResult } from '../../report/draft.js';
import type { Report, SkillReport } from '../../report/report.js';
import { blocksOf, captioned, type Content, folded, list, strong } from '../document.js';
import { skillLabeller } from '../phrases.js';
import type { EvaluationDescription } from './description.js';
import { draftedQueriesOf, draftGaps, draftRank, hasDraftedResults } from './draft-outcome.js';
import { DRAFT_PARTS, shownBenchmark } from './draft-outcome.js';
import { adoptSentence, checkCountsSentence, effectOf, effectRank, instructionsTable } from './draft-phrases.js';
import { modelsPhrase, quotationsTable, replyPair } from './draft-phrases.js';
import { queriesDetails, queriesSummary } from './drafted-queries.js';

type DraftedSkill = SkillReport & { readonly draft: DraftResult };

/** More would push the findings off the first screen. */
const UNFOLDED = { skills: 2, rows: 6 };
const MAX_LABEL_LENGTH = 80;
const SUITE_MISSED = "The skill's own suite did not notice this change.";

export const draftDescription: EvaluationDescription = {
  name: DRAFT_PARTS.instructions,
  title: 'Drafted cases',
  gaps: draftGaps,
  details,
  tableNotes: otherReasons,
  commentSection,
  commentFold,
  flags,
};

function flags(skill: SkillReport): string[] {
  const { draft, benchmark } = skill;
  if (!draft || (draft.status === 'skipped' && !hasDraftedResults(skill) && !benchmark?.drafted)) return [];
  const { model, drafter } = draft;
  const judge = drafter === model ? [] : [`--judge-model ${drafter}`];
  return ['--bench', '--draft', ...(model === '' ? [] : [`--model ${model}`, ...judge])];
}

/** Why a part has no result, unless the benchmark gives the same reason. The verdict lists the partial gaps. */
function otherReasons(skill: SkillReport): string[] {
  const said = shownBenchmark(skill)?.reason ?? '';
  return draftGaps(skill)
    .filter(({ extent, reason }) => extent !== 'partial' && !said.includes(reason))
    .map(
      ({ part, extent, reason }) =>
        `The ${part} ${extent === 'incomplete' ? 'has no result' : 'was not run'}. ${reason}`,
    );
}

function worstFirst({ skills }: Report): DraftedSkill[] {
  const drafted = skills.filter((skill): skill is DraftedSkill => skill.draft !== undefined);
  return drafted.toSorted((a, b) => Number(blocks(b)) - Number(blocks(a)) || draftRank(a) - draftRank(b));
}

function blocks({ benchmark }: SkillReport): boolean {
  return benchmark?.drafted === true && needsWaiver(benchmark) && !benchmark.waived;
}

function commentSection(report: Report, max: number): Content {
  const labelOf = skillLabeller(report);
  const nameOf = (skill: SkillReport): string => code(labelOf(skill), MAX_LABEL_LENGTH);
  const summaryOf = (skill: DraftedSkill): Content =>
    summary(skill, report.skills.length > 1 ? nameOf(skill) : '', max);
  const skills = worstFirst(report).filter((skill) => blocksOf(summary(skill, '', 1)).length > 0);
  const open = skills.slice(0, Math.min(UNFOLDED.skills, max));
  const rest = skills.length > max ? `… and ${skills.length - max} more, on the skill cards.` : null;
  const pair = open.find(({ draft }) => replyPair(draft) !== null);
  return [
    open.map(summaryOf),
    pair
      ? folded('Replies side by side', report.skills.length > 1 ? `With ${nameOf(pair)}:` : null, replyPair(pair.draft))
      : null,
    folded(
      `Drafted results of ${plural(skills.length - open.length, 'more skill')}`,
      skills.slice(open.length, max).map(summaryOf),
      rest,
    ),
  ];
}

/** `name` is empty where the comment is about one skill. */
function summary(skill: DraftedSkill, name: string, max: number): Content {
  const { instructions, baseline, model, suiteNoticed, queries } = skill.draft;
  const rank = (one: InstructionResult): number => effectRank(effectOf(one));
  const worst = new Set(instructions.toSorted((a, b) => rank(a) - rank(b)).slice(0, UNFOLDED.rows));
  const open = instructions.filter((one) => worst.has(one));
  const rest = instructions.filter((one) => !worst.has(one));
  const caption = [
    strong('Drafted cases'),
    name && ` for ${name}`,
    `: how often ${code(model)} follows each instruction`,
    blocks(skill) ? '' : ' (this does not block)',
  ];
  return [
    captioned(caption, instructionsTable(open, baseline)),
    folded(plural(rest.length, 'more instruction'), instructionsTable(rest, baseline)),
    suiteNoticed === false ? SUITE_MISSED : null,
    queriesSummary(queries, max, name),
  ];
}

function commentFold(report: Report, max: number): Content {
  const labelOf = skillLabeller(report);
  const results = worstFirst(report).flatMap((skill): Content[] => {
    const { draft } = skill;
    const body = [quotationsTable(draft.instructions, draft.baseline), requests(skill), basis(skill, max)];
    const caption = [strong(code(labelOf(skill), MAX_LABEL_LENGTH)), draft.model && `: ${modelsPhrase(draft)}.`];
    return blocksOf(body).length === 0 ? [] : [captioned(caption, body)];
  });
  const rest = results.length > max ? `… and ${results.length - max} more, on the skill cards.` : null;
  const canAdopt = report.skills.some(({ draft }) => draft?.suiteFile !== undefined);
  return folded(`What was drafted${canAdopt ? ', and how to keep it' : ''}`, results.slice(0, max), rest);
}

/** The verdict lists their gaps, and `otherReasons` says why there are none. */
function requests(skill: DraftedSkill): Content {
  const { queries } = skill.draft;
  return queries?.status === 'measured' && draftedQueriesOf(skill).length > 0
    ? queriesDetails({ ...queries, gaps: [] })
    : null;
}

function basis(skill: DraftedSkill, max: number): Content {
  const { checks, notes, status, reason = '', gaps = [] } = skill.draft;
  const isExplained = status !== 'skipped' || gaps.length > 0 || (shownBenchmark(skill)?.reason ?? '').includes(reason);
  const facts = [
    checks ? checkCountsSentence(checks) : '',
    isExplained ? '' : `No edit was tried. ${reason}`,
    ...notes,
  ];
  return [list(facts.filter(Boolean), max), adoptSentence(skill.path, skill.draft)];
}

function details(skill: SkillReport): Content {
  const { draft, benchmark } = skill;
  if (!draft) return null;
  const { instructions, baseline, suiteNoticed } = draft;
  const drafted = { ...skill, draft };
  const hasRun = hasDraftedResults(skill) || (benchmark?.drafted === true && benchmark.models.some(isMeasured));
  return [
    hasRun ? `${modelsPhrase(draft)}, in ${plural(draft.runs, 'agent run')}.` : null,
    otherReasons(skill),
    captioned('How often the model follows each instruction:', instructionsTable(instructions, baseline)),
    suiteNoticed === false ? SUITE_MISSED : null,
    requests(drafted),
    folded('Quotations and checks', quotationsTable(instructions, baseline)),
    folded('Replies side by side', replyPair(draft)),
    basis(drafted, Infinity),
  ];
}
