import { Command } from 'commander';
import { code } from '../../common/text.js';
import { renderPublishMarkdown, renderPublishTerminal } from '../../output/publish.js';
import { requireRoomForReview, toJson, writeReviewFiles } from '../../output/review-files.js';
import type { Report } from '../../report/report.js';
import { exitCodeOf } from '../exit-codes.js';
import { forDisplay, reviewWorkspace } from '../local-review.js';
import type { AddCommand } from '../main.js';
import { addBenchOptions, type BenchOptions, evaluateLocally } from '../model-options.js';
import { type Format, formatOption, paletteOf, print, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface GateOptions extends BenchOptions {
  readonly format: Format;
  readonly config?: string;
  readonly out?: string;
  readonly bench?: boolean;
}

/** The gate trusts no cache, and has no old version to run. */
const UNFIT_OPTIONS = ['cache', 'threeArms'];

export const addGate: AddCommand = (program, finish) => {
  const command = program
    .command('gate')
    .summary('may these skills be published?')
    .description('Says for each skill whether it may be published, and why. Old findings count as much as new ones.')
    .argument('[paths...]', 'skills or folders of skills (default: this folder)')
    .option('-o, --out <folder>', 'write the report and a card for each skill there')
    .addOption(formatOption())
    .option('-c, --config <file>', "use this config in place of the repository's")
    .option('--bench', 'run the benchmarks that config requires and the history lacks (--model does so too)');
  for (const option of addBenchOptions(new Command()).options) {
    if (!UNFIT_OPTIONS.includes(option.attributeName())) command.addOption(option);
  }
  command.action(async (paths: string[], options: GateOptions) => finish(await gate(paths, options)));
};

async function gate(paths: readonly string[], options: GateOptions): Promise<number> {
  const { publishGateOf, requiresBenchmark, reviewPublication } = await import('../../features/publish/index.js');
  const workspace = await openWorkspace(paths);
  const checked = await reviewWorkspace(workspace, paths, options);
  if (options.out !== undefined) await requireRoomForReview(options.out, forDisplay(checked, workspace));
  const { config } = checked;
  const mayRun = options.bench === true || options.model !== undefined;
  if (mayRun && !requiresBenchmark(config.publish)) {
    tell(`No benchmark is run, since the config does not set ${code('publish.require-benchmark')}.`);
  }
  const review = await reviewPublication(checked, {
    models: options.model ?? config.benchmark.models,
    runNow: mayRun
      ? (lacking) =>
          evaluateLocally(lacking, { ...options, cache: false }, { names: ['benchmark'], out: options.out ?? null })
      : `To run one now, add ${code('--bench')}.`,
  });

  const shown = forDisplay(review, workspace);
  const report = { ...shown, gate: publishGateOf(shown) };
  print(render(report, options.format));
  if (options.out !== undefined) {
    await writeReviewFiles(options.out, { ...review, report });
    tell(`Wrote the report and the cards to ${code(options.out)}.`);
  }
  return exitCodeOf(report);
}

function render(report: Report, format: Format): string {
  switch (format) {
    case 'text':
      return renderPublishTerminal(report, paletteOf(process.stdout));
    case 'json':
      return toJson(report);
    case 'markdown':
      return renderPublishMarkdown(report, { whole: true });
  }
}
