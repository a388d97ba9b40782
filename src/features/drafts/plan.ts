// Decides which questions a skill's change raises, and reads all that they need. Nothing is spent here.
import { digestOf } from '../../common/digest.js';
import { code } from '../../common/text.js';
import { phantomTooling } from '../../harness/preflight.js';
import { judgeModelOf } from '../../harness/settings.js';
import type { DraftResult } from '../../report/draft.js';
import { ONLY_LISTED, type SkillReport } from '../../report/report.js';
import { loadVersions, type Review } from '../../review/review.js';
import { lackingFiles, loadSuites, type SkillPair, takeSnapshots, type Versions } from '../benchmark/index.js';
import type { BenchmarkConfig, BenchmarkSettings } from '../benchmark/settings.js';
import { type Edits, editsBetween } from './text/edits.js';
import { type Instructions, instructionsOf } from './text/instructions.js';
import { substanceDigest } from './text/substance.js';

export const NO_EDITS = 'The change edits no instruction.';
const UNCHANGED = 'Its body and files say the same as before, apart from any whitespace or version number.';

export interface DraftPlan {
  readonly kind: 'due';
  /** Equal for copies of a skill that get the same change. One set of runs serves them all. */
  readonly key: string;
  readonly versions: Versions;
  readonly head: Instructions;
  /** Null for a new skill, which is compared with no skill. */
  readonly base: Instructions | null;
  /** Whether cases are drafted from the base, for a verdict. A skill's own suite does that better. */
  readonly testsBase: boolean;
  readonly hasSuite: boolean;
  /** Null if no instruction is edited. */
  readonly edits: Edits | null;
}

export interface NothingToDraft {
  readonly kind: 'skipped';
  readonly reason: string;
  /** There is something to measure, and it cannot be. */
  readonly isGap: boolean;
  readonly hasSuite: boolean;
}

/** For each of these skills that the head has. */
export async function planDrafts(
  review: Pick<Review<BenchmarkConfig>, 'report' | 'head' | 'base' | 'config'>,
  skills: readonly SkillReport[] = review.report.skills,
): Promise<Map<SkillReport, DraftPlan | NothingToDraft>> {
  const plans = new Map<SkillReport, DraftPlan | NothingToDraft>();
  for (const skill of skills.filter(({ change }) => change !== 'removed')) {
    const skipped = (reason: string, isGap: boolean, hasSuite: boolean = Boolean(skill.suite)): NothingToDraft => ({
      kind: 'skipped',
      reason,
      isGap,
      hasSuite,
    });
    if (skill.copyOf !== null) {
      plans.set(skill, skipped(`It is a copy of ${code(skill.copyOf)}.`, false));
      continue;
    }
    const { head, base } = await loadVersions(skill, review);
    const plan = head
      ? await planChange({ head, base }, review.config.benchmark)
      : skipped('It cannot be read.', skill.unscored !== ONLY_LISTED);
    const lacksScript = plan.kind === 'due' && phantomTooling(skill.findings) === 'open';
    plans.set(skill, lacksScript ? skipped('A script is missing.', true, plan.hasSuite) : plan);
  }
  return plans;
}

export async function planChange(skills: SkillPair, settings: BenchmarkSettings): Promise<DraftPlan | NothingToDraft> {
  const suites = await loadSuites(skills, settings);
  // A malformed suite is to be fixed, and drafted cases must not hide that.
  const hasSuite = suites[0].error !== null || suites.some(({ suite }) => suite?.cases.length);
  const [now, then] = await takeSnapshots(skills, suites, settings);
  const versions: Versions = [bySubstance(now, settings), then && bySubstance(then, settings)];
  const digests = versions.map((version) => version?.snapshot.digest);
  if (digests[0] === digests[1]) return { kind: 'skipped', reason: UNCHANGED, isGap: false, hasSuite };

  const [head, base] = [instructionsOf(now.snapshot), then && instructionsOf(then.snapshot)];
  // Where drafted cases can block, a change must not be able to replace them with a suite of its own.
  const isCovered = settings.draft === 'gate' ? Boolean(suites[1].suite?.cases.length) : hasSuite;
  const [edits, testsBase] = [editsBetween(base, head), base !== null && !isCovered];
  if (!edits && !testsBase) return { kind: 'skipped', reason: NO_EDITS, isGap: false, hasSuite };
  const lack = lackingFiles(now, then);
  // If only the head lacks a file, a required test goes on to report that its cases are lost.
  const isLost = testsBase && isRequired(settings) && then !== null && lackingFiles(then, null) === null;
  if (lack && !isLost) return { kind: 'skipped', reason: lack.reason, isGap: true, hasSuite };
  return { kind: 'due', key: digestOf([digests, testsBase]), versions, head, base, testsBase, hasSuite, edits };
}

/** Cache keys are made from the digest, so a later push that only changes whitespace finds every run. */
function bySubstance({ skill, snapshot }: Versions[0], { agentCli }: BenchmarkSettings): Versions[0] {
  // The built-in agent is not given the frontmatter.
  const digest = substanceDigest(snapshot, { withFrontmatter: agentCli !== undefined });
  return { skill, snapshot: { ...snapshot, digest } };
}

/** The judge drafts, since it is usually the stronger model. */
export function modelsOf(settings: BenchmarkSettings): Pick<DraftResult, 'model' | 'drafter'> {
  return { model: settings.models[0] ?? '', drafter: judgeModelOf(settings) ?? '' };
}

/** Whether the gate needs a verdict on drafted cases. */
export function isRequired({ draft, required }: BenchmarkSettings): boolean {
  return required && draft === 'gate';
}
