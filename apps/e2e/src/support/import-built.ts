import { constants, runInThisContext } from 'node:vm';

const importNatively = runInThisContext('(url) => import(url)', {
  importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
});

/**
 * A workspace as it is built, loaded by Node itself and so once for each worker. Inside jest's sandbox, the services
 * would take seconds to load again for every file, and run slower.
 */
export const importBuilt = (name, entry = 'dist/index.js') =>
  importNatively(new URL(`../../node_modules/${name}/${entry}`, import.meta.url).href);
