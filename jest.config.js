const shared = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/build/'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } }] },
};

export default {
  testTimeout: 120_000,
  // Jest's default spares one core, which on a machine of two would double the time.
  maxWorkers: '100%',
  projects: [
    {
      ...shared,
      displayName: 'default',
      testMatch: ['<rootDir>/test/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/test/system/', '<rootDir>/test/llama/', '<rootDir>/test/agents/'],
    },
    // These need programs beyond Node and git. CONTRIBUTING.md lists them.
    { ...shared, displayName: 'system', testMatch: ['<rootDir>/test/system/**/*.test.ts'] },
    // Apart from those, since llama.cpp and the agents are large installs.
    { ...shared, displayName: 'llama', testMatch: ['<rootDir>/test/llama/**/*.test.ts'] },
    { ...shared, displayName: 'agents', testMatch: ['<rootDir>/test/agents/**/*.test.ts'] },
  ],
};
