import { Command, InvalidArgumentError, Option } from 'commander';
import { MOST_ATTEMPTS } from '../../features/improve/settings.js';
import { PARTS } from '../../report/improvement.js';
import { addBenchOptions } from '../model-options.js';
import type { ImproveOptions } from '../improve-locally.js';
import type { AddCommand } from '../main.js';
import { USUAL_OUT } from '../out-folder.js';
import { formatOption } from '../output.js';

/** Those of the benchmark that mean the same here. */
const SHARED_OPTIONS = ['--judge-model', '--rounds', '--concurrency', '--max-tokens', '--cache', '--no-cache'];

export const addImprove: AddCommand = (program, finish) => {
  const command = program
    .command('improve')
    .summary('propose a better description or body, and prove it')
    .description(
      'Rewrites a skill, and tests each rewrite against the original on queries or cases that the rewriter never saw. ' +
        'The skill is changed only with --apply. The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .argument('[path]', 'a skill (default: this folder)')
    .option('-m, --model <name>', 'the model that runs the queries and the cases', parseModel)
    .option('--rewriter-model <name>', 'the model that rewrites (default: the same)', parseModel)
    .addOption(
      new Option('--part <part>', 'work on this part alone (default: each that the skill has tests for)').choices(
        PARTS,
      ),
    )
    .option('--attempts <count>', 'the most rewrites of the body', wholeNumber(1, MOST_ATTEMPTS))
    .option('--target <percent>', 'stop at a proven body with this held-out pass rate', wholeNumber(0, 100))
    .option('--strategy <id>', 'rewrite the body by this strategy, whatever the diagnosis says')
    .option('--feedback <path>', "a workspace or its feedback.json (default: the skill's latest benchmark in --out)")
    .option('--seed <number>', 'decides what is held out', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--apply', "write a proven proposal over the skill's SKILL.md")
    .option('--no-record', 'add nothing to the knowledge file')
    .option('-o, --out <folder>', `write the proposal and the runs there (default: ${USUAL_OUT})`)
    .addOption(formatOption())
    .option('-c, --config <file>', "use this config in place of the repository's");
  for (const option of addBenchOptions(new Command()).options) {
    if (SHARED_OPTIONS.includes(option.long ?? '')) command.addOption(option);
  }
  command.action(async (path: string | undefined, options: ImproveOptions) => {
    const { improveLocally } = await import('../improve-locally.js');
    finish(await improveLocally(path ?? '.', options));
  });
};

function parseModel(name: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Name one model only.');
  if (name.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return name.trim();
}

function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
