import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/apps', '<rootDir>/packages', '<rootDir>/infra'],
  // Packaging, and the long tail of the CLI, the console and the engines, are left to `npm run test:slow`.
  testMatch: process.env.SORTIE_TEST_SLOW ? ['**/*.slow.test.ts'] : ['**/*.test.ts', '!**/*.slow.test.ts'],
  testRunner: '<rootDir>/infra/jest/runner.mjs',
  globalTeardown: '<rootDir>/infra/jest/teardown.mjs',
  modulePathIgnorePatterns: ['/dist/'],
  transform: {},
  testTimeout: 120_000,
  // One more than there are cores, since a test often waits. Each holds a PostgreSQL, and over a gigabyte.
  maxWorkers: Math.min(availableParallelism() + 1, 6),
  // On a busy machine a worker with nothing left open can take longer to end than Jest's half a second.
  workerGracefulExitTimeout: 10_000,
};
