// Works out what is wrong with a body from its findings, failed checks and reviewer comments. No model is asked.
import { sum, uniqueBy } from '../../../common/collections.js';
import { percent } from '../../../common/figures.js';
import { code, listOf, plural } from '../../../common/text.js';
import type { Check } from '../../../harness/suite/suite.js';
import type { MeasuredModelResult } from '../../../report/benchmark.js';
import type { Finding } from '../../../report/finding.js';
import { type BodyProblem, type Diagnosis, PROBLEMS } from '../../../report/improvement.js';
import type { Skill } from '../../../skill/skill.js';
import { bodyTokens } from '../../../skill/tokens.js';
import type { ReviewerComment } from '../feedback.js';
import { MIN_PASS_RATE_CHANGE } from './outcome.js';
import type { CaseFailure, SubsetResult } from './subset.js';

/** Far below the limit of `token-budget`, because a diagnosis blocks nothing and the benchmark decides. */
const HEAVY_TOKENS = 1500;
const REPEATED_SHARE = 0.2;
const MIN_REPEATED_LINE_LENGTH = 30;
const GOOD_PASS_RATE = 0.8;
const MAX_LISTED = 2;
const MAX_QUOTE_LENGTH = 60;

export const PROBLEM_OF_RULE: Readonly<Partial<Record<string, BodyProblem>>> = {
  'phantom-tooling': 'phantom-tooling',
  'library-as-skill': 'library',
  'reference-manual': 'reference-manual',
  'token-budget': 'too-heavy',
  'thin-instructions': 'too-vague',
  'no-examples': 'no-output-structure',
};

export interface DiagnosisInput {
  readonly skill: Skill;
  /** The open findings in `SKILL.md`. */
  readonly findings: readonly Finding[];
  readonly training: SubsetResult;
  readonly comments: readonly ReviewerComment[];
}

/** One entry for each problem, with the first evidence found. */
export function diagnose({ skill, findings, training, comments }: DiagnosisInput): Diagnosis[] {
  const all = [
    ...findings.flatMap(({ rule, message }) => {
      const problem = PROBLEM_OF_RULE[rule];
      return problem ? { problem, evidence: message } : [];
    }),
    ...fromText(skill),
    ...fromNoSkillArm(training.result),
    ...fromFailures(training.failures),
    ...when(comments.length > 0, 'feedback', `A reviewer left ${plural(comments.length, 'comment')}.`),
  ];
  return uniqueBy(all, ({ problem }) => problem).sort(
    (a, b) => PROBLEMS.indexOf(a.problem) - PROBLEMS.indexOf(b.problem),
  );
}

function fromText(skill: Skill): Diagnosis[] {
  const tokens = bodyTokens(skill);
  const lines = skill.body.lines.map((line) => line.trim()).filter((line) => line.length >= MIN_REPEATED_LINE_LENGTH);
  const repeated = 1 - new Set(lines).size / lines.length;
  return [
    ...when(tokens > HEAVY_TOKENS, 'too-heavy', `Every use loads about ${plural(tokens, 'token')}.`),
    ...when(repeated >= REPEATED_SHARE, 'redundant', `${percent(repeated)} of its longer lines repeat another.`),
  ];
}

function fromNoSkillArm({ candidate, baseline, delta, notes }: MeasuredModelResult): Diagnosis[] {
  if (baseline.arm !== 'without_skill' || delta.mean >= MIN_PASS_RATE_CHANGE) return [];
  const rates = `${percent(candidate.passRate.mean)} of the training checks with it, and ${percent(baseline.passRate.mean)} without`;
  const overhead = notes.find(({ kind }) => kind === 'overhead');
  return [
    {
      problem: baseline.passRate.mean >= GOOD_PASS_RATE ? 'redundant' : 'too-vague',
      evidence: `The model passes ${rates}.`,
    },
    ...when(overhead !== undefined, 'too-heavy', overhead?.message ?? ''),
  ];
}

function fromFailures(failures: readonly CaseFailure[]): Diagnosis[] {
  const checks = failures.flatMap(({ failed }) => failed.map(({ check }) => check));
  const formatChecks = checks.filter(isFormatCheck);
  const named = (some: readonly Check[]): string =>
    listOf([...new Set(some.map(({ text }) => code(text, MAX_QUOTE_LENGTH)))], MAX_LISTED);
  const count = plural(sum(failures.map(({ failed }) => failed.length)), 'check');
  return [
    ...when(
      formatChecks.length > 0,
      'no-output-structure',
      `Checks of the output's form fail: ${named(formatChecks)}.`,
    ),
    ...when(
      checks.length > 0,
      'failed-checks',
      `${count} failed in ${plural(failures.length, 'training case')}: ${named(checks)}.`,
    ),
  ];
}

function isFormatCheck({ category, test: { kind } }: Check): boolean {
  return category === 'style' || kind === 'sections' || kind === 'json' || kind === 'words' || kind === 'file-exists';
}

function when(condition: boolean, problem: BodyProblem, evidence: string): Diagnosis[] {
  return condition ? [{ problem, evidence }] : [];
}
