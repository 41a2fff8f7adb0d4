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
const ignore = () => undefined;

const environment = {
  global: globalThis,
  handleTestEvent: (/** @type {unknown} */ _event, /** @type {object} */ state) => void (circusState = state),
};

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
  return runCircus(globalConfig, config, environment, runtime, file).finally(resetCircus);
}

/** It expects a new global object for each file, and so forgets nothing by itself. */
async function resetCircus() {
  // Imported late, since the first of its two bundles to load provides the handlers.
  const { resetState, getState } = await import('jest-circus');
  resetState();
  Object.assign(circusState, getState());
  /** @type {unknown[]} */ (Reflect.get(globalThis, Symbol.for('EVENT_HANDLERS'))).splice(OWN_HANDLERS);
}
