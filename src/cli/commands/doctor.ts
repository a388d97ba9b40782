import { Command } from 'commander';
import { defaultPolicy, loadPolicy } from '../../config/load.js';
import { renderCheckupMarkdown, renderCheckupTerminal } from '../../output/checkup.js';
import { toJson } from '../../output/review-files.js';
import type { Checkup } from '../../report/checkup.js';
import { EXIT } from '../exit-codes.js';
import { configSource } from '../local-review.js';
import type { AddCommand } from '../main.js';
import { addBenchOptions, type BenchOptions, endpointIn, withOptions } from '../model-options.js';
import { type Format, formatOption, paletteOf, print } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface DoctorOptions extends Pick<BenchOptions, 'model' | 'judgeModel' | 'agent'> {
  readonly format: Format;
  readonly config?: string;
}

const TESTED_OPTIONS = ['model', 'judgeModel', 'agent'];

export const addDoctor: AddCommand = (program, finish) => {
  const command = program
    .command('doctor')
    .summary('test the set-up, and say what to mend')
    .description(
      'Tests the config, the suites, the endpoint, the sandbox and the agent. Each model gets one small request.',
    )
    .addOption(formatOption())
    .option('-c, --config <file>', "use this config in place of the repository's");
  for (const option of addBenchOptions(new Command()).options) {
    if (TESTED_OPTIONS.includes(option.attributeName())) command.addOption(option);
  }
  command.action(async (options: DoctorOptions) => finish(await doctor(options)));
};

async function doctor(options: DoctorOptions): Promise<number> {
  const { runCheckup } = await import('../../features/doctor/index.js');
  const { tree, repository } = await openWorkspace([]);
  const checkup = await runCheckup({
    tree,
    isRepository: repository !== null,
    loadPolicy: () => loadPolicy(tree, configSource(options.config)),
    defaults: defaultPolicy().config,
    endpoint: endpointIn(process.env),
    needsEndpoint: (options.model ?? options.judgeModel) !== undefined,
    override: (settings) => withOptions(settings, options),
  });
  print(render(checkup, options.format));
  if (checkup.checks.some(({ topic, status }) => topic === 'config' && status === 'failed')) return EXIT.usage;
  return checkup.passed ? EXIT.passed : EXIT.failed;
}

function render(checkup: Checkup, format: Format): string {
  switch (format) {
    case 'text':
      return renderCheckupTerminal(checkup, paletteOf(process.stdout));
    case 'json':
      return toJson(checkup);
    case 'markdown':
      return renderCheckupMarkdown(checkup);
  }
}
