import { code, listOf } from '../../common/text.js';
import { comparePriorities, type Priority } from '../../report/finding.js';
import { frontmatterInvalid } from '../../rules/header/frontmatter-invalid.js';
import { unreadFieldsFinding } from '../hidden-problems.js';
import { MAX_LEVEL, type Rating, type ScoredSide } from '../side.js';
import { description, disclosure, sections, size, tests } from './layout.js';
import { type Measure, measureScripts, measureTextAndScripts } from './measure.js';
import * as script from './scripts.js';
import { failureAdvice, flexibilityAdvice, precautionAdvice } from './wording.js';

const LEVEL_WITH: Record<Priority, number> = { P0: 0, P1: 2, P2: 3 };
const MAX_RULES_SHOWN = 4;

const topScore =
  (evidence: string): Measure =>
  () => ({ score: MAX_LEVEL, evidence });

/** What a rubric's criteria can name as their `measure`. docs/scoring.md describes each. */
export const MEASURES = {
  dependencies: measureScripts('worst', script.dependencies, topScore('It ships no script that needs installing.')),
  'failure-handling': measureScripts('mean', script.failureHandling, failureAdvice),
  'error-messages': measureScripts('mean', script.errorMessages),
  size,
  precautions: measureScripts('mean', script.precautions, precautionAdvice),
  help: measureTextAndScripts(3, topScore('No example or usage text is missing.'), script.help),
  'second-chances': measureScripts('worst', script.confirmation),
  'readable-scripts': measureTextAndScripts(2, topScore('No rule finds a problem here.'), () => [
    MAX_LEVEL,
    'can be inspected',
  ]),
  'input-checks': measureScripts('worst', script.inputChecks),
  'guarded-writes': measureTextAndScripts(2, topScore('No unguarded write was found.'), script.guardedWrites),
  structure: measureTextAndScripts(2, sections, script.functions),
  tests,
  description,
  disclosure,
  'machine-output': measureScripts('mean', script.machineOutput),
  options: measureScripts('mean', script.options, flexibilityAdvice),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

/** The level that the worst finding of some rules allows. */
export function rateByRules(rules: readonly string[], side: ScoredSide): Rating {
  const hidden = rules.includes(frontmatterInvalid.id) ? unreadFieldsFinding(side) : undefined;
  if (hidden) return { score: 0, evidence: 'The frontmatter cannot be read.', file: hidden.file, line: hidden.line };
  const worst = side.findings
    .filter(({ rule }) => rules.includes(rule))
    .sort((a, b) => comparePriorities(a.priority, b.priority))[0];
  if (!worst) {
    const names = rules.map((rule) => code(rule));
    return { score: MAX_LEVEL, evidence: `Nothing is reported by ${listOf(names, MAX_RULES_SHOWN)}.` };
  }
  const { priority, rule, file, line } = worst;
  return { score: LEVEL_WITH[priority], evidence: `It has a ${priority} finding of ${code(rule)}.`, file, line };
}
