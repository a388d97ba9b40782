import { defaultPolicy, loadPolicy } from '../../config/load.js';
import { describeCheckup } from '../../output/results/doctor.js';
import { configSource } from '../local-review.js';
import { endpointIn, withOptions } from '../models.js';
import {
  addBenchOptions,
  type AddCommand,
  type BenchOptions,
  type CommonOptions,
  configOption,
  formatOption,
} from '../options.js';
import { EXIT, printResult } from '../output.js';
import { openWorkspace } from '../workspace.js';

type DoctorOptions = CommonOptions & Pick<BenchOptions, 'model' | 'judgeModel' | 'agent'>;

export const addDoctor: AddCommand = (program, finish) => {
  const command = program
    .command('doctor')
    .summary('test the setup, and say what to fix')
    .description(
      'Tests the config, the suites, the endpoint, the sandbox and the agent. Each model gets one small request.',
    )
    .addOption(formatOption())
    .addOption(configOption());
  addBenchOptions(command, ['model', 'judgeModel', 'agent']).action(async (options: DoctorOptions) =>
    finish(await doctor(options)),
  );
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
  printResult(options.format, checkup, () => describeCheckup(checkup));
  if (checkup.checks.some(({ topic, status }) => topic === 'config' && status === 'failed')) return EXIT.usage;
  return checkup.passed ? EXIT.passed : EXIT.failed;
}
