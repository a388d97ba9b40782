// The one list of suite formats. Everything that asks where a suite is, or which files belong to it, starts here.
import type { SuiteReader } from '../suite.js';

export interface SuiteFormat {
  readonly name: string;
  /**
   * Where its main file can be, from the repository's root. The first place with a match is used. `{skill}` is the
   * skill's path, `{name}` is its folder's name, and a whole segment of `*` is any name. A place that matches several
   * files gives one suite with several main files.
   */
  readonly places: readonly string[];
  /**
   * The names of the suite's other files and folders beside a main file. They only matter where it lies in the skill's
   * own folder or above: anywhere else, its whole folder belongs to the suite.
   */
  readonly companions?: readonly string[];
  /** Imported on demand, so that the static check can find suites without loading a reader. */
  reader(): Promise<SuiteReader>;
}

/** The folder of a skill that holds its suite, query set and test data, unless a format or the config says otherwise. */
export const EVALS_FOLDER = 'evals';

/** Where a new suite is written, relative to the skill. */
export const DEFAULT_SUITE_FILE = `${EVALS_FOLDER}/evals.json`;

/** Places are searched from the top. Readers are asked from the bottom, so that the first format is the default. */
export const SUITE_FORMATS: readonly SuiteFormat[] = [
  {
    name: 'skill-creator',
    places: ['{skill}/evals/evals.json', '{skill}/evals/evals.yaml', '{skill}/evals/evals.yml'],
    reader: () => import('./skill-creator/reader.js'),
  },
];
