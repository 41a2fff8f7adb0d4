import { fileURLToPath } from 'node:url';

export const WRAPPER_FILE = fileURLToPath(new URL('../dist/wrapper.mjs', import.meta.url));
