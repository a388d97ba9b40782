import { UsageError } from '../../common/errors.js';
import { code, plural } from '../../common/text.js';
import { loadPolicy } from '../../config/load.js';
import { reviewCommits } from '../../config/run-review.js';
import { describeReplay, type ReplayedChange } from '../../output/results/replay.js';
import { findCommit, findRepository, records, type Repository } from '../../tree/git.js';
import { expectCommits, openCommit } from '../../tree/git-tree.js';
import { configSource } from '../local-review.js';
import { type AddCommand, type CommonOptions, formatOption, parseCount } from '../options.js';
import { EXIT, printResult, tell } from '../output.js';

interface ReplayOptions extends CommonOptions {
  readonly last: number;
}

export const addReplay: AddCommand = (program, finish) => {
  program
    .command('replay')
    .summary('what the gate would have said of past changes')
    .description('Runs the gate on the last changes of this branch, each against its first parent. It only reports.')
    .option('-n, --last <count>', 'how many changes', parseCount, 20)
    .addOption(formatOption())
    .option('-c, --config <file>', "try this config in place of each change's own")
    .action(async (options: ReplayOptions) => {
      const changes = await replay(options);
      printResult(options.format, { schemaVersion: 1, changes }, () => describeReplay(changes));
      if (changes.some(({ report }) => !report.gate.complete)) finish(EXIT.unfinished);
    });
};

async function replay(options: ReplayOptions): Promise<ReplayedChange[]> {
  const repository = await findRepository('.');
  const tip = repository && (await findCommit(repository, 'HEAD'));
  if (!repository || tip === null) throw new UsageError(`${code('replay')} needs a git repository with commits.`);
  const config = configSource(options.config);
  // A wrong config would otherwise show as a blocker on every change.
  if (config !== null) await loadPolicy(await openCommit(repository, tip), config);

  const commits = await listChanges(repository, tip, options.last);
  if (commits.length < options.last)
    tell(`This clone has ${plural(commits.length, 'change')} with a parent to compare with.`);
  await expectCommits(
    repository,
    commits.flatMap(({ commit, parent }) => [commit, parent]),
  );
  const changes: ReplayedChange[] = [];
  for (const { parent, ...change } of commits) {
    const { report } = await reviewCommits({
      repository,
      head: change.commit,
      base: { commit: parent, ref: parent },
      paths: null,
      reportOnly: null,
      config,
      // A maintainer accepted each merged change, including its waivers.
      approved: 'all',
    });
    changes.push({ ...change, report });
  }
  return changes;
}

type CommitToReplay = Omit<ReplayedChange, 'report'> & { readonly parent: string };

async function listChanges(repository: Repository, tip: string, count: number): Promise<CommitToReplay[]> {
  const options = ['-z', '--first-parent', '--no-show-signature', `-${count}`, '--format=%H%n%P%n%cs%n%s'];
  const log = await repository.git(['log', ...options, tip, '--']);
  return records(log).flatMap((record) => {
    const [commit = '', parents = '', date = '', title = ''] = record.split('\n');
    const [parent = ''] = parents.split(' ');
    return parent === '' ? [] : [{ commit, parent, date, title }];
  });
}
