// All that is settled before a model is asked: whether the body can be worked on, the split, and the cost.
import { UsageError } from '../../../common/errors.js';
import { code, plural } from '../../../common/text.js';
import type { Skill } from '../../../skill/skill.js';
import { bodyTokens } from '../../../skill/tokens.js';
import { type Estimate, estimateCost, isPlan, type Plan, planBenchmark, type Planning } from '../../benchmark/index.js';
import type { ImproveConfig } from '../settings.js';
import type { Course } from './attempt.js';
import type { Comment } from './diagnose.js';
import { heldOutRounds, TRAINING_ROUNDS } from './outcome.js';
import { splitCases } from './split.js';
import type { Bench, TrialDesign } from './trial.js';

/** The rewriter must give a whole body back in one reply. */
const MOST_BODY_TOKENS = 30_000;

export interface CourseRequest {
  readonly skill: Skill;
  readonly config: ImproveConfig;
  readonly bench: Bench;
  readonly comments: readonly Comment[];
}

export interface PlannedCourse extends Course {
  /** The original against no skill. */
  readonly alone: Plan;
}

/** Throws a `UsageError` that says why the body cannot be worked on. */
export async function planCourse({ skill, config, bench, comments }: CourseRequest): Promise<PlannedCourse> {
  if (skill.frontmatter.problem) {
    throw new UsageError(
      `Its frontmatter is broken, so its body cannot be told apart. Run ${code('skilldelta check')}.`,
    );
  }
  if (bodyTokens(skill) > MOST_BODY_TOKENS) {
    throw new UsageError(`Its body is over the limit of ${plural(MOST_BODY_TOKENS, 'token')} for a rewrite.`);
  }
  const { settings } = bench.lab;
  const planning: Planning = {
    settings: { ...config.benchmark, ...settings, 'three-arms': false },
    probeSandbox: () => Promise.resolve(bench.lab.sandbox),
    onMalformed(error) {
      throw error;
    },
  };
  // No findings are given, since a missing script would stop the benchmark, and here it is a thing to mend.
  const alone = await planBenchmark({ head: skill, base: null, findings: [] }, planning);
  if (!isPlan(alone)) throw new UsageError(alone.reason);

  const { seed, attempts, rounds } = config.improve;
  const reviewed = new Set(comments.map(({ prompt }) => prompt));
  const { training, heldOut } = splitCases(alone.cases, { seed, skillText: skill.entry.text, reviewed });
  return {
    original: skill,
    policy: config,
    bench,
    alone,
    training: { cases: training, rounds: Math.min(TRAINING_ROUNDS, rounds ?? settings.rounds), tries: 1 },
    heldOut: { cases: heldOut, rounds: rounds ?? heldOutRounds(heldOut.length, settings.rounds), tries: attempts },
    planAgainstOriginal: (head) => planBenchmark({ head, base: skill, findings: [] }, planning),
  };
}

/** From one attempt that is settled early to all of them at full length. The rewriter's few requests are left out. */
export function estimateCourse({ alone, training, heldOut, bench: { lab } }: PlannedCourse): Estimate {
  const [withSkill] = alone.arms;
  const comparison = (arms: Plan['arms'], { cases, rounds, tries }: TrialDesign): Parameters<typeof estimateCost>[0] =>
    lab.models.map((model) => ({
      model,
      plan: { ...alone, arms, cases },
      design: { cases, rounds, comparisons: tries, candidate: 'new_skill', baseline: 'old_skill' },
    }));
  const attempt = [training, heldOut].flatMap((design) => comparison([withSkill, withSkill], design));
  const costOf = (attempts: number): Estimate =>
    estimateCost(
      [...comparison(alone.arms, training), ...Array.from({ length: attempts }, () => attempt).flat()],
      lab.graders.judge.name,
      lab.settings,
    );
  const [least, most] = [costOf(1), costOf(heldOut.tries)];
  return {
    runs: [least.runs[0], most.runs[1]],
    tokens: [least.tokens[0], most.tokens[1]],
    money: least.money && most.money && [least.money[0], most.money[1]],
  };
}
