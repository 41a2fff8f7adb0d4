import { type Credentials, LOGIN_LOST, LOGIN_UNCONFIRMED } from '@sortie/contracts';
import { LoginError, LoginSession, type Send, senderOf } from '@sortie/engine-kit';
import { proofByCheck, ProofByPage } from '../login/proof.js';
import { SessionSegments } from '../login/segments.js';
import { SignInCookies } from '../login/sign-in-cookies.js';
import { SignedInClient } from '../login/signed-in-client.js';
import { contextOf, type PassPlan, type ScanContext, type Shared } from '../scan-context.js';
import { runPass, warningsOf } from './pass.js';

/** Looks at the target with the login, until it is done or the login is lost. In that case it gives no `warnings`. */
export async function runSignedIn(
  shared: Shared,
  credentials: Credentials,
  anonymous: ScanContext,
  plan: Pick<PassPlan, 'knownLocations' | 'passMs' | 'signal'>,
) {
  const { label, check } = credentials;
  const signIn = credentials.signIn && new SignInCookies(new URL(credentials.signIn.url));
  const send = senderFor(shared, credentials, plan.signal);
  const session = new LoginSession(credentials, signIn?.watching(send) ?? send, (value) => {
    shared.secrets.add(value);
    return shared.emit({ type: 'secret', value });
  });
  const isPublic = (url: URL) => anonymous.visits.wasServed(url);
  const proof = check ? proofByCheck(session) : new ProofByPage(session, send, isPublic);
  const segments = new SessionSegments(proof);
  const context = contextOf(shared, {
    ...plan,
    signIn,
    earlierDoubt: anonymous.recogniser.mismatch,
    login: label,
    isLoginProven: () => proof.isGiven,
    clientOf: (settings) => new SignedInClient(settings, session, segments),
  });

  const begin = async () => {
    if (credentials.origin !== context.scope.start.origin) {
      throw new LoginError(`it is for ${credentials.origin}, which is not the target's origin`);
    }
    await shared.progress.begin('recon', `Looking at the target with the login "${label}".`);
    // The runner's session has lain idle, and only a sign-in of the scan's own shows the flags of its cookie.
    if (!signIn || !(await session.refresh())) await proof.hasHeld();
    else for (const verdict of signIn.judge()) await context.results.add(verdict);
    // This page usually shows which link signs out, in case a seed or a sitemap names it first.
    if (check) await context.client.get(new URL(check.url));
  };

  try {
    await runPass(context, begin);
  } catch (error) {
    if (!(error instanceof LoginError)) throw error;
    await shared.progress.warn(
      LOGIN_LOST,
      `The login "${label}" was lost: ${error.message}. The scan keeps what it had found, and verifies no fix.`,
    );
    return { context, warnings: undefined };
  }
  const warnings = {
    ...warningsOf(context),
    session_ended: segments.warning,
    [LOGIN_UNCONFIRMED]:
      !proof.isGiven &&
      `Nothing showed that the app accepts the login "${label}": no page was served with it and refused without it. So no fix behind it was verified. See that its credentials are current, and give it a check.`,
  };
  return { context, warnings };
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
