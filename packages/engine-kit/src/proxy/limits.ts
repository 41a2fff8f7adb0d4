import { MEBIBYTE } from '@sortie/contracts';

/** Of a request or a reply. Nuclei reads no more of one either. */
export const MAX_RELAYED_BYTES = 10 * MEBIBYTE;
export const RELAY_TIMEOUT_MS = 30_000;
