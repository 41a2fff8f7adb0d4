import { constants, runInThisContext } from 'node:vm';

const importNatively = runInThisContext('(url) => import(url)', {
  importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
}) as (url: string) => Promise<unknown>;

/**
 * A workspace, such as `apps/standalone`, as it is built. Node itself loads it, and so once for each jest worker:
 * inside jest's sandbox it would be loaded again for every file.
 */
export const importBuilt = (workspace: string, file = 'dist/index.js'): Promise<unknown> =>
  importNatively(new URL(`../../../${workspace}/${file}`, import.meta.url).href);
