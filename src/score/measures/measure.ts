import { memoizeWeakly, sum } from '../../common/collections.js';
import { code, plural } from '../../common/text.js';
import { brokenReference } from '../../rules/references/broken-reference.js';
import type { ScriptFacts, Trait } from '../../skill/scripts/script.js';
import { toolScripts } from '../../skill/skill.js';
import { breaksScript } from '../hidden-problems.js';
import type { Rating, ScoredSide } from '../side.js';

/** Why there is no rating. */
interface NoRating {
  readonly score: null;
  readonly source: 'not-applicable' | 'unscored';
  readonly evidence: string;
}

export type Measurement = Rating | NoRating;
export type Measure = (side: ScoredSide) => Measurement;

/** A script's level, the words that follow its name in the evidence, and the trait whose line shows that. */
type ScriptLevel = readonly [score: number, detail: string, shownBy?: Trait];
export type RateScript = (has: (...anyOf: Trait[]) => boolean, facts: ScriptFacts, text: string) => ScriptLevel;

const WEAKEST_WORKING_LEVEL = 1;

const NO_SCRIPTS: NoRating = { score: null, source: 'not-applicable', evidence: 'The skill has no scripts.' };
const NO_PARSED_SCRIPTS: NoRating = {
  score: null,
  source: 'unscored',
  evidence: 'Its scripts are empty, or in a language that is not parsed.',
};

/**
 * A script that is missing or does not parse scores 0, so that breaking a weak script cannot raise the total. If the
 * skill may not run the missing script, it gets the lowest score of a working script.
 */
const brokenScript = memoizeWeakly(({ skill, findings }: ScoredSide): Rating | null => {
  const problems = findings.filter((candidate) => breaksScript(candidate, skill));
  const sure = problems.find(({ rule, priority }) => rule !== brokenReference.id || priority === 'P0');
  const finding = sure ?? problems[0];
  if (!finding) return null;
  const { rule, file, line } = finding;
  const what = sure ? 'A script cannot run' : 'A script that the text names is missing';
  return { score: sure ? 0 : WEAKEST_WORKING_LEVEL, evidence: `${what} (${code(rule)}).`, file, line };
});

/**
 * Rates each script. `worst` is for risks, where one script is enough. `mean` is for how scripts behave when they are
 * run, so it leaves out libraries.
 */
export function measureScripts(
  combine: 'mean' | 'worst',
  rate: RateScript,
  withoutScripts: Measure = () => NO_SCRIPTS,
): Measure {
  return (side) => {
    const broken = brokenScript(side);
    if (broken) return broken;
    const tools = toolScripts(side.skill);
    if (tools.length === 0) return withoutScripts(side);

    const commands = tools.filter(({ isLibrary }) => !isLibrary);
    const rated = (combine === 'mean' && commands.length > 0 ? commands : tools).flatMap(({ file, facts }) => {
      if (facts === null) return [];
      const has = (...traits: Trait[]): boolean => traits.some((trait) => facts.traits.has(trait));
      const [score, detail, shownBy] = rate(has, facts, side.skill.files.get(file)?.text ?? '');
      return [{ score, detail, file, line: (shownBy && facts.traits.get(shownBy)) ?? 1 }];
    });
    const [weakest] = rated.sort((a, b) => a.score - b.score);
    if (!weakest) return NO_PARSED_SCRIPTS;
    const { file, line, detail } = weakest;
    const score = combine === 'worst' ? weakest.score : Math.round(sum(rated.map((one) => one.score)) / rated.length);
    const which =
      rated.length === 1 ? code(file) : `Of ${plural(rated.length, 'script')}, the lowest is ${code(file)}, which`;
    return { score, evidence: `${which} ${detail}.`, file, line };
  };
}

/**
 * For criteria that depend on both the text and the scripts. A broken script limits the score to `lowest`, which is the
 * lowest level that a working script can get.
 */
export function measureTextAndScripts(lowest: number, measureText: Measure, rate: RateScript): Measure {
  const measureWorstScript = measureScripts('worst', rate);
  return (side) => {
    const broken = brokenScript(side);
    return lowerOf(measureText(side), broken ? { ...broken, score: lowest } : measureWorstScript(side));
  };
}

/** The lower of two measurements, or the one that has a score. */
export function lowerOf(first: Measurement, second: Measurement): Measurement {
  if (first.score === null) return second.score === null ? first : second;
  return second.score !== null && second.score < first.score ? second : first;
}

/** 4 up to the first bound, 3 up to the second, and so on. */
export function levelWithin(value: number, bounds: readonly [number, number, number, number]): number {
  return bounds.filter((bound) => value <= bound).length;
}
