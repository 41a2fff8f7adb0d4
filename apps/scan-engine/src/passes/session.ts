import type { Credentials } from '@sortie/contracts';
import { browserSignInOf, LoginError, LoginSession, type Send, senderOf } from '@sortie/engine-kit';
import type { ClientSettings } from '../http/client.js';
import { proofByCheck, ProofByPage } from '../login/proof.js';
import { SessionSegments } from '../login/segments.js';
import { SignedInClient } from '../login/signed-in-client.js';
import type { ScanContext, Shared } from '../scan-context.js';

interface SessionPlan {
  signal: AbortSignal;
  /** The pass that has shown what is served without a login. */
  anonymous: ScanContext;
  /** Lets the caller see the requests that sign in. */
  watching?: (send: Send) => Send;
}

/** One login's session, and the part of a pass's plan that puts it to use. */
export function sessionOf(shared: Shared, credentials: Credentials, plan: SessionPlan) {
  const send = senderFor(shared, credentials, plan.signal);
  const onSecret = (value: string) => {
    shared.secrets.add(value);
    return shared.emit({ type: 'secret', value });
  };
  const byBrowser = browserSignInOf({
    where: 'engine',
    executablePath: shared.browserPath,
    addresses: shared.addresses,
    excludePaths: shared.job.rules.excludePaths,
    pacer: shared.pacer,
    signal: plan.signal,
    onRequest: () => {
      shared.tally.sent++;
    },
  });
  const session = new LoginSession(credentials, plan.watching?.(send) ?? send, onSecret, byBrowser);
  const isPublic = (url: URL) => plan.anonymous.visits.wasServed(url);
  const proof = credentials.check ? proofByCheck(session) : new ProofByPage(session, send, isPublic);
  const segments = new SessionSegments(proof);
  const signedIn = {
    login: credentials.label,
    session,
    isLoginProven: () => proof.isGiven,
    clientOf: (settings: ClientSettings) => new SignedInClient(settings, session, segments),
  };
  return { session, proof, segments, signedIn };
}

export function requireOrigin({ origin }: Credentials, { scope }: Shared): void {
  if (origin !== scope.start.origin)
    throw new LoginError(`it is for ${origin}, which is not the target's origin`);
}

function senderFor(
  { job, addresses, pacer, tally }: Shared,
  credentials: Credentials,
  signal: AbortSignal,
): Send {
  const send = senderOf({ ...credentials, addresses, excludePaths: job.rules.excludePaths, pacer, signal });
  return (request) => {
    tally.sent++;
    return send(request);
  };
}
