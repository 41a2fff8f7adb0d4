import { createHash } from 'node:crypto';
import { sha256 } from 'nats/lib/nats-base-client/js-sha256.js';

/**
 * The client checks each object's SHA-256 in plain JavaScript, which holds the process up for 20 ms a mebibyte, at both
 * ends. It has no option for that, so this hands it Node's own. The digests are the same.
 */
export function hashObjectsNatively(): void {
  Object.assign(sha256 as object, { create: () => createHash('sha256') });
}
