// Wording of a benchmark that the comment, the card, the terminal and the viewer share. Backticks mark code.
import { percent, pValueText, signedPoints } from '../common/figures.js';
import { code, plural } from '../common/text.js';
import { hasTooFewRuns, isMeasured } from '../report/benchmark.js';
import { cardCostBasis } from '../report/cost.js';
import type { Arm, ArmResult, Benchmark, CardScore, CaseResult, Measured, ModelResult } from '../report/benchmark.js';
import type { Spread } from '../report/benchmark.js';

const LONGEST_NAME = 60;

export const ARM_LABELS: Readonly<Record<Arm, string>> = {
  new_skill: 'New version',
  old_skill: 'Old version',
  with_skill: 'With skill',
  without_skill: 'No skill',
};

export const VERDICT_WORDS: Readonly<Record<Benchmark['verdict'], string>> = {
  improved: 'improved',
  regressed: 'regressed',
  'no-large-change': 'no large change',
  inconclusive: 'inconclusive',
  'dependency-gated': 'dependency-gated',
  skipped: 'not run',
  incomplete: 'incomplete',
};

export const CHANGED_CASES = 'Cases that this change adds or edits. They do not count towards the verdict.';

export const ARMS_LEGEND =
  'Mean ± standard deviation. pass@k is the chance that at least one of k runs passes every check, and pass^k that all do.';

/** A table whose cells are messages. */
export interface Grid {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** "62% → 88% (+26, 11 to 41)". */
export function figuresPhrase(result: Measured): string {
  const { baseline, candidate, delta, recheck, cases, notRun } = result;
  const rates = `${percent(baseline.passRate.mean)} → ${percent(candidate.passRate.mean)}`;
  const interval = [delta.low, delta.high].map((end) => signedPoints(end).replace('+', '')).join(' to ');
  // The suite's own figures can look harmless when one case is the reason for the verdict.
  const broken = recheck?.confirmed ? cases.find(({ id }) => id === recheck.caseId) : undefined;
  const cause = broken ? `, and ${code(broken.name, LONGEST_NAME)} broke` : '';
  const gap = notRun.length > 0 ? `, with ${plural(notRun.length, 'case')} left out` : '';
  const change = hasTooFewRuns(result) ? 'too few runs' : `${signedPoints(delta.mean)}, ${interval}`;
  return `${rates} (${change})${cause}${gap}`;
}

/** How much evidence stands behind a result. */
export function evidencePhrase(result: Measured): string {
  const { delta, cases, rounds, stoppedEarly, pValue, pLimit, comparisons, recheck } = result;
  const interval = `90% interval ${signedPoints(delta.low)} to ${signedPoints(delta.high)}`;
  const design = `${plural(cases.length, 'case')} × ${plural(rounds, 'round')}${stoppedEarly ? ', stopped early' : ''}`;
  const shared = comparisons > 1 ? `, with the error rate shared among ${comparisons} comparisons` : '';
  const limit = pLimit > 0 ? `, against a limit of ${Number(pLimit.toPrecision(2))}${shared}` : '';
  const cleared = recheck?.confirmed === false ? cases.find(({ id }) => id === recheck.caseId) : undefined;
  return [
    `Change: ${signedPoints(delta.mean)} points (${interval}), over ${design}.`,
    `Exact test: ${pValueText(pValue)}${limit}.`,
    ...(cleared ? [`Fresh runs did not confirm the fall in ${code(cleared.name, LONGEST_NAME)}.`] : []),
  ].join(' ');
}

export function cardScorePhrase(card: CardScore, result: Measured): string {
  const { score, label, quality, gain, efficiency, costRatio, heldBack } = card;
  const cost = `Efficiency rests on ${costRatio.toFixed(1)} times the cost of no skill, ${cardCostBasis(result)}.`;
  const parts = `quality ${quality} of 5, gain ${gain} of 3, efficiency ${efficiency} of 2`;
  return `${score.toFixed(1)} of 10, ${label} (${parts}).${heldBack === null ? '' : ` ${heldBack}`} ${cost}`;
}

/** The arms side by side, from before to after. */
export function armsGrid({ noSkill, baseline, candidate }: Measured): Grid {
  const arms = noSkill ? [noSkill, baseline, candidate] : [baseline, candidate];
  const row = (title: string, cell: (arm: ArmResult) => string): string[] => [title, ...arms.map(cell)];
  const reliability = (share: (arm: ArmResult) => number) => (arm: ArmResult) =>
    `${percent(share(arm))}${arm.k === candidate.k ? '' : ` (of ${arm.k})`}`;
  const { k } = candidate;
  return {
    header: row('Measure', ({ arm }) => ARM_LABELS[arm]),
    rows: [
      row('Pass rate', ({ passRate }) => spreadPhrase(passRate, percent)),
      row(
        `pass@${k}`,
        reliability(({ passAtK }) => passAtK),
      ),
      row(
        `pass^${k}`,
        reliability(({ passAllK }) => passAllK),
      ),
      row('Seconds a run', ({ seconds }) => spreadPhrase(seconds, (value) => value.toFixed(1))),
      row('Tokens a run', ({ tokens }) => spreadPhrase(tokens, (value) => Math.round(value).toLocaleString('en-US'))),
    ],
  };
}

export function worstFirst(cases: readonly CaseResult[]): CaseResult[] {
  return cases.toSorted((a, b) => a.delta - b.delta);
}

export function casesGrid(result: Measured, cases: readonly CaseResult[]): Grid {
  return {
    header: ['Case', ARM_LABELS[result.baseline.arm], ARM_LABELS[result.candidate.arm], 'Change'],
    rows: worstFirst(cases).map(({ name, change, baseline, candidate, delta }) => [
      `${code(name, LONGEST_NAME)}${change === null ? '' : ` (${change})`}`,
      percent(baseline.passRate),
      percent(candidate.passRate),
      signedPoints(delta),
    ]),
  };
}

export function modelsGrid(models: readonly ModelResult[]): Grid {
  const scores = models.map((one) => (isMeasured(one) && one.card ? one.card : null));
  const hasScores = scores.some((card) => card !== null);
  return {
    header: ['Model', 'Verdict', 'Pass rate', ...(hasScores ? ['Card score'] : [])],
    rows: models.map((one, index) => {
      const card = scores[index];
      return [
        code(one.model, LONGEST_NAME),
        VERDICT_WORDS[one.verdict],
        isMeasured(one) ? figuresPhrase(one) : '–',
        ...(hasScores ? [card ? `${card.score.toFixed(1)}, ${card.label}` : '–'] : []),
      ];
    }),
  };
}

/** The analyst's notes, and each case that has no result. */
export function notesOf({ notes, notRun, gaps = [] }: Measured): string[] {
  return [
    ...notRun.map(({ name, reason }) => `${code(name, LONGEST_NAME)} was left out. ${reason}`),
    ...gaps,
    ...notes.map(({ message }) => message),
  ];
}

function spreadPhrase(spread: Spread | null, format: (value: number) => string): string {
  return spread ? `${format(spread.mean)} ± ${format(spread.stddev)}` : 'unknown';
}
