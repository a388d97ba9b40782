import { UsageError } from '../../common/errors.js';
import { code, plural } from '../../common/text.js';
import { loadPolicy } from '../../config/load.js';
import { reviewCommits } from '../../config/run-review.js';
import { describeReplay, type ReplayedChange, type ReplayRow, summariseChange } from '../../output/results/replay.js';
import { policyErrors } from '../../report/notices.js';
import type { Report } from '../../report/report.js';
import { pastChanges } from '../../review/past-changes.js';
import { findCommit, findRepository, isShallow } from '../../tree/git.js';
import { openCommit } from '../../tree/git-tree.js';
import { configSource } from '../local-review.js';
import { type AddCommand, type CommonOptions, formatOption, parseCount } from '../options.js';
import { EXIT, print, printResult, tell } from '../output.js';

interface ReplayOptions extends CommonOptions {
  readonly last: number;
}

const JSON_START = '{\n  "schemaVersion": 1,\n  "changes": [';

export const addReplay: AddCommand = (program, finish) => {
  program
    .command('replay')
    .summary('what the gate would have said of past changes')
    .description(
      'Runs the gate on the last changes to skills on this branch, each against its first parent. Ends with how many would have been blocked, and by what. It only reports.',
    )
    .option('-n, --last <count>', 'how many changes that touch a skill', parseCount, 20)
    .addOption(formatOption())
    .option('-c, --config <file>', "try this config in place of each change's own")
    .action(async (options: ReplayOptions) => {
      // No report is kept, so that a long history needs no more memory than a short one.
      const rows: ReplayRow[] = [];
      for await (const change of replay(options)) {
        if (options.format === 'json') {
          const item = `\n${JSON.stringify(change, null, 2)}`.replaceAll('\n', '\n    ');
          print(`${rows.length === 0 ? JSON_START : ','}${item}`);
        }
        rows.push(structuredClone(summariseChange(change)));
        if (!change.report.gate.complete) finish(EXIT.unfinished);
      }
      if (options.format === 'json' && rows.length > 0) print('\n  ]\n}\n');
      else printResult(options.format, { schemaVersion: 1, changes: [] }, () => describeReplay(rows));
    });
};

async function* replay(options: ReplayOptions): AsyncGenerator<ReplayedChange> {
  const repository = await findRepository('.');
  const tip = repository && (await findCommit(repository, 'HEAD'));
  if (!repository || tip === null) throw new UsageError(`${code('replay')} needs a git repository with commits.`);
  const config = configSource(options.config);
  // A wrong config would otherwise show as a blocker on every change.
  if (config !== null) await loadPolicy(await openCommit(repository, tip), config);

  let count = 0;
  for await (const { parent, ...change } of pastChanges(repository, tip, options.last)) {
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
    if (report.skills.length === 0 && !breaksPolicy(report)) continue;
    yield { ...change, report };
    if (++count === options.last) return;
  }
  const advice = (await isShallow(repository))
    ? ` This clone is shallow: ${code('git fetch --unshallow')} gets the rest.`
    : '';
  tell(`The history ends after ${plural(count, 'change')} to skills.${advice}`);
}

/** Such a change would have been blocked, though it may touch no skill. */
function breaksPolicy({ notices }: Report): boolean {
  return policyErrors(notices).length > 0 && !notices.some(({ kind }) => kind === 'base-policy-invalid');
}
