import path from 'node:path';
import { code } from '../../common/text.js';
import { requirePolicy } from '../../report/notices.js';
import { reviewWorkspace } from '../local-review.js';
import { type AddCommand, type CommonOptions, configOption, formatOption, pathsArgument } from '../options.js';
import { EXIT, printResult, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

const MAX_TERMINAL_ROWS = 20;

interface LeaderboardOptions extends CommonOptions {
  readonly out: string;
  readonly title?: string;
}

export const addLeaderboard: AddCommand = (program, finish) => {
  program
    .command('leaderboard')
    .summary('rank skills in a static site')
    .description('Ranks skills in a static site, with trends and benchmarks if the clone has the history branch.')
    .addArgument(pathsArgument())
    .requiredOption('-o, --out <folder>', 'write the site to this folder (required)')
    .option('--title <text>', "the title of the site (default: the folder's name)")
    .addOption(formatOption())
    .addOption(configOption())
    .action(async (paths: string[], options: LeaderboardOptions) => finish(await leaderboard(paths, options)));
};

async function leaderboard(paths: readonly string[], options: LeaderboardOptions): Promise<number> {
  const workspace = await openWorkspace(paths);
  const review = await reviewWorkspace(workspace, options);
  requirePolicy(review.report.notices);

  const { localHistory } = await import('../../history/store.js');
  const { writeLeaderboard } = await import('../../features/leaderboard/index.js');
  const { describeLeaderboard } = await import('../../output/results/leaderboard.js');
  const board = await writeLeaderboard(options.out, review, {
    history: workspace.repository && (await localHistory(workspace.repository, review.config.history)),
    title: options.title ?? path.basename(workspace.root),
    repositoryUrl: null,
    display: workspace.display,
  });
  printResult(options.format, board, () =>
    describeLeaderboard(board, options.format === 'text' ? MAX_TERMINAL_ROWS : Infinity),
  );
  tell(`Wrote the site. Open ${code(path.join(options.out, 'index.html'), Infinity)}.`);
  return review.report.gate.complete ? EXIT.passed : EXIT.unfinished;
}
