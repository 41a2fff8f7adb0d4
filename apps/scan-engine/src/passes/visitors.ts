import type { Visitors } from '../access/access-test.js';
import { Identity } from '../access/identity.js';
import { HttpClient } from '../http/client.js';
import { CRAWL_SHARE } from '../limits.js';
import { contextOf, type PassPlan, type ScanContext, type Shared } from '../scan-context.js';
import { requireOrigin, sessionOf } from './session.js';

/** The share of the signed-in pass's time in which all the others crawl. */
const OTHER_CRAWLS_SHARE = 0.25;

/** Those whom the scan's login is compared with. They only read, and no other check runs as them. */
export function visitorsOf(
  shared: Shared,
  anonymous: ScanContext,
  { passMs, signal }: Pick<PassPlan, 'passMs' | 'signal'>,
): Visitors {
  const logins = shared.job.otherCredentials ?? [];
  const crawlMs = (passMs * OTHER_CRAWLS_SHARE) / Math.max(logins.length, 1);
  const plan = { knownLocations: [], signal, passMs: crawlMs / CRAWL_SHARE, hasSignedInPassNext: true };
  const reading = { ...shared, isActive: false };

  const others = logins.map((credentials) => {
    const { proof, signedIn } = sessionOf(shared, credentials, { signal, anonymous });
    return new Identity(contextOf(reading, { ...plan, ...signedIn }), () => {
      requireOrigin(credentials, shared);
      return proof.hasHeld();
    });
  });
  // The anonymous pass's own client has a time limit that may be over.
  const clientOf: PassPlan['clientOf'] = (settings) => new HttpClient(settings);
  const visitor = contextOf(reading, { ...plan, login: '', history: anonymous.history, clientOf });
  return { anonymous: new Identity(visitor), others };
}
