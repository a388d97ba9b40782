import { join } from 'node:path';
import { shellCommand } from '../../common/text.js';
import { WORKSPACES_FOLDER } from '../../features/benchmark/settings.js';
import { renderComment } from '../../output/comment.js';
import { renderBenchmark } from '../../output/evaluations/benchmark.js';
import { describeBench } from '../../output/results/check.js';
import { describeDryRun } from '../../output/results/dry-run.js';
import { requireWritableReviewFiles, writeReviewFiles } from '../../output/review-files.js';
import type { Report } from '../../report/report.js';
import { forDisplay, type LocalOptions, reviewWorkspace, withShownPaths } from '../local-review.js';
import { benchmarkNames, dryRunLocally, evaluateLocally } from '../models.js';
import {
  addBenchOptions,
  type AddCommand,
  baseOption,
  type BenchOptions,
  configOption,
  formatOption,
  noDraftOption,
  pathsArgument,
} from '../options.js';
import { DEFAULT_OUT, withGitIgnore } from '../out-folder.js';
import { EXIT, exitCodeOf, type Format, print, printResult, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface BenchCommandOptions extends LocalOptions, BenchOptions {
  readonly format: Format;
  readonly out?: string;
  readonly dryRun?: boolean;
}

export const addBench: AddCommand = (program, finish) => {
  const command = program
    .command('bench')
    .summary('run a suite with and without a skill, or against its base version')
    .description(
      "Runs each skill's suite with the skill and without it. With --base, runs the skills that your changes touch " +
        'against their versions at the base. The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .addArgument(pathsArgument())
    .addOption(baseOption())
    .option('-o, --out <folder>', `write the outputs, grades and viewer to this folder (default: ${DEFAULT_OUT})`)
    .option('--draft', 'have a model draft cases, so that a skill needs no suite')
    .addOption(noDraftOption())
    .option('--dry-run', 'show what would run and what it would cost; needs no key')
    .addOption(formatOption())
    .addOption(configOption());
  addBenchOptions(command).action(async (paths: string[], options: BenchCommandOptions) =>
    finish(await (options.dryRun ? showPlan : bench)(paths, options)),
  );
};

async function bench(paths: readonly string[], options: BenchCommandOptions): Promise<number> {
  const out = options.out ?? DEFAULT_OUT;
  const workspace = await openWorkspace(paths);
  const checked = await reviewWorkspace(workspace, options);
  await requireWritableReviewFiles(out, forDisplay(checked, workspace));
  const defaultFolders = options.out === undefined ? [out, join(out, WORKSPACES_FOLDER)] : [];
  const review = await withGitIgnore(defaultFolders, () =>
    evaluateLocally(checked, options, { names: benchmarkNames(checked, options), out }),
  );
  const report = forDisplay(review, workspace);
  if (options.format === 'markdown') print(renderMarkdown(report));
  else printResult(options.format, report, () => describeBench(report));

  const hasRun = report.skills.some(({ benchmark, draft }) => benchmark?.models.length || draft?.runs);
  const isUnfinished = report.skills.some(({ benchmark }) => benchmark?.verdict === 'incomplete');
  if (hasRun || options.out !== undefined) await writeReviewFiles(out, { ...review, report });
  if (hasRun && isUnfinished && options.cache !== false) {
    tell('Fix the cause or raise the budget, and run the same command to resume. Finished runs are not repeated.');
  }
  if (hasRun) tell(`To read the outputs and their grades, run ${shellCommand('skilldelta', 'view', out)}.`);
  return exitCodeOf(report);
}

async function showPlan(paths: readonly string[], options: BenchCommandOptions): Promise<number> {
  const workspace = await openWorkspace(paths);
  const review = await reviewWorkspace(workspace, options);
  const planned = await dryRunLocally(review, options);
  const plan = { ...planned, skills: planned.skills.map((skill) => withShownPaths(skill, workspace)) };
  printResult(options.format, plan, () => describeDryRun(plan));
  return plan.skills.some(({ result }) => result?.malformed) ? EXIT.usage : EXIT.passed;
}

function renderMarkdown(report: Report): string {
  const pages = report.skills.flatMap(({ path, benchmark }) => (benchmark ? renderBenchmark(path, benchmark) : []));
  // Only the comment can say that a finding fails the gate, or that no skill was touched.
  const arePagesEnough = pages.length > 0 && report.gate.blockers === 0;
  return arePagesEnough ? pages.join('\n') : renderComment(report, { maxCharacters: Infinity });
}
