import { Option } from 'commander';
import { MAX_ATTEMPTS } from '../../../features/improve/settings.js';
import { SKILL_PARTS } from '../../../report/improvement.js';
import {
  addBenchOptions,
  type AddCommand,
  configOption,
  formatOption,
  oneModelOption,
  wholeNumber,
} from '../../options.js';
import { DEFAULT_OUT } from '../../out-folder.js';
import type { ImproveOptions } from './run.js';

export const addImprove: AddCommand = (program, finish) => {
  const command = program
    .command('improve')
    .summary('propose a better description or body, and test it')
    .description(
      'Rewrites a skill, and tests each rewrite against the original on queries or cases that the rewriter never saw. ' +
        'The skill is changed only with --apply. The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .argument('[path]', 'a skill (default: this folder)')
    .addOption(oneModelOption('the model that runs the queries and the cases'))
    .addOption(oneModelOption('the model that rewrites (default: the same as --model)', '--rewriter-model <name>'))
    .addOption(
      new Option('--part <part>', 'improve only this part (default: every part that has tests)').choices(SKILL_PARTS),
    )
    .option('--attempts <count>', 'maximum rewrites of the body', wholeNumber(1, MAX_ATTEMPTS))
    .option(
      '--target <percent>',
      'stop when a better body reaches this pass rate on the held-out cases',
      wholeNumber(0, 100),
    )
    .option('--strategy <id>', 'rewrite the body with this strategy, and ignore the diagnosis')
    .option('--feedback <path>', "a workspace or its feedback.json (default: the skill's latest benchmark in --out)")
    .option(
      '--seed <number>',
      'the seed that picks the held-out cases and queries',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option('--apply', "overwrite the skill's SKILL.md if the proposal tests better")
    .option('--no-record', 'do not write to the knowledge file')
    .option('-o, --out <folder>', `write the proposal and the runs to this folder (default: ${DEFAULT_OUT})`)
    .addOption(formatOption())
    .addOption(configOption());
  addBenchOptions(command, ['judgeModel', 'rounds', 'concurrency', 'maxTokens', 'cache', 'noCache']).action(
    async (path: string | undefined, options: ImproveOptions) => {
      const { runImprove } = await import('./run.js');
      finish(await runImprove(path ?? '.', options));
    },
  );
};
