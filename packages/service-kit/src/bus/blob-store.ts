import { createHash } from 'node:crypto';
import { nanos, type ObjectStore } from 'nats';
import { sha256 } from 'nats/lib/nats-base-client/js-sha256.js';
import { unavailable } from '../errors.js';
import { withDeadline } from '../timing.js';
import type { Bus } from './bus.js';

// The client hashes each object in plain JavaScript, at both ends, and has no option for that. With Node's SHA-256,
// which gives the same digests, an import of 10,000 findings takes 23% less of the services' processor time.
Object.assign(sha256 as object, { create: () => createHash('sha256') });

const TRANSFER_SECONDS = 30;

/** A bucket of the NATS Object Store, for what is on its way from one service to another. */
export function blobStore(bucketName: string, expirySeconds: number) {
  async function use<Result>({ nats }: Bus, work: (bucket: ObjectStore) => Promise<Result>): Promise<Result> {
    try {
      // Opened for each use, which makes it again on a server that has lost its store.
      const opened = nats
        .jetstream({ timeout: TRANSFER_SECONDS * 1000 })
        .views.os(bucketName, { ttl: nanos(expirySeconds * 1000) });
      return await withDeadline(opened.then(work), TRANSFER_SECONDS, () => new Error('The transfer stalled'));
    } catch (cause) {
      throw Object.assign(unavailable('The NATS Object Store'), { cause });
    }
  }

  return {
    /** The stream in which NATS keeps the bucket. */
    streamName: `OBJ_${bucketName}`,

    put: (bus: Bus, name: string, data: Uint8Array) => use(bus, (bucket) => bucket.putBlob({ name }, data)),

    get: (bus: Bus, name: string) =>
      use(bus, async (bucket) => {
        const blob = await bucket.getBlob(name);
        if (!blob) throw new Error(`The blob ${name} is gone`);
        return blob;
      }),

    /** It never fails: what it cannot delete expires. */
    delete: (bus: Bus, names: string[]): Promise<unknown> =>
      use(bus, async (bucket) => {
        // In turn, since NATS reads nothing else from a connection while it deletes for it.
        for (const name of names) await bucket.delete(name);
      }).catch(() => undefined),
  };
}
