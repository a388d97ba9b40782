import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const testsIn = (folder) => `test/${folder}/**/*.test.ts`;

/** These replace modules with mocks, so they cannot share loaded modules with other files. */
const WITH_MOCKS = ['test/review/parse-once.test.ts'];
/** These need programs beyond Node and git. CONTRIBUTING.md lists them. */
const WITH_PROGRAMS = ['system', 'llama', 'agents'].map(testsIn);
/** Very large input, and many jobs at once. They are slow, so `npm test` leaves them to `npm run test:load`. */
const LOAD = testsIn('load');

const project = (name, include, options = {}) => ({ extends: true, test: { name, include, ...options } });
/** Every run of the CLI or the Action is a real process. See test/support/program.ts. */
const ON_THE_BUNDLE = { env: { TEST_BUNDLE: '1' } };

export default defineConfig({
  test: {
    globals: true,
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than there are cores, since some tests wait for a retry or a timeout.
    maxWorkers: availableParallelism() + 1,
    // The Python parser is shipped as it is, so Node must load it as it is.
    server: { deps: { external: [/\/dist\/python\//] } },
    // GitHub's client looks for a proxy once, when it loads. The tests' servers are all local.
    env: { no_proxy: '*' },
    projects: [
      // Without isolation, a worker loads the source once for all its files. setup.ts cleans up between them.
      project('default', ['test/**/*.test.ts'], { isolate: false, exclude: [...WITH_MOCKS, ...WITH_PROGRAMS, LOAD] }),
      project('load', [LOAD]),
      project('mocks', WITH_MOCKS),
      project('system', [testsIn('system'), 'test/secrets-stay-in.test.ts'], ON_THE_BUNDLE),
      project('llama', [testsIn('llama')]),
      project('agents', [testsIn('agents')]),
    ],
  },
});
