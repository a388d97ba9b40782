import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { UsageError } from '../../common/errors.js';
import { code, nearest } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { EVALUATION_NAMES, type EvaluationName, EVALUATIONS, withImplied } from '../../features/evaluations.js';
import { renderComment } from '../../output/comment.js';
import { hashFindings } from '../../output/line-hashes.js';
import { requireRoomForReview, toJson, writeReviewFiles } from '../../output/review-files.js';
import { toSarif } from '../../output/sarif.js';
import { renderTerminal } from '../../output/terminal.js';
import type { Report } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { exitCodeOf } from '../exit-codes.js';
import { openInstalled } from '../installed.js';
import { forDisplay, type LocalOptions, reviewWorkspace } from '../local-review.js';
import type { AddCommand } from '../main.js';
import { addBenchOptions, type BenchOptions, evaluateLocally } from '../model-options.js';
import { type Format, formatOption, paletteOf, print, tell } from '../output.js';
import { describeRules } from '../rule-pages.js';
import { openWorkspace, type Workspace } from '../workspace.js';

interface CheckOptions extends LocalOptions, BenchOptions {
  readonly format: Format | 'sarif';
  readonly out?: string;
  readonly fix?: boolean;
  readonly installed?: boolean;
  /** The evaluations whose flags were given. */
  readonly flagged: readonly EvaluationName[];
}

const EVALUATION_FLAGS = EVALUATION_NAMES.flatMap((name) => {
  const { flag } = EVALUATIONS[name];
  return flag ? [{ name, option: new Option(`--${flag.name}`, flag.help) }] : [];
});

/** One fix can uncover another, as when quoting a value lets the fields be read. */
const MOST_FIX_PASSES = 10;

export const addCheck: AddCommand = (program, finish) => {
  const command = program
    .command('check', { isDefault: true })
    .summary('findings and scores for skills (the default command)')
    .description('Checks skills and scores them. With --base, only the skills that your changes touch, with deltas.')
    .argument('[paths...]', 'skills or folders of skills (default: this folder)')
    .option('-b, --base <ref>', 'compare the working tree with its merge base with this branch or commit')
    .option('-o, --out <folder>', 'write the report, the comment and a card for each skill there')
    .addOption(formatOption('sarif'))
    .option('-c, --config <file>', "use this config in place of the repository's")
    .option('--fix', 'apply the safe fixes, then report what is left')
    .addOption(new Option('--installed', "check the hosts' skill folders in your home").conflicts('base'))
    .option('--report-only', 'let no finding or score fail the check')
    .option('--accept-waivers', "with --base: count waivers that the change adds, as a maintainer's label would");
  for (const { option } of EVALUATION_FLAGS) command.addOption(option);
  addBenchOptions(command).action(async (paths: string[], options: Omit<CheckOptions, 'flagged'>) => {
    rejectMistypedCommand(program, paths);
    const given = EVALUATION_FLAGS.filter(({ option }) => command.getOptionValue(option.attributeName()) === true);
    finish(await check(paths, { ...options, flagged: given.map(({ name }) => name) }));
  });
};

async function check(paths: readonly string[], options: CheckOptions): Promise<number> {
  if (options.installed && paths.length > 0) throw new UsageError(`${code('--installed')} takes no paths.`);
  const { flagged } = options;
  if (flagged.length === 0 && (options.model ?? options.judgeModel) !== undefined) {
    const flags = EVALUATION_FLAGS.map(({ option }) => code(option.flags));
    throw new UsageError(`A model is named, and nothing uses it. Add ${flags.join(' or ')}.`);
  }
  let { workspace, review } = await reviewPaths(paths, options);
  if (options.out !== undefined) await requireRoomForReview(options.out, forDisplay(review, workspace));
  for (let pass = 0; options.fix && pass < MOST_FIX_PASSES; pass++) {
    const { applyFixes } = await import('../apply-fixes.js');
    const applied = await applyFixes(workspace.root, review.report);
    if (applied.length === 0) break;
    for (const { file, description } of applied) tell(`fixed ${code(workspace.display(file))}: ${description}`);
    ({ workspace, review } = await reviewPaths(paths, options));
  }

  if (flagged.length > 0) {
    const names = withImplied(flagged);
    review = await evaluateLocally(review, options, { names, out: options.out ?? null });
  }

  const report = forDisplay(review, workspace);
  print(await render(report, review, options.format));
  if (options.out !== undefined) {
    await writeReviewFiles(options.out, { ...review, report });
    tell(`Wrote the report, the comment and the cards to ${code(options.out)}.`);
  }
  return exitCodeOf(report);
}

async function reviewPaths(
  paths: readonly string[],
  options: CheckOptions,
): Promise<{ workspace: Workspace; review: Review<Config> }> {
  const workspace = options.installed ? openInstalled() : await openWorkspace(paths);
  const { format, base, out, flagged } = options;
  // Text shows only the capabilities that a change adds.
  const withoutTraits = format === 'text' && base === undefined && out === undefined && flagged.length === 0;
  return { workspace, review: await reviewWorkspace(workspace, paths, { ...options, withoutTraits }) };
}

async function render(report: Report, review: Review<Config>, format: CheckOptions['format']): Promise<string> {
  switch (format) {
    case 'text':
      return renderTerminal(report, paletteOf(process.stdout));
    case 'json':
      return toJson(report);
    case 'markdown':
      return renderComment(report, { mostCharacters: Infinity });
    case 'sarif':
      return toJson(toSarif(report, describeRules(), await hashFindings(review)));
  }
}

/** As the default command, `check` is handed any word that is no command. */
function rejectMistypedCommand(program: Command, [first]: readonly string[]): void {
  if (first === undefined || existsSync(first)) return;
  const meant = nearest(
    first,
    program.commands.map((command) => command.name()),
    2,
  );
  if (meant !== null)
    throw new UsageError(`${code(first)} is neither a command nor a path. Did you mean ${code(meant)}?`);
}
