// How drafting is turned on. It has no section of the config: its key is `benchmark.draft`.
import type { Tree } from '../../tree/tree.js';
import type { BenchmarkConfig } from '../benchmark/settings.js';
import type { EvaluationSettings } from '../evaluation.js';

/** Where the runs and the cases that held up go, below a review's output folder. */
export const DRAFTS_FOLDER = 'drafts';
export const SUITES_FOLDER = 'drafted-suites';

export const draftSettings = {
  asks: 'model',
  input:
    '"true" has a model draft cases for each changed skill, and turns on "benchmark". By default, the config file decides.',
  flag: { name: 'draft', help: 'like --bench, and have a model draft cases, so that a skill needs no suite' },
  isEnabled: ({ config }) => config.benchmark.draft !== false,
} satisfies EvaluationSettings<BenchmarkConfig>;

/**
 * The config with `benchmark.draft` as it holds for one run. `asked` is the flag or the input, if one is given.
 * Otherwise config decides, but only for a change: with no base, it would spend money on every skill.
 */
export function withDrafting<Config extends BenchmarkConfig>(
  { config, base }: { readonly config: Config; readonly base: Tree | null },
  asked: boolean | undefined,
): Config {
  const policy = config.benchmark.draft;
  const isOn = asked ?? (policy !== false && base !== null);
  return { ...config, benchmark: { ...config.benchmark, draft: isOn && (policy || true) } };
}
