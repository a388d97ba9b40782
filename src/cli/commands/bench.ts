import { join } from 'node:path';
import { code, shellCommand } from '../../common/text.js';
import { WORKSPACES_FOLDER } from '../../features/benchmark/settings.js';
import { benchmarkLines, renderBenchmark } from '../../output/evaluations/benchmark.js';
import { renderComment } from '../../output/comment.js';
import { gapsIn } from '../../output/evaluations/index.js';
import { plainText } from '../../output/document.js';
import { paint, type Palette } from '../../output/writers/terminal.js';
import { requireWritableReviewFiles, writeReviewFiles } from '../../output/review-files.js';
import { outcomeLines } from '../../output/results/check.js';
import type { Report } from '../../report/report.js';
import { exitCodeOf } from '../exit-codes.js';
import { forDisplay, type LocalOptions, reviewWorkspace } from '../local-review.js';
import { evaluateLocally } from '../models.js';
import {
  addBenchOptions,
  type AddCommand,
  baseOption,
  type BenchOptions,
  configOption,
  formatOption,
  pathsArgument,
} from '../options.js';
import { DEFAULT_OUT, withGitIgnore } from '../out-folder.js';
import { type Format, printAs, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface BenchCommandOptions extends LocalOptions, BenchOptions {
  readonly format: Format;
  readonly out?: string;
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
    .addOption(formatOption())
    .addOption(configOption());
  addBenchOptions(command).action(async (paths: string[], options: BenchCommandOptions) =>
    finish(await bench(paths, options)),
  );
};

async function bench(paths: readonly string[], options: BenchCommandOptions): Promise<number> {
  const out = options.out ?? DEFAULT_OUT;
  const workspace = await openWorkspace(paths);
  const checked = await reviewWorkspace(workspace, paths, options);
  await requireWritableReviewFiles(out, forDisplay(checked, workspace));
  const defaultFolders = options.out === undefined ? [out, join(out, WORKSPACES_FOLDER)] : [];
  const review = await withGitIgnore(defaultFolders, () =>
    evaluateLocally(checked, options, { names: ['benchmark'], out }),
  );
  const report = forDisplay(review, workspace);
  printAs(options.format, {
    json: report,
    text: (palette) => renderText(report, palette),
    markdown: () => renderMarkdown(report),
  });

  const hasRun = report.skills.some(({ benchmark }) => benchmark !== null && benchmark.models.length > 0);
  const isUnfinished = report.skills.some(({ benchmark }) => benchmark?.verdict === 'incomplete');
  if (hasRun || options.out !== undefined) await writeReviewFiles(out, { ...review, report });
  if (hasRun && isUnfinished && options.cache !== false) {
    tell('Run the same command to resume. Only runs that were not graded are repeated.');
  }
  if (hasRun) tell(`To read the outputs and their grades, run ${shellCommand('skilldelta', 'view', out)}.`);
  return exitCodeOf(report);
}

function renderMarkdown(report: Report): string {
  const pages = report.skills.flatMap(({ path, benchmark }) => (benchmark ? renderBenchmark(path, benchmark) : []));
  // Only the comment can say that a finding fails the gate, or that no skill was touched.
  const arePagesEnough = pages.length > 0 && report.gate.blockers === 0;
  return arePagesEnough ? pages.join('\n') : renderComment(report, { maxCharacters: Infinity });
}

/** Findings belong to `check`. They are mentioned here only if they fail the gate, and so decide the exit code. */
function renderText(report: Report, palette: Palette): string {
  const { skills, notices, gate } = report;
  const results = skills.flatMap(({ path, benchmark }) =>
    benchmark ? [[`▸ ${palette.bold(plainText(path))}`, ...benchmarkLines(benchmark, palette)]] : [],
  );
  const hasGaps = skills.some((skill) => gapsIn(skill).length > 0);
  const ending = [
    ...notices.map(({ message }) => `${palette.yellow('note')} ${paint(message, palette)}`),
    ...(results.length === 0 || gate.reasons.length > 0 || hasGaps ? outcomeLines(report, palette) : []),
    ...(gate.blockers > 0 ? [paint(`  ${code('skilldelta check')} shows the blockers.`, palette)] : []),
  ];
  return `${[...results, ending]
    .map((lines) => lines.join('\n'))
    .join('\n\n')
    .trimEnd()}\n`;
}
