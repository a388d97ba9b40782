import { memoizeWeakly } from '../../common/collections.js';
import { code, listOf } from '../../common/text.js';
import { comparePriorities, type Priority } from '../../report/finding.js';
import { fieldsHiddenBy } from '../faults.js';
import { type Rating, type ScoredSide, TOP_LEVEL } from '../side.js';
import { description, disclosure, sections, size, tests } from './layout.js';
import { alsoOfScripts, type Measure, overScripts } from './measure.js';
import * as script from './scripts.js';
import { failureAdvice, leeway, precautionAdvice } from './wording.js';

const LEVEL_WITH: Record<Priority, number> = { P0: 0, P1: 2, P2: 3 };
const MOST_RULES_SHOWN = 4;

const noFault =
  (evidence: string): Measure =>
  () => ({ score: TOP_LEVEL, evidence });

/** What a rubric's criteria can name as their `measure`. docs/scoring.md describes each. */
export const MEASURES = {
  dependencies: overScripts('worst', script.dependencies, noFault('It ships no script that needs installing.')),
  'failure-handling': overScripts('mean', script.failureHandling, failureAdvice),
  'error-messages': overScripts('mean', script.errorMessages),
  size,
  precautions: overScripts('mean', script.precautions, precautionAdvice),
  help: alsoOfScripts(3, noFault('No example or usage text was found lacking.'), script.help),
  'second-chances': overScripts('worst', script.secondChances),
  'readable-scripts': alsoOfScripts(2, noFault('No rule finds a fault here.'), () => [TOP_LEVEL, 'can be inspected']),
  'input-checks': overScripts('worst', script.inputChecks),
  'guarded-writes': alsoOfScripts(2, noFault('No unguarded write was found.'), script.guardedWrites),
  structure: alsoOfScripts(2, sections, script.functions),
  tests,
  description,
  disclosure,
  'machine-output': overScripts('mean', script.machineOutput),
  options: overScripts('mean', script.options, leeway),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

const withoutFindings = memoizeWeakly((rules: readonly string[]): Rating => {
  const names = rules.map((rule) => code(rule));
  return { score: TOP_LEVEL, evidence: `Nothing is reported by ${listOf(names, MOST_RULES_SHOWN)}.` };
});

/** The level that the gravest finding of some rules allows. */
export function rateByRules(rules: readonly string[], side: ScoredSide): Rating {
  const hidden = rules.includes('frontmatter-invalid') ? fieldsHiddenBy(side) : undefined;
  if (hidden) return { score: 0, evidence: 'The frontmatter cannot be read.', file: hidden.file, line: hidden.line };
  const gravest = side.findings
    .filter(({ rule }) => rules.includes(rule))
    .sort((a, b) => comparePriorities(a.priority, b.priority))[0];
  if (!gravest) return withoutFindings(rules);
  const { priority, rule, file, line } = gravest;
  return { score: LEVEL_WITH[priority], evidence: `It has a ${priority} finding of ${code(rule)}.`, file, line };
}
