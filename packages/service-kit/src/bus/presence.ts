import type { ServiceName } from '@sortie/contracts';
import { ErrorCode } from 'nats';
import { noReply } from '../errors.js';
import type { Bus } from './bus.js';

// NATS tells nobody that the replica which took a request has died, so its caller would wait out the whole deadline:
// minutes, for an import. While a replica works on a long request, it therefore listens on a subject named after it.

export const PRESENCE_HEADER = 'Sortie-Presence';

/** Under the service's inbox prefix, since NATS lets only that service subscribe there, and any service publish. */
const subjectOf = (service: ServiceName, id: string): string => `_INBOX.${service}.working.${id}`;

/** Returns the function to call once the reply has been sent. */
export function showPresence({ nats }: Bus, service: ServiceName, id: string): () => void {
  const subscription = nats.subscribe(subjectOf(service, id), { callback: (_, probe) => probe.respond() });
  return () => subscription.unsubscribe();
}

/** Waits for a reply only while a replica listens for probes. One that is too busy to answer them is still alive. */
export function whilePresent<Reply>(
  bus: Bus,
  { service, id, probeSeconds }: { service: ServiceName; id: string; probeSeconds: number },
  reply: Promise<Reply>,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const probes = setInterval(() => {
      bus.nats.request(subjectOf(service, id)).catch((error: unknown) => {
        const isGone = !bus.isConnected() || (error as { code?: ErrorCode }).code === ErrorCode.NoResponders;
        // A replica unsubscribes once it has replied, so let a reply that arrived together with this error win.
        if (isGone) setImmediate(() => reject(noReply(service)));
      });
    }, probeSeconds * 1000);
    reply.then(resolve, reject).finally(() => clearInterval(probes));
  });
}
