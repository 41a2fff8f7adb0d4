import { fileURLToPath } from 'node:url';

/** The whole wrapper in one file. `src` and `dist` are siblings, so the path is right from either. */
export const WRAPPER_FILE = fileURLToPath(new URL('../dist/wrapper.mjs', import.meta.url));
