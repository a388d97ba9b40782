import path from 'node:path';
import { Option } from 'commander';
import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import { defaultPolicy, loadPolicy } from '../../config/load.js';
import type { Config } from '../../config/schema.js';
import { withModelRuntime } from '../../model/runtime.js';
import { PROFILE_MODES, type ProfileMode } from '../../report/profile.js';
import { discoverSkills } from '../../skill/discover.js';
import { configSource } from '../local-review.js';
import { requireModel, runtimeSetup, withOptions } from '../models.js';
import {
  type AddCommand,
  benchOption,
  type BenchOptions,
  type CommonOptions,
  configOption,
  formatOption,
  oneModelOption,
  parseName,
  wholeNumber,
} from '../options.js';
import { DEFAULT_OUT, withGitIgnore } from '../out-folder.js';
import { EXIT, printResult } from '../output.js';
import { openWorkspace, type Workspace } from '../workspace.js';

const DEFAULT_HISTORY = `${DEFAULT_OUT}/history`;
const MAX_SEED = 999_999_999_999_999;

interface ProfileCommandOptions
  extends CommonOptions, Pick<BenchOptions, 'agent' | 'judgeModel' | 'concurrency' | 'maxTokens'> {
  readonly model?: string;
  readonly mode?: ProfileMode;
  readonly seed?: number;
  readonly logs?: readonly string[];
  /** False for `--no-history`. */
  readonly history?: string | false;
  readonly skills: boolean;
}

export const addProfile: AddCommand = (program, finish) => {
  program
    .command('profile')
    .summary('grade the whole agent on 12 dimensions')
    .description(
      'Grades a model together with your skills, and compares it with the last profile of the same agent and mode. ' +
        'The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .argument('[paths...]', 'the skills or folders of skills that the agent has (default: this folder)')
    .addOption(oneModelOption("the agent's model"))
    .addOption(benchOption('agent'))
    .addOption(new Option('--mode <mode>', 'how thorough to be (default: standard)').choices(PROFILE_MODES))
    .option(
      '--seed <number>',
      'repeat the probes of an earlier profile (default: new probes)',
      wholeNumber(0, MAX_SEED),
    )
    .option('--logs <path>', 'a JSON Lines log of real use, or a folder of logs; can be repeated', addLog)
    .option('--history <folder>', `store profiles in this folder, for trends (default: ${DEFAULT_HISTORY})`)
    .option('--no-history', 'do not read or write the history')
    .option('--no-skills', 'profile the model alone')
    .option('--judge-model <name>', 'also ask this model for an opinion, which is not scored', parseName)
    .addOption(benchOption('concurrency'))
    .addOption(benchOption('maxTokens'))
    .addOption(formatOption())
    .addOption(configOption())
    .action(async (paths: string[], options: ProfileCommandOptions) => finish(await profile(paths, options)));
};

function addLog(log: string, earlier: readonly string[] | undefined): string[] {
  return [...(earlier ?? []), log];
}

async function profile(paths: readonly string[], options: ProfileCommandOptions): Promise<number> {
  const workspace = await openWorkspace(paths);
  const config = await configFor(workspace, options);
  const model = requireModel(options.model, config.benchmark);
  const setup = runtimeSetup(config.benchmark, { cache: false });
  const logs =
    options.logs?.map((name) => ({ name, path: name })) ??
    config.profile.logs.map((name) => ({ name, path: path.resolve(workspace.root, name) }));

  const { runProfile } = await import('../../features/profile/index.js');
  const { addToFolder, profileEntry, PROFILES, readFolder } = await import('../../history/profiles.js');
  const folder = options.history ?? DEFAULT_HISTORY;
  const history =
    folder === false
      ? { entries: [], damaged: [] }
      : await withGitIgnore(options.history === undefined ? [folder] : [], () =>
          readFolder(folder, PROFILES, config.profile.mode),
        );

  const request = { tree: workspace.tree, commit: null, config, model, seed: options.seed, logs, history };
  const result = await withModelRuntime(setup, (runtime) => runProfile({ ...request, runtime }));
  const { describeProfile } = await import('../../output/results/profile.js');
  printResult(options.format, result, () => describeProfile(result, options.format === 'text'));
  const entry = profileEntry(result);
  if (!entry) return EXIT.unfinished;
  if (folder !== false) await addToFolder(folder, entry);
  if (config.profile['fail-on-alert'] && result.alerts.length > 0) return EXIT.failed;
  return result.unconfirmed.length > 0 ? EXIT.unfinished : EXIT.passed;
}

async function configFor({ tree, typed, paths }: Workspace, options: ProfileCommandOptions): Promise<Config> {
  const { config } = (await loadPolicy(tree, configSource(options.config))) ?? defaultPolicy();
  for (const [index, given] of typed.entries()) {
    const { skills } = await discoverSkills(tree, { paths: paths.slice(index, index + 1), exclude: [] });
    if (skills.length === 0) throw new UsageError(`There is no skill at ${code(given)}.`);
  }
  return {
    ...config,
    paths: typed.length === 0 && paths.includes('') ? config.paths : [...paths],
    benchmark: withOptions(config.benchmark, { ...options, model: undefined }),
    profile: {
      ...config.profile,
      mode: options.mode ?? config.profile.mode,
      skills: options.skills && config.profile.skills,
      judge: options.judgeModel !== undefined || config.profile.judge,
    },
  };
}
