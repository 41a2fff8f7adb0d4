// `npm test`: every check, on a machine that may have only Node. `npm test -- ARGS` runs just `jest ARGS`.
import './require-node.mjs';
import { build } from './build.mjs';
import { install } from './install.mjs';
import { runJest, takeTestCounts } from './jest.mjs';
import { run } from './run.mjs';

/** @type {string[]} */
const failedSteps = [];

/**
 * A failure is noted and the run goes on, so that one run shows everything that is wrong.
 *
 * @param {string} name
 * @param {() => Promise<void>} work
 */
async function step(name, work) {
  console.log(`\n== ${name}`);
  try {
    await work();
    return true;
  } catch (error) {
    console.error(messageOf(error));
    failedSteps.push(name);
    return false;
  }
}

async function installPrograms() {
  // Imported late, because it exists only after the build.
  const { ensureFonts, ensureInstalled } = await import('@sortie/local-servers');
  await ensureInstalled(['postgres', 'redis', 'nats', 'curl']);
  try {
    await ensureInstalled(['chromium', 'pdftotext']);
    await ensureFonts();
  } catch (error) {
    if (process.env.CI) throw error;
    console.error(`${messageOf(error)}\nGoing on without a browser.`);
  }
}

async function checkSource() {
  const quietly = { quiet: true };
  await step('Format', () => run('oxfmt', ['--check'], quietly));
  await step('Lint', () => run('npm', ['run', '--silent', 'lint'], quietly));
  await step('Lint with types', () => run('npm', ['run', '--silent', 'lint:types'], quietly));
  await step('Types of the scripts', () => run('tsc', ['-p', 'infra'], quietly));
  await step('Schema drift', () => run('npm', ['run', '--silent', 'migration:check'], quietly));
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

const jestArgs = process.argv.slice(2);
const checksSource = jestArgs.length === 0 && !process.env.SORTIE_TEST_SLOW;

// Every other step is a tool that the install brings.
if (await step('Dependencies', install)) {
  await step('Build and types', build);
  await step('Servers and browser', installPrograms);
  // Side by side, since the tests often wait and would leave a core idle.
  await Promise.all([step('Tests', () => runJest(jestArgs)), checksSource && checkSource()]);
}

const { passed, failed } = takeTestCounts();
console.log(failedSteps.length === 0 ? '\nEvery step passed.' : `\nFailed steps: ${failedSteps.join(', ')}.`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failedSteps.length === 0 ? 0 : 1;
