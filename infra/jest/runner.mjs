// Runs a test file with jest-circus, but lets Node load the modules. Jest's own loader would read, compile and warm up
// every module again for each file, and never free one.
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';

/** @typedef {(globalConfig: object, config: object, environment: object, runtime: object, file: string) => Promise<unknown>} Runner */

const require = createRequire(import.meta.url);
/** @type {unknown} */
const adapter = require('jest-circus/runner');
const runCircus = /** @type {{ default: Runner }} */ (adapter).default;

register('./load-typescript.mjs', import.meta.url);
process.setSourceMapsEnabled(true);

/** jest-circus starts with so many handlers of events, and adds more for each file. */
const OWN_HANDLERS = 2;

let filesRun = 0;
let circusState = {};
/** @type {Map<unknown, unknown>} Each error by its promise, or by itself. */
const unhandled = new Map();
const ignore = () => undefined;

/**
 * jest-circus blames an uncaught error on the test that set it off, even one of an earlier file that has been reported.
 * So each also fails the file that is running.
 *
 * @param {{ name: string, error?: unknown, promise?: unknown }} event
 * @param {{ unhandledErrors: unknown[] }} state
 */
function handleTestEvent({ name, error, promise }, state) {
  circusState = state;
  if (name === 'error') unhandled.set(promise ?? error, error);
  if (name === 'error_handled') unhandled.delete(promise);
  if (name !== 'run_finish') return;
  state.unhandledErrors = [...new Set([...state.unhandledErrors, ...unhandled.values()])];
  unhandled.clear();
}

/** What jest-circus asks of Jest's loader. */
const runtime = {
  requireInternalModule: require,
  requireModule: require,
  unstable_shouldLoadAsEsm: () => true,
  unstable_importModule: (/** @type {string} */ file) => import(`${pathToFileURL(file).href}?${++filesRun}`),
  setGlobalsForRuntime: ignore,
  enterTestCode: ignore,
  leaveTestCode: ignore,
};

/** @type {Runner} */
export default function runFile(globalConfig, config, _sandbox, _loader, file) {
  // Jest's own formatter knows nothing of Node's source maps.
  Object.assign(Error, { prepareStackTrace: undefined, stackTraceLimit: 10 });
  return runCircus(globalConfig, config, { global: globalThis, handleTestEvent }, runtime, file).finally(
    reset,
  );
}

/** jest-circus expects a new global object for each file, and so forgets nothing by itself. */
async function reset() {
  // Both are imported late. The first needs the globals, and the second would bring handlers of its own.
  const { jest } = await import('./globals.mjs');
  jest.restoreAllMocks();
  jest.useRealTimers();
  const { resetState, getState } = await import('jest-circus');
  resetState();
  Object.assign(circusState, getState());
  /** @type {unknown[]} */ (Reflect.get(globalThis, Symbol.for('EVENT_HANDLERS'))).splice(OWN_HANDLERS);
}
