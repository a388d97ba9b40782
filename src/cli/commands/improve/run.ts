import path from 'node:path';
import { messageOf, UsageError } from '../../../common/errors.js';
import { code, listOf, plural, shellCommand } from '../../../common/text.js';
import type { Config } from '../../../config/schema.js';
import { IMPROVEMENTS_FOLDER, Improver, loadImprovable, type Proposal } from '../../../features/improve/index.js';
import { appendOutcomes, readKnowledge, requireKnowledgeFile, type StoredOutcome } from '../../../history/knowledge.js';
import { type ModelRuntime, withModelRuntime } from '../../../model/runtime.js';
import { noModelError } from '../../../model/settings.js';
import { closingNotes, describeImprovement } from '../../../output/results/improvement.js';
import { SKILL_PARTS, type SkillPart } from '../../../report/improvement.js';
import { requirePolicy } from '../../../report/notices.js';
import type { SkillReport } from '../../../report/report.js';
import type { Review } from '../../../review/review.js';
import { openFolder, toPosix } from '../../../tree/folder-tree.js';
import { reviewWorkspace } from '../../local-review.js';
import { runtimeSetup, withOptions } from '../../models.js';
import type { BenchOptions, CommonOptions } from '../../options.js';
import { DEFAULT_OUT, withGitIgnore } from '../../out-folder.js';
import { EXIT, printResult } from '../../output.js';
import { openWorkspace, type Workspace } from '../../workspace.js';
import { applyProposal, findComments, requireRoomForProposal, setProposalAside, writeProposal } from './files.js';

const MAX_NAMED_SKILLS = 3;

export interface ImproveOptions extends CommonOptions, Omit<BenchOptions, 'model'> {
  readonly model?: string;
  readonly rewriterModel?: string;
  readonly part?: SkillPart;
  readonly attempts?: number;
  readonly target?: number;
  readonly strategy?: string;
  readonly feedback?: string;
  readonly seed?: number;
  readonly apply?: boolean;
  readonly record: boolean;
  readonly out?: string;
}

/** Returns the exit code. Finding no better version is not a failure. */
export async function runImprove(typed: string, options: ImproveOptions): Promise<number> {
  const workspace = await openWorkspace([typed]);
  const review = await reviewWorkspace(workspace, options);
  const config = configFor(review, options);
  const skill = await loadImprovable(review.head, onlySkill(review, workspace, typed));
  const setup = runtimeSetup(config.benchmark, options);

  const out = options.out ?? DEFAULT_OUT;
  const { comments, iterations } = await findComments(skill, options.feedback, out);
  // Read from disk and not from git, because the user may have told git to ignore the file.
  const knowledge = await readKnowledge(openFolder(workspace.root), config.improve.knowledge);
  const knowledgeFile = path.join(workspace.root, config.improve.knowledge);
  if (options.record && options.part !== 'description') {
    await requireKnowledgeFile(workspace.root, config.improve.knowledge);
  }
  await requireRoomForProposal(skill, out);
  const { progress } = setup;
  if (comments.length > 0 && options.part !== 'description') {
    const files = iterations.map((folder) => code(path.join(folder, 'feedback.json'), Infinity));
    progress.say(`Read ${plural(comments.length, 'comment')} from ${listOf(files)}.`);
  }
  const earlier = await setProposalAside(skill, out);
  if (earlier !== null) progress.say(`Moved the last search's proposal to ${code(earlier, Infinity)}.`);
  let recorded = 0;
  const record = async (outcome: StoredOutcome): Promise<void> => {
    if (!options.record) return;
    await appendOutcomes(knowledgeFile, [outcome]).then(
      () => recorded++,
      (error: unknown) => progress.say(`The outcome could not be stored: ${messageOf(error)}`),
    );
  };

  const search = async (runtime: ModelRuntime): Promise<Proposal> => {
    const [parts, strategy] = [options.part ? [options.part] : SKILL_PARTS, options.strategy ?? null];
    const improver = await Improver.open({ config, parts, strategy, runtime, knowledge, record, out });
    return improver.improve({ skill, shownPath: workspace.display(skill.path), comments });
  };
  const defaultFolders = options.out === undefined ? [out, path.join(out, IMPROVEMENTS_FOLDER)] : [];
  const { improvement, revised, patch } = await withGitIgnore(defaultFolders, async () => {
    const proposal = await withModelRuntime(setup, search);
    if (proposal.improvement.status === 'skipped') throw new UsageError(closingNotes(proposal.improvement).join('\n'));
    return { ...proposal, patch: await writeProposal(out, workspace.root, skill, proposal) };
  });
  progress.status?.('');
  printResult(options.format, improvement, () => describeImprovement(improvement));
  if (recorded > 0) {
    const file = code(path.relative('.', knowledgeFile), Infinity);
    progress.say(`Added ${plural(recorded, 'outcome')} to ${file}. Commit it, and later attempts build on it.`);
  }
  if (revised && options.apply && improvement.status === 'improved') {
    progress.say(`Wrote ${code(await applyProposal(workspace.root, skill, revised), Infinity)}.`);
  } else if (patch !== null) {
    progress.say(`The skill is unchanged. To apply the proposal, run ${applyCommand(workspace.root, patch)}.`);
  } else if (revised) {
    progress.say(
      `The skill is unchanged. A patch would contain a secret, so to apply the proposal, run again with ${code('--apply')}.`,
    );
  }
  return improvement.status === 'incomplete' ? EXIT.unfinished : EXIT.passed;
}

/** Git rejects a patch for a file outside its working folder, so the command runs at the root. */
function applyCommand(root: string, patch: string): string {
  const toRoot = toPosix(path.relative('.', root));
  return shellCommand('git', ...(toRoot === '' ? [] : ['-C', toRoot]), 'apply', toPosix(path.relative(root, patch)));
}

function configFor({ config, report }: Review<Config>, options: ImproveOptions): Config {
  requirePolicy(report.notices);
  if (options.part === 'description' && options.strategy !== undefined) {
    throw new UsageError(`${code('--strategy')} is for the body, and ${code('--part description')} leaves that out.`);
  }
  const benchmark = withOptions(config.benchmark, { ...options, model: options.model ? [options.model] : undefined });
  if (benchmark.models.length === 0) throw noModelError('`--model`');
  const { improve } = config;
  return {
    ...config,
    benchmark,
    improve: {
      ...improve,
      'rewriter-model': options.rewriterModel ?? improve['rewriter-model'],
      attempts: options.attempts ?? improve.attempts,
      target: options.target ?? improve.target,
      rounds: options.rounds ?? improve.rounds,
      seed: options.seed ?? improve.seed,
    },
  };
}

/** The skill at the path, even if others are nested in it. Otherwise, the only skill below the path. */
function onlySkill({ report: { skills } }: Review<Config>, { paths, display }: Workspace, typed: string): SkillReport {
  const named = skills.find((skill) => skill.path === (paths[0] || '.'));
  const [only, another] = named ? [named] : skills;
  if (only && !another) return only;
  if (!only) throw new UsageError(`The config excludes every skill in ${code(typed)}. Name one by its own path.`);
  const names = skills.map((skill) => code(display(skill.path)));
  throw new UsageError(
    `${code(typed)} contains ${plural(skills.length, 'skill')}. Name one: ${listOf(names, MAX_NAMED_SKILLS)}.`,
  );
}
