import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from './repository.mjs';
import { run } from './run.mjs';

const REPORT_FILE = join(ROOT, `node_modules/.jest-report-${process.pid}.json`);

/** @typedef {{ numPassedTests: number, numFailedTests: number }} JestReport */

/** @param {string[]} args */
export async function runJest(args) {
  await run('npm', ['run', '--silent', 'jest', '--', '--json', `--outputFile=${REPORT_FILE}`, ...args], {
    // Imported late, because it exists only after the build.
    cleanUp: async () => (await import('@sortie/testing')).removeAbandonedFolders(),
  });
}

/** The counts from the last `runJest`, which are zero if jest never got as far as reporting. */
export function takeTestCounts() {
  if (!existsSync(REPORT_FILE)) return { passed: 0, failed: 0 };
  const report = /** @type {JestReport} */ (readJson(REPORT_FILE));
  rmSync(REPORT_FILE);
  return { passed: report.numPassedTests, failed: report.numFailedTests };
}
