import { fileURLToPath } from 'node:url';

/** The whole engine in one file. `src` and `dist` are siblings, so the path is right from either. */
export const ENGINE_FILE = fileURLToPath(new URL('../dist/engine.mjs', import.meta.url));
