// What a verdict does not rest on, or cannot see. Without these, a reader would take it for more than it is.
import { code, listOf, plural } from '../../common/text.js';
import { dropPValue } from '../../harness/stats/exact-test.js';
import { countedChecks } from '../../harness/stats/runs.js';
import type { Check } from '../../harness/suite/suite.js';
import {
  isMeasured,
  type MeasuredModelResult,
  type ModelResult,
  unsupportedSentences,
} from '../../report/benchmark.js';
import type { Plan } from './plan.js';

const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 60;
const SUSPECT_P_VALUE = 0.05;

export function withCaveats(result: ModelResult, plan: Plan, { isDrafted = false } = {}): ModelResult {
  if (!isMeasured(result)) return result;
  const { unsupported } = plan;
  const caveats =
    result.verdict === 'regressed'
      ? []
      : [...neverMet(result, plan), ...fallenCases(result), ...(isDrafted ? onlyForbids(result, plan) : [])];
  return {
    ...result,
    reason: [result.reason, ...unsupportedSentences(unsupported)].join(' '),
    ...(unsupported.length > 0 && { unsupported }),
    ...(caveats.length > 0 && { gaps: [...(result.gaps ?? []), ...caveats] }),
  };
}

/** A check that never passes cannot fall, and one such as "does not say TODO" passes for an agent that does nothing. */
function neverMet({ verdict, cases }: MeasuredModelResult, plan: Plan): string[] {
  if (verdict !== 'no-large-change') return [];
  const checks = cases.flatMap(({ id, checks: rates }) => {
    const own = plan.cases.find((listed) => listed.id === id)?.case.checks ?? [];
    return rates.filter(({ text }) => own.some((check) => check.text === text && asksForWork(check)));
  });
  const never = checks.filter(({ candidate, baseline }) => candidate === 0 && baseline === 0).length;
  if (2 * never <= checks.length) return [];
  const count = `Of ${plural(checks.length, 'check')} that ask for something, ${never} failed in every run of both arms`;
  return [`${count}, so most harm could not show. The model may be too weak for these cases.`];
}

/** Screening keeps such checks even where the model does no work, and a weak drafter writes ones that cannot fail. */
function onlyForbids({ verdict }: MeasuredModelResult, { cases }: Plan): string[] {
  const checks = cases.flatMap((listed) => countedChecks(listed, listed.case.checks));
  if (verdict !== 'no-large-change' || checks.some(asksForWork)) return [];
  return ['Its checks only forbid things, so an agent that does nothing would pass them too.'];
}

function asksForWork({ test, negated }: Check): boolean {
  if (['finished', 'ceiling', 'words', 'skill-used', 'unchanged'].includes(test.kind)) return false;
  const forbids = ('need' in test && test.need === 'none') || (test.kind === 'file-count' && test.min === 0);
  return forbids === Boolean(negated);
}

/** A change that corrects a check and breaks the skill shows only in the cases that it edits. */
function fallenCases({ changedCases }: MeasuredModelResult): string[] {
  const fallen = changedCases.filter(({ delta }) => delta < 0);
  const samples = changedCases.map((one) => ({ candidate: one.candidate.scores, baseline: one.baseline.scores }));
  if (fallen.length === 0 || dropPValue(samples) > SUSPECT_P_VALUE) return [];
  const names = fallen.map(({ name }) => code(name, MAX_NAME_LENGTH));
  return [
    `The new version does worse on ${listOf(names, MAX_NAMED)}. The verdict does not count cases that this change adds or edits.`,
  ];
}
