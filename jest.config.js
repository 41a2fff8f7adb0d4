import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/apps', '<rootDir>/packages', '<rootDir>/infra'],
  // Packaging, and the long tail of the CLI, the console and the engines, are left to `npm run test:slow`.
  testMatch: process.env.SORTIE_TEST_SLOW ? ['**/*.slow.test.ts'] : ['**/*.test.ts', '!**/*.slow.test.ts'],
  testEnvironment: '<rootDir>/infra/jest/environment.mjs',
  globalTeardown: '<rootDir>/infra/jest/teardown.mjs',
  modulePathIgnorePatterns: ['/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  moduleNameMapper: {
    // Tests read other workspaces from source, so that an edit needs no build.
    '^@sortie/([^/]+)$': ['<rootDir>/packages/$1/src/index.ts', '<rootDir>/apps/$1/src/index.ts'],
    '^@sortie/harness/(.*)$': '<rootDir>/packages/harness/src/$1.ts',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
  testTimeout: 60_000,
  // One more than there are cores, since a test often waits. Each holds a PostgreSQL, and over a gigabyte.
  maxWorkers: Math.min(availableParallelism() + 1, 6),
  // Jest never frees ES modules, so a worker grows with every file. A new one must load and warm up the services again.
  workerIdleMemoryLimit: '1.5GB',
};
