import path from 'node:path';
import { messageOf, UsageError } from '../common/errors.js';
import { code, listOf, plural, shellCommand } from '../common/text.js';
import type { Config } from '../config/schema.js';
import { IMPROVEMENTS_FOLDER, Improver, loadImprovable, type Proposal } from '../features/improve/index.js';
import { appendOutcomes, readKnowledge, requireKnowledgeFile, type StoredOutcome } from '../history/knowledge.js';
import { type ModelRuntime, withModelRuntime } from '../model/runtime.js';
import { noModelError } from '../model/settings.js';
import { closingNotes } from '../output/improvement-phrases.js';
import { improvementText } from '../output/improvement-terminal.js';
import { renderImprovement } from '../output/improvement.js';
import { toJson } from '../output/review-files.js';
import { type Improvement, type Part, PARTS } from '../report/improvement.js';
import { requirePolicy } from '../report/notices.js';
import type { SkillReport } from '../report/report.js';
import type { Review } from '../review/review.js';
import { openFolder, toPosix } from '../tree/folder-tree.js';
import { EXIT } from './exit-codes.js';
import {
  applyProposal,
  findComments,
  requireRoomForProposal,
  setProposalAside,
  writeProposal,
} from './improve-files.js';
import { reviewWorkspace } from './local-review.js';
import { type BenchOptions, runtimeSetup, withOptions } from './model-options.js';
import { keptOutOfGit, USUAL_OUT } from './out-folder.js';
import { type Format, paletteOf, print } from './output.js';
import { openWorkspace, type Workspace } from './workspace.js';

const MOST_NAMED = 3;

export interface ImproveOptions extends Omit<BenchOptions, 'model'> {
  readonly model?: string;
  readonly rewriterModel?: string;
  readonly part?: Part;
  readonly attempts?: number;
  readonly target?: number;
  readonly strategy?: string;
  readonly feedback?: string;
  readonly seed?: number;
  readonly apply?: boolean;
  readonly record: boolean;
  readonly out?: string;
  readonly format: Format;
  readonly config?: string;
}

/** The `improve` command. Gives its exit code, which is 0 whether or not something better was found. */
export async function improveLocally(typed: string, options: ImproveOptions): Promise<number> {
  const workspace = await openWorkspace([typed]);
  const review = await reviewWorkspace(workspace, [typed], options);
  const config = configFor(review, options);
  const skill = await loadImprovable(review.head, onlySkill(review, workspace, typed));
  const setup = runtimeSetup(config.benchmark, options);

  const out = options.out ?? USUAL_OUT;
  const { comments, iterations } = await findComments(skill, options.feedback, out);
  // From the disk, since git's view of the folder lacks a file that the user chose to ignore.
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
    const [parts, strategy] = [options.part ? [options.part] : PARTS, options.strategy ?? null];
    const improver = await Improver.open({ config, parts, strategy, runtime, knowledge, record, out });
    return improver.improve({ skill, shownPath: workspace.display(skill.path), comments });
  };
  const unasked = options.out === undefined ? [out, path.join(out, IMPROVEMENTS_FOLDER)] : [];
  const { improvement, revised, patch } = await keptOutOfGit(unasked, async () => {
    const proposal = await withModelRuntime(setup, search);
    if (proposal.improvement.status === 'skipped') throw new UsageError(closingNotes(proposal.improvement).join('\n'));
    return { ...proposal, patch: await writeProposal(out, workspace.root, skill, proposal) };
  });
  if (progress.status) progress.status('');
  print(render(improvement, options.format));
  if (recorded > 0) {
    const file = code(path.relative('.', knowledgeFile), Infinity);
    progress.say(`Added ${plural(recorded, 'outcome')} to ${file}. Commit it, and later attempts build on it.`);
  }
  if (revised && options.apply && improvement.status === 'improved') {
    progress.say(`Wrote ${code(await applyProposal(workspace.root, skill, revised), Infinity)}.`);
  } else if (patch !== null) {
    progress.say(`The skill is unchanged. To take the proposal, run ${applyCommand(workspace.root, patch)}.`);
  } else if (revised) {
    progress.say(
      `The skill is unchanged. A patch would hold a secret, so to take the proposal, run again with ${code('--apply')}.`,
    );
  }
  return improvement.status === 'incomplete' ? EXIT.unfinished : EXIT.passed;
}

/** Git refuses a patch for a file outside its working folder, so the patch is applied at the root. */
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

/** The skill at the path, whatever is nested in it, or else the only one below the path. */
function onlySkill({ report: { skills } }: Review<Config>, { paths, display }: Workspace, typed: string): SkillReport {
  const named = skills.find((skill) => skill.path === (paths[0] || '.'));
  const [only, another] = named ? [named] : skills;
  if (only && !another) return only;
  if (!only) throw new UsageError(`Config excludes every skill in ${code(typed)}. Name one by its own path.`);
  const names = skills.map((skill) => code(display(skill.path)));
  throw new UsageError(
    `${code(typed)} holds ${plural(skills.length, 'skill')}. Name one: ${listOf(names, MOST_NAMED)}.`,
  );
}

function render(improvement: Improvement, format: Format): string {
  switch (format) {
    case 'json':
      return toJson(improvement);
    case 'markdown':
      return `${renderImprovement(improvement)}\n`;
    case 'text':
      return improvementText(improvement, paletteOf(process.stdout));
  }
}
