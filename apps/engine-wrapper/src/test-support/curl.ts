import { spawnSync } from 'node:child_process';
import { test } from '@jest/globals';

/** The suite needs nothing but Node, so without curl these are skipped, except in CI. */
export const testWithCurl =
  process.env.CI || spawnSync('curl', ['--version']).status === 0 ? test : test.skip;
