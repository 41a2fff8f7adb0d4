import { type Credentials, LOGIN_LOST } from '@sortie/contracts';
import { addressPolicyOf, LoginError, LoginSession, type Send, senderOf } from '@sortie/engine-kit';
import type { Limits } from '../limits.js';
import { proofByCheck, ProofByPage } from '../login/proof.js';
import { SessionSegments } from '../login/segments.js';
import { SignInCookies } from '../login/sign-in-cookies.js';
import { SignedInClient } from '../login/signed-in-client.js';
import type { KnownLocation } from '../revisits/known-locations.js';
import type { Warnings } from '../scan-context.js';
import { Pass, type Shared } from './pass.js';

export interface SignedInPlan {
  credentials: Credentials;
  knownLocations: readonly KnownLocation[];
  limits: Limits;
  /** Whether an anonymous visitor was served this page. */
  isPublic: (url: URL) => boolean;
  /** Why an anonymous visitor did not find the app that earlier scans saw. */
  earlierDoubt: string | undefined;
}

export interface SignedInOutcome {
  pass: Pass;
  isLost: boolean;
  /** Those about the login itself. */
  warnings: Warnings;
}

/** Looks at the target with the login, until it is done or the login is lost. */
export async function runSignedIn(shared: Shared, plan: SignedInPlan): Promise<SignedInOutcome> {
  const { credentials, knownLocations, limits, isPublic, earlierDoubt } = plan;
  const { label, check } = credentials;
  const signal = AbortSignal.timeout(limits.scanMs);
  const signIn = credentials.signIn && new SignInCookies(new URL(credentials.signIn.url));
  const send = senderFor(shared, credentials, signal);
  const session = new LoginSession(credentials, signIn?.watching(send) ?? send, (value) => {
    shared.secrets.add(value);
    return shared.emit({ type: 'secret', value });
  });
  const proof = check ? proofByCheck(session) : new ProofByPage(session, send, isPublic);
  const segments = new SessionSegments(proof);
  const pass = new Pass(shared, {
    knownLocations,
    limits,
    signal,
    signIn,
    earlierDoubt,
    login: label,
    isLoginProven: () => proof.isGiven,
    clientOf: (settings) => new SignedInClient(settings, session, segments),
  });

  const begin = async () => {
    if (credentials.origin !== pass.context.scope.start.origin) {
      throw new LoginError(`it is for ${credentials.origin}, which is not the target's origin`);
    }
    await shared.progress.begin('recon', `Looking at the target with the login "${label}".`);
    // The runner's session has lain idle, and only a sign-in of the scan's own shows the flags of its cookie.
    if (!signIn || !(await session.refresh())) await proof.hasHeld();
    else for (const verdict of signIn.judge()) await pass.context.results.add(verdict);
    // This page usually shows which link signs out, in case a seed or a sitemap names it first.
    if (check) await pass.context.client.get(new URL(check.url));
  };

  try {
    await pass.run(begin);
  } catch (error) {
    if (!(error instanceof LoginError)) throw error;
    await shared.progress.warn(
      LOGIN_LOST,
      `The login "${label}" was lost: ${error.message}. The scan keeps what it had found, and verifies no fix.`,
    );
    return { pass, isLost: true, warnings: {} };
  }
  const warnings = {
    session_ended: segments.warning,
    login_unconfirmed:
      !proof.isGiven &&
      `Nothing showed that the app accepts the login "${label}": no page was served with it and refused without it. So no fix behind it was verified. See that its credentials are current, and give it a check.`,
  };
  return { pass, isLost: false, warnings };
}

function senderFor({ job, pacer, tally }: Shared, credentials: Credentials, signal: AbortSignal): Send {
  const { origin, allowUntrustedCertificate } = credentials;
  const rules = { addresses: addressPolicyOf(job), excludePaths: job.rules.excludePaths, pacer, signal };
  const send = senderOf({ origin, allowUntrustedCertificate, ...rules });
  return (request) => {
    tally.sent++;
    return send(request);
  };
}
