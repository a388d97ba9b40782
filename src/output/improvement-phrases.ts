// Wording of an improvement that Markdown and the terminal share. Backticks mark code.
import { percent } from '../common/figures.js';
import { code, plural, visible } from '../common/text.js';
import type { Measured } from '../report/benchmark.js';
import type { AttemptOutcome, BodyResult, Improvement, Problem } from '../report/improvement.js';
import { evidencePhrase, figuresPhrase, type Grid } from './benchmark-phrases.js';

export const PROBLEM_WORDS: Readonly<Record<Problem, string>> = {
  'phantom-tooling': 'missing tool',
  library: 'a library',
  'reference-manual': 'a manual',
  'too-heavy': 'too heavy',
  redundant: 'redundant',
  'too-vague': 'too vague',
  'no-output-structure': 'no output structure',
  'failed-checks': 'failed checks',
  feedback: 'feedback',
};

const OUTCOME_WORDS: Readonly<Record<AttemptOutcome, string>> = {
  improved: 'improved',
  cheaper: 'cheaper',
  mended: 'blocker mended',
  'no-gain': 'no gain',
  worse: 'worse',
  'thrown-out': 'thrown out',
};

const NOT_RUN = 'not run';

export function headline({ skill, status, description, body }: Improvement): string {
  const name = code(skill.name);
  switch (status) {
    case 'improved': {
      const parts = Object.entries({ description, body }).filter(([, part]) => part?.status === 'improved');
      return `A better ${parts.map(([part]) => part).join(' and ')} for ${name}`;
    }
    case 'nothing-better':
      return `Nothing better was found for ${name}`;
    case 'skipped':
      return `Nothing was tried for ${name}`;
    case 'incomplete':
      return `The search for a better ${name} could not finish`;
  }
}

export function wasTried<Result extends Pick<BodyResult, 'status'>>(part: Result | null): part is Result {
  return part !== null && part.status !== 'skipped';
}

/** The limits of the result, and a line for each part that could not be worked on. */
export function closingNotes({ description, body, notes }: Improvement): string[] {
  const skipped = Object.entries({ description, body }).flatMap(([name, part]) =>
    part?.status === 'skipped' ? `The ${name} was left alone. ${part.reason}` : [],
  );
  return [...(body?.notes ?? []), ...skipped, ...notes];
}

/** What came of the work on the body: the measured effect of the proposal, or why there is none. */
export function bodySummary({ status, reason, attempts, best, split }: BodyResult): string {
  const chosen = attempts.find(({ iteration }) => iteration === best);
  if (!chosen?.heldOut) {
    return status === 'nothing-better' && attempts.length > 0 ? `No rewrite proved better. ${reason}` : reason;
  }
  const cases = plural(split?.heldOut.length ?? 0, 'case');
  const effect = `On ${cases} that the rewriter never saw, the pass rate went ${figuresPhrase(chosen.heldOut)}`;
  const tokens = tokensPhrase(chosen.heldOut);
  return `Attempt ${chosen.iteration} is proposed. ${effect}${tokens ? `, and the tokens of a run ${tokens}` : ''}. ${reason}`;
}

export const GRID_LEGEND = 'Each arrow goes from the original to the rewrite. The percentages are pass rates.';

export function attemptsGrid({ attempts, best }: BodyResult): Grid {
  return {
    header: ['Attempt', 'Strategy', 'Training', 'Held out', 'Tokens a run', 'Result'],
    rows: attempts.map(({ iteration, strategy, training, heldOut, outcome }) => {
      const latest = heldOut ?? training;
      return [
        String(iteration),
        strategy,
        ratesPhrase(training),
        ratesPhrase(heldOut),
        latest ? (tokensPhrase(latest) ?? 'unknown') : NOT_RUN,
        OUTCOME_WORDS[outcome] + (iteration === best ? ', proposed' : ''),
      ];
    }),
  };
}

/** For each attempt, why it ended as it did and what its rewriter said. */
export function attemptRemarks({ attempts }: BodyResult): string[] {
  return attempts.map(({ iteration, reason, summary }) => {
    const account = summary === '' ? '' : ` The rewriter's account: ${code(summary, Infinity)}`;
    return `Attempt ${iteration}: ${reason}${account}`;
  });
}

/** How the figures came about. Empty where there are none. */
export function methodPhrase({ model, rewriter, seed }: Improvement, { split, attempts, best }: BodyResult): string {
  if (!split || attempts.length === 0) return '';
  const proof = attempts.find(({ iteration }) => iteration === best)?.heldOut;
  const roles = rewriter === model ? ' and rewrote' : `, and ${code(rewriter)} rewrote`;
  const cases = `${plural(split.training.length, 'training case')} and ${split.heldOut.length} held out (seed ${seed})`;
  const method = `${code(model)} ran the cases${roles}. Each rewrite ran beside the original, with ${cases}.`;
  return proof ? `${method} ${evidencePhrase(proof)}` : method;
}

/** The lines of a diff, in which nothing can hide or act on a terminal. Tabs stay, or it would not apply. */
export function diffLines(diff: string): string[] {
  return diff
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split('\t').map(visible).join('\t'));
}

function ratesPhrase(result: Measured | null): string {
  return result ? `${percent(result.baseline.passRate.mean)} → ${percent(result.candidate.passRate.mean)}` : NOT_RUN;
}

function tokensPhrase({ baseline, candidate }: Measured): string | null {
  if (!baseline.tokens || !candidate.tokens) return null;
  return [baseline.tokens, candidate.tokens].map(({ mean }) => Math.round(mean).toLocaleString('en-US')).join(' → ');
}
