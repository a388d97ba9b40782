// The result of `improve`.
import { percent, pValueText } from '../../common/figures.js';
import { code, plural } from '../../common/text.js';
import type { MeasuredModelResult } from '../../report/benchmark.js';
import type {
  AttemptOutcome,
  BodyProblem,
  BodyResult,
  Confirmation,
  DescriptionResult,
  DescriptionScore,
  Improvement,
} from '../../report/improvement.js';
import {
  type Content,
  folded,
  icon,
  list,
  only,
  page,
  paragraph,
  type Row,
  section,
  small,
  strong,
  table,
  visibleLine,
} from '../document.js';
import { evidencePhrase, figuresPhrase } from '../evaluations/benchmark-phrases.js';

/** A longer diff is folded, so that the figures and the notes stay on one screen. */
const MAX_UNFOLDED_LINES = 40;
const MAX_DESCRIPTION_LENGTH = 100;
const NOT_RUN = 'not run';
const LEGEND = 'Each arrow goes from the original to the rewrite. The percentages are pass rates.';

const PROBLEM_WORDS: Readonly<Record<BodyProblem, string>> = {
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
  mended: 'blocker fixed',
  'no-gain': 'no gain',
  worse: 'worse',
  'thrown-out': 'thrown out',
};

/** A diff that is longer than `maxDiffCharacters` is cut, with a note that says so. */
export function describeImprovement(improvement: Improvement, maxDiffCharacters: number = Infinity): Content {
  const { status, description, body, diff } = improvement;
  const sign = status === 'improved' ? '💡 ' : status === 'incomplete' ? icon('warn') : '';
  return page(
    { title: [only('markdown', sign), headline(improvement)], level: 3 },
    wasTried(description) ? section('Description', descriptionSearch(description)) : null,
    wasTried(body) ? section('Body', bodySearch(improvement, body)) : null,
    diff === null ? null : section('Proposal', proposal(diff, maxDiffCharacters)),
    section('Notes', list(closingNotes(improvement))),
  );
}

function headline({ skill, status, description, body }: Improvement): string {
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

function wasTried<Result extends Pick<BodyResult, 'status'>>(part: Result | null): part is Result {
  return part !== null && part.status !== 'skipped';
}

/** The limits of the result, and a line for each part that could not be worked on. */
export function closingNotes({ description, body, notes }: Improvement): string[] {
  const skipped = Object.entries({ description, body }).flatMap(([name, part]) =>
    part?.status === 'skipped' ? `The ${name} was left alone. ${part.reason}` : [],
  );
  return [...(body?.notes ?? []), ...skipped, ...notes];
}

function descriptionSearch({ attempts, confirmation, reason, model, seed, notes }: DescriptionResult): Content {
  const rightOf = (score: DescriptionScore | null): string => (score ? `${score.right} of ${score.total}` : NOT_RUN);
  const rows = attempts.map(({ iteration, description, thrownOut, train, heldOut }) => [
    iteration === 0 ? 'original' : String(iteration),
    rightOf(train),
    rightOf(heldOut),
    thrownOut === null ? code(description, MAX_DESCRIPTION_LENGTH) : `Thrown out. ${thrownOut}`,
  ]);
  const method = `The table counts the queries that ${code(model)} got right. They were split with seed ${seed}.`;
  return [
    // The rewrite was chosen by the table's figures, so they overstate its effect. Fresh queries measure it fairly.
    confirmation ? `${reason} ${confirmationPhrase(confirmation)}` : reason,
    rows.length === 0
      ? null
      : [table(['Attempt', 'Training', 'Held out', 'Description'], rows), paragraph(small(method))],
    list(notes),
  ];
}

function confirmationPhrase({ original, rewrite, shift }: Confirmation): string {
  const precision = (score: DescriptionScore): string => (score.precision === null ? 'n/a' : percent(score.precision));
  const recall = `${percent(original.recall)} → ${percent(rewrite.recall)}`;
  return (
    `On ${plural(rewrite.total, 'fresh, model-labelled query', 'fresh, model-labelled queries')}, recall went ${recall} ` +
    `and precision ${precision(original)} → ${precision(rewrite)} (${pValueText(shift.pValue)}).`
  );
}

function bodySearch(improvement: Improvement, body: BodyResult): Content {
  const header = ['Attempt', 'Strategy', 'Training', 'Held out', 'Tokens a run', 'Result'];
  const diagnosis = body.diagnosis.map(({ problem, evidence }) => [
    strong(`${PROBLEM_WORDS[problem]}:`),
    ' ',
    evidence,
  ]);
  const attempts = body.attempts.map(({ iteration, reason, summary }) => {
    const account = summary === '' ? '' : ` The rewriter's account: ${code(summary, Infinity)}`;
    return `Attempt ${iteration}: ${reason}${account}`;
  });
  return [
    bodySummary(body),
    attempts.length === 0 ? null : [table(header, attemptRows(body)), paragraph(small(LEGEND))],
    folded('Diagnosis, attempts and method', list([...diagnosis, ...attempts]), methodPhrase(improvement, body)),
  ];
}

/** The measured effect of the proposed body, or why there is no proposal. */
function bodySummary({ status, reason, attempts, best, split }: BodyResult): string {
  const chosen = attempts.find(({ iteration }) => iteration === best);
  if (!chosen?.heldOut) {
    return status === 'nothing-better' && attempts.length > 0 ? `No rewrite proved better. ${reason}` : reason;
  }
  const cases = plural(split?.heldOut.length ?? 0, 'case');
  const effect = `On ${cases} that the rewriter never saw, the pass rate went ${figuresPhrase(chosen.heldOut)}`;
  const tokens = tokensPhrase(chosen.heldOut);
  return `Attempt ${chosen.iteration} is proposed. ${effect}${tokens ? `, and the tokens of a run ${tokens}` : ''}. ${reason}`;
}

function attemptRows({ attempts, best }: BodyResult): Row[] {
  return attempts.map(({ iteration, strategy, training, heldOut, outcome }) => {
    const latest = heldOut ?? training;
    return [
      String(iteration),
      strategy,
      ratesPhrase(training),
      ratesPhrase(heldOut),
      latest ? (tokensPhrase(latest) ?? 'unknown') : NOT_RUN,
      OUTCOME_WORDS[outcome] + (iteration === best ? ', proposed' : ''),
    ];
  });
}

/** How the figures were measured. Empty if there are none. */
function methodPhrase({ model, rewriter, seed }: Improvement, { split, attempts, best }: BodyResult): string {
  if (!split || attempts.length === 0) return '';
  const proof = attempts.find(({ iteration }) => iteration === best)?.heldOut;
  const roles = rewriter === model ? ' and rewrote' : `, and ${code(rewriter)} rewrote`;
  const cases = `${plural(split.training.length, 'training case')} and ${split.heldOut.length} held out (seed ${seed})`;
  const method = `${code(model)} ran the cases${roles}. Each rewrite ran beside the original, with ${cases}.`;
  return proof ? `${method} ${evidencePhrase(proof)}` : method;
}

function ratesPhrase(result: MeasuredModelResult | null): string {
  return result ? `${percent(result.baseline.passRate.mean)} → ${percent(result.candidate.passRate.mean)}` : NOT_RUN;
}

function tokensPhrase({ baseline, candidate }: MeasuredModelResult): string | null {
  if (!baseline.tokens || !candidate.tokens) return null;
  return [baseline.tokens, candidate.tokens].map(({ mean }) => Math.round(mean).toLocaleString('en-US')).join(' → ');
}

function proposal(diff: string, maxCharacters: number): Content {
  const all = diff.replace(/\n$/, '').split('\n');
  let room = maxCharacters;
  const lines = all.filter((line) => (room -= visibleLine(line).length + 1) >= 0);
  const block = { kind: 'code', language: 'diff', lines } as const;
  if (lines.length < all.length) {
    const cut = `The diff is too long for a comment. These are the first ${lines.length} of its ${all.length} lines.`;
    return [cut, folded('The start of the diff', block)];
  }
  return lines.length > MAX_UNFOLDED_LINES ? folded(`The diff, ${lines.length} lines`, block) : block;
}
