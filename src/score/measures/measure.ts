import { sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import type { ScriptFacts, Trait } from '../../skill/scripts/script.js';
import { type Skill, toolScripts } from '../../skill/skill.js';
import type { Rating } from '../side.js';

/** Why there is no rating. */
interface NoRating {
  readonly score: null;
  readonly source: 'not-applicable' | 'unscored';
  readonly evidence: string;
}

export type Measurement = Rating | NoRating;

/** An edit that moved a level, and that a reviewer would accept as the reason. */
export interface MeasuredChange {
  /** The level that the head would have without it. */
  readonly before: number | null;
  /** A short phrase. Measures that give the same phrase show one cause. */
  readonly cause: string;
}

export interface Measure {
  rate(skill: Skill): Measurement;
  /** Without this, the measure counts in the total but never moves the delta. */
  change?(head: Skill, base: Skill): MeasuredChange | null;
  /** It rates what scripts do, so a script that cannot run scores 0. */
  readonly runsScripts?: boolean;
}

export function notApplicable(evidence: string): NoRating {
  return { score: null, source: 'not-applicable', evidence };
}

export function unscored(evidence: string): NoRating {
  return { score: null, source: 'unscored', evidence };
}

/** 4 up to the first bound, 3 up to the second, and so on. */
export function levelWithin(value: number, bounds: readonly [number, number, number, number]): number {
  return bounds.filter((bound) => value <= bound).length;
}

/** A script's level, the words that follow its name in the evidence, and the trait whose line shows that. */
type ScriptLevel = readonly [score: number, detail: string, shownBy?: Trait];

/** What a script gains by having, as the words that follow "now" and "no longer". */
const SAFEGUARDS = {
  'handles-failure': 'handles failure',
  retries: 'retries',
  'sets-timeout': 'sets a time limit',
  'reports-errors': 'reports errors on stderr',
  'sets-exit-code': 'sets an exit status',
  'validates-input': 'checks its input',
  'has-dry-run': 'has a dry run',
  'asks-confirmation': 'asks before it acts',
  'guards-writes': 'checks its paths',
  'has-help': 'prints its usage',
  'has-options': 'has options',
  'prints-json': 'prints JSON',
  'injectable-call': 'keeps built text out of shells and `eval`',
} satisfies Partial<Record<Trait, string>>;
type Safeguard = keyof typeof SAFEGUARDS;
const MAX_SAFEGUARDS_NAMED = 3;

export interface ScriptMeasure {
  /** `worst` is for risks, where one script is enough. `mean` is for how commands behave, so it leaves out libraries. */
  readonly combine: 'mean' | 'worst';
  /** Null if the script has nothing to measure. */
  rate(has: (...anyOf: Trait[]) => boolean, facts: ScriptFacts): ScriptLevel | null;
  /** The evidence where no script has anything to measure. */
  readonly otherwise: string;
  /** The level moves the delta only when a script gains or loses one of these. */
  readonly safeguards: readonly Safeguard[];
}

interface RatedScript extends Required<Omit<Rating, 'evidence'>> {
  readonly detail: string;
  readonly facts: ScriptFacts;
}

export function measureScripts(measure: ScriptMeasure): Measure {
  return {
    runsScripts: true,
    rate: (skill) => rateScripts(measure, skill),
    change: (head, base) => changeInScripts(measure, head, base),
  };
}

function rateEach(measure: ScriptMeasure, skill: Skill): RatedScript[] {
  const tools = toolScripts(skill);
  const commands = tools.filter(({ isLibrary }) => !isLibrary);
  return (measure.combine === 'mean' && commands.length > 0 ? commands : tools).flatMap(({ file, facts }) => {
    if (!facts || facts.syntaxError) return [];
    const level = measure.rate((...traits) => traits.some((trait) => facts.traits.has(trait)), facts);
    if (!level) return [];
    const [score, detail, shownBy] = level;
    return [{ score, detail, facts, file, line: (shownBy && facts.traits.get(shownBy)) ?? 1 }];
  });
}

function combined({ combine }: ScriptMeasure, levels: readonly number[]): number {
  return combine === 'worst' ? Math.min(...levels) : Math.round(sum(levels) / levels.length);
}

function rateScripts(measure: ScriptMeasure, skill: Skill): Measurement {
  const tools = toolScripts(skill);
  if (tools.length === 0) return notApplicable('The skill has no scripts.');
  if (tools.every(({ facts }) => !facts || facts.syntaxError)) {
    return unscored('Its scripts are empty, or could not be parsed.');
  }
  const rated = rateEach(measure, skill).sort((a, b) => a.score - b.score);
  const [weakest] = rated;
  if (!weakest) return notApplicable(measure.otherwise);
  const { file, line, detail } = weakest;
  const which =
    rated.length === 1 ? code(file) : `Of ${plural(rated.length, 'script')}, the lowest is ${code(file)}, which`;
  const levels = rated.map(({ score }) => score);
  return { score: combined(measure, levels), evidence: `${which} ${detail}.`, file, line };
}

/**
 * Compares each script with its own earlier version. New work and new scripts move nothing: a guard often does new
 * work, such as writing a backup, and work that is not guarded gets a finding.
 */
function changeInScripts(measure: ScriptMeasure, head: Skill, base: Skill): MeasuredChange | null {
  const earlier = new Map(rateEach(measure, base).map((script) => [script.file, script]));
  const scripts = rateEach(measure, head).map(({ file, score, facts }) => {
    const old = earlier.get(file);
    if (!old || old.score === score) return { file, score, before: score, changed: [] };
    // An injectable call that is no longer found may only have become harder to see.
    const changed =
      score > old.score
        ? safeguardsOnlyIn(facts, old.facts).filter((safeguard) => safeguard !== 'injectable-call')
        : safeguardsOnlyIn(old.facts, facts).filter((safeguard) => !hasMoved(safeguard, head, base));
    const isCounted = changed.some((safeguard) => measure.safeguards.includes(safeguard));
    return { file, score, before: isCounted ? old.score : score, changed };
  });
  if (scripts.every(({ score, before }) => score === before)) return null;
  const [now, before] = (['score', 'before'] as const).map((side) =>
    combined(
      measure,
      scripts.map((script) => script[side]),
    ),
  ) as [number, number];
  const moved = scripts.find(
    (script) => now !== before && Math.sign(script.score - script.before) === Math.sign(now - before),
  );
  if (!moved) return null;
  const phrases = moved.changed.map((safeguard) => SAFEGUARDS[safeguard]);
  const cause = `${code(moved.file)} ${now > before ? 'now' : 'no longer'} ${listOf(phrases, MAX_SAFEGUARDS_NAMED)}`;
  return { before, cause };
}

function hasSafeguard({ traits }: ScriptFacts, safeguard: Safeguard): boolean {
  return traits.has(safeguard) !== (safeguard === 'injectable-call');
}

function safeguardsOnlyIn(one: ScriptFacts, other: ScriptFacts): Safeguard[] {
  const all = Object.keys(SAFEGUARDS) as Safeguard[];
  return all.filter((safeguard) => hasSafeguard(one, safeguard) && !hasSafeguard(other, safeguard));
}

/** Whether a library has gained what a script lost, as when shared code is moved into one. */
function hasMoved(safeguard: Safeguard, head: Skill, base: Skill): boolean {
  const had = new Set(base.scripts.filter(({ facts }) => facts?.traits.has(safeguard)).map(({ file }) => file));
  return toolScripts(head).some(
    ({ file, facts, isLibrary }) => isLibrary && facts?.traits.has(safeguard) && !had.has(file),
  );
}
