import { UsageError } from '../../common/errors.js';
import { didYouMean } from '../../common/settings-file.js';
import { code, listOf } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { Improver, loadImprovable } from '../../features/improve/index.js';
import { outcomeLines, readKnowledge, type StoredOutcome } from '../../history/knowledge.js';
import { noModelError } from '../../model/settings.js';
import { page } from '../../output/document.js';
import { describeImprovement } from '../../output/results/improvement.js';
import { fenced, folded, message, paragraphs, toMarkdown } from '../../output/writers/markdown.js';
import { type Improvement, SKILL_PARTS } from '../../report/improvement.js';
import { requirePolicy } from '../../report/notices.js';
import type { SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { PullJob } from '../job.js';
import { readModelInputs, withUncachedRuntime } from '../model-inputs.js';

/** All the skills of a command share one budget. With more skills, each would get too little. */
const MAX_SKILLS = 3;

/** GitHub's limit is 65,536 characters, and a few lines are added to the reply later. */
const MAX_REPLY_LENGTH = 60_000;

/** The reply to `/skilldelta improve`, in Markdown. `skill` is the name or path that the commenter gave, if any. */
export async function proposeImprovements(
  job: PullJob,
  review: Review<Config>,
  skill: string | null,
  folder: string,
): Promise<string> {
  const outcomes: StoredOutcome[] = [];
  try {
    const improvements = await improveAll(job, review, chooseSkills(review, skill), folder, outcomes);
    return renderReply(improvements, outcomes, review.config.improve.knowledge, job.event.pull_request.head.sha);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return toMarkdown(page({ title: 'Nothing was tried', level: 3 }, error.message.split('\n')));
  }
}

function chooseSkills({ report }: Review<Config>, wanted: string | null): SkillReport[] {
  const present = report.skills.filter(({ change }) => change !== 'removed');
  if (present.length === 0) throw new UsageError('This pull request adds or changes no skill.');
  const path = wanted?.replace(/^\.\/|\/(SKILL\.md)?$/g, '');
  const named = present.filter((one) => one.path === path || one.name === wanted);
  const chosen = wanted === null ? present : named;
  // A mirror is generated from its original, so only the original gets a proposal.
  const originals = chosen.filter(({ copyOf }) => !chosen.some((other) => other.path === copyOf));
  if (wanted !== null && chosen.length === 0) {
    const names = present.map(({ name }) => name);
    throw new UsageError(`This pull request touches no skill called ${code(wanted)}.${didYouMean(wanted, names)}`);
  }
  if (originals.length <= MAX_SKILLS) return originals;
  const paths = originals.map((one) => code(one.path));
  throw new UsageError(
    `One command improves at most ${MAX_SKILLS} skills. Name one after ${code('/skilldelta improve')}: ${listOf(paths, 10)}.`,
  );
}

async function improveAll(
  job: PullJob,
  review: Review<Config>,
  reports: readonly SkillReport[],
  out: string,
  outcomes: StoredOutcome[],
): Promise<Improvement[]> {
  const { endpoint, noEndpointReason, config } = readModelInputs(job, review.config);
  requirePolicy(review.report.notices);
  if (!endpoint)
    throw new UsageError(`${noEndpointReason} A model is needed to rewrite a skill and to test the rewrite.`);
  if (config.benchmark.models.length === 0) throw noModelError('the input `model`');
  const skills = await Promise.all(reports.map((report) => loadImprovable(review.head, report)));
  const knowledge = await readKnowledge(review.head, review.config.improve.knowledge);
  return withUncachedRuntime(endpoint, config, async (runtime) => {
    const improver = await Improver.open({
      config,
      parts: SKILL_PARTS,
      strategy: null,
      runtime,
      knowledge,
      record: (outcome) => Promise.resolve(void outcomes.push(outcome)),
      out,
    });
    const improvements: Improvement[] = [];
    for (const skill of skills) {
      improvements.push((await improver.improve({ skill, shownPath: skill.path || '.', comments: [] })).improvement);
    }
    return improvements;
  });
}

function renderReply(
  improvements: readonly Improvement[],
  outcomes: readonly StoredOutcome[],
  file: string,
  commit: string,
): string {
  const isFinished = ({ skill }: StoredOutcome): boolean =>
    improvements.some((one) => one.skill.path === skill && one.body?.status !== 'incomplete');
  const lines = outcomeLines(outcomes.filter(isFinished)).trimEnd();
  const howToKeep = message(`Add these lines to ${code(file)}, and later attempts will not repeat what failed.`);
  // The diff has LF line ends even if the file has CRLF, so `git apply` needs the flag.
  const howToApply = `Nothing was pushed. The proposal is for ${commit.slice(0, 7)}. To apply it, save its diff and run ${code('git apply --ignore-whitespace')} on it.`;
  const reply = (maxDiffLength: number): string =>
    paragraphs(
      toMarkdown(improvements.map((improvement) => describeImprovement(improvement, maxDiffLength))),
      folded('Outcomes for the knowledge file', lines && paragraphs(howToKeep, fenced('json', lines.split('\n')))),
      improvements.some(({ diff }) => diff !== null) ? `<sub>${message(howToApply)}</sub>` : '',
    );
  let maxLength = MAX_REPLY_LENGTH;
  while (maxLength > 1 && reply(maxLength).length > MAX_REPLY_LENGTH) maxLength *= 0.9;
  return reply(maxLength);
}
