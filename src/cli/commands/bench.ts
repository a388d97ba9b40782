import { join } from 'node:path';
import { code, shellCommand } from '../../common/text.js';
import { WORKSPACES_FOLDER } from '../../features/benchmark/settings.js';
import { benchmarkLines } from '../../output/benchmark-terminal.js';
import { renderBenchmark } from '../../output/benchmark.js';
import { renderComment } from '../../output/comment.js';
import { plainText } from '../../output/messages.js';
import { paint, type Palette } from '../../output/palette.js';
import { requireRoomForReview, toJson, writeReviewFiles } from '../../output/review-files.js';
import { outcomeLines } from '../../output/terminal.js';
import { gapsIn } from '../../report/gaps.js';
import type { Report } from '../../report/report.js';
import { exitCodeOf } from '../exit-codes.js';
import { forDisplay, type LocalOptions, reviewWorkspace } from '../local-review.js';
import type { AddCommand } from '../main.js';
import { addBenchOptions, type BenchOptions, evaluateLocally } from '../model-options.js';
import { keptOutOfGit, USUAL_OUT } from '../out-folder.js';
import { type Format, formatOption, paletteOf, print, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface Options extends LocalOptions, BenchOptions {
  readonly format: Format;
  readonly out?: string;
}

export const addBench: AddCommand = (program, finish) => {
  const command = program
    .command('bench')
    .summary('run a suite with and without a skill, or against its base version')
    .description(
      "Runs each skill's suite with the skill and without it. With --base, runs the skills that your changes touch " +
        'against their versions there. The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .argument('[paths...]', 'skills or folders of skills (default: this folder)')
    .option('-b, --base <ref>', 'compare the working tree with its merge base with this branch or commit')
    .option('-o, --out <folder>', `write the outputs, grades and viewer there (default: ${USUAL_OUT})`)
    .addOption(formatOption())
    .option('-c, --config <file>', "use this config in place of the repository's");
  addBenchOptions(command).action(async (paths: string[], options: Options) => finish(await bench(paths, options)));
};

async function bench(paths: readonly string[], options: Options): Promise<number> {
  const out = options.out ?? USUAL_OUT;
  const workspace = await openWorkspace(paths);
  const checked = await reviewWorkspace(workspace, paths, options);
  await requireRoomForReview(out, forDisplay(checked, workspace));
  const unasked = options.out === undefined ? [out, join(out, WORKSPACES_FOLDER)] : [];
  const review = await keptOutOfGit(unasked, () => evaluateLocally(checked, options, { names: ['benchmark'], out }));
  const report = forDisplay(review, workspace);
  print(render(report, options.format));

  const hasRun = report.skills.some(({ benchmark }) => benchmark !== null && benchmark.models.length > 0);
  const isUnfinished = report.skills.some(({ benchmark }) => benchmark?.verdict === 'incomplete');
  if (hasRun || options.out !== undefined) await writeReviewFiles(out, { ...review, report });
  if (hasRun && isUnfinished && options.cache !== false) {
    tell('The same command resumes, and pays again only for runs that were not graded.');
  }
  if (hasRun) tell(`To read the outputs and their grades, run ${shellCommand('skilldelta', 'view', out)}.`);
  return exitCodeOf(report);
}

function render(report: Report, format: Format): string {
  switch (format) {
    case 'json':
      return toJson(report);
    case 'text':
      return renderText(report, paletteOf(process.stdout));
    case 'markdown': {
      const pages = report.skills.flatMap(({ path, benchmark }) => (benchmark ? renderBenchmark(path, benchmark) : []));
      // The comment says what a page cannot: that a finding fails the gate, or that no skill was touched.
      const isWholeStory = pages.length > 0 && report.gate.blockers === 0;
      return isWholeStory ? pages.join('\n') : renderComment(report, { mostCharacters: Infinity });
    }
  }
}

/** Findings are for `check`. They are mentioned only where they fail the gate, and so decide the exit code. */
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
